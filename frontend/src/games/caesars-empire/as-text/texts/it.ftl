reachable = Città che puoi raggiungere
beyond =
    { $many ->
        [one] Più oltre, ancora libera: { $cities }.
       *[other] Più oltre, ancora libere: { $cities }.
    }
lastMove = Ultima mossa
players = Giocatori
player =
    { $score ->
        [one] { $name }: { $score } punto
       *[other] { $name }: { $score } punti
    }
ownPlayer =
    { $score ->
        [one] { $name } (tu): { $score } punto
       *[other] { $name } (tu): { $score } punti
    }
cities = Città: { $cities }.
noCities = Nessuna città.
unclaimed = Città libere: { $n }
network = { $rome } e le città occupate
paved = Strade per { $links }.
free = Collegamenti liberi per { $links }.
pavedLink =
    { $roads ->
        [one] { $to } ({ $roads } strada di { $owner })
       *[other] { $to } ({ $roads } strade di { $owner })
    }
freeLink =
    { $roads ->
        [one] { $to } ({ $roads } strada)
       *[other] { $to } ({ $roads } strade)
    }
