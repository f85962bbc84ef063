reachable = Cités à ta portée
beyond =
    { $many ->
        [one] Cité libre au-delà : { $cities }.
       *[other] Cités libres au-delà : { $cities }.
    }
lastMove = Dernier coup
players = Joueurs
player =
    { $score ->
        [one] { $name } : { $score } point
       *[other] { $name } : { $score } points
    }
ownPlayer =
    { $score ->
        [one] { $name } (toi) : { $score } point
       *[other] { $name } (toi) : { $score } points
    }
cities = Cités : { $cities }.
noCities = Aucune cité.
unclaimed = Cités libres : { $n }
network = { $rome } et les cités conquises
paved = Routes vers { $links }.
free = Liaisons libres vers { $links }.
pavedLink =
    { $roads ->
        [one] { $to } ({ $roads } route à { $owner })
       *[other] { $to } ({ $roads } routes à { $owner })
    }
freeLink =
    { $roads ->
        [one] { $to } ({ $roads } route)
       *[other] { $to } ({ $roads } routes)
    }
