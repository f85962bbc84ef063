reason-committee_full = Dort ist kein Feld frei.
reason-no_senator_left = Alle deine Senatoren stehen auf dem Spielplan.
reason-no_senator_there = In diesem Gremium hast du keinen Senator.
reason-too_few_senators =
    { $n ->
        [one] Es braucht { $n } Zustimmung, und hier stehen zu wenige Senatoren.
       *[other] Es braucht { $n } Zustimmungen, und hier stehen zu wenige Senatoren.
    }
reason-too_few_votes =
    { $n ->
        [one] Du brauchst noch { $n } Zustimmung.
       *[other] Du brauchst noch { $n } Zustimmungen.
    }
reason-too_many_votes =
    { $n ->
        [one] Der Zug braucht genau { $n } Zustimmung.
       *[other] Der Zug braucht genau { $n } Zustimmungen.
    }
reason-no_such_deal = Diese Abmachung gilt nicht mehr.
reason-bound_by_deal = Eine Abmachung dieses Zuges schließt das aus.
reason-bound_to_move = Du hast die vereinbarte Zustimmung, also musst du diesen Zug machen.
reason-deal_left_out = Der Zug muss die vereinbarte Zustimmung nutzen.
reason-votes_agreed =
    { $n ->
        [one] Der Zug braucht genau { $n } Zustimmung, und schon Vereinbartes geht vor.
       *[other] Der Zug braucht genau { $n } Zustimmungen, und schon Vereinbartes geht vor.
    }
reason-motion_given_up = Du hast diesen Antrag nach einer Abmachung aufgegeben. In diesem Zug geht er nicht mehr.
reason-caesar_there = Dort liegt Cäsar schon.
reason-caesar_first = Versetze Cäsar, oder lass ihn liegen.
reason-recall_first = Nimm einen deiner Senatoren zurück.
reason-move_made = In diesem Zug wurde schon gezogen.
reason-nobody_to_ask = Dort kann dir niemand sonst zustimmen.
reason-motion_open = Dieser Antrag läuft schon.
reason-motion_spent = Denselben Antrag darfst du nur { $n }-mal pro Zug stellen.
reason-motion_closed = Zu spät: Dieser Antrag ist schon durch oder aufgegeben.
reason-not_asked = Der Antrag wartet nicht auf deine Antwort.
reason-turn_over = Zu spät: Der Zug, für den das Angebot gedacht war, ist vorbei.
reason-offer_accepted = Dieses Angebot wurde schon angenommen.
reason-offer_declined = Zu spät: Dieses Angebot wurde abgelehnt.
reason-offer_withdrawn = Zu spät: Dieses Angebot wurde zurückgezogen.
reason-offer_countered = Zu spät: Dieses Angebot wurde durch ein neues ersetzt.
reason-offer_lapsed = Zu spät: Dieses Angebot ist mit seinem Antrag oder Zug verfallen.
reason-offer_overtaken = Zu spät: Eine andere Abmachung schließt dieses Angebot aus.
reason-too_many_offers = Du darfst nur { $n } Angebote pro Zug machen.
reason-two_payments = Nur eine Seite kann Lorbeeren zahlen.
reason-mover_only = Das kann nur zusagen, wer am Zug ist.
reason-own_votes = Wer am Zug ist, kann die eigene Zustimmung nicht verkaufen.
reason-no_such_votes = So viele Senatoren hat diese Familie dort nicht.
reason-needs_own_deal = Ein Geschäft um Zustimmung gilt erst mit dem Zug. Macht das Übrige getrennt ab.
reason-no_caesar_laurel = Für eine Zustimmung lässt sich Cäsar nur versetzen, wenn ein Lorbeer mit Cäsar auf dem Weg liegt.
reason-contradicts_deal = Das widerspricht einer Abmachung dieses Zuges.
reason-no_move_left = Wer am Zug ist, hätte dann keine Aktion mehr, die ohne andere geht.
reason-no_third_player = Dieses Versprechen muss einen Dritten nennen.
reason-promise_control = Ein Versprechen darf keine Zeilenumbrüche oder Steuerzeichen enthalten.
reason-promise_empty = Schreib, was versprochen wird.
reason-promise_too_long = Ein Versprechen darf höchstens { $n } Zeichen lang sein.
reason-cannot_pay =
    { $n ->
        [one] { $n } Lorbeer kannst du nicht zahlen.
       *[other] { $n } Lorbeeren kannst du nicht zahlen.
    }
reason-laurels_set_aside = Deine Lorbeeren sind für andere Angebote und Abmachungen zurückgelegt.
reason-not_yours_to_settle = Du kannst nur ein offenes Versprechen in Worten werten, das dir gegeben wurde.
