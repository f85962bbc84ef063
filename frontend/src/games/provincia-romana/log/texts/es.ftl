round = { $who } empieza la <b>ronda { $round }</b>.
pile = { $who } reparte del mazo «{ $deck }».
noPile = { $who } no tiene mazo que elegir.
picks =
    { $kind ->
        [faceDown] { $who } toma una carta boca abajo.
        [opes] { $who } toma una carta de producción.
       *[named] { $who } toma { $card }.
    }
drew =
    { $kind ->
        [opes] Recibes una carta de producción. Solo lo ves tú.
       *[named] Recibes { $card }. Solo lo ves tú.
    }
gets =
    { $empty ->
        [true] { $who } no recibe { $goods }
       *[false] { $who } recibe { $goods }
    } { $quaestor ->
        [true] como Quaestor.
       *[false] de la producción.
    }
pays = Cuesta { $goods }.
forfeits = Pierde { $goods }.
brings = Obtiene { $goods }.
noRoom = No hay sitio para { $goods }.
buys = { $who } compra { $goods } por { $price }.
builds = { $who } construye { $card }.
plays = { $who } juega { $card }.
playsAgainst = { $who } juega { $card } contra { $target }.
playsAgainstBuilding = { $who } juega { $card } contra { $target }: { $building }.
stacked = Devuelves, de arriba abajo: { $cards }.
discards =
    { $n ->
        [one] { $who } descarta { $n } carta.
       *[other] { $who } descarta { $n } cartas.
    }
attack = Los galos atacan con fuerza { $strength }. Fichas: { $tokens }.
allHold = Todas las ciudades resisten.
loses = { $who } pierde el combate. Castigo: { $penalty }.
protects = { $who } salva el edificio con { $card }.
destroyed = Se destruye { $card }, y { $who } recupera la carta.
upkeep = Gastos: { $loss }. Impuesto: { $tax }.
exempt =
    { $many ->
        [one] { $who } se libra del impuesto.
       *[other] { $who } se libran del impuesto.
    }
defaulted =
    { $many ->
        [one] { $who } no puede pagar: { $fine }.
       *[other] { $who } no pueden pagar: { $fine }.
    }
activates = { $who } activa { $card }.
earns = { $who } cobra { $goods } de sus edificios.
lastPlay = La última ronda ha terminado. Todos pueden jugar cartas una vez más.
