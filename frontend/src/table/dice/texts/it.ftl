title = Sorte imparziale
promise = Ogni lancio e ogni pescata derivano da un seme segreto, mescolato con un numero casuale di ciascun giocatore. Questa impronta vincola il server al suo seme. Dopo la partita il tuo browser verifica ogni esito.
promiseKept = Ogni lancio e ogni pescata sono derivati dal seme con questa impronta. La verifica è nel punteggio finale.
hash = L’impronta del seme (SHA-256)
hashChanged = È cambiata! All’inizio questo browser aveva visto:
checking = Verifica di lanci e pescate…
unchecked = Non è stato possibile scaricare la registrazione, quindi non è stato verificato nulla.
seedAsNoted = Il seme corrisponde all’impronta che questo browser aveva annotato prima.
seedNotNoted = Il seme corrisponde all’impronta qui sotto, ma questo browser non l’aveva annotata prima. Confrontala con quella di un giocatore.
seedImported = Il seme corrisponde all’impronta qui sotto, ma entrambi vengono da un file importato. Confrontala con quella di un giocatore.
seedFalse = Il seme non è quello promesso dal server.
contributionUsed = Il tuo numero casuale è stato incluso.
contributionMissing = Il numero casuale di questo browser non è stato incluso. È normale solo se hai preso posto da un altro dispositivo.
drawsTrue =
    { $dice ->
        [0] Tutti gli esiti derivano dal seme (pescate: { $draws }). Il tuo browser li ha ricalcolati.
       *[other] Tutti gli esiti derivano dal seme (dadi: { $dice }, pescate: { $draws }). Il tuo browser li ha ricalcolati.
    }
drawFalse = L’esito n. { $number }, lancio o pescata, non deriva dal seme.
chart-dice = Quante volte è uscita ogni faccia
chart-draws = Pescate per quinto del mazzo
bar = { $name }: { $seen }, valore atteso { $expected }
fifth = { $n }º quinto
caption-dice = Dadi lanciati: { $total }. I trattini indicano il valore atteso in media.
caption-draws = Questo gioco non ha dadi. Queste sono le { $total } pescate alla cieca tra due o più pezzi, secondo la loro posizione nel mazzo ordinato. I trattini indicano il valore atteso in media.
download = Scarica la registrazione
downloadHint = L’intera partita in un file, senza la chat. Importala su qualsiasi server, o verificane le mosse con { $command }.
