terms-votes =
    { $n ->
        [one] { $n } voto
       *[other] { $n } voti
    }
terms-pay =
    { $n ->
        [one] { $n } alloro
       *[other] { $n } allori
    }
terms-withhold = nessun voto in questo turno
terms-caesar_on =
    { $will ->
        [true] Cesare sul percorso { $path }
       *[false] Cesare non sul percorso { $path }
    }
terms-entering =
    { $will ->
        [true] un nuovo senatore in { $committee }
       *[false] nessun nuovo senatore in { $committee }
    }
terms-advancing =
    { $will ->
        [true] una mossa sul percorso { $path }
       *[false] nessuna mossa sul percorso { $path }
    }
terms-support = una promessa di voto futuro
terms-no_support = una promessa di non sostenere { $who }
terms-word = una promessa («{ $text }»)
nothing = niente
youGive = Tu dai
gives = { $who } dà
exchange = Tu dai: { $give } in cambio di { $take }.
cards = Scelte e offerte
motion = Mozione
motionOf = { $who }: { $path }
pledge-support = { $by } a { $to }: un voto futuro
pledge-no_support = { $by } a { $to }: nessun sostegno a { $who }
pledge-word = { $by } a { $to }: { $text }
votesMissing =
    { $n ->
        [one] Manca { $n } voto
       *[other] Mancano { $n } voti
    }
votesSuffice = I voti bastano
youAreBound = I voti bastano. L’accordo ti vincola a questa mossa
moverIsBound = I voti bastano. L’accordo vincola entrambe le parti
bindsYou = Ottenuti i voti, devi muovere.
waitingFor = in attesa di { $who }
drop = Ritira<hidden> la mozione per il percorso { $path }</hidden>
voteNo = Vota no<hidden> alla mossa di { $who } sul percorso { $path }</hidden>
yourPrice = Il tuo prezzo
yourPriceBeyond = Il tuo prezzo, oltre a un { $reward } dalla riserva
yourCounter = La tua controfferta
bidTo = Offri a { $who }
usual-free = Gratis
usual-one = 1 alloro
usual-two = 2 allori
usual-half = Metà
usual-owed = Mi devi un voto
iOweYou = Ti devo un voto
nothingToHalve = La tua ricompensa è già circa la metà di quanto frutta questa mossa.
notReady = Ora non puoi pagarlo, o la mossa non lascia nulla da dividere.
otherTerms = Altre condizioni
worstCase =
    { $n ->
        [one] Se non ricevi il resto, ti costa { $n } alloro.
       *[other] Se non ricevi il resto, ti costa { $n } allori.
    }
cannotPay = Non puoi pagare tanto. Lo sai solo tu.
send = Invia
sendTo = Invia<hidden> l’offerta a { $who }. { $details }</hidden>
accept = Accetta<hidden> l’offerta di { $who }. { $details }</hidden>
counter = Rilancia<hidden> sull’offerta di { $who }.</hidden>
decline = Rifiuta<hidden> l’offerta di { $who }.</hidden>
revise = Modifica<hidden> la tua offerta a { $who }.</hidden>
withdraw = Ritira<hidden> la tua offerta a { $who }.</hidden>
yourOffer = La tua offerta
suggestedOffer = Offerta consigliata
sendSuggested = Fai questa offerta
offerFrom = Offerta di { $who }
unsent = Non ancora inviata
resume = Riprendi<hidden> la tua offerta a { $who }.</hidden>
discard = Scarta<hidden> la tua offerta a { $who }.</hidden>
lapsed =
    { $many ->
        [one] Valeva per un turno o una mozione ormai conclusi: { $terms }.
       *[other] Valevano per un turno o una mozione ormai conclusi: { $terms }.
    }
leaveOut = Togli
dealIfUsed = Accordo, se la mossa lo usa
dealIfCarried = Accordo, se si raggiungono i voti
dealDue = Accordo, da saldare con la mossa
dealInForce = Accordo per questo turno
promises = Promesse
standings-open = aperta
standings-kept = mantenuta
standings-broken = infranta
newOffer = Fai un’offerta
counterOffer = Controfferta
changeOffer = Modifica l’offerta
partner = A
binding = Vincolante
notBinding = Solo promesso
amount-laurels = Allori
controls-withhold = Nessun voto in questo turno
controls-caesar = Cesare
controls-move = Questo turno
controls-support = Un voto futuro
controls-noSupport = Nessun sostegno a
controls-word = Una promessa a parole tue
none = Nulla di pattuito
place =
    { $will ->
        [true] su { $path }
       *[false] non su { $path }
    }
onRecord = Queste parole restano nella registrazione della partita finché non elimini la tua identità.
chooseTerms = Spingi gli allori verso chi li riceve, o aggiungi condizioni.
withTheMove = Quando i voti bastano, la mossa va fatta e l’accordo saldato.
ifTheMoveUsesIt = Ha effetto solo se il giocatore di turno usa questi voti.
onAcceptance = Ha effetto non appena viene accettata.
moreTerms = Più condizioni
pull = Allori: uno verso di te
push = Allori: uno verso l’altra parte
youGet = Ricevi { $n }
youPush = Dai { $n }
voteOf = Voto { $n } di { $name }
voteNoAndBreak = Manca di parola<hidden> e vota no alla mossa di { $who } sul percorso { $path }</hidden>
owedVote = Hai promesso un voto a { $who }. Se rifiuti, infrangi la promessa.
settle-kept = Mantenuta<hidden>: { $promise }</hidden>
settle-broken = Infranta<hidden>: { $promise }</hidden>
