reason-committee_full = Lì non ci sono seggi liberi.
reason-no_senator_left = Tutti i tuoi senatori sono già sul tabellone.
reason-no_senator_there = Non hai senatori in quella commissione.
reason-too_few_senators =
    { $n ->
        [one] Per uscire serve { $n } voto, e qui siedono troppo pochi senatori.
       *[other] Per uscire servono { $n } voti, e qui siedono troppo pochi senatori.
    }
reason-too_few_votes =
    { $n ->
        [one] Ti manca { $n } voto.
       *[other] Ti mancano { $n } voti.
    }
reason-too_many_votes =
    { $n ->
        [one] La mossa richiede esattamente { $n } voto.
       *[other] La mossa richiede esattamente { $n } voti.
    }
reason-no_such_deal = Quell’accordo non è più valido.
reason-bound_by_deal = Un accordo di questo turno lo esclude.
reason-bound_to_move = Hai i voti pattuiti, quindi devi fare quella mossa.
reason-deal_left_out = La mossa deve usare i voti che hai pattuito.
reason-votes_agreed =
    { $n ->
        [one] La mossa richiede esattamente { $n } voto, e quelli già pattuiti hanno la precedenza.
       *[other] La mossa richiede esattamente { $n } voti, e quelli già pattuiti hanno la precedenza.
    }
reason-motion_given_up = Hai rinunciato a questa mozione dopo un accordo: per questo turno è chiusa.
reason-caesar_there = Cesare è già lì.
reason-caesar_first = Sposta Cesare o lascialo dov’è.
reason-recall_first = Richiama uno dei tuoi senatori.
reason-move_made = La mossa di questo turno è già stata fatta.
reason-nobody_to_ask = Lì nessun altro può darti un voto.
reason-motion_open = Quella mozione è già aperta.
reason-motion_spent =
    { $n ->
        [one] Puoi presentare la stessa mozione solo una volta per turno.
       *[other] Puoi presentare la stessa mozione solo { $n } volte per turno.
    }
reason-motion_closed = Troppo tardi: quella mozione è passata o è stata ritirata.
reason-not_asked = La mozione non aspetta una tua risposta.
reason-turn_over = Troppo tardi: il turno a cui si riferiva l’offerta è finito.
reason-offer_accepted = Quell’offerta è già stata accettata.
reason-offer_declined = Troppo tardi: quell’offerta è stata rifiutata.
reason-offer_withdrawn = Troppo tardi: quell’offerta è stata ritirata.
reason-offer_countered = Troppo tardi: quell’offerta è stata sostituita da una nuova.
reason-offer_lapsed = Troppo tardi: quell’offerta è decaduta con la sua mozione o il suo turno.
reason-offer_overtaken = Troppo tardi: un altro accordo ha escluso quell’offerta.
reason-too_many_offers =
    { $n ->
        [one] Puoi fare solo un’offerta per turno.
       *[other] Puoi fare solo { $n } offerte per turno.
    }
reason-two_payments = Solo una delle due parti può pagare allori.
reason-mover_only = Può impegnarsi a farlo solo il giocatore di turno.
reason-own_votes = I voti del giocatore di turno non sono in vendita.
reason-no_such_votes = Quel giocatore non ha così tanti senatori nella commissione.
reason-needs_own_deal = Un accordo sui voti ha effetto solo con la mossa. Pattuisci il resto in un accordo a parte.
reason-no_caesar_laurel = Un accordo sui voti può collocare Cesare solo se sul percorso c’è un alloro con Cesare.
reason-contradicts_deal = Contraddice un accordo di questo turno.
reason-no_move_left = Al giocatore di turno non resterebbe alcuna mossa da fare senza aiuto.
reason-no_third_player = Quella promessa deve indicare un terzo giocatore.
reason-promise_control = Una promessa non può contenere ritorni a capo o caratteri di controllo.
reason-promise_empty = Scrivi che cosa viene promesso.
reason-promise_too_long = Una promessa può avere al massimo { $n } caratteri.
reason-cannot_pay =
    { $n ->
        [one] Non puoi pagare { $n } alloro.
       *[other] Non puoi pagare { $n } allori.
    }
reason-laurels_set_aside = I tuoi allori sono da parte per altre offerte e altri accordi.
reason-not_yours_to_settle = Puoi giudicare solo una promessa a parole ancora aperta e fatta a te.
