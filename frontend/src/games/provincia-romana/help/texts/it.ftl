goal = Governi una città in rovina della Gallia. In { $rounds } round scegli carte, costruisci edifici e respingi i Galli. Vince chi ha più prestigio.
draft-title = 1. Draft
draft-text =
    A turno, ognuno sceglie un mazzo; fino a { $twiceUpToSeats } giocatori, ognuno sceglie due volte. Un mazzo si può scegliere { $markers ->
        [one] una volta
       *[other] { $markers } volte
    } per round. Se ne distribuiscono { $faceUp ->
        [one] { $faceUp } carta scoperta
       *[other] { $faceUp } carte scoperte
    } e { $faceDown ->
        [one] { $faceDown } coperta
       *[other] { $faceDown } coperte
    }, e tutti ne prendono una, a partire da chi ha scelto.
draft-taking = Gli edifici e le carte Senato vanno nella tua mano. Una carta produzione rende subito: la metà superiore a chi ha scelto il mazzo, che è il Quaestor, quella inferiore a chiunque altro. Ciò che non puoi conservare, o che manca nella riserva, va perso. Senza il tuo magazzino conservi solo { $storageWithoutWarehouse } unità di ogni materiale.
play-title = 2. Gioco
play-text =
    A turno, gioca tutte le carte che vuoi e puoi pagare. Il costo è sul lato sinistro della carta, il prestigio di un edificio nella corona. Un edificio con il simbolo 1× può esserci una sola volta in ogni città. Per { $materialPrice ->
        [one] { $materialPrice } oro
       *[other] { $materialPrice } ori
    } puoi comprare un legno o una pietra, ma mai argilla. Poi tutti scartano fino a restare con { $handLimit ->
        [one] { $handLimit } carta
       *[other] { $handLimit } carte
    }.
fight-title = 3. Battaglia
fight-text =
    Round in cui attaccano i Galli: { $fightCount ->
        [0] nessuno
       *[other] { $fights }
    }. Ognuno impegna in segreto un segnalino battaglia. Il segnalino conta per la città del suo colore, e nessuno saprà chi l’ha giocato. La tua forza è morale + difesa + milizia + i segnalini del tuo colore. Se è almeno pari a quella dei Galli, la tua città resiste.
fight-penalty = Se non resiste, paghi la prima penalità della loro carta che puoi pagare per intero. Se non ce ne sono, perdi { $fallbackPenalties }. Un edificio distrutto torna nella tua mano.
upkeep-title = 4. Spese
upkeep-text =
    Perdi { $upkeep }, ma morale e difesa non scendono mai sotto { $moraleFloor } e { $defenceFloor }. Paghi { $tax ->
        [one] { $tax } oro
       *[other] { $tax } ori
    } di tassa o, se non puoi, perdi { $unpaidTaxPenalty } di prestigio.
activate-title = 5. Attivazione
activate-text = Gli edifici con l’immagine color ambra non fanno nulla finché non li attivi, al costo di { $activationPrestige } di prestigio ciascuno. Poi tutti i tuoi edifici danno la loro rendita, e il giocatore successivo inizia il nuovo round.
end-title = Fine della partita
end-text =
    Dopo l’ultimo round tutti giocano carte ancora una volta. { $hasGlory ->
        [true] Poi conta la tua migliore carta { $glory }, e ottieni
       *[false] Poi ottieni
    } 1 di prestigio { $goldPerPrestige ->
        [one] per ogni oro
       *[other] ogni { $goldPerPrestige } ori
    }. In caso di parità vince chi ha costruito l’edificio simbolo della propria città ({ $personal }), poi chi ha più oro avanzato, più materiali e il morale più alto.
cards = Le carte
rulings = Precisazioni
origins-title = Da dove vengono i componenti
origins-text = Chi gestisce il server può inserire i componenti della propria scatola. In quelli standard, copie, costi, prestigio ed effetti di edifici e carte Senato seguono le voci del regolamento, Strata e Aurifex non sono unici, e i nomi delle città sono quelli del gioco pubblicato. Sono invece di nostra invenzione, e possono differire dalla scatola: le carte produzione e Bellum, i numeri su Commercium, Patronus e Gloria, le categorie degli edifici, i segnalini battaglia comuni, i limiti superiori dei tracciati e le dotazioni iniziali.
credits = Provincia Romana è di Pierluigi Frumusa (Stratelibri, 2014). Questa è una versione amatoriale non ufficiale, con testi e grafica propri.

caption-piles = I tre mazzi, ognuno con i suoi indicatori azione.
caption-halves = Questa carta dà { $upper } al Quaestor e { $lower } a chiunque altro.
caption-anatomy = { $name } costa { $cost }, a sinistra, e vale { $prestige }, nella corona. In basso ci sono l’effetto e la categoria.
caption-fight = { $sum } e un segnalino da +1 danno forza { $strength }. È pari a quella di questi Galli, quindi la città resiste.
caption-activation = { $name } prima e dopo l’attivazione, che costa { $price }.

ruling-setup = Il primo giocatore e le città sono estratti a sorte.
ruling-supply = L’oro non si esaurisce mai. Se la riserva scarseggia, i giocatori si servono in ordine di turno. Ciò che non puoi conservare o che manca nella riserva va perso, anche in un acquisto o in uno scambio.
ruling-shortPile = Un mazzo quasi esaurito distribuisce ciò che ha, prima le carte scoperte. Un mazzo vuoto non si può scegliere, e chi non ha mazzi da scegliere salta il turno.
ruling-unseen = Le carte coperte che nessuno prende e quelle scartate per il limite di mano restano nascoste. Una carta produzione coperta si rivela quando rende.
ruling-endingTurn = Concludi tu la fase 2 anche se non puoi giocare nulla, così nessuno se ne accorge. Se tutti possono vedere che hai una sola mossa, viene eseguita in automatico.
ruling-prestige = Il prestigio può essere negativo, e puoi attivare con qualsiasi punteggio.
ruling-destroyed = Un edificio distrutto torna in mano non attivato. Il suo prestigio e gli effetti permanenti cessano; ciò che ha dato una tantum resta, e lo dà di nuovo se viene ricostruito.
ruling-warehouse = Quando il magazzino cade, i materiali oltre il limite vanno subito persi. Conta per il limite di mano e non si può scartare.
ruling-discount = A un edificio si applica al massimo uno sconto, a tua scelta.
ruling-glory = Puoi giocare una seconda carta { $glory }, ma conta solo la migliore.
ruling-relief = { $relief } vale per il round in cui viene giocata.
ruling-extortion = Il bersaglio di { $extortion } paga ogni round la normale tassa, mai di più.
ruling-paying = Tassa e penalità si pagano ogni volta che si possono pagare per intero. Chi perde sceglie quale edificio della categoria indicata cade. Non si può pagare in morale scendendo sotto il minimo.
ruling-protection = Giocare { $protection } annulla una distruzione, e la penalità conta come pagata. La domanda viene posta a chiunque abbia in mano una carta Senato qualsiasi e possa pagare quel costo.
ruling-conspiracy = { $conspiracy } può colpire qualsiasi edificio, anche il magazzino.
ruling-foresight = Se il mazzo non basta, { $foresight } prosegue con gli scarti rimescolati. Solo chi la gioca vede le carte e il loro nuovo ordine.
ruling-activation = Nella fase 5 ognuno, a turno, attiva e poi incassa la rendita. L’ultima giocata parte dal primo giocatore dell’ultimo round.
ruling-goldTie = Per lo spareggio dell’oro contano le monete rimaste dopo la conversione.
