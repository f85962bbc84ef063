build = Von { $from } nach { $to } bauen
buildVia = Von { $from } über { $via } nach { $to } bauen
score = Weg { $letter } werten
scoreVia = Weg { $letter } über { $via } werten
trace = Den Weg über { $via } werten
gain =
    { $roads ->
        [0] Du erhältst { gained }.
        [one] Für { $roads } Straße erhältst du { gained }.
       *[other] Für { $roads } Straßen erhältst du { gained }.
    }
gained =
    { $others ->
        [0]
            { $own ->
                [one] sofort { $own } Punkt
               *[other] sofort { $own } Punkte
            }
       *[other]
            { $own ->
                [one] sofort { $own } Punkt, die anderen { $others }
               *[other] sofort { $own } Punkte, die anderen { $others }
            }
    }
motive-score = nach Punkten
motive-cities = bei den Punkten aus späteren Städten
motive-treasures = beim Sammeln von Schätzen
motive-traffic = bei den Einnahmen aus späteren Wegen nach Rom
motive-openings = für den nächsten Zug
motive-roads = beim Vorrat an Straßen
