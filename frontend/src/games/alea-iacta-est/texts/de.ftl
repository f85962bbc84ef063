building-temple = Tempel
building-senate = Senat
building-castrum = Castrum
building-forum = Forum
building-latrine = Latrina
inside =
    { $building ->
        [temple] im Tempel
        [senate] im Senat
        [castrum] im Castrum
        [forum] im Forum
       *[latrine] auf der Latrina
    }
rule-temple = Ein Würfel mehr, höhere Summe
rule-senate = Je eine Straße, alle verschieden
rule-castrum = Pasche, alle verschieden
rule-forum = Ein Würfel oder zwei mit Summe { $pair }. Niedrige zuerst
rule-latrine = Ein Chip je Würfel
templeDice = Lege { $n } Würfel dazu
templeDiceAndSum = Lege { $n } Würfel dazu, Summe ab { $least }
prize-temple = Behielte { $n } Fortuna-Plättchen.
prize-senate = Brächte eine Senatskarte.
prize-castrum = Brächte eine Provinz.
prize-forum =
    { $n ->
        [one] Brächte einen Patrizier.
       *[other] Brächte { $n } Patrizier.
    }
prize-latrine =
    { $n ->
        [one] Bringt { $n } Chip.
       *[other] Bringt { $n } Chips.
    }
noPrize =
    { $n ->
        [one] Brächte nur { $n } Chip.
       *[other] Brächte nur { $n } Chips.
    }
rank = Platz { $places }.
ordinal = { $n }.
draws = Du ziehst { $n } Plättchen.
pushesOut = Verdrängt { $dice }.
loneDie = Ein einzelner Würfel bringt ein zweites.
startsLastLap = Deine letzten Würfel: Der Durchgang endet mit dieser Runde.
primer =
    Lege pro Zug Würfel in ein Gebäude, der Rest wird neu geworfen. Am Ende des Durchgangs gewinnen die besten, was auf
    den Stufen liegt. Sammle Provinzen und Patrizier gleicher Farbe: Nur untergebrachte Patrizier zählen.
gainsShown = Das + zeigt, wie viele Punkte es dir jetzt bringt.
nothingFits = Aus deinem Wurf passt hier nichts.
placements = Was { inside } passt
round = Durchgang { $n } von { $of }
lastLap = Letzte Züge
evaluation = Auswertung
over = Das Spiel ist zu Ende.
yourRoll = Dein Wurf
youRolled = Du würfelst { $faces }.
rollOf = { $who } würfelt
die = Würfel mit { $face }
buildingButton-takes = { $building }: { $faces } hier platzieren
buildingButton-offers = { $building }: unter { $n } Möglichkeiten wählen
buildingButton-closed = { $building }: Aus deinem Wurf passt nichts
buildingButton-refuses = { $building }: nimmt die gewählten Würfel nicht
buildingButton-unneeded = { $building }: nur für einen Wurf, der nirgends passt
noDice = Hier liegen keine Würfel.
onOffer = Zur Wahl
place = Platzieren
take = Nehmen
reroll = Neu würfeln
rerollNamed = Neu würfeln: { $faces }, für einen Chip. Du hast { $left }.
chosenDice = Würfel deiner Wahl
rerollCosts = Würfelt die gewählten Würfel für einen Chip neu. Du hast { $left }.
chooseToReroll = Wähle zuerst die Würfel, die du neu werfen willst.
prompt-chooseDice = Wähle Würfel oder ein Gebäude.
prompt-chooseBuilding = Wähle ein Gebäude: { $open }.
prompt-noBuilding = Kein Gebäude nimmt genau diese Würfel.
prompt-onlyReroll = So passen sie nirgends. Du kannst sie neu würfeln.
prompt-onlyLatrine = Nichts passt: Ein Würfel muss auf die Latrina.
prompt-latrineOrReroll = Nichts passt: neu würfeln oder ein Würfel auf die Latrina.
prompt-choosePlacement = Wähle, welche Würfel du platzierst.
prompt-place = { $dice } { inside }?
prompt-choosing_card = Behalte eine Senatskarte.
prompt-choosing_province = Wähle eine Provinz.
prompt-choosing_patrician = Wähle einen Patrizier.
prompt-take = Nimmst du { $prize }?
waiting-placing = Würfel werden platziert.
waiting-choosing_card = Eine Senatskarte wird gewählt.
waiting-choosing_province = Eine Provinz wird gewählt.
waiting-choosing_patrician = Ein Patrizier wird gewählt.
category-provinces = Provinzen
category-patricians = Patrizier
category-senate = Senatskarten
category-fortuna = Fortuna-Plättchen
category-chips = Repete!-Chips
scoresNow = Zählt jetzt { $points }.
fortunaTile = Fortuna-Plättchen mit Wert { $n }
freshTile = In diesem Durchgang gezogen und noch geheim.
hiddenTiles =
    { $n ->
        [one] { $n } verdecktes Fortuna-Plättchen
       *[other] { $n } verdeckte Fortuna-Plättchen
    }
hiddenCards =
    { $n ->
        [one] { $n } verdeckte Senatskarte
       *[other] { $n } verdeckte Senatskarten
    }
cardsWon =
    { $n ->
        [one] Die beste Straße erhält eine Karte
       *[other] Die besten { $n }: je eine Karte
    }
tilesKept = Erster behält { $leader }, andere { $others }
chips =
    { $n ->
        [one] { $n } Chip
       *[other] { $n } Chips
    }
aboutChips =
    { $n ->
        [one] { $n } Chip.
       *[other] { $n } Chips.
    }
    Für einen darfst du neu würfeln, je { $perPoint } übrige zählen einen Punkt.
diceLeft = { $n } Würfel im Vorrat
startPlayer = Startspieler
yourHoldings = Deine Auslage
holdingsOf = Auslage von { $name }
nothingYet = Was du gewinnst, liegt hier, bestmöglich untergebracht.
nothing = Noch nichts gewonnen.
unhoused = Nicht untergebracht
withoutSecrets = Untergebracht und gezählt ohne die verdeckten Senatskarten.
tie =
    <b>Gleichstand mit { $score } Punkten.</b> Vorn liegt, wessen nicht untergebrachte Patrizier mehr wert sind:
    { $worths }.
tieShared = Wer auch darin gleichauf liegt, teilt sich den Platz.
move-place = { $dice } { inside } platzieren
move-reroll = { $dice } neu würfeln
move-take = { $prize } nehmen
move-card = die Karte { $name }
move-someCard = eine Senatskarte
move-expense =
    { $left ->
        [one] Das kostet einen Chip, danach hast du { $left } Chip.
       *[other] Das kostet einen Chip, danach hast du { $left } Chips.
    }
move-gain =
    { $n ->
        [0] Das bringt dir noch keine Punkte.
        [one] Das bringt dir sofort { $n } Punkt.
       *[other] Das bringt dir sofort { $n } Punkte.
    }
move-loss =
    { $n ->
        [one] Das kostet dich sofort { $n } Punkt.
       *[other] Das kostet dich sofort { $n } Punkte.
    }
motive-score = Punkte und Chips zu sammeln
motive-housing = später Patrizier unterzubringen
motive-dice = Würfel für den Rest der Runde zu behalten
motive-temple = im Tempel vorn zu liegen
motive-senate = Senatskarten zu gewinnen
motive-castrum = Provinzen zu gewinnen
motive-forum = Patrizier zu gewinnen
log-begins = { $who } <b>beginnt Durchgang { $round }.</b>
log-rerolls = { $who } wirft für einen Chip { $from } neu und erhält { $into }.
log-places = { $who } platziert { $dice } { inside }.
log-mustPlace = { $who } kann nur { $dice } { inside } platzieren.
log-pushedOut = { $who } verliert { $dice } aus dem Forum an die Latrina.
log-draws = { $who } zieht { $n } Fortuna-Plättchen.
log-lastDie = { $who } hat keine Würfel mehr. Diese Runde ist die letzte.
log-keeps = { $who } behält { $kept }.
log-keepsAndReturns = { $who } behält { $kept } und legt { $returned } zurück.
log-keepsNothing = { $who } hat kein Fortuna-Plättchen zu behalten.
log-winsNothing = { $who } geht mit { $dice } { inside } leer aus.
log-takesCard = { $who } nimmt eine Senatskarte.
log-takes = { $who } nimmt { $piece }.
log-earns =
    { $n ->
        [one] { $who } erhält { $n } Chip von der Latrina.
       *[other] { $who } erhält { $n } Chips von der Latrina.
    }
log-shows = { $who } deckt { $cards } auf.
log-tiles =
    { $n ->
        [one] ein Fortuna-Plättchen mit Wert { $values }
       *[other] Fortuna-Plättchen mit Wert { $values }
    }
log-evaluation = <b>Durchgang { $round } wird ausgewertet.</b>
log-youDraw = Du ziehst geheim { $tiles }.
log-youKeep = Du behältst geheim { $card }.
log-youKeepAndPass = Du behältst geheim { $card } und verzichtest auf { $cards }.
othersHave = Andere:
plan-province = Provinzen
plan-patrician = Patrizier
plan-changed = Eine andere Wahl brächte dir jetzt mehr Punkte.
