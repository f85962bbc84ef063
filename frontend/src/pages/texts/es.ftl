history = Tu historial
historyHint = Resultados, rivalidades y repeticiones
nothingToReplay = En esta mesa no ha empezado ninguna partida, así que no hay repetición.
noTable = No se puede abrir esta mesa
unknownGame = Estas páginas no pueden mostrar el juego de esta mesa.
closed = Esta mesa está cerrada
closedHint = Todos se fueron antes de empezar la partida.
