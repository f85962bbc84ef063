romeIs = Sulla mappa di questo tavolo, <bdi>{ $name }</bdi> prende il posto di Roma.
aim = Costruisci strade a partire da Roma. Ogni nuova città ti dà il suo valore e un tesoro, e frutta punti a chiunque possieda le strade che da lì portano a Roma. Vince chi fa più punti.
turn-title = Il tuo turno
turn-steps =
    <ol>
    <li><b>Costruisci fino a una città libera</b>, da Roma o da una città occupata, di chiunque sia. Ogni casella di un collegamento richiede una delle tue { $roads_per_player } strade. Puoi concatenare collegamenti liberi passando per città occupate, ma mai per una città libera.</li>
    <li><b>Prendi la città e il suo tesoro.</b> Entrambi danno punti alla fine.</li>
    <li><b>Conteggia il percorso per Roma</b> con meno strade: ogni strada dà { $per_road ->
        [one] { $per_road } punto
       *[other] { $per_road } punti
    } a chi la possiede, o { $per_road_with_gold } se hai appena preso dell’oro. Tra percorsi di pari lunghezza scegli tu.</li>
    </ol>
end-title = Fine della partita
end-intro = Quando viene occupata l’ultima città, ognuno aggiunge:
end-cities = <b>Città:</b> il valore della tua città migliore in ogni regione.
end-different_goods = <b>Merci diverse:</b> una serie con tutti i tipi che possiedi, una seconda con quelli che hai doppi, e così via.
end-same_goods = <b>Merci uguali:</b> una serie per ogni tipo. Ogni merce conta sia tra le diverse sia tra le uguali.
end-gold = <b>Oro</b>, che non è una merce e ha una tabella a sé.
end-roads_left =
    { $most_roads_left ->
        [one] <b>{ $most_roads_left } punto</b> a chi ha più strade rimaste, anche a pari merito.
       *[other] <b>{ $most_roads_left } punti</b> a chi ha più strade rimaste, anche a pari merito.
    }
end-tie = In caso di parità vince chi ha città in più regioni, poi chi ha più oro, poi chi ha più strade rimaste.
legend-title = Tesori e regioni
variants-title = Varianti fino a { $most_seats_on_small_map } giocatori
variant-all_treasures =
    <b>Tesori sbilanciati</b> (variante { $on ->
        [true] attiva
       *[false] non attiva
    } a questo tavolo): i tesori si pescano dall’intera riserva, quindi alcuni tipi possono scarseggiare.
variant-whole_regions =
    <b>Regioni intere</b> (variante { $on ->
        [true] attiva
       *[false] non attiva
    } a questo tavolo): se possiedi tutte le città di una regione, danno punti tutte.
controls-title = Su questo schermo
controls-touch = Tocca una città illuminata per vedere quanto costa e quanto frutta, poi conferma in alto. Per una catena più lunga, tocca uno dopo l’altro i luoghi cerchiati, a ritroso dalla città. Tocca i tesori di un giocatore per aprire la sua plancia.
controls-keyboard = Con la tastiera, Tab scorre le città che puoi raggiungere e le frecce portano a qualsiasi luogo. Invio sceglie, un altro Invio costruisce ed Esc annulla. Da una città scelta, Tab porta alle altre catene che la raggiungono.
rulings-title = Le nostre precisazioni
rulings =
    <ul>
    <li>Una catena può essere lunga quanto puoi permetterti. Non tocca due volte la stessa città e non attraversa Roma.</li>
    <li>Si conteggia il percorso più breve su tutte le strade costruite, anche se esclude parte della tua catena.</li>
    <li>Devi scegliere tra percorsi di pari lunghezza solo quando fruttano punti diversi.</li>
    <li>Se non puoi permetterti alcun collegamento, salti il turno. Quando nessuno può costruire, la partita finisce e si contano i punti come al solito.</li>
    <li>Chi è ancora in parità dopo tutti gli spareggi condivide la vittoria.</li>
    </ul>
origins-title = Le fonti
origins = Nei componenti standard, il numero di strade e tesori e tutti i punteggi sono quelli del regolamento. I collegamenti e i valori delle città per 2–3 giocatori sono ricavati da una copia pubblica del gioco, e probabilmente coincidono con quelli pubblicati. Le altre due regioni e i collegamenti aggiuntivi da Roma per 4–5 giocatori sono di nostra invenzione, come tutti i nomi e le posizioni.
credits = Caesar’s Empire è di Matthieu Podevin (Holy Grail Games, 2021). Questa è una versione amatoriale non ufficiale. Linee di costa: Natural Earth. Icone: game-icons.net, CC BY 3.0.
before = Il Blu ha occupato la città accanto a Roma. Quella successiva dista due strade.
after = Il Rosso la raggiunge e ne prende il valore e l’uva. Il percorso per Roma frutta { $blue } al Blu e { $red } al Rosso.
tokens = Segnalini
