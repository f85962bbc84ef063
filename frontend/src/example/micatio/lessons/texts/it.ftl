first_hand-title = La tua mano
first_hand-text = Scegli quante dita nascondere.
die-title = Il dado
die-text = Chi lo ha indovinato fa un punto.
