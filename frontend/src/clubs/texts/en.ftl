members =
    { $n ->
        [one] { $n } member
       *[other] { $n } members
    }
nextNight = Game night: { $time }
