title = Analyse
working = Jede Entscheidung wird abgewogen …
patience = Das dauert bis zu einer halben Minute, auf einem ausgelasteten Server länger. Es geht auch ohne dich weiter.
failed = Die Analyse ließ sich nicht abschließen. Näheres steht im Protokoll des Servers.
chances = Siegchancen
chart = Die geschätzten Siegchancen aller Spieler. Die Eingabetaste öffnet dort den Rückblick
tapHint = Wähle eine Stelle für den Rückblick oder zum Weiterspielen
mark = { $name }: teure Entscheidung { $rank }
costliest = Die teuersten Entscheidungen
estimates = Neben jedem Zug steht die Siegchance danach. Das sind Schätzungen eines Bots, und er kann sich irren. Jede Entscheidung wird nur an dem gemessen, was der Spieler damals wissen konnte.
method = Das Diagramm kennt auch alle Geheimnisse, daher können seine Zahlen abweichen. Erzwungene und zurückgenommene Züge zählen nicht, ebenso wenig die der Uhr oder einer Vertretung.
unjudged =
    { $n ->
        [one] { $n } Zug ließ sich nicht beurteilen, wohl weil sich die Regeln seither geändert haben.
       *[other] { $n } Züge ließen sich nicht beurteilen, wohl weil sich die Regeln seither geändert haben.
    }
nothing = Keine Entscheidung fiel als teuer auf.
played = Gespielt
better = Besser
about = ≈ { $share }
chanceAfter = Die geschätzte Siegchance nach diesem Zug
estimated = Geschätzte Siegchancen, nach dem damaligen Wissen.
retry = Noch einmal versuchen
