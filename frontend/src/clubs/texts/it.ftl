members =
    { $n ->
        [one] { $n } membro
       *[other] { $n } membri
    }
nextNight = Serata di gioco: { $time }
