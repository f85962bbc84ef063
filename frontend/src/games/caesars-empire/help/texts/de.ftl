romeIs = Auf der Karte dieses Tisches steht <bdi>{ $name }</bdi> an der Stelle von Rom.
aim =
    Ihr baut Straßen von Rom hinaus in die Welt. Jede neue Stadt bringt dir ihren Wert und einen Schatz, und sie
    bezahlt alle, deren Straßen von dort nach Rom führen. Es siegen die meisten Punkte.
turn-title = Dein Zug
turn-steps =
    <ol>
    <li><b>Baue zu einer verfügbaren Stadt</b>, ab Rom oder ab einer beanspruchten Stadt, gleich wem sie gehört. Jedes
    Feld einer Strecke kostet eine deiner { $roads_per_player } Straßen. Du darfst freie Strecken aneinanderreihen und
    dabei beanspruchte Städte durchqueren, verfügbare aber nie.</li>
    <li><b>Nimm die Stadt und ihren Schatz.</b> Beide zählen am Spielende.</li>
    <li><b>Werte den Weg nach Rom</b> mit den wenigsten Straßen: je Straße
    { $per_road ->
        [one] { $per_road } Punkt
       *[other] { $per_road } Punkte
    }
    für ihren Besitzer, oder { $per_road_with_gold }, wenn du gerade Gold genommen hast. Unter gleich kurzen Wegen
    wählst du.</li>
    </ol>
end-title = Spielende
end-intro = Ist die letzte Stadt beansprucht, kommen hinzu:
end-cities = <b>Städte:</b> der Wert deiner besten Stadt in jeder Region (Farbe).
end-different_goods =
    <b>Verschiedene Schätze:</b> eine Sammlung aus allen Arten, die du hast, eine zweite aus allen, die du doppelt
    hast, und so fort.
end-same_goods = <b>Gleiche Schätze:</b> eine Sammlung je Art. Ein Schatz zählt in beiden Sammlungen.
end-gold = <b>Gold</b> steht für sich und hat eine eigene Leiste.
end-roads_left =
    <b>{ $most_roads_left } Punkte</b> für die meisten übrigen Straßen, bei Gleichstand für alle Beteiligten.
end-tie = Bei Gleichstand entscheiden Städte in mehr Regionen, dann mehr Gold, dann mehr übrige Straßen.
legend-title = Schätze und Regionen
variants-title = Varianten für bis zu { $most_seats_on_small_map } Spieler
variant-all_treasures =
    { $on ->
        [true] <b>Ungleiche Schätze</b> (an diesem Tisch an):
       *[false] <b>Ungleiche Schätze</b> (an diesem Tisch aus):
    }
    Gezogen wird aus dem ganzen Vorrat, manche Art kann also knapp sein.
variant-whole_regions =
    { $on ->
        [true] <b>Ganze Regionen</b> (an diesem Tisch an):
       *[false] <b>Ganze Regionen</b> (an diesem Tisch aus):
    }
    Gehören dir alle Städte einer Region, zählt jede davon.
controls-title = Bedienung
controls-touch =
    Tippe auf eine leuchtende Stadt, um Kosten und Ertrag zu sehen, und bestätige oben. Um Städte zu durchqueren,
    tippst du die Orte mit Ring nacheinander an, vom Ziel aus rückwärts. Ein Tipp auf die Schätze eines Spielers öffnet
    sein Tableau.
controls-keyboard =
    Mit der Tastatur führt Tab durch die Städte, zu denen du bauen kannst, und die Pfeile führen zu jedem Ort. Enter
    wählt, ein zweites Enter baut, Escape bricht ab. Von der gewählten Stadt führt Tab zu den anderen Strecken dorthin.
rulings-title = Unsere Auslegungen
rulings =
    <ul>
    <li>Du darfst so weit bauen, wie deine Straßen reichen, aber durch keine Stadt zweimal und nicht durch Rom.</li>
    <li>Gewertet wird der kürzeste Weg über alle Straßen, auch wenn er einen Teil deiner neuen auslässt.</li>
    <li>Unter gleich kurzen Wegen wirst du nur gefragt, wenn sie verschieden zahlen.</li>
    <li>Wer keine Strecke bezahlen kann, setzt aus. Kann niemand mehr bauen, endet die Partie und wird wie üblich
    gewertet.</li>
    <li>Bleibt ein Gleichstand bis zuletzt, wird der Sieg geteilt.</li>
    </ul>
origins-title = Herkunft
origins =
    Beim Standardmaterial stehen die Zahl der Straßen und Schätze und alle Punkte so in der Anleitung. Strecken und
    Stadtwerte für 2–3 Spieler stammen aus einer öffentlichen Nachbildung des Spiels und sind wahrscheinlich die des
    Originals. Die zwei weiteren Regionen und die zusätzlichen Strecken ab Rom für 4–5 Spieler sind unser Entwurf,
    ebenso alle Namen und Positionen.
credits =
    Cäsars Imperium ist von Matthieu Podevin (Holy Grail Games, 2021). Dies ist eine inoffizielle Fan-Umsetzung.
    Küstenlinien: Natural Earth. Symbole: game-icons.net, CC BY 3.0.
before = Blau hat die Stadt neben Rom beansprucht. Zur Stadt dahinter sind es zwei Straßen.
after =
    Rot baut dorthin und nimmt ihren Wert und die Weintrauben. Der Weg nach Rom bringt Blau { $blue } und Rot { $red }.
tokens = Marker
