action-enter = Einen Senator bei { $committee } einsetzen
action-recall = Einen Senator von { $committee } zurücknehmen
action-advance = Von { $from } nach { $to } aufsteigen
advanceWithDeals = Mit der vereinbarten Zustimmung von { $from } nach { $to } aufsteigen
action-name_motion = Um Zustimmung für den Weg von { $from } nach { $to } bitten
action-move_caesar = Cäsar auf { $path } versetzen
action-leave_caesar = Cäsar liegen lassen
action-drop_motion = Den Antrag verwerfen
action-decline_motion = Dagegen stimmen
action-make_offer = { $who } { $give } für { $take } anbieten
action-accept = Das Angebot von { $who } annehmen
action-decline = Das Angebot von { $who } ablehnen
action-withdraw = Das Angebot an { $who } zurückziehen
action-kept = Das Versprechen als gehalten werten
action-broken = Das Versprechen als gebrochen werten
leadsTo = Auf diesem Weg liegt ein { $laurel }.
costs =
    { $n ->
        [one] Es kostet dich höchstens { $n } Lorbeer.
       *[other] Es kostet dich höchstens { $n } Lorbeeren.
    }
motives-score = Lorbeeren zu sammeln
motives-senate = einen Sitz im Senat zu bekommen
motives-progress = in Richtung Senat aufzusteigen
motives-laurels = die nächsten Lorbeeren zu erreichen
motives-votes = mit Zustimmungen zu handeln
