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
motive-score = Punkte zu machen
motive-cities = mit späteren Städten zu punkten
motive-treasures = passende Schätze zu sammeln
motive-traffic = an späteren Wegen nach Rom zu verdienen
motive-openings = danach einen guten Zug zu finden
motive-roads = genug Straßen im Vorrat zu behalten
