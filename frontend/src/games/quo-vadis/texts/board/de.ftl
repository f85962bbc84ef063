table = Quo Vadis?
committees = Gremien
token =
    { $caesar ->
        [true] { $value }er-Lorbeer mit Cäsar
       *[false] { $value }er-Lorbeer
    }
tokens =
    { $n ->
        [one] einen { $values }er-Lorbeer
       *[other] Lorbeeren zu { $values }
    }
path = den Weg von { $from } nach { $to }
committee-seats =
    { $n ->
        [one] { $name }: { $n } Feld.
       *[other] { $name }: { $n } Felder.
    }
committee-entry = Hier werden Senatoren eingesetzt.
committee-senate = Sind alle besetzt, endet das Spiel.
committee-votes =
    { $n ->
        [0] Weiter geht es ohne Zustimmung.
        [one] Wer weiterziehen will, braucht { $n } Zustimmung von hier.
       *[other] Wer weiterziehen will, braucht { $n } Zustimmungen von hier.
    }
committee-occupants = { $name }: { $occupants }
yours = { $n } von dir
theirs =
    { $n ->
        [1] { $name }
       *[other] { $name } mit { $n }
    }
free =
    { $n ->
        [0] voll
        [one] { $n } freies Feld
       *[other] { $n } freie Felder
    }
can-enter = Einen Senator einsetzen
can-recall = Einen Senator zurücknehmen
can-advance = Nach { $to } aufsteigen
can-name_motion = Um Zustimmung für den Weg nach { $to } bitten
pickUpCaesar = Cäsar aufnehmen
putCaesarHere = Cäsar hierher versetzen
space-empty = Von { $from } nach { $to }: kein Lorbeer.
space-laurel =
    { $caesar ->
        [true] Von { $from } nach { $to }: ein { token }. Wer ihn erhält, darf Cäsar versetzen.
       *[false] Von { $from } nach { $to }: ein { token }.
    }
space-caesar =
    { $covers ->
        [true] Von { $from } nach { $to }: Cäsar verdeckt einen { token }.
       *[false] Von { $from } nach { $to }: Cäsar.
    }
    Dieser Weg braucht keine Zustimmung und bringt keine Lorbeeren.
breach = { $by } bricht ein Versprechen an { $to }!
