treasure-meat = Carne
treasure-grapes = Uva
treasure-wheat = Grano
treasure-wine = Vino
treasure-oil = Olio
treasure-gems = Gemme
treasure-wood = Legno
treasure-olives = Olive
treasure-gold = Oro
treasureInSentence =
    { $treasure ->
        [meat] carne
        [grapes] uva
        [wheat] grano
        [wine] vino
        [oil] olio
        [gems] gemme
        [wood] legno
        [olives] olive
       *[gold] oro
    }
category-ways = Percorsi per Roma
category-cities = Città
category-different_goods = Merci diverse
category-same_goods = Merci uguali
category-gold = Oro
category-roads_left = Più strade rimaste
prompt-chooseCity = Scegli una città illuminata.
prompt-build =
    { $n ->
        [one] { $n } strada per { $city }?
       *[other] { $n } strade per { $city }?
    }
prompt-enterAgain = Premi di nuovo Invio per costruire, o Esc per annullare.
prompt-chooseWay = Scegli il percorso per { $rome }.
prompt-choosingWay = Si sceglie il percorso per { $rome }.
prompt-citiesLeft =
    { $n ->
        [one] Resta { $n } città.
       *[other] Restano { $n } città.
    }
log-starts = La sorte ha deciso: inizia { $who }.
log-claims =
    { $n ->
        [one] { $who } raggiunge { $city } con { $n } strada e prende { treasureInSentence }.
       *[other] { $who } raggiunge { $city } con { $n } strade e prende { treasureInSentence }.
    }
log-skipped = { $who } ha troppo poche strade e salta il turno.
log-roadsRanOut =
    { $n ->
        [one] Nessuno può più costruire. Resta libera { $n } città.
       *[other] Nessuno può più costruire. Restano libere { $n } città.
    }
refusal-not_a_shortest_way = Questo non è uno dei percorsi più brevi per { $rome }.
refusal-choose_way_first = Prima scegli il percorso per { $rome }.
refusal-through_rome = Una catena può partire da { $rome }, ma non attraversarla.
refusal-link_taken = Su questo collegamento ci sono già strade.
refusal-goal_claimed = Questa città è già occupata.
refusal-too_few_roads =
    { $needed ->
        [one] Serve { $needed } strada, e ne hai { $left }.
       *[other] Servono { $needed } strade, e ne hai { $left }.
    }
tie-regions =
    { $n ->
        [one] Parità di punti, decidono le regioni: città in { $n } regione.
       *[other] Parità di punti, decidono le regioni: città in { $n } regioni.
    }
tie-gold = Parità di punti e regioni, decide l’oro: { $n }.
tie-roads_left =
    { $n ->
        [one] Parità di punti, regioni e oro, decidono le strade: ne resta { $n }.
       *[other] Parità di punti, regioni e oro, decidono le strade: ne restano { $n }.
    }
sharedPlace = Parità di punti, regioni, oro e strade: la posizione è condivisa.
map = Mappa dell’impero
zoomIn = Ingrandisci
zoomOut = Riduci
build = Costruisci
scoreTraced = Usa questo percorso
scoreWay = Usa il percorso { $letter }
roads =
    { $n ->
        [one] { $n } strada
       *[other] { $n } strade
    }
city = Città
treasure = Tesoro
wayHome = Percorso per { $rome }
wayWithGold = Percorso per { $rome }, { $each } a strada con l’oro
onlyBestCity = Conta solo la tua città migliore di ogni regione.
onlyInSets = I tesori contano in serie.
primer = Raggiungi nuove città e prendine valore e tesoro. Ogni strada da lì a { $rome } dà punti a chi la possiede: costruisci dove passeranno gli altri.
way = Percorso { $letter }
wayVia = Percorso { $letter }, via { $via }
equalWays = Percorsi di pari lunghezza
anyOtherWay = Ce ne sono altri. Cambia il percorso segnato a qualsiasi bivio:
onFrom = Da { $place } verso
manyWaysAhead = Sceglierai tra più percorsi di pari lunghezza.
approaches = Da dove costruire
from = Da { $city }
fromVia = Da { $city } via { $via }
built = { $name } ha raggiunto { $city }. { $approach }.
share =
    { $points ->
        [one] { $points } punto a { $name }
       *[other] { $points } punti a { $name }
    }
ownShare =
    { $points ->
        [one] { $points } punto a te
       *[other] { $points } punti a te
    }
pays = Il percorso per { $rome } frutta { $shares }.
paysNothing = Il percorso per { $rome } non frutta nulla.
adds =
    { $city ->
        [one] La città aggiunge { $city } punto, il tesoro { $treasure }.
       *[other] La città aggiunge { $city } punti, il tesoro { $treasure }.
    }
waysAhead = Sceglierai tra { $n } percorsi di pari lunghezza.
furtherBack = più indietro
startHere = Puoi far partire la catena da qui.
cityFacts = { $region }, valore { $value }, { treasureInSentence }.
cityToken = { $city }: { $region }, valore { $value }
spareCityToken = { $city }: { $region }, valore { $value }, non dà punti
rome = Roma
aboutRome = Ogni percorso si conteggia fino a qui.
claimedBy = Occupata da { $name }.
withinReach = Puoi costruire fin qui.
unclaimed = Libera.
notYourTurn = Libera. Non tocca a te.
notAdjacent = Fuori portata: nessuna città vicina è ancora collegata a { $rome }.
freeLink =
    { $n ->
        [one] { $city }–{ $other }: richiede { $n } strada
       *[other] { $city }–{ $other }: richiede { $n } strade
    }
pavedLink =
    { $n ->
        [one] { $city }–{ $other }: { $n } strada costruita da { $owner }
       *[other] { $city }–{ $other }: { $n } strade costruite da { $owner }
    }
boardOf = Plancia di { $name }
standing =
    { $left ->
        [one] { $left } strada rimasta. Punti: { $ways } dai percorsi, { $cities } dalle città, { $treasures } dai tesori.
       *[other] { $left } strade rimaste. Punti: { $ways } dai percorsi, { $cities } dalle città, { $treasures } dai tesori.
    }
ownsTreasures = Tesori: { $stacks }.
noTreasures = Nessun tesoro.
stack = { treasureInSentence } ×{ $n }
roadsLeft = Strade rimaste
pointsFromWays = Punti dai percorsi per { $rome }
pointsFromCities = Punti dalle città finora
pointsFromTreasures = Punti dai tesori finora
eachColumn = ogni colonna, in base all’altezza
eachRow = ogni riga, in base alla lunghezza
bestOfRegion = la migliore di ogni regione
bestOrWhole = la migliore di ogni regione, o tutte se è intera
roadBonus =
    { $left ->
        [one] { $left } strada rimasta. Chi alla fine ne ha di più ottiene un bonus di { $bonus }.
       *[other] { $left } strade rimaste. Chi alla fine ne ha di più ottiene un bonus di { $bonus }.
    }
plan-city = Prossima città
plan-changed = Una nuova strada ha aperto un percorso più breve, che ti frutta meno.
