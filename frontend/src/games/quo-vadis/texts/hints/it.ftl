action-enter = Piazza un senatore in { $committee }
action-recall = Richiama un senatore da { $committee }
action-advance = Avanza da { $from } a { $to }
advanceWithDeals = Avanza da { $from } a { $to } con i voti pattuiti
action-name_motion = Chiedi i voti per andare da { $from } a { $to }
action-move_caesar = Sposta Cesare sul percorso { $path }
action-leave_caesar = Lascia Cesare dov’è
action-drop_motion = Ritira la mozione
action-decline_motion = Vota no
action-make_offer = Offri a { $who }: { $give } in cambio di { $take }
action-accept = Accetta l’offerta di { $who }
action-decline = Rifiuta l’offerta di { $who }
action-withdraw = Ritira l’offerta a { $who }
action-kept = Dichiara mantenuta la promessa
action-broken = Dichiara infranta la promessa
leadsTo = Su quel percorso c’è un { $laurel }.
costs =
    { $n ->
        [one] Ti costa al massimo { $n } alloro.
       *[other] Ti costa al massimo { $n } allori.
    }
motives-score = raccogliere allori
motives-senate = ottenere un seggio in Senato
motives-progress = salire verso il Senato
motives-laurels = raggiungere i prossimi allori
motives-votes = disporre di voti da usare o vendere
