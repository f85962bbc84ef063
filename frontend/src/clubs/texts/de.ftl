members =
    { $n ->
        [one] { $n } Mitglied
       *[other] { $n } Mitglieder
    }
nextNight = Spieleabend: { $time }
