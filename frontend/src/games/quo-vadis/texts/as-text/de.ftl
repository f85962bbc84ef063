talks = Dieser Zug
motion =
    { $who } bittet um Zustimmung für den Weg von { $from } nach { $to } ({ $prize }).
    { $many ->
        [0] { $tally }.
       *[other] { $tally }, wartet auf { $asked }.
    }
terms = { $who } gibt { $to } { $give } für { $take }.
you = Deine Familie
holding = Du hast { $tokens }: zusammen { $sum }.
aside = Für deine Angebote und Abmachungen hast du { $tokens } zurückgelegt.
paths = Wohin du aufsteigen kannst
openPath = Von { $from } nach { $to }. { $how }. { $outcome }
closedPath = Von { $from } nach { $to }. { $why }
race = Das Rennen um den Senat
senate =
    { $taken ->
        [0] Besetzte Felder im Senat: { $taken } von { $seats }.
        [1] Besetzte Felder im Senat: { $taken } von { $seats }, durch { $who }.
       *[other] Besetzte Felder im Senat: { $taken } von { $seats }, durch { $who }, in dieser Reihenfolge.
    }
banked = { $who } { $n } gewertet
seatedIn =
    { $n ->
        [one] { $n } Senator bei { $committee }
       *[other] { $n } Senatoren bei { $committee }
    }
column-committee = Gremium
column-seats = Felder
column-votes = Nötige Zustimmungen
column-paths = Führt nach
entry = Einstieg
byCaesar = Cäsar: keine Zustimmung, kein Lorbeer
noLaurel = kein Lorbeer
supplies = Cäsar und die Vorräte
