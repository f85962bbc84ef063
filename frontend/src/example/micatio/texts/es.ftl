rules = Cada cual esconde hasta { $most } dedos. Luego se lanza un dado, y quien lo acierte gana un punto.
hide =
    { $n ->
        [one] Esconder { $n } dedo
       *[other] Esconder { $n } dedos
    }
tooMany = Una mano muestra { $most } dedos como máximo.
choose = Elige tus dedos
roundsLeft =
    { $n ->
        [one] Queda { $n } ronda
       *[other] Quedan { $n } rondas
    }
ready = Ya eligió
hid =
    { $n ->
        [one] Escondes { $n } dedo.
       *[other] Escondes { $n } dedos.
    }
rolled = En el dado sale un { $die }.
matches = Aciertos
motive-score = sumar puntos
verdict = Gana quien tenga más aciertos.
