members =
    { $n ->
        [one] { $n } miembro
       *[other] { $n } miembros
    }
nextNight = Noche de juegos: { $time }
