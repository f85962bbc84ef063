goal-title = Tutte le strade partono da { $rome }
goal-text = A ogni turno costruisci una strada fino a una nuova città. Fai punti con le città, con i loro tesori e ogni volta che qualcuno usa le tue strade. Vince chi ne fa di più.
cities-title = Le città raggiungibili
cities-text = Puoi raggiungere qualsiasi città illuminata. Ognuna mostra il valore, il tesoro e, con colore ed emblema, la regione.
first_city-title = Occupa la tua prima città
first_city-text = Scegli una città illuminata per vedere quanto costa e quanto frutta, poi conferma in alto. Quella tratteggiata è una buona scelta.
way_home-title = Il ritorno a { $rome } frutta punti
way_home-text =
    La città e il suo tesoro sono tuoi. Poi si conteggia il suo percorso per { $rome } con meno strade: ogni strada dà { $per_road ->
        [one] { $per_road } punto
       *[other] { $per_road } punti
    } a chi la possiede.
second_city-title = Prosegui da dove vuoi
second_city-text = Puoi partire da { $rome } o da qualsiasi città occupata, anche dai rivali. Ma le loro strade sul tuo percorso danno punti a loro. Occupa una seconda città.
regions-title = Una città per regione
regions-text = Alla fine conta solo la tua città migliore in ogni regione, quindi espanditi. Nella riga cerchiata, il numero accanto alle colonne è quanto valgono finora le tue città.
third_city-title = Valuta quanto frutta una città
third_city-text = Occupa una terza città. L’anteprima mostra quanti punti ti darebbero il percorso, la città e il suo tesoro.
sets-title = I tesori contano in serie
sets-text = Ogni merce conta due volte: tra le uguali ({ $same_tokens } uguali valgono { $same_points }) e tra le diverse ({ $different_tokens } tipi valgono { $different_points }). Scegli la riga cerchiata per vedere le tabelle.
fourth_city-title = Pensa alle tue serie
fourth_city-text = Occupa una quarta città. I primi tesori di una serie valgono poco, i successivi molto di più.
roads-title = Le strade finiscono
roads-text =
    Hai { $roads } strade per tutta la partita, e un collegamento ne richiede una per casella. Chi alla fine ne ha di più ottiene { $most_roads_left ->
        [one] { $most_roads_left } punto
       *[other] { $most_roads_left } punti
    }.
fifth_city-title = Costruisci dove passeranno gli altri
fifth_city-text = Una strada che apre verso molte città libere frutterà più e più volte. Occupa una quinta città.
end-title = Come finisce
end-text = La partita finisce quando viene occupata l’ultima città. Allora città, tesori e bonus per le strade si sommano ai punti dei tuoi percorsi.
toll-title = Un rivale ti ha dato punti
toll-text = Il percorso dalla nuova città a { $rome } passa sulla tua strada, quindi fai punti anche fuori dal tuo turno. Al rivale non costa nulla.
equal_ways-title = Il percorso lo scegli tu
equal_ways-text = Più percorsi per { $rome } hanno la stessa lunghezza e danno punti a giocatori diversi. Scegli quello che ti conviene e conferma.
gold-title = L’oro
gold-text = Quando si occupa una città con l’oro, il suo percorso per { $rome } frutta a tutti { $per_road_with_gold } per strada anziché { $per_road }. L’oro conta a parte rispetto alle merci: { $gold_tokens } segnalini valgono { $gold_points }.
chain-title = Più collegamenti in una volta
chain-text = Puoi posare una catena di collegamenti liberi attraverso città occupate, mai attraverso quelle libere. Costa più strade, ma può rendere tuo il percorso per { $rome }. L’anteprima di una città ti propone queste catene.
skipped-title = Troppo poche strade
skipped-text = Chi non può pagare alcun collegamento salta il turno. Se nessuno può costruire, la partita finisce e si contano i punti come al solito.
last_cities-title = Le ultime città
last_cities-text = Completa le serie e ricorda il bonus di { $most_roads_left } per chi ha più strade rimaste. In caso di parità vince chi ha città in più regioni, poi più oro, poi più strade.
