goal-title = Sali fino al Senato
goal-text = I tuoi senatori salgono di commissione in commissione e raccolgono allori. Occupati i { $seats } seggi del Senato, vince chi ha più allori, purché vi abbia un senatore.
actions-title = Un’azione per turno
actions-text = Piazza uno dei tuoi { $senators } senatori in una commissione in basso, fanne avanzare uno lungo un percorso o sposta Cesare. Non puoi passare.
enter-title = Piazza il primo senatore
enter-text = Scegli una commissione illuminata in basso e conferma in alto. Quella tratteggiata è una buona scelta.
committees-title = Per uscire servono voti
committees-text = Per avanzare, a un senatore servono un seggio libero davanti e spesso i voti di chi siede con lui: { $sizes }. I tuoi senatori votano per te.
votesBySize = { $votes } in una commissione da { $seats }
laurels-title = Gli allori sono sui percorsi
laurels-text = Chi avanza passando su un alloro lo prende, e per la casella se ne pesca uno nuovo. Il numero è il suo valore.
climb-title = Fai avanzare un senatore
climb-text = Scegli una commissione con un tuo senatore per vederne i percorsi, e prendine uno. Se ti mancano voti, chiedili.
caesar-title = Cesare apre un percorso
caesar-text = Il percorso con Cesare non richiede voti, ma non dà allori. Come azione puoi spostarlo: per aggirare un rifiuto o per guastare il premio di un rivale.
collect-title = Raccogli allori
collect-text = Gioca ancora qualche turno. I senatori nelle commissioni grandi rendono il doppio: passano sugli allori, e i rivali hanno bisogno dei loro voti.
end-title = Non restare fuori dal Senato
end-text = Senza un senatore lì, tutti i tuoi allori non valgono nulla. Mandane su uno per tempo, e lascia gli altri a raccogliere.
motion-title = La tua mozione
motion-text = Ogni votante fissa un prezzo o rifiuta. L’accordo vincola anche te: ottenuti i voti, devi avanzare e pagare. Puoi pagare con l’alloro del percorso.
asked-title = A un rivale serve il tuo voto
asked-text = Ogni voto che dai ti frutta un alloro da { $reward } dalla riserva, finché ce ne sono. Puoi chiedere un prezzo in più, o votare no.
offer-title = Un’offerta per te
offer-text = Accetta, rilancia o rifiuta. Ciò che si pattuisce per questo turno, come voti e allori, è vincolante. Le promesse per il futuro no.
purse-title = I tuoi allori sono segreti
purse-text = Tutti vedono ogni guadagno, ma solo tu vedi il tuo totale. Cerca di ricordare che cosa prendono i rivali.
payment-title = Pagare in allori
payment-text = Il resto viene solo dai segnalini dell’altro giocatore. Se la somma esatta è impossibile, chi paga dà il minimo possibile in più.
promise-title = Le promesse non vincolano
promise-text = Sono elencate qui, segnate come mantenute o infrante. Infrangerle è lecito, ma i bot se ne ricordano.
caesar_too-title = Un alloro con Cesare
caesar_too-text = Oltre al suo valore, ti permette di spostare subito Cesare. Scegli per lui una casella alloro, o lascialo dov’è.
join_in-title = Chiunque può intervenire
join_in-text = Le trattative sono pubbliche. Anche se nessuno ti interpella, puoi fare offerte a chiunque: per esempio pagare un votante perché rifiuti, o il giocatore di turno perché tenga lontano Cesare.
first_senator-title = Il primo seggio è occupato
first_senator-text = I senatori restano nel Senato per sempre, e i seggi si riempiono in ordine. A parità di allori vince chi è arrivato prima.
last_seat-title = Resta un solo seggio
last_seat-text = Il prossimo arrivo chiude subito la partita. Vota per quella mossa solo se hai un senatore nel Senato e pensi di essere in testa.
idle-title = Nessuno avanza
idle-text =
    Dopo { $laps ->
        [one] { $laps } giro
       *[other] { $laps } giri
    } in cui nessun senatore viene piazzato o avanza, si contano i punti così come sono. Se il Senato è vuoto, non vince nessuno.
vote-title = Chiedi un voto
vote-text = Raggiungi i rivali in una commissione che richiede voti. Poi tocca un loro senatore e conferma. Se rifiutano, il turno è ancora tuo.
