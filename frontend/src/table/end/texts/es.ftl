result = Puntuación final
finalBoard = Tablero final
review = Analizar la partida
rematch = Revancha
joinRematch = Unirme a la revancha
watchRematch = Mirar la revancha
resigned =
    { $many ->
        [one] { $who } se rindió.
       *[other] { $who } se rindieron.
    }
notScored = La partida no se puntuó.
rankLast = Quien se rinde queda en último puesto, puntúe lo que puntúe el bot.
total = Total
place = Puesto
tieBroken = Las puntuaciones iguales se resolvieron con un desempate. Míralo abajo.
course = El curso de la partida
verdict = La puntuación, explicada
start = Inicio
end = Final
partWay = Tras el { $share }
figures = El gráfico como tabla
chart = La puntuación de cada jugador desde el inicio hasta el final de la partida
anotherGame = Misma gente, otro juego
ratings = Ratings del club
notRated = Esta partida no era puntuable.
isVoid = La organización ha invalidado esta partida.
toClub = Volver a { $club }
counting = Contando los puntos…
seasonPoints = { $n } puntos para la temporada
