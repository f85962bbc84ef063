title = Análisis
working = Evaluando cada decisión…
patience = Tarda hasta medio minuto, o más si el servidor está ocupado. Continúa aunque te vayas.
failed = No se ha podido completar el análisis. El registro del servidor dice por qué.
chances = Probabilidades de ganar
chart = La probabilidad estimada de ganar de cada jugador. Enter abre la repetición en el punto elegido
tapHint = Elige un punto para ver su repetición o seguir jugando desde ahí
mark = { $name }: decisión cara n.º { $rank }
costliest = Las decisiones más caras
estimates = Junto a cada jugada figura la probabilidad de ganar tras ella. Son estimaciones de un bot, que puede equivocarse. Cada decisión se juzga solo por lo que el jugador podía saber entonces.
method = El gráfico conoce además los secretos de todos, así que sus cifras pueden diferir. No cuentan las jugadas forzadas, las deshechas ni las que hizo el reloj o un bot suplente.
unjudged =
    { $n ->
        [one] No se ha podido juzgar { $n } jugada, probablemente porque las reglas han cambiado.
       *[other] No se han podido juzgar { $n } jugadas, probablemente porque las reglas han cambiado.
    }
nothing = Ninguna decisión salió especialmente cara.
played = Se jugó
better = Mejor
about = ≈ { $share }
chanceAfter = La probabilidad estimada de ganar tras esta jugada
estimated = Probabilidades estimadas de ganar, según lo que se sabía.
retry = Reintentar
