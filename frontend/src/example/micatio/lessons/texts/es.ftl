first_hand-title = Tu mano
first_hand-text = Elige cuántos dedos escondes.
die-title = El dado
die-text = Quien lo haya acertado gana un punto.
