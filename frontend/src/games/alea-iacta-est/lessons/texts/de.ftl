goal-title = Gewinne Provinzen und Patrizier
goal-text =
    { $rounds ->
        [one] In { $rounds } Durchgang platzierst du Würfel in den Gebäuden und gewinnst, was auf ihren Stufen liegt.
       *[other]
            In { $rounds } Durchgängen platzierst du Würfel in den Gebäuden und gewinnst, was auf ihren Stufen
            liegt.
    }
    Patrizier zählen, wenn sie in einer Provinz ihrer Farbe wohnen.
roll-title = Dein Wurf
roll-text =
    { $dice_per_player ->
        [one] Jeden Durchgang beginnst du mit { $dice_per_player } Würfel.
       *[other] Jeden Durchgang beginnst du mit { $dice_per_player } Würfeln.
    }
    Pro Zug legst du mindestens einen in genau ein Gebäude. Der Rest wird im nächsten Zug neu geworfen.
castrum-title = Ins Castrum kommen Pasche
castrum-text =
    Der größte, dann der höchste Pasch wählt zuerst eine Provinz. Du darfst deine später vergrößern, aber keine zwei
    dürfen gleich sein.
forum-title = Ins Forum kommen kleine Zahlen
forum-text =
    Lege einen Würfel oder zwei mit der Summe { $forum_pair_sum }. Niedrige stehen links, und jeder Würfel auf einer
    Säule gewinnt einen Patrizier.
senate-title = In den Senat kommen Straßen
senate-text =
    Jeder hat eine, etwa 2-3-4, und darf sie verlängern. Keine zwei dürfen gleich sein.
    { $cards_won ->
        [one] Die längste, dann höchste gewinnt eine geheime Karte für Extrapunkte.
       *[other] Die { $cards_won } längsten, dann höchsten gewinnen eine geheime Karte für Extrapunkte.
    }
temple-title = In den Tempel kommen hohe Zahlen
temple-text =
    Du brauchst dort genau einen Würfel mehr als der Führende und eine höhere Summe. Jeder Würfel zieht ein
    Fortuna-Plättchen, das Punkte zählt.
first_dice-title = Platziere deine ersten Würfel
first_dice-text =
    Wähle Würfel, dann ein leuchtendes Gebäude, und bestätige oben. Gestrichelt siehst du einen guten Zug.
more_dice-title = Platziere weiter
more_dice-text =
    Der Durchgang endet bald, nachdem jemand alle Würfel gelegt hat. Vor dem Bestätigen zeigt die Vorschau, was deine
    Würfel brächten.
evaluation-title = Die Auswertung
evaluation-text =
    Der Durchgang ist vorbei. Gebäude für Gebäude wählen die besten Würfel zuerst. Was auf den Stufen bleibt, kommt aus
    dem Spiel.
prizes-title = Nimm deinen Gewinn
prizes-text = Haben deine Würfel gewonnen, wähle und bestätige. Das + zeigt, wie viele Punkte es dir jetzt bringt.
housing-title = Patrizier brauchen eine Provinz
housing-text =
    Eine Provinz nimmt eine Frau und einen Mann ihrer Farbe auf. Sie zählt ihren Wert, leer { $empty_province_loses }
    weniger. Untergebracht wird von selbst, für die meisten Punkte.
end-title = Ein neuer Durchgang
end-text =
    Alle haben ihre Würfel wieder, und der Nächste beginnt.
    { $temple ->
        [true]
            Nach Durchgang { $rounds } zählen Provinzen, untergebrachte Patrizier, Karten, Fortuna-Plättchen und
            Chips. Die meisten Punkte gewinnen.
       *[false]
            Nach Durchgang { $rounds } zählen Provinzen, untergebrachte Patrizier, Karten und Chips. Die meisten
            Punkte gewinnen.
    }
latrine-title = Die Latrina
latrine-text =
    Passt ein Wurf nirgends, kommt ein Würfel hierher. Ebenso alle, die nichts gewinnen oder übrig bleiben. Jeder
    bringt am Ende des Durchgangs einen Repete!-Chip.
pushed_out-title = Aus dem Forum verdrängt
pushed_out-text =
    Ein neuer Würfel kommt links von allen gleichen und höheren. Was er von der letzten Säule schiebt, landet auf der
    Latrina.
last_lap-title = Die letzten Züge
last_lap-text =
    Jemand hat den letzten Würfel gelegt. Wer danach sitzt, ist noch einmal dran, bis vor den Startspieler. Dann endet
    der Durchgang.
fortuna-title = Deine Fortuna-Plättchen
fortuna-text =
    Noch siehst nur du sie. Am Ende des Durchgangs behält der Führende im Tempel seine besten { $leader_keeps }, alle
    anderen dort je { $others_keep }.
take_card-title = Behalte eine Senatskarte
take_card-text =
    Sie bleibt geheim und zählt am Ende, wie es auf ihr steht. Hat noch eine Straße gewonnen, wählt sie aus den
    übrigen.
take_province-title = Wähle eine Provinz
take_province-text = Die Ziffer ist ihr Wert. Achte auch auf die Farbe: Nur Patrizier dieser Farbe können dort wohnen.
take_patrician-title = Wähle einen Patrizier
take_patrician-text =
    Such die Farbe einer deiner Provinzen. Ohne Platz zählt er noch nichts, kann aber einziehen, sobald du eine
    passende gewinnst.
reroll-title = Neu würfeln mit Chips
reroll-text =
    Wähle beliebige Würfel und wirf sie für einen Chip neu, sooft du zahlen kannst. Oder spare: Je { $chips_per_point }
    Chips zählen einen Punkt.
joker-title = Die freie Provinz
joker-text =
    Sie nimmt eine Frau und einen Mann beliebiger gleicher Farbe auf. Ihr Wert ist { $joker_value }, und leer zählt
    auch sie { $empty_province_loses } weniger.
last_round-title = Der letzte Durchgang
last_round-text =
    Fülle deine leeren Provinzen und bring deine Patrizier unter. Bei Gleichstand gewinnt, wessen nicht untergebrachte
    Patrizier mehr wert sind.
