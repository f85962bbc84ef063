rules = Ognuno nasconde fino a { $most } dita. Poi si lancia un dado, e chi lo ha indovinato fa un punto.
hide =
    { $n ->
        [one] Nascondi { $n } dito
       *[other] Nascondi { $n } dita
    }
tooMany = Una mano mostra al massimo { $most } dita.
choose = Scegli quante dita
roundsLeft =
    { $n ->
        [one] Manca { $n } round
       *[other] Mancano { $n } round
    }
ready = Ha scelto
hid =
    { $n ->
        [one] Nascondi { $n } dito.
       *[other] Nascondi { $n } dita.
    }
rolled = Il dado mostra { $die }.
matches = Numeri indovinati
motive-score = fare punti
verdict = Vince chi indovina più volte.
