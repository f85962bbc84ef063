build = Construire depuis { $from } jusqu’à { $to }
buildVia = Construire depuis { $from } par { $via } jusqu’à { $to }
score = Valider le trajet { $letter }
scoreVia = Valider le trajet { $letter }, par { $via }
trace = Valider le trajet par { $via }
gain =
    { $roads ->
        [0] Tu gagnes { gained }.
        [one] Pour { $roads } route, tu gagnes { gained }.
       *[other] Pour { $roads } routes, tu gagnes { gained }.
    }
gained =
    { $own ->
        [one] { $own } point
       *[other] { $own } points
    }
    { $others ->
        [0] tout de suite
       *[other] tout de suite, et les autres { $others }
    }
motive-score = marquer des points
motive-cities = marquer avec les prochaines cités
motive-treasures = compléter des collections de trésors
motive-traffic = profiter des prochains trajets vers Rome
motive-openings = jouer un bon coup au prochain tour
motive-roads = garder assez de routes en réserve
