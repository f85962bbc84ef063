reachable = Ciudades hasta las que puedes construir
beyond =
    { $many ->
        [one] Disponible más allá: { $cities }.
       *[other] Disponibles más allá: { $cities }.
    }
lastMove = Última jugada
players = Jugadores
player =
    { $score ->
        [one] { $name }: { $score } punto
       *[other] { $name }: { $score } puntos
    }
ownPlayer =
    { $score ->
        [one] { $name } (tú): { $score } punto
       *[other] { $name } (tú): { $score } puntos
    }
cities = Ciudades: { $cities }.
noCities = Sin ciudades.
unclaimed = Ciudades disponibles: { $n }
network = { $rome } y las ciudades reclamadas
paved = Calzadas a { $links }.
free = Tramos libres a { $links }.
pavedLink =
    { $roads ->
        [one] { $to } ({ $roads } calzada de { $owner })
       *[other] { $to } ({ $roads } calzadas de { $owner })
    }
freeLink =
    { $roads ->
        [one] { $to } ({ $roads } calzada)
       *[other] { $to } ({ $roads } calzadas)
    }
