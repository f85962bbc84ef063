treasure-meat = Viande
treasure-grapes = Raisin
treasure-wheat = Blé
treasure-wine = Vin
treasure-oil = Huile
treasure-gems = Gemmes
treasure-wood = Bois
treasure-olives = Olives
treasure-gold = Or
treasureInSentence =
    { $treasure ->
        [meat] viande
        [grapes] raisin
        [wheat] blé
        [wine] vin
        [oil] huile
        [gems] gemmes
        [wood] bois
        [olives] olives
       *[gold] or
    }
category-ways = Trajets vers Rome
category-cities = Cités
category-different_goods = Marchan­dises différentes
category-same_goods = Marchan­dises identiques
category-gold = Or
category-roads_left = Le plus de routes
prompt-chooseCity = Choisis une cité éclairée.
prompt-build =
    { $n ->
        [one] { $n } route vers { $city } ?
       *[other] { $n } routes vers { $city } ?
    }
prompt-enterAgain = Appuie encore sur Entrée pour construire, ou sur Échap pour annuler.
prompt-chooseWay = Choisis le trajet vers { $rome }.
prompt-choosingWay = Choix du trajet vers { $rome }.
prompt-citiesLeft =
    { $n ->
        [one] Il reste { $n } cité.
       *[other] Il reste { $n } cités.
    }
log-starts = Le sort désigne { $who } pour commencer.
log-claims =
    { $n ->
        [one] { $who } atteint { $city } avec { $n } route et prend
       *[other] { $who } atteint { $city } avec { $n } routes et prend
    }
    { $treasure ->
        [meat] de la viande.
        [grapes] du raisin.
        [wheat] du blé.
        [wine] du vin.
        [oil] de l’huile.
        [gems] des gemmes.
        [wood] du bois.
        [olives] des olives.
       *[gold] de l’or.
    }
log-skipped = { $who } n’a pas assez de routes et passe son tour.
log-roadsRanOut =
    Plus personne ne peut construire.
    { $n ->
        [one] { $n } cité reste libre.
       *[other] { $n } cités restent libres.
    }
refusal-not_a_shortest_way = Ce n’est pas un des plus courts trajets vers { $rome }.
refusal-choose_way_first = Choisis d’abord le trajet vers { $rome }.
refusal-through_rome = Une chaîne peut commencer à { $rome }, mais pas y passer.
refusal-link_taken = Cette liaison a déjà des routes.
refusal-goal_claimed = Cette cité est déjà conquise.
refusal-too_few_roads =
    { $needed ->
        [one] Il faut { $needed } route, et tu en as { $left }.
       *[other] Il faut { $needed } routes, et tu en as { $left }.
    }
tie-regions =
    { $n ->
        [one] Égalité aux points, les régions départagent : des cités dans { $n } région.
       *[other] Égalité aux points, les régions départagent : des cités dans { $n } régions.
    }
tie-gold = Égalité aux points et en régions, l’or départage : { $n } or.
tie-roads_left =
    { $n ->
        [one] Égalité aux points, en régions et en or, les routes départagent : { $n } route restante.
       *[other] Égalité aux points, en régions et en or, les routes départagent : { $n } routes restantes.
    }
sharedPlace = Égalité aux points, en régions, en or et en routes : le rang est partagé.
map = Carte de l’empire
zoomIn = Zoom avant
zoomOut = Zoom arrière
build = Construire
scoreTraced = Valider ce trajet
scoreWay = Valider le trajet { $letter }
roads =
    { $n ->
        [one] { $n } route
       *[other] { $n } routes
    }
city = Cité
treasure = Trésor
wayHome = Trajet vers { $rome }
wayWithGold = Trajet vers { $rome }, { $each } par route grâce à l’or
onlyBestCity = Seule ta meilleure cité d’une région compte.
onlyInSets = Les trésors rapportent par collections.
primer =
    Construis des routes vers de nouvelles cités, et prends leur valeur et leur trésor. Chaque route du trajet vers
    { $rome } rapporte alors à son propriétaire : construis là où les autres passeront.
way = Trajet { $letter }
wayVia = Trajet { $letter }, par { $via }
equalWays = Trajets de même longueur
anyOtherWay = Il y en a d’autres. Modifie le trajet marqué à un carrefour :
onFrom = Depuis { $place }, vers
manyWaysAhead = Tu choisiras entre plusieurs trajets de même longueur.
approaches = D’où construire
from = Depuis { $city }
fromVia = Depuis { $city } par { $via }
built = { $name } a construit jusqu’à { $city }. { $approach }.
share =
    { $points ->
        [one] { $points } point pour { $name }
       *[other] { $points } points pour { $name }
    }
ownShare =
    { $points ->
        [one] { $points } point pour toi
       *[other] { $points } points pour toi
    }
pays = Le trajet vers { $rome } vaut { $shares }.
paysNothing = Le trajet vers { $rome } ne rapporte rien.
adds =
    { $city ->
        [one] La cité ajoute { $city } point, le trésor { $treasure }.
       *[other] La cité ajoute { $city } points, le trésor { $treasure }.
    }
waysAhead = Tu choisiras entre { $n } trajets de même longueur.
furtherBack = plus en amont
startHere = Ta chaîne peut partir d’ici.
cityFacts = { $region }, valeur { $value }, { treasureInSentence }.
cityToken = { $city } : { $region }, valeur { $value }
spareCityToken = { $city } : { $region }, valeur { $value }, ne compte pas
rome = Rome
aboutRome = Tous les trajets se comptent jusqu’ici.
claimedBy = Conquise par { $name }.
withinReach = Tu peux construire ici.
unclaimed = Libre.
notYourTurn = Libre. Ce n’est pas ton tour.
notAdjacent = Hors de portée : aucune de ses voisines n’est encore reliée à { $rome }.
freeLink =
    { $n ->
        [one] { $city }–{ $other } : demande { $n } route
       *[other] { $city }–{ $other } : demande { $n } routes
    }
pavedLink =
    { $n ->
        [one] { $city }–{ $other } : { $n } route construite par { $owner }
       *[other] { $city }–{ $other } : { $n } routes construites par { $owner }
    }
boardOf = Plateau de { $name }
standing =
    { $left ->
        [one] { $left } route restante.
       *[other] { $left } routes restantes.
    }
    Points : { $ways } pour les trajets, { $cities } pour les cités, { $treasures } pour les trésors.
ownsTreasures = Trésors : { $stacks }.
noTreasures = Aucun trésor.
stack = { treasureInSentence } ×{ $n }
roadsLeft = Routes restantes
pointsFromWays = Points des trajets vers { $rome }
pointsFromCities = Points des cités jusqu’ici
pointsFromTreasures = Points des trésors jusqu’ici
eachColumn = chaque colonne, selon sa hauteur
eachRow = chaque ligne, selon sa longueur
bestOfRegion = la meilleure de chaque région
bestOrWhole = la meilleure de chaque région, ou toutes si elle est entière
roadBonus =
    { $left ->
        [one] { $left } route restante.
       *[other] { $left } routes restantes.
    }
    Qui en a le plus à la fin marque { $bonus } de plus.
plan-city = Prochaine cité
plan-changed = Une nouvelle route a ouvert un trajet plus court, qui te rapporte moins.
