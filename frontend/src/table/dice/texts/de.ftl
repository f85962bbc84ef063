title = Fairer Zufall
promise = Jeder Wurf und jede Ziehung folgt aus einem geheimen Startwert, gemischt mit einer Zufallszahl von jedem am Tisch. Dieser Fingerabdruck legt den Server darauf fest. Nach der Partie rechnet dein Browser alle nach.
promiseKept = Jeder Wurf und jede Ziehung folgte aus dem Startwert mit diesem Fingerabdruck. Die Prüfung steht beim Endstand.
hash = Fingerabdruck des Startwerts (SHA-256)
hashChanged = Er hat sich geändert! Zuerst sah dieser Browser:
checking = Würfe und Ziehungen werden geprüft …
unchecked = Die Aufzeichnung ließ sich nicht laden, daher wurde nichts geprüft.
seedAsNoted = Der Startwert passt zu dem Fingerabdruck, den sich dieser Browser vorher gemerkt hat.
seedNotNoted = Der Startwert passt zum Fingerabdruck unten, den dieser Browser aber vorher nicht gesehen hat. Vergleiche ihn mit dem eines Mitspielers.
seedImported = Der Startwert passt zum Fingerabdruck unten, aber beide stammen aus einer importierten Datei. Vergleiche ihn mit dem eines Mitspielers.
seedFalse = Der Startwert ist nicht der, auf den sich der Server festgelegt hat.
contributionUsed = Deine eigene Zufallszahl wurde eingemischt.
contributionMissing = Die Zufallszahl dieses Browsers wurde nicht eingemischt. Das ist nur in Ordnung, wenn du auf einem anderen Gerät Platz genommen hast.
drawsTrue =
    { $dice ->
        [0] Alle { $draws } Ziehungen folgen aus dem Startwert.
       *[other] Alle { $dice } Würfel und { $draws } Ziehungen folgen aus dem Startwert.
    } Dein Browser hat sie nachgerechnet.
drawFalse = Wurf oder Ziehung Nr. { $number } folgt nicht aus dem Startwert.
chart-dice = Wie oft jede Augenzahl fiel
chart-draws = Ziehungen nach Fünfteln ihres Stapels
bar = { $name }: { $seen }, erwartet { $expected }
fifth = { $n }. Fünftel
caption-dice = Die { $total } geworfenen Würfel. Die Striche zeigen, was im Mittel zu erwarten ist.
caption-draws = Dieses Spiel hat keine Würfel. Das sind die { $total } blinden Ziehungen aus mindestens zwei Teilen, nach ihrer Lage im sortierten Stapel. Die Striche zeigen, was im Mittel zu erwarten ist.
download = Aufzeichnung herunterladen
downloadHint = Die ganze Partie als Datei, ohne den Chat. Importiere sie auf jedem Server oder prüfe ihre Züge mit { $command }.
