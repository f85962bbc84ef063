reachable = Cities you can build to
# $many: how many cities are listed
beyond = Unclaimed beyond it: { $cities }.
lastMove = Last move
players = Players
player =
    { $score ->
        [one] { $name }: { $score } point
       *[other] { $name }: { $score } points
    }
ownPlayer =
    { $score ->
        [one] { $name } (you): { $score } point
       *[other] { $name } (you): { $score } points
    }
cities = Cities: { $cities }.
noCities = No cities.
unclaimed = Unclaimed cities: { $n }
network = { $rome } and the claimed cities
# $links is a list of `pavedLink`.
paved = Roads to { $links }.
# $links is a list of `freeLink`.
free = Free links to { $links }.
pavedLink =
    { $roads ->
        [one] { $to } ({ $roads } road by { $owner })
       *[other] { $to } ({ $roads } roads by { $owner })
    }
freeLink =
    { $roads ->
        [one] { $to } ({ $roads } road)
       *[other] { $to } ({ $roads } roads)
    }
