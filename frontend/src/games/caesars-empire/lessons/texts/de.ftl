goal-title = Alle Straßen beginnen in { $rome }
goal-text =
    In jedem Zug baust du zu einer neuen Stadt. Punkte bringen Städte, ihre Schätze und jede Nutzung deiner Straßen.
    Die meisten Punkte gewinnen.
cities-title = Städte in Reichweite
cities-text =
    Du kannst zu jeder leuchtenden Stadt bauen. Sie zeigt ihren Wert, ihren Schatz und mit Farbe und Zeichen ihre
    Region.
first_city-title = Deine erste Stadt
first_city-text =
    Wähle eine leuchtende Stadt, sieh dir Kosten und Ertrag an und bestätige oben. Die gestrichelte ist eine gute Wahl.
way_home-title = Der Weg nach { $rome } zahlt
way_home-text =
    Stadt und Schatz gehören dir.
    { $per_road ->
        [one]
            Dann wird ihr Weg nach { $rome } mit den wenigsten Straßen gewertet: je Straße { $per_road } Punkt für
            deren Besitzer.
       *[other]
            Dann wird ihr Weg nach { $rome } mit den wenigsten Straßen gewertet: je Straße { $per_road } Punkte für
            deren Besitzer.
    }
second_city-title = Baue weiter, wo du willst
second_city-text =
    Beginne in { $rome } oder in einer beanspruchten Stadt, auch einer fremden. Fremde Straßen auf deinem Weg punkten
    aber für die anderen. Hol dir eine zweite Stadt.
regions-title = Eine Stadt je Region
regions-text =
    Am Ende zählt in jeder Region nur deine beste Stadt ihren Wert. Breite dich also aus. In der markierten Zeile steht
    neben den Säulen, was deine Städte bisher wert sind.
third_city-title = Wäge ab, was eine Stadt bringt
third_city-text = Hol dir eine dritte Stadt. Die Vorschau zeigt, was dir Weg, Stadt und Schatz jeweils einbrächten.
sets-title = Schätze zählen als Sammlung
sets-text =
    Jeder Schatz außer Gold zählt zweimal: unter gleichen ({ $same_tokens } bringen { $same_points } Punkte) und unter
    verschiedenen ({ $different_tokens } bringen { $different_points }). Wähle die markierte Zeile, um die Leisten zu
    sehen.
fourth_city-title = Denk an deine Sammlungen
fourth_city-text = Hol dir eine vierte Stadt. Die ersten Schätze einer Sammlung bringen wenig, spätere weit mehr.
roads-title = Straßen sind knapp
roads-text =
    Du hast { $roads } Straßen für die ganze Partie, und eine Strecke kostet eine je Feld. Wer am Ende die meisten
    übrig hat, erhält { $most_roads_left } Punkte.
fifth_city-title = Baue, wo andere folgen müssen
fifth_city-text =
    Eine Straße, hinter der viele verfügbare Städte liegen, zahlt immer wieder. Hol dir eine fünfte Stadt.
end-title = Das Spielende
end-text =
    Die Partie endet mit der letzten Stadt. Zu den Punkten aus deinen Wegen kommen dann Städte, Schätze und der Bonus
    für Straßen.
toll-title = Du verdienst mit
toll-text =
    Der Weg der neuen Stadt nach { $rome } führt über deine Straße. Du punktest also, obwohl du nicht am Zug warst. Die
    anderen kostet das nichts.
equal_ways-title = Du wählst den Weg
equal_ways-text =
    Mehrere Wege nach { $rome } sind gleich kurz und zahlen verschieden. Wähle den, der dir am meisten nützt, und
    bestätige.
gold-title = Gold
gold-text =
    Wird eine Stadt mit Gold beansprucht, zahlt ihr Weg nach { $rome } { $per_road_with_gold } statt { $per_road } je
    Straße, an alle Besitzer. Gold zählt nur auf seiner eigenen Leiste: { $gold_tokens } bringen { $gold_points }
    Punkte.
chain-title = Mehrere Strecken auf einmal
chain-text =
    Du darfst freie Strecken durch beanspruchte Städte aneinanderreihen, nie durch verfügbare. Das kostet mehr Straßen,
    kann dir aber den Weg nach { $rome } sichern. Die Vorschau einer Stadt bietet es an.
skipped-title = Zu wenige Straßen
skipped-text =
    Wer keine Strecke bezahlen kann, setzt aus. Kann niemand mehr bauen, endet die Partie und wird wie üblich gewertet.
last_cities-title = Die letzten Städte
last_cities-text =
    Ergänze deine Sammlungen und denk an die { $most_roads_left } Punkte für die meisten übrigen Straßen. Bei
    Gleichstand entscheiden mehr Regionen, dann Gold, dann Straßen.
