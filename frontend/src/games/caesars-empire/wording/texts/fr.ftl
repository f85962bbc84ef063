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
motive-score = aux points
motive-cities = pour ce que les prochaines cités peuvent encore ajouter
motive-treasures = pour les collections de trésors
motive-traffic = pour ce que les routes rapporteront sur les prochains trajets vers Rome
motive-openings = pour le prochain coup
motive-roads = en routes restantes
