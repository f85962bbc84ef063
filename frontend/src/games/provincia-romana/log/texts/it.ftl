round = Il <b>round { $round }</b> inizia con { $who }.
pile = { $who } distribuisce dal mazzo { $deck }.
noPile = { $who } non ha più mazzi da scegliere.
picks =
    { $kind ->
        [faceDown] { $who } prende una carta coperta.
        [opes] { $who } prende una carta produzione.
       *[named] { $who } prende { $card }.
    }
drew =
    { $kind ->
        [opes] Ricevi una carta produzione. Lo vedi solo tu.
       *[named] Ricevi { $card }. Lo vedi solo tu.
    }
gets =
    { $empty ->
        [true] { $who } non riceve { $goods }
       *[false] { $who } riceve { $goods }
    } { $quaestor ->
        [true] come Quaestor
       *[false] dalla produzione
    }.
pays = Costa { $goods }.
forfeits = Perde { $goods }.
brings = Frutta { $goods }.
noRoom = Non c’è spazio per { $goods }.
buys = { $who } compra { $goods } per { $price }.
builds = { $who } costruisce { $card }.
plays = { $who } gioca { $card }.
playsAgainst = { $who } gioca { $card } contro { $target }.
playsAgainstBuilding = { $who } gioca { $card } contro { $target }: { $building }.
stacked = Rimetti sul mazzo, dall’alto: { $cards }.
discards =
    { $n ->
        [one] { $who } scarta { $n } carta.
       *[other] { $who } scarta { $n } carte.
    }
attack = I Galli attaccano con forza { $strength }. Segnalini: { $tokens }.
allHold = Tutte le città resistono.
loses = { $who } perde la battaglia. Penalità: { $penalty }.
protects = { $who } salva l’edificio con { $card }.
destroyed = L’edificio { $card } viene distrutto e torna in mano a { $who }.
upkeep = Spese: { $loss }. Tassa: { $tax }.
exempt =
    { $many ->
        [one] Esente: { $who }.
       *[other] Esenti: { $who }.
    }
defaulted =
    { $many ->
        [one] Non può pagare: { $who }. Penalità: { $fine }.
       *[other] Non possono pagare: { $who }. Penalità: { $fine }.
    }
activates = { $who } attiva { $card }.
earns = { $who } incassa { $goods } dagli edifici.
lastPlay = L’ultimo round è finito. Tutti possono giocare carte ancora una volta.
