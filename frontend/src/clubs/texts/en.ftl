members =
    { $n ->
        [one] { $n } member
       *[other] { $n } members
    }
