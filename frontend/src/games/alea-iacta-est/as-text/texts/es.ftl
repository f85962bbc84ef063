rolled = { $who } saca { $faces }.
chooses-choosing_card = { $who } elige una carta del Senado.
chooses-choosing_province = { $who } elige una provincia.
chooses-choosing_patrician = { $who } elige un patricio.
lastLap = Esta vuelta es la última.
started = { $who } empezó esta ronda.
options = Qué puedes colocar
yourChoice = Qué puedes tomar
freeColumns = Columnas libres: { $free } de { $all }.
cardsOnOffer =
    { $n ->
        [one] Hay { $n } carta disponible.
       *[other] Hay { $n } cartas disponibles.
    }
players = Los jugadores de un vistazo
column-player = Jugador
column-points = Puntos
column-dice = Dados en mano
column-chips = Fichas
holdingsOf = Posesiones de { $who }
houses = Aloja a { $residents }.
empty = Vacía.
room-woman = Cabe una mujer.
room-man = Cabe un hombre.
secretTiles = Robadas en esta ronda y aún secretas
