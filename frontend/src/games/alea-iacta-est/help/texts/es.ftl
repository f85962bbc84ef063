title-turn = Tu turno
title-score = La puntuación final
title-cards = Las cartas del Senado
title-rulings = Aclaraciones de esta mesa
title-keys = Con el teclado
title-origin = De dónde viene esto
aim =
    Tus dados compiten en los edificios de Roma por provincias, patricios, cartas del Senado y el favor de Fortuna. Los
    patricios solo puntúan si puedes alojarlos en una provincia de su color. Gana quien tenga más puntos.
turn =
    { $dice_per_player ->
        [one] Empiezas cada ronda con { $dice_per_player } dado.
       *[other] Empiezas cada ronda con { $dice_per_player } dados.
    }
    Se lanzan los que te queden y debes colocar al menos uno, en <b>un solo edificio y de una sola forma</b>. Antes,
    por cada ficha que pagues puedes relanzar los dados que quieras. Cuando alguien coloca su último dado, se termina
    la vuelta y los edificios dan sus premios en el orden de abajo. Después, el siguiente jugador abre una ronda nueva.
rerolling = Con una ficha relanzas tantos dados como quieras.
onlyWith = Solo en partidas de { $seats } jugadores.
building-temple =
    Añade dados hasta tener aquí exactamente uno más que el líder, y con una suma mayor. Por cada dado nuevo robas en
    secreto una loseta de Fortuna. Al acabar la ronda, cada cual conserva sus mejores losetas: el líder,
    { $leader_keeps }; los demás, { $others_keep }. Un dado que quede solo en el Templo da una segunda loseta.
building-senate =
    Puedes tener una escalera, aunque sea de un dado, y alargarla después por ambos extremos. Nunca puede haber dos
    iguales. Gana la más larga y, si miden lo mismo, la más alta.
    { $cards_drawn ->
        [one] La mejor recibe en secreto { $cards_drawn } carta del Senado y se queda con ella.
       *[other] La mejor elige en secreto una de { $cards_drawn } cartas del Senado y pasa el resto a la siguiente ganadora.
    }
building-castrum =
    Empieza un grupo de dados iguales o amplía el que ya tengas de ese número. Nunca puede haber dos grupos iguales.
    Gana el más grande y, a igual tamaño, el más alto. En ese orden, cada grupo toma una provincia mientras queden.
building-forum =
    Coloca un dado, o dos que sumen { $forum_pair_sum }. Los bajos van a la izquierda, y un dado nuevo se pone delante
    de sus iguales. Los que quedan más allá de la última columna caen a la Letrina. Empezando por la izquierda, cada
    dado toma un patricio.
building-latrine =
    Aquí acaban los dados expulsados, los que no se colocaron y los que no ganaron nada en el Senado o el Castrum. Cada
    uno da una ficha. Si tu tirada no encaja en ningún sitio, uno de sus dados viene aquí.
example-temple = Azul lidera con una suma de 9. Rojo debe añadir dos dados a su 5 y llegar a 10.
example-senate = Con dos cartas en juego, 3-4-5 se queda fuera y solo gana fichas.
example-castrum = Tres treses ganan a dos seises, y estos, a dos cincos.
example-forum = El nuevo 3 de Rojo se pone delante del de Amarillo. El próximo dado bajo expulsará al 5.
example-latrine = Azul recibe dos fichas.
layout-seats = Jugadores
layout-rounds = Rondas
layout-cards_won = Cartas del Senado que se ganan
layout-provinces = Provincias disponibles
layout-columns = Columnas y patricios
housing = Una provincia con una pareja puntúa { $full }; una vacía, { $empty }; y el hombre sin alojar, nada.
score-provinces =
    Una <b>provincia</b> aloja a una mujer y a un hombre de su color; la provincia libre, que es gris, a dos de un
    mismo color cualquiera. Puntúa su valor, o { $empty_province_loses } menos si nadie vive en ella.
score-others =
    Los <b>patricios</b> alojados y las <b>losetas de Fortuna</b> puntúan su valor, y las <b>cartas del Senado</b>, lo
    que indiquen. Ganas un punto por cada { $chips_per_point } <b>fichas</b>.
score-tie = En caso de empate gana quien sume más valor en patricios sin alojar. Si persiste, se comparte el puesto.
cards = Son secretas hasta el final. Para las cartas que cuentan colores, la provincia libre no tiene ninguno.
borders =
    Las cartas con dos emblemas son provincias fronterizas. Sus patricios cuentan como alojados, pero ellas no son
    losetas de provincia.
leftOut =
    { $many ->
        [one] En una partida sin Templo no se usa { $cards }.
       *[other] En una partida sin Templo no se usan { $cards }.
    }
rulings =
    <ul>
    <li>El jugador inicial se sortea. El servidor lanza tus dados al empezar tu turno, a la vista de todos.</li>
    <li>El líder del Templo puede añadir un dado a los suyos.</li>
    <li>Conservas tus losetas de Fortuna más altas, y todos ven cuáles se conservan y cuáles se devuelven. Si el montón
    se agota, se mezclan las devueltas; si aun así faltan, tomas las que haya.</li>
    <li>Cada dado que pongas en el Foro debe tener columna. Puedes expulsar tus propios dados.</li>
    <li>No puedes elegir la Letrina, y nunca tienes que gastar una ficha para evitarla. Las fichas no se agotan.</li>
    <li>La provincia libre puntúa { $points } si está vacía.</li>
    <li>Tus patricios se alojan automáticamente, buscando primero más puntos y luego el mejor desempate. Hasta el
    final, los demás ven tus alojamientos y tus puntos sin tus cartas del Senado.</li>
    <li>Una jugada sin alternativa se hace automáticamente.</li>
    </ul>
keys =
    Tab lleva de tus dados a «Relanzar» y a los edificios. Las flechas recorren dados, colocaciones y premios, Enter
    elige y Escape vuelve a empezar.
origin =
    Alea Iacta Est es un juego de Jeffrey D. Allers y Bernd Eisenstein (alea, 2009). Esta es una versión no oficial,
    hecha por aficionados. En los componentes estándar, los dados, las provincias, los patricios y las losetas de
    Fortuna son los del reglamento. <b>Las cartas del Senado son de diseño propio</b>, porque no tenemos la hoja que
    explica las originales. También son nuestros el nombre Gallia, todos los colores salvo el verde de Germania y los
    dibujos. Quien administre el servidor y tenga la caja puede introducir sus piezas reales.
