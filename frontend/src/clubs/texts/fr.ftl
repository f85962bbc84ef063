members =
    { $n ->
        [one] { $n } membre
       *[other] { $n } membres
    }
nextNight = Soirée jeux : { $time }
