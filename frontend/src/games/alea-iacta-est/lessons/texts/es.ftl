goal-title = Gana provincias y patricios
goal-text =
    { $rounds ->
        [one] Durante { $rounds } ronda colocas dados en estos edificios para ganar lo que hay en sus gradas.
       *[other] Durante { $rounds } rondas colocas dados en estos edificios para ganar lo que hay en sus gradas.
    }
    Los patricios puntúan si viven en una provincia de su color.
roll-title = Tu tirada
roll-text =
    { $dice_per_player ->
        [one] Empiezas cada ronda con { $dice_per_player } dado.
       *[other] Empiezas cada ronda con { $dice_per_player } dados.
    }
    En tu turno, pon uno o más en un solo edificio. El resto se lanza de nuevo en tu próximo turno.
castrum-title = Al Castrum van dados iguales
castrum-text =
    Elige provincia primero el grupo más grande y, a igual tamaño, el más alto. Puedes ampliar tus grupos, pero no
    puede haber dos iguales.
forum-title = Al Foro van dados bajos
forum-text =
    Coloca un dado, o dos que sumen { $forum_pair_sum }. Los bajos van a la izquierda, y cada dado con columna gana un
    patricio.
senate-title = Al Senado van escaleras
senate-text =
    Cada cual tiene una, como 2-3-4, y puede alargarla. No puede haber dos iguales. Manda la más larga, luego la más
    alta.
    { $cards_won ->
        [one] La mejor gana una carta secreta de puntos extra.
       *[other] Las { $cards_won } mejores ganan una carta secreta de puntos extra.
    }
temple-title = Al Templo van dados altos
temple-text =
    Necesitas allí exactamente un dado más que el líder, y una suma mayor. Por cada dado robas una loseta de Fortuna,
    que vale puntos.
first_dice-title = Coloca tus primeros dados
first_dice-text = Elige dados, luego un edificio iluminado, y confirma arriba. La línea discontinua marca una buena jugada.
more_dice-title = Sigue colocando
more_dice-text =
    La ronda acaba poco después de que alguien se quede sin dados. Antes de confirmar, la vista previa te dice qué
    ganarían los tuyos.
evaluation-title = Los edificios dan sus premios
evaluation-text =
    La ronda ha terminado. Edificio por edificio, los mejores dados eligen premio primero. Lo que quede en las gradas
    sale del juego.
prizes-title = Toma tus premios
prizes-text = Si tus dados han ganado, elige un premio y confirma. Cada + indica los puntos que te suma ahora.
housing-title = Solo puntúan los patricios alojados
housing-text =
    Una provincia aloja a una mujer y a un hombre de su color. Puntúa su valor, o { $empty_province_loses } menos si
    está vacía. Se alojan automáticamente, como más puntos den.
end-title = Una ronda nueva
end-text =
    Todos recuperan sus dados y empieza el siguiente jugador.
    { $temple ->
        [true]
            Tras la ronda { $rounds } gana quien sume más puntos con provincias, patricios alojados, cartas, losetas de
            Fortuna y fichas.
       *[false] Tras la ronda { $rounds } gana quien sume más puntos con provincias, patricios alojados, cartas y fichas.
    }
latrine-title = La Letrina
latrine-text =
    Si una tirada no encaja en ningún sitio, un dado viene aquí. También los que no ganan nada o no se colocan. Cada
    uno da una ficha al acabar la ronda.
pushed_out-title = Expulsado del Foro
pushed_out-text =
    Un dado nuevo va a la izquierda de todos los iguales o más altos. El que pierde la última columna cae a la Letrina.
last_lap-title = La última vuelta
last_lap-text =
    Alguien ha colocado su último dado. Quienes van detrás aún juegan su turno, hasta llegar al jugador inicial. Luego
    acaba la ronda.
fortuna-title = Tus losetas de Fortuna
fortuna-text =
    Por ahora solo las ves tú. Al acabar la ronda se conservan las mejores: el líder del Templo, { $leader_keeps }; los
    demás que estén allí, { $others_keep }.
take_card-title = Conserva una carta del Senado
take_card-text =
    Es secreta y puntúa al final, según su texto. Si ha ganado otra escalera, elige entre las restantes.
take_province-title = Elige una provincia
take_province-text = Su número es su valor. Fíjate también en el color: solo pueden vivir en ella patricios de ese color.
take_patrician-title = Elige un patricio
take_patrician-text =
    Busca el color de una de tus provincias. Sin alojar aún no puntúa, pero podrá mudarse cuando ganes una de su color.
reroll-title = Con fichas puedes relanzar
reroll-text =
    Elige los dados que quieras y paga una ficha para relanzarlos, tantas veces como puedas pagar. O guárdalas: cada
    { $chips_per_point } fichas son un punto.
joker-title = La provincia libre
joker-text =
    Aloja a una mujer y a un hombre de un mismo color, el que sea. Vale { $joker_value }, y también pierde
    { $empty_province_loses } si está vacía.
last_round-title = La última ronda
last_round-text =
    Llena tus provincias vacías y aloja a tus patricios. En caso de empate gana quien sume más valor en patricios sin
    alojar.
