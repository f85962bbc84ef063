treasure-meat = Carne
treasure-grapes = Uvas
treasure-wheat = Trigo
treasure-wine = Vino
treasure-oil = Aceite
treasure-gems = Gemas
treasure-wood = Madera
treasure-olives = Aceitunas
treasure-gold = Oro
treasureInSentence =
    { $treasure ->
        [meat] carne
        [grapes] uvas
        [wheat] trigo
        [wine] vino
        [oil] aceite
        [gems] gemas
        [wood] madera
        [olives] aceitunas
       *[gold] oro
    }
category-ways = Rutas a Roma
category-cities = Ciudades
category-different_goods = Mercancías distintas
category-same_goods = Mercancías iguales
category-gold = Oro
category-roads_left = Más calzadas restantes
prompt-chooseCity = Elige una ciudad iluminada.
prompt-build =
    { $n ->
        [one] ¿{ $n } calzada hasta { $city }?
       *[other] ¿{ $n } calzadas hasta { $city }?
    }
prompt-enterAgain = Otro Enter construye y Escape cancela.
prompt-chooseWay = Elige la ruta a { $rome }.
prompt-choosingWay = Se elige la ruta a { $rome }.
prompt-citiesLeft =
    { $n ->
        [one] Queda { $n } ciudad.
       *[other] Quedan { $n } ciudades.
    }
log-starts = Por sorteo, empieza { $who }.
log-claims =
    { $n ->
        [one] { $who } llega a { $city } con { $n } calzada y se lleva { treasureInSentence }.
       *[other] { $who } llega a { $city } con { $n } calzadas y se lleva { treasureInSentence }.
    }
log-skipped = { $who } no tiene suficientes calzadas y pierde el turno.
log-roadsRanOut =
    Nadie puede seguir construyendo.
    { $n ->
        [one] Queda { $n } ciudad sin reclamar.
       *[other] Quedan { $n } ciudades sin reclamar.
    }
refusal-not_a_shortest_way = Hay rutas más cortas a { $rome }.
refusal-choose_way_first = Elige primero la ruta a { $rome }.
refusal-through_rome = Una cadena puede empezar en { $rome }, pero no pasar por allí.
refusal-link_taken = Ese tramo ya tiene calzadas.
refusal-goal_claimed = Esa ciudad ya está reclamada.
refusal-too_few_roads =
    { $needed ->
        [one] Hace falta { $needed } calzada y tienes { $left }.
       *[other] Hacen falta { $needed } calzadas y tienes { $left }.
    }
tie-regions =
    { $n ->
        [one] Empate a puntos, así que deciden las regiones: ciudades en { $n } región.
       *[other] Empate a puntos, así que deciden las regiones: ciudades en { $n } regiones.
    }
tie-gold = Empate a puntos y regiones, así que decide el oro: { $n } de oro.
tie-roads_left =
    { $n ->
        [one] Empate a puntos, regiones y oro, así que deciden las calzadas: queda { $n }.
       *[other] Empate a puntos, regiones y oro, así que deciden las calzadas: quedan { $n }.
    }
sharedPlace = Empate a puntos, regiones, oro y calzadas: se comparte el puesto.
map = Mapa del imperio
zoomIn = Acercar
zoomOut = Alejar
build = Construir
scoreTraced = Puntuar esta ruta
scoreWay = Puntuar ruta { $letter }
roads =
    { $n ->
        [one] { $n } calzada
       *[other] { $n } calzadas
    }
city = Ciudad
treasure = Tesoro
wayHome = Ruta a { $rome }
wayWithGold = Ruta a { $rome }, con oro: { $each } por calzada
onlyBestCity = Solo cuenta tu mejor ciudad de cada región.
onlyInSets = Los tesoros puntúan en colecciones.
primer =
    Construye calzadas hasta ciudades nuevas y llévate su valor y su tesoro. Cada calzada de la ruta de vuelta a
    { $rome } da puntos a su dueño: construye por donde otros tendrán que pasar.
way = Ruta { $letter }
wayVia = Ruta { $letter }, por { $via }
equalWays = Rutas igual de cortas
anyOtherWay = Hay más. Cambia la ruta marcada en cualquier cruce:
onFrom = De { $place } a
manyWaysAhead = Elegirás entre varias rutas igual de cortas.
approaches = Desde dónde construir
from = Desde { $city }
fromVia = Desde { $city } por { $via }
built = { $name } construyó hasta { $city }. { $approach }.
share =
    { $points ->
        [one] { $points } punto para { $name }
       *[other] { $points } puntos para { $name }
    }
ownShare =
    { $points ->
        [one] { $points } punto para ti
       *[other] { $points } puntos para ti
    }
pays = La ruta a { $rome } vale { $shares }.
paysNothing = La ruta a { $rome } no da puntos.
adds =
    { $city ->
        [one] La ciudad suma { $city } punto; el tesoro, { $treasure }.
       *[other] La ciudad suma { $city } puntos; el tesoro, { $treasure }.
    }
waysAhead = Elegirás entre { $n } rutas igual de cortas.
furtherBack = más atrás
startHere = Puedes empezar aquí tu cadena.
cityFacts = { $region }, valor { $value }, { treasureInSentence }.
cityToken = { $city }: { $region }, valor { $value }
spareCityToken = { $city }: { $region }, valor { $value }, no puntúa
rome = Roma
aboutRome = Todas las rutas se puntúan hasta aquí.
claimedBy = Reclamada por { $name }.
withinReach = Puedes construir hasta aquí.
unclaimed = Disponible.
notYourTurn = Disponible. No es tu turno.
notAdjacent = Fuera de alcance: ninguna ciudad vecina está unida aún a { $rome }.
freeLink =
    { $n ->
        [one] { $city }–{ $other }: requiere { $n } calzada
       *[other] { $city }–{ $other }: requiere { $n } calzadas
    }
pavedLink =
    { $n ->
        [one] { $city }–{ $other }: { $n } calzada de { $owner }
       *[other] { $city }–{ $other }: { $n } calzadas de { $owner }
    }
boardOf = Tablero de { $name }
standing =
    { $left ->
        [one] Queda { $left } calzada.
       *[other] Quedan { $left } calzadas.
    }
    Puntos: { $ways } por rutas, { $cities } por ciudades y { $treasures } por tesoros.
ownsTreasures = Tesoros: { $stacks }.
noTreasures = Sin tesoros.
stack = { treasureInSentence } ×{ $n }
roadsLeft = Calzadas restantes
pointsFromWays = Puntos por rutas a { $rome }
pointsFromCities = Puntos por ciudades hasta ahora
pointsFromTreasures = Puntos por tesoros hasta ahora
eachColumn = cada columna, según su altura
eachRow = cada fila, según su longitud
bestOfRegion = la mejor de cada región
bestOrWhole = la mejor de cada región, o todas si está completa
roadBonus =
    { $left ->
        [one] Queda { $left } calzada.
       *[other] Quedan { $left } calzadas.
    }
    Quien conserve más al final suma { $bonus } puntos.
plan-city = Próxima ciudad
plan-changed = Una calzada nueva ha abierto una ruta más corta, que te da menos puntos.
