rank = Puesto
name = Nombre
games = Partidas
rating = Rating
provisional = provisional
nobodyRated = Nadie tiene rating en este juego todavía.
howRated = Todos empiezan con 1500, y solo cuenta el puesto final. El rating es provisional hasta la quinta partida. Quien se rinde o deja su asiento a un bot queda por detrás de todos los que siguen.
results = Resultados
noResults = Aún no ha terminado ninguna partida.
spreadsheet = Descargar como hoja de cálculo
rateAfresh = Recalcular los ratings
ratedAfresh = Se han recalculado los ratings con todos los resultados.
void = invalidada
unrated = no puntuable
leftEarly = se fue antes
score =
    { $n ->
        [one] { $score } punto
       *[other] { $score } puntos
    }
voidIt = Invalidar
voidGameOf = Invalidar la partida de { $names }
voidTitle = ¿Invalidar la partida de { $names }?
voidMeans = Dejará de contar para ratings y temporadas. En «Ratings» puedes volver a contarla.
voidRunning = Termina en el acto, sin resultado. No se puede deshacer. Si es la última partida de la temporada, esta termina también.
countAgain = Volver a contar
countGameOf = Volver a contar la partida de { $names }
