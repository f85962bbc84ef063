title-turn = Dein Zug
title-score = Die Schlusswertung
title-cards = Die Senatskarten
title-rulings = Auslegungen an diesem Tisch
title-keys = Mit der Tastatur
title-origin = Woher das Spiel kommt
aim =
    Deine Würfel wetteifern in Roms Gebäuden um Provinzen, Patrizier, Senatskarten und Fortunas Gunst. Patrizier zählen
    nur, wenn du sie in einer Provinz ihrer Farbe unterbringst. Am Ende entscheiden die Ruhmespunkte.
turn =
    { $dice_per_player ->
        [one] Jeden Durchgang beginnst du mit { $dice_per_player } Würfel.
       *[other] Jeden Durchgang beginnst du mit { $dice_per_player } Würfeln.
    }
    Was du noch hast, wird geworfen, und mindestens einen davon musst du platzieren: in <b>einem Gebäude und auf eine
    Art</b>. Vorher darfst du für je einen Repete!-Chip Würfel deiner Wahl neu werfen. Ist jemand seinen letzten Würfel
    los, läuft die Runde noch aus, und die Gebäude werden der Reihe nach ausgewertet. Dann wandert der Startspieler
    weiter.
rerolling = Für einen Chip wirfst du beliebig viele Würfel neu.
onlyWith = Nur in Partien mit { $seats } Spielern.
building-temple =
    Stocke deine Würfel hier auf genau einen mehr auf, als der Führende hat, mit höherer Summe. Für jeden neuen Würfel
    ziehst du geheim ein Fortuna-Plättchen. Wer am Ende führt, behält die besten { $leader_keeps }, alle anderen
    behalten { $others_keep }. Bleibt ein Würfel im Tempel allein, bringt er ein zweites Plättchen.
building-senate =
    Du darfst eine Straße haben, auch aus nur einem Würfel, und sie später an beiden Enden verlängern. Nie dürfen zwei
    Straßen gleich sein. Länger schlägt kürzer, danach höher niedriger.
    { $cards_drawn ->
        [one]
            Die beste behält geheim eine von { $cards_drawn } Senatskarte und reicht den Rest an den nächsten
            Gewinner.
       *[other]
            Die beste behält geheim eine von { $cards_drawn } Senatskarten und reicht den Rest an den nächsten
            Gewinner.
    }
building-castrum =
    Beginne einen Pasch oder vergrößere deinen Pasch dieser Zahl. Nie dürfen zwei Pasche gleich sein. Größer schlägt
    kleiner, danach höher niedriger. In dieser Folge nimmt jeder Pasch eine Provinz, solange welche ausliegen.
building-forum =
    Platziere einen Würfel oder zwei mit der Summe { $forum_pair_sum }. Niedrige stehen links, ein neuer vor gleich
    hohen. Wer von der letzten Säule verdrängt wird, fällt in die Latrina. Von links nach rechts nimmt jeder Würfel
    einen Patrizier.
building-latrine =
    Hier enden Würfel, die verdrängt oder nie platziert wurden oder in Senat und Castrum leer ausgehen. Jeder bringt
    einen Repete!-Chip. Passt dein Wurf nirgends, kommt ein Würfel daraus hierher.
example-temple = Blau führt mit der Summe 9. Rot muss zwei Würfel zur 5 legen und 10 erreichen.
example-senate = Gibt es zwei Karten, kommt 3-4-5 zu spät und bringt nur Chips.
example-castrum = Drei Dreien schlagen zwei Sechsen, und die schlagen zwei Fünfen.
example-forum = Die neue 3 von Rot steht vor der gelben. Der nächste niedrige Würfel verdrängt die 5.
example-latrine = Blau erhält zwei Chips.
layout-seats = Spieler
layout-rounds = Durchgänge
layout-cards_won = Vergebene Senatskarten
layout-provinces = Provinzen
layout-columns = Säulen und Patrizier
housing = Eine Provinz mit Paar zählt { $full }, eine unbesetzte { $empty } und der Mann ohne Platz nichts.
score-provinces =
    Eine <b>Provinz</b> nimmt eine Frau und einen Mann ihrer Farbe auf, die graue freie Provinz ein Paar beliebiger
    gleicher Farbe. Sie zählt ihren Wert, unbesetzt { $empty_province_loses } weniger.
score-others =
    Untergebrachte <b>Patrizier</b> und <b>Fortuna-Plättchen</b> zählen ihren Wert, <b>Senatskarten</b>, was auf ihnen
    steht. <b>Chips</b> bringen einen Punkt je { $chips_per_point }.
score-tie = Bei Gleichstand entscheidet der Wert der nicht untergebrachten Patrizier, sonst wird geteilt.
cards = Sie bleiben bis zum Ende geheim. Zählt eine Karte Farben, hat die freie Provinz keine.
borders =
    Karten mit zwei Wappen sind Grenzprovinzen. Ihre Patrizier gelten als untergebracht, sie selbst aber nicht als
    Provinz-Kärtchen.
leftOut = Ohne Tempel spielt ihr ohne { $cards }.
rulings =
    <ul>
    <li>Der Startspieler wird ausgelost. Der Server würfelt zu Beginn deines Zuges, für alle sichtbar.</li>
    <li>Wer im Tempel führt, darf einen Würfel nachlegen.</li>
    <li>Du behältst deine höchsten Fortuna-Plättchen, und alle sehen, was bleibt und was zurückgeht. Ist der Haufen
    leer, werden die zurückgelegten gemischt; reicht auch das nicht, nimmst du, was da ist.</li>
    <li>Jeder Würfel, den du ins Forum setzt, muss eine Säule finden. Eigene darfst du verdrängen.</li>
    <li>Die Latrina kannst du nicht wählen, und du musst keinen Chip zahlen, um ihr zu entgehen. Chips gehen nie
    aus.</li>
    <li>Die unbesetzte freie Provinz zählt { $points }.</li>
    <li>Deine Patrizier werden für dich untergebracht: für die meisten Punkte, danach für den Gleichstand. Bis zum Ende
    sehen andere deine Auslage und Punkte ohne deine Senatskarten.</li>
    <li>Ein Zug ohne Alternative wird für dich ausgeführt.</li>
    </ul>
keys =
    Tab führt von deinen Würfeln zum Neuwürfeln und zu den Gebäuden. Die Pfeiltasten gehen durch Würfel, Möglichkeiten
    und Gewinne, Enter wählt, und Escape fängt von vorn an.
origin =
    Alea Iacta Est stammt von Jeffrey D. Allers und Bernd Eisenstein (alea, 2009). Dies ist eine inoffizielle
    Fan-Umsetzung. Im Standardsatz entsprechen Würfel, Provinzen, Patrizier und Fortuna-Plättchen der Spielregel.
    <b>Seine Senatskarten haben wir selbst entworfen</b>, weil uns das Beiblatt zu den echten fehlt. Auch der Name
    Gallia, alle Farben außer Germanias Grün und die Zeichnungen sind von uns. Wer den Server betreibt und die
    Schachtel besitzt, kann das echte Material eintragen.
