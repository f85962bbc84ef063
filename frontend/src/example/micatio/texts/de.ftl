rules = Alle verbergen bis zu { $most } Finger. Dann wird gewürfelt, und wer die Zahl trifft, erhält einen Punkt.
hide = { $n } Finger verbergen
tooMany = Eine Hand zeigt höchstens { $most } Finger.
choose = Wähle deine Finger
roundsLeft =
    { $n ->
        [one] Noch { $n } Runde
       *[other] Noch { $n } Runden
    }
ready = Hat gewählt
hid = Du verbirgst { $n } Finger.
rolled = Der Würfel zeigt { $die }.
matches = Treffer
motive-score = Punkte zu machen
verdict = Die meisten Treffer gewinnen.
