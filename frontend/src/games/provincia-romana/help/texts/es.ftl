goal =
    Gobiernas una ciudad en ruinas de la Galia. Durante { $rounds } rondas eliges cartas, levantas edificios y resistes
    a los galos. Gana quien tenga más prestigio.
draft-title = 1. Selección
draft-text =
    Por turnos, cada jugador elige un mazo; con { $twiceUpToSeats } jugadores o menos, todos eligen dos veces.
    { $markers ->
        [one] Un mazo se puede elegir { $markers } vez por ronda.
       *[other] Un mazo se puede elegir { $markers } veces por ronda.
    }
    { $faceUp ->
        [one] De él se reparte { $faceUp } carta boca arriba
       *[other] De él se reparten { $faceUp } cartas boca arriba
    }
    y { $faceDown } boca abajo, y cada cual toma una, empezando por quien lo eligió.
draft-taking =
    Los edificios y las cartas del Senado van a tu mano. Una carta de producción se cobra en el acto: la mitad superior
    si elegiste el mazo, lo que te hace Quaestor, y la inferior si no. Lo que no quepa en tu ciudad o falte en la
    reserva se pierde. Sin tu almacén solo guardas { $storageWithoutWarehouse } de cada material.
play-title = 2. Juego
play-text =
    Por turnos, cada cual juega tantas cartas como pueda pagar. El precio figura en el lado izquierdo de la carta, y el
    prestigio de un edificio, en la corona. De un edificio marcado con 1× solo puede haber uno por ciudad. Por
    { $materialPrice } de oro puedes comprar una madera o una piedra, pero nunca arcilla. Después, todos descartan
    hasta quedarse con { $handLimit } cartas como máximo.
fight-title = 3. Combate
fight-text =
    { $fightCount ->
        [0] Rondas en las que atacan los galos: ninguna.
       *[other] Rondas en las que atacan los galos: { $fights }.
    }
    Cada cual juega en secreto una ficha de combate. La ficha cuenta para la ciudad de su color, y nadie sabe quién la
    jugó. Tu fuerza es moral + defensa + ejército + las fichas de tu color. Si iguala o supera la de los galos, tu
    ciudad resiste.
fight-penalty =
    Si no, sufres el primer castigo de su carta que puedas pagar entero o, en su defecto, este: { $fallbackPenalties }.
    Un edificio destruido vuelve a tu mano.
upkeep-title = 4. Gastos
upkeep-text =
    Pierdes { $upkeep }, pero la moral nunca baja de { $moraleFloor } ni la defensa de { $defenceFloor }. Pagas un
    impuesto de { $tax } de oro o, si no puedes, pierdes { $unpaidTaxPenalty } de prestigio.
activate-title = 5. Activación
activate-text =
    Los edificios con la imagen de color ámbar no hacen nada hasta que los activas, por { $activationPrestige } de
    prestigio cada uno. Luego todos tus edificios dan sus ingresos, y el siguiente jugador empieza la próxima ronda.
end-title = El final
end-text =
    Tras la última ronda, todos juegan cartas una vez más.
    { $hasGlory ->
        [true] Luego cuenta tu mejor carta { $glory }, y cada { $goldPerPrestige } de oro valen 1 de prestigio.
       *[false] Luego, cada { $goldPerPrestige } de oro valen 1 de prestigio.
    }
    Desempata quien haya construido el edificio propio de su ciudad ({ $personal }); luego, quien tenga más oro
    sobrante, más materiales y más moral.
cards = Las cartas
rulings = Aclaraciones
origins-title = De dónde vienen los componentes
origins-text =
    Quien administre el servidor puede introducir su propia caja. En los componentes estándar, las copias, los precios,
    el prestigio y los efectos de los edificios y las cartas del Senado son los que describe el reglamento, Strata y
    Aurifex no son únicos, y las ciudades se llaman como en el juego publicado. Son de diseño propio y pueden diferir
    de la caja las cartas de producción y de Bellum, las cifras de Commercium, Patronus y Gloria, las categorías de los
    edificios, las fichas de combate comunes, los topes de moral y defensa, y con qué empieza cada cual.
credits =
    Provincia Romana es un juego de Pierluigi Frumusa (Stratelibri, 2014). Esta es una versión no oficial, hecha por
    aficionados, con textos e ilustraciones propios.

caption-piles = Los tres mazos, cada uno con sus marcadores de acción.
caption-halves = Esta carta da { $upper } al Quaestor, y { $lower } a cualquier otro.
caption-anatomy =
    { $name } cuesta { $cost } (a la izquierda) y vale { $prestige } (en la corona). Debajo están su efecto y su
    categoría.
caption-fight =
    { $sum } y una ficha de +1 suman una fuerza de { $strength }. Iguala la de estos galos, así que la ciudad resiste.
caption-activation = El edificio { $name }, antes y después de activarlo por { $price }.

ruling-setup = El jugador inicial y las ciudades se sortean.
ruling-supply =
    El oro nunca se agota. Si la reserva no alcanza, se reparte en orden de turno. Lo que no puedas almacenar o falte
    en la reserva se pierde, también al comprar o cambiar.
ruling-shortPile =
    Un mazo con pocas cartas reparte las que tenga, primero las que van boca arriba. Un mazo vacío no se puede elegir,
    y quien no tenga mazo que elegir pierde el turno.
ruling-unseen =
    Nadie ve las cartas boca abajo que quedan sin tomar ni los descartes por el límite de mano. Una carta de producción
    boca abajo se muestra al cobrarla.
ruling-endingTurn =
    La fase 2 la terminas tú aunque no puedas jugar nada, para que nadie lo note. Si está a la vista de todos que solo
    tienes una jugada, se hace automáticamente.
ruling-prestige = El prestigio puede ser negativo, y puedes activar con cualquier puntuación.
ruling-destroyed =
    Un edificio destruido vuelve sin activar. Su prestigio y sus efectos permanentes terminan; lo que dio una vez se
    conserva, y lo da de nuevo si se reconstruye.
ruling-warehouse =
    Si cae el almacén, los materiales que superen el límite se pierden en el acto. Su carta cuenta para el límite de
    mano y no se puede descartar.
ruling-discount = A un edificio se le aplica como máximo un descuento, el que elijas.
ruling-glory = Puedes jugar una segunda carta { $glory }, pero solo cuenta la mejor.
ruling-relief = La carta { $relief } vale para la ronda en que se juega.
ruling-extortion = La víctima de { $extortion } paga el impuesto normal cada ronda, y nunca más que eso.
ruling-paying =
    El impuesto y los castigos se pagan siempre que puedan pagarse enteros. Quien pierde elige qué edificio de la
    categoría indicada cae. No se puede pagar moral por debajo de su mínimo.
ruling-protection =
    Jugar { $protection } evita una destrucción, y el castigo se da por pagado. Se pregunta a quien tenga cualquier
    carta del Senado y pueda pagar lo que costaría.
ruling-conspiracy = { $conspiracy } puede alcanzar cualquier edificio, incluso el almacén.
ruling-foresight =
    Si el mazo no alcanza, { $foresight } sigue con los descartes barajados. Solo quien la juega ve las cartas y su
    nuevo orden.
ruling-activation =
    En la fase 5, cada jugador activa por turno y luego cobra sus ingresos. El turno final lo abre el jugador inicial
    de la última ronda.
ruling-goldTie = Para desempatar por oro cuentan las monedas que sobran tras la conversión.
