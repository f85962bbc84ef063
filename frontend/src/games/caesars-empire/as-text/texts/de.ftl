reachable = Städte, zu denen du bauen kannst
beyond = Dahinter verfügbar: { $cities }.
lastMove = Letzter Zug
players = Spieler
player =
    { $score ->
        [one] { $name }: { $score } Punkt
       *[other] { $name }: { $score } Punkte
    }
ownPlayer =
    { $score ->
        [one] { $name } (du): { $score } Punkt
       *[other] { $name } (du): { $score } Punkte
    }
cities = Städte: { $cities }.
noCities = Keine Städte.
unclaimed = Verfügbare Städte: { $n }
network = { $rome } und die beanspruchten Städte
paved = Straßen nach { $links }.
free = Freie Strecken nach { $links }.
pavedLink =
    { $roads ->
        [one] { $to } ({ $roads } Straße von { $owner })
       *[other] { $to } ({ $roads } Straßen von { $owner })
    }
freeLink =
    { $roads ->
        [one] { $to } ({ $roads } Straße)
       *[other] { $to } ({ $roads } Straßen)
    }
