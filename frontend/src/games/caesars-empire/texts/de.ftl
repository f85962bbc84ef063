treasure-meat = Fleisch
treasure-grapes = Weintrauben
treasure-wheat = Weizen
treasure-wine = Wein
treasure-oil = Öl
treasure-gems = Edelsteine
treasure-wood = Holz
treasure-olives = Oliven
treasure-gold = Gold
treasureInSentence =
    { $treasure ->
        [meat] Fleisch
        [grapes] Weintrauben
        [wheat] Weizen
        [wine] Wein
        [oil] Öl
        [gems] Edelsteine
        [wood] Holz
        [olives] Oliven
       *[gold] Gold
    }
category-ways = Wege nach Rom
category-cities = Städte
category-different_goods = Verschiedene Schätze
category-same_goods = Gleiche Schätze
category-gold = Gold
category-roads_left = Bonus für Straßen
prompt-chooseCity = Wähle eine leuchtende Stadt.
prompt-build =
    { $n ->
        [one] { $n } Straße nach { $city }?
       *[other] { $n } Straßen nach { $city }?
    }
prompt-enterAgain = Ein zweites Enter baut, Escape bricht ab.
prompt-chooseWay = Wähle den Weg nach { $rome }.
prompt-choosingWay = Der Weg nach { $rome } wird gewählt.
prompt-citiesLeft =
    { $n ->
        [one] Noch { $n } Stadt.
       *[other] Noch { $n } Städte.
    }
log-starts = Das Los macht { $who } zum Startspieler.
log-claims =
    { $n ->
        [one] { $who } erreicht { $city } mit { $n } Straße und nimmt { treasureInSentence }.
       *[other] { $who } erreicht { $city } mit { $n } Straßen und nimmt { treasureInSentence }.
    }
log-skipped = { $who } hat zu wenige Straßen und setzt aus.
log-roadsRanOut =
    Niemand kann mehr bauen.
    { $n ->
        [one] { $n } Stadt bleibt übrig.
       *[other] { $n } Städte bleiben übrig.
    }
refusal-not_a_shortest_way = Das ist kein kürzester Weg nach { $rome }.
refusal-choose_way_first = Wähle zuerst den Weg nach { $rome }.
refusal-through_rome = Deine Straßen dürfen in { $rome } beginnen, es aber nicht durchqueren.
refusal-link_taken = Diese Strecke ist schon bebaut.
refusal-goal_claimed = Diese Stadt ist schon beansprucht.
refusal-too_few_roads =
    { $needed ->
        [one] Dafür brauchst du { $needed } Straße, du hast { $left }.
       *[other] Dafür brauchst du { $needed } Straßen, du hast { $left }.
    }
tie-regions =
    { $n ->
        [one] Gleichstand, also entscheiden die Regionen: Städte in { $n } Region.
       *[other] Gleichstand, also entscheiden die Regionen: Städte in { $n } Regionen.
    }
tie-gold = Gleichstand auch bei den Regionen, also entscheidet das Gold: { $n } Gold.
tie-roads_left = Gleichstand auch bei Regionen und Gold, also entscheiden die Straßen: { $n } übrig.
sharedPlace = Gleichstand bei Punkten, Regionen, Gold und Straßen: Der Platz wird geteilt.
map = Karte des Imperiums
zoomIn = Vergrößern
zoomOut = Verkleinern
build = Bauen
scoreTraced = Diesen Weg werten
scoreWay = Weg { $letter } werten
roads =
    { $n ->
        [one] { $n } Straße
       *[other] { $n } Straßen
    }
city = Stadt
treasure = Schatz
wayHome = Weg nach { $rome }
wayWithGold = Weg nach { $rome }, mit Gold je { $each }
onlyBestCity = Je Region zählt nur deine beste Stadt.
onlyInSets = Schätze zählen erst als Sammlung.
primer =
    Baue Straßen zu neuen Städten und nimm ihren Wert und Schatz. Jede Straße auf dem Weg zurück nach { $rome } bringt
    dabei ihrem Besitzer Punkte. Baue also dort, wo andere folgen müssen.
way = Weg { $letter }
wayVia = Weg { $letter } über { $via }
equalWays = Gleich kurze Wege
anyOtherWay = Es gibt weitere. Ändere den markierten Weg an jeder Gabelung:
onFrom = Von { $place } nach
manyWaysAhead = Du wählst danach aus mehreren gleich kurzen Wegen.
approaches = Von wo du baust
from = Ab { $city }
fromVia = Ab { $city } über { $via }
built = { $name } hat nach { $city } gebaut. { $approach }.
share =
    { $points ->
        [one] { $name } { $points } Punkt
       *[other] { $name } { $points } Punkte
    }
ownShare =
    { $points ->
        [one] dir { $points } Punkt
       *[other] dir { $points } Punkte
    }
pays = Der Weg nach { $rome } bringt { $shares }.
paysNothing = Der Weg nach { $rome } bringt nichts.
adds =
    { $city ->
        [one] Die Stadt bringt { $city } Punkt dazu, der Schatz { $treasure }.
       *[other] Die Stadt bringt { $city } Punkte dazu, der Schatz { $treasure }.
    }
waysAhead = Du wählst danach aus { $n } gleich kurzen Wegen.
furtherBack = weiter zurück
startHere = Hier kannst du deine Straßen beginnen.
cityFacts = { $region }, Wert { $value }, { treasureInSentence }.
cityToken = { $city }: { $region }, Wert { $value }
spareCityToken = { $city }: { $region }, Wert { $value }, zählt nicht
rome = Rom
aboutRome = Jeder Weg wird bis hierher gewertet.
claimedBy = Beansprucht von { $name }.
withinReach = Hierhin kannst du bauen.
unclaimed = Verfügbar.
notYourTurn = Verfügbar. Du bist nicht am Zug.
notAdjacent = Außer Reichweite: Noch ist keine Nachbarstadt mit { $rome } verbunden.
freeLink =
    { $n ->
        [one] { $city }–{ $other }: benötigt { $n } Straße
       *[other] { $city }–{ $other }: benötigt { $n } Straßen
    }
pavedLink =
    { $n ->
        [one] { $city }–{ $other }: { $n } Straße von { $owner }
       *[other] { $city }–{ $other }: { $n } Straßen von { $owner }
    }
boardOf = Tableau von { $name }
standing =
    { $left ->
        [one] { $left } Straße übrig.
       *[other] { $left } Straßen übrig.
    }
    Punkte: { $ways } aus Wegen, { $cities } aus Städten, { $treasures } aus Schätzen.
ownsTreasures = Schätze: { $stacks }.
noTreasures = Keine Schätze.
stack = { treasureInSentence } ×{ $n }
roadsLeft = Übrige Straßen
pointsFromWays = Punkte aus Wegen nach { $rome }
pointsFromCities = Bisherige Punkte für Städte
pointsFromTreasures = Bisherige Punkte für Schätze
eachColumn = jede Spalte nach Höhe
eachRow = jede Reihe nach Länge
bestOfRegion = die beste jeder Region
bestOrWhole = die beste jeder Region, bei ganzen Regionen alle
roadBonus =
    { $left ->
        [one] { $left } Straße übrig.
       *[other] { $left } Straßen übrig.
    }
    Wer am Ende die meisten hat, erhält { $bonus } Punkte dazu.
plan-city = Nächste Stadt
plan-changed = Eine neue Straße öffnet einen kürzeren Heimweg, der dir weniger bringt.
