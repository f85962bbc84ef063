prompts-choose = Scegli una commissione illuminata o Cesare.
prompts-chooseSpace = Scegli la casella alloro per Cesare.
prompts-caesarToo = Puoi anche spostare Cesare: scegli una casella alloro.
prompts-chooseRecall = Richiama uno dei tuoi senatori.
prompts-othersRecall = Si richiamano i senatori per la prossima partita.
prompts-haggle = Accordati sul prezzo o fai altro.
prompts-bound = L’accordo ti vincola: fai la mossa pattuita.
prompts-othersBound = { $who } ha i voti e deve fare la mossa.
agreedMove = Pattuito: { $move }
pricedMove =
    { $mayOverpay ->
        [true] { $move }. Paghi da { $n } a { $most }.
       *[false] { $move }. Paghi { $n }.
    }
prompts-joinIn = Voti in vendita. Chiunque può intervenire.
prompts-wait = Tocca un senatore rivale per fare un’offerta.
prompts-asked = { $who } chiede il tuo voto.
prompts-offer = { $who } ti fa un’offerta.
prompts-offers = { $n } offerte aspettano la tua risposta.
chosen-enter = Un nuovo senatore in { $committee }
chosen-recall = Un senatore richiamato da { $committee }
chosen-advance =
    { $wins ->
        [true] Verso { $to }, per un { $prize }
       *[false] Verso { $to }
    }
chosen-move_caesar = Cesare sul percorso { $path }
confirm-enter = Piazza<hidden> un senatore in { $committee }</hidden>
confirm-recall = Richiama<hidden> un senatore da { $committee }</hidden>
confirm-advance = Avanza<hidden> da { $from } a { $to }. { $how }. { $outcome }</hidden>
confirm-name_motion = Chiedi i voti<hidden> per andare da { $from } a { $to }. { $how }. { $outcome }</hidden>
confirm-move_caesar = Sposta Cesare<hidden> sul percorso { $path }</hidden>
leaveCaesar = Lascia Cesare
enterHere = Piazza qui un senatore
recallHere = Richiama un senatore
advanceTo = Avanza verso { $committee }
needsVotes =
    { $n ->
        [one] Serve { $n } voto: chiedi a { $voters }
       *[other] Servono { $n } voti: chiedi a { $voters }
    }
askAnyway = Chiedi comunque a { $voters }
withVotesOf = Con il sostegno di { $voters }
ownVotes = I tuoi senatori votano per te
noVotes = Non servono voti
byCaesar = Con Cesare: niente voti, niente alloro
wins = Vinci un { $laurel }.
winsNothing = Non vinci allori.
youPay =
    { $n ->
        [one] Paghi { $n } alloro.
       *[other] Paghi { $n } allori.
    }
youPayUpTo =
    { $n ->
        [one] Paghi { $n } alloro, o fino a { $most } se non ricevi il resto.
       *[other] Paghi { $n } allori, o fino a { $most } se non ricevi il resto.
    }
motionOpen = Stai chiedendo i voti.
idle =
    { $laps ->
        [one] Nessuno avanza. Se nessun senatore viene piazzato o avanza, i punti si contano tra { $laps } giro.
       *[other] Nessuno avanza. Se nessun senatore viene piazzato o avanza, i punti si contano tra { $laps } giri.
    }
primerAim = Sali fino al Senato trattando voti e allori. Quando è al completo vince chi ha più allori, purché vi abbia un senatore.
primerTitle = Un’azione per turno
primer-senator = Piazza un senatore dove ci sono i gradini.
primer-advance = Fanne avanzare uno. Per lasciare una commissione servono i voti indicati nell’angolo.
primer-caesar = Sposta Cesare. Sul suo percorso: niente voti, niente allori.
yourLaurels = I tuoi allori
noLaurels = Ancora nessun alloro
held =
    { $aside ->
        [0] Allori coperti in tuo possesso: { $n }.
       *[other] Allori coperti in tuo possesso: { $n }. Da parte per offerte e accordi: { $aside }.
    }
reserve =
    { $n ->
        [one] { $n } senatore ancora da piazzare
       *[other] { $n } senatori ancora da piazzare
    }
rewardsLeft =
    { $n ->
        [one] Resta { $n } alloro da { $value } per ricompensare i voti
       *[other] Restano { $n } allori da { $value } per ricompensare i voti
    }
faceDownLeft =
    { $n ->
        [one] Resta { $n } alloro coperto
       *[other] Restano { $n } allori coperti
    }
gameOf = Partita { $game } di { $games }
offer = Offri
makeOffer = Fai un’offerta
inSenate = Seggi nel Senato, in ordine di arrivo
promises-kept = Promesse mantenute
promises-broken = Promesse infrante
banked = { $n } in cassa
categories-paths = Percorsi
categories-votes = Voti dati
categories-deals = Accordi
categories-forfeited = Fuori dal Senato
verdict-filled = Il Senato è al completo.
verdict-stalled = Nessuno è avanzato, quindi i punti sono stati contati così com’erano.
verdict-single = Tra le famiglie nel Senato vince quella con più allori.
verdict-nobody = Gli allori contano solo con un senatore nel Senato. Non ci è arrivato nessuno, quindi nessuno ha vinto.
verdict-emptySenate = Il Senato è vuoto. Secondo le regole con cui si è giocata questa partita, hanno deciso i soli allori.
verdict-election = Gli allori di ogni partita sono valsi solo per le famiglie presenti nel Senato, e decidono i totali.
verdict-outside = Senza un senatore lì, gli allori non valgono nulla: ultima posizione per { $who }.
tie-arrival = { $first } e { $second } sono pari. Prevale { $first }, che ha raggiunto prima il Senato.
tie-seated = { $first } e { $second } sono pari. Prevale { $first }, che ha un senatore nell’ultimo Senato.
tie-seatedEarlier = { $first } e { $second } sono pari. Prevale { $first }, che ha avuto un senatore in un Senato precedente.
tie-shared = { $first } e { $second } sono pari e fuori dal Senato, quindi condividono la posizione.
verdict-places = Seggi nel Senato
verdict-laurels = Allori
verdict-forfeited = { $n }, senza valore
verdict-game = Partita { $n }
allCards = Promesse, accordi e offerte altrui: { $n } in corso
