aim-title = Lo scopo
aim-text = Guida la tua famiglia su per le cariche di Roma e raccogli allori lungo il cammino. Tra chi ha un senatore nel Senato vince chi ha più allori; a parità, chi ci è arrivato prima. Tutti gli altri non fanno punti e finiscono ultimi.
aim-picture = La partita finisce non appena viene occupato l’ultimo seggio del Senato.
turn-title = Il tuo turno: una di tre azioni
turn-enter = <b>Piazza</b> un senatore. Ne hai { $senators }.
turn-entering = I senatori si piazzano su un seggio libero di una commissione con i gradini.
turn-advance = <b>Avanza</b> con un senatore lungo un percorso fino a un seggio libero. Per lasciare una commissione servono i voti indicati nel suo angolo, dati da altri senatori che vi siedono. I tuoi senatori votano per te.
turn-advancing =
    Il Rosso esce con { $votes ->
        [one] { $votes } voto
       *[other] { $votes } voti
    } e vince un { $prize }. Ogni voto frutta un { $reward } a chi lo dà.
turn-votesToLeave =
    { $votes ->
        [0] Nessun voto per lasciare { $committees }.
        [one] { $votes } voto per lasciare { $committees }.
       *[other] { $votes } voti per lasciare { $committees }.
    }
turn-caesar = <b>Sposta Cesare</b> su un’altra casella alloro.
turn-passing = Il suo percorso non richiede voti e non dà allori a nessuno.
laurels-title = Gli allori
laurels-paths = Vinci l’alloro del percorso che prendi, e per quella casella se ne pesca uno nuovo.
laurels-votes = Ogni voto che dai a un altro giocatore ti frutta un { $reward } dalla riserva, finché ce ne sono.
laurels-caesar = Un { $withCaesar } ti permette anche di spostare Cesare dopo la tua mossa.
laurels-secret = Ogni guadagno viene annunciato, ma gli allori restano coperti: sta a te ricordare quanti ne hanno i rivali.
haggling-title = Le trattative
haggling-voter = Blu
haggling-picture = Un’offerta. Le condizioni nella cornice continua sono vincolanti, quelle nella cornice tratteggiata solo promesse.
haggling-points =
    <ul>
      <li>Scegli il tuo senatore e chiedi i voti. Chi può darli fissa un prezzo o rifiuta. Puoi accettare, rilanciare o fare tutt’altro.</li>
      <li>Chiunque può fare un’offerta a chiunque in ogni momento, ed è tutto pubblico.</li>
      <li>Sono vincolanti i voti, i pagamenti, i voti negati e dove vanno in questo turno il giocatore di turno o Cesare.</li>
      <li>Un accordo sui voti vincola entrambe le parti: ottenuti i voti, devi fare quella mossa, usare tutti i voti pattuiti e pagare. Puoi pagare con l’alloro che vinci con la mossa. Gli altri accordi hanno effetto subito.</li>
      <li>Paghi in segnalini, e il resto può venire solo da quelli dell’altro giocatore. Se la somma esatta è impossibile, paghi il minimo possibile in più. Vedi prima il caso peggiore, e quei segnalini restano da parte finché l’offerta è valida.</li>
      <li>Le promesse non vincolano nessuno. La promessa di un voto è mantenuta quando il voto fa passare una mossa senza nulla in cambio, e infranta quando la mozione viene respinta. Per la promessa di non sostenere qualcuno vale il contrario. I bot non dimenticano.</li>
    </ul>
variants-title = Varianti a questo tavolo
variants-limitedRewards = Ogni { $reward } dato per un voto viene da una riserva più piccola: { $supplies }.
variants-supply = { $n } con { $players } giocatori
variants-showing = Tutti gli allori vengono mostrati dopo ogni arrivo nel Senato, fino all’arrivo numero { $showings }.
variants-election = Elezione consolare: { $games } partite. Solo chi è nel Senato incassa gli allori di una partita. Poi il Senato si svuota e, a partire da chi è in testa, ognuno richiama senatori fino ad averne al massimo { $staying } sul tabellone. Allori e Cesare ripartono da capo, e inizia chi siede dopo l’ultimo ad aver mosso. Vince il totale più alto; a parità, chi è arrivato prima nell’ultimo Senato, altrimenti la vittoria è condivisa.
rulings-title = Le nostre precisazioni
rulings-points =
    <ul>
      <li>Non si passa mai. Se non puoi fare altro, sposti Cesare.</li>
      <li>Finiti gli allori coperti, la casella resta vuota. Cesare può comunque andarci.</li>
      <li>L’ultimo { $reward } va al primo votante in ordine di turno dopo chi muove.</li>
      <li>La mossa che chiude la partita si paga per intero.</li>
      <li>Se hai solo una parte dei voti puoi ancora rinunciare, e nessuno viene pagato. Quel percorso ti resta precluso per il turno.</li>
      <li>I voti che altri comprano per te non ti vincolano, a meno che non completino un tuo accordo.</li>
      <li>Un accordo non è ammesso se ne contraddice uno precedente, o se non lascia al giocatore di turno alcuna mossa da fare senza aiuto.</li>
      <li>In un turno ognuno fa al massimo { $offers } offerte, e la stessa mozione si presenta al massimo { $motions } volte. Le offerte aperte decadono con la mossa.</li>
      <li>Dopo { $laps ->
        [one] { $laps } giro
       *[other] { $laps } giri
    } in cui nessun senatore viene piazzato o avanza, si contano i punti così come sono. Se il Senato è vuoto, non vince nessuno.</li>
    </ul>
keys-title = Tasti
keys-points =
    <ul>
      <li>Tab porta alle offerte e ai pezzi che puoi usare, le frecce a qualsiasi pezzo sul tabellone.</li>
      <li>Invio o Spazio sceglie e porta al passo successivo. Esc annulla.</li>
    </ul>
credit-title = Componenti e crediti
credit-points =
    <ul>
      <li>Nei componenti standard, senatori e allori sono quelli del regolamento, e il tabellone è ricavato da immagini pubbliche di un’edizione precedente. I nomi delle commissioni e tutta la grafica sono nostri.</li>
      <li>Quo Vadis? è di Reiner Knizia; seguiamo l’edizione Amigo del 2005. Questa è una versione amatoriale non ufficiale.</li>
    </ul>
