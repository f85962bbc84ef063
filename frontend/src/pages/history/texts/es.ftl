played = Partidas
won = Ganadas
share = Victorias
byGame = Por juego
wonOf = Partidas ganadas: { $won } de { $played }
best = Mejor puntuación
meanScore = Puntuación media
meanRank = Puesto medio
friends = Contra amigos
noFriends = Termina una partida con otras personas y aquí verás quién va por delante.
together =
    { $n ->
        [one] { $n } partida
       *[other] { $n } partidas
    }
part-ahead = Quedaste por delante en { $n }
part-level = A la par en { $n }
part-behind = Quedaste por detrás en { $n }
finished = Partidas terminadas
blank = Los anales siguen en blanco
blankHint = Aquí se anota cada partida que terminas, con su repetición y tu balance contra tus amigos.
chooseGame = Elegir un juego
importRecord = Importar un acta
checking = Comprobando el acta…
cause = Detalles técnicos (en inglés)
