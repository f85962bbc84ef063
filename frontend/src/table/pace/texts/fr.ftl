pace = Rythme
kind-none = Sans chrono
kind-live = En direct
kind-daily = En différé
forAMove = Temps par coup
minutes =
    { $n ->
        [one] { $n } minute
       *[other] { $n } minutes
    }
days =
    { $n ->
        [one] { $n } jour
       *[other] { $n } jours
    }
unhurried = Chacun prend le temps qu’il lui faut.
timed = Après { $time }, un bot finit le tour. Personne ne perd au temps.
timeLeft = Temps restant
unit-day = j
unit-hour = h
unit-minute = min
unit-second = s
kind-bank = Capital temps
startAndIncrement = Au départ + à chaque coup
banked =
    Chacun part avec { $start } et gagne { $increment } par coup, jusqu’à { $cap }. Une fois ce temps épuisé, un bot
    finit le tour.
seconds =
    { $n ->
        [one] { $n } seconde
       *[other] { $n } secondes
    }
hours =
    { $n ->
        [one] { $n } heure
       *[other] { $n } heures
    }
setRests = Régler tes heures de sommeil ou prendre un congé
nextGame = Partie suivante
nextGameOf = Partie suivante : { $n } en attente
nudge = Faire signe à { $name }
nudged = Tu as fait signe à { $name }.
nudgedBy = { $name } attend ton coup.
