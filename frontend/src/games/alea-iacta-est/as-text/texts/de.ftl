rolled = { $who } würfelt { $faces }.
chooses-choosing_card = { $who } wählt eine Senatskarte.
chooses-choosing_province = { $who } wählt eine Provinz.
chooses-choosing_patrician = { $who } wählt einen Patrizier.
lastLap = Diese Runde ist die letzte.
started = { $who } hat diesen Durchgang begonnen.
options = Was du platzieren kannst
yourChoice = Was du nehmen kannst
freeColumns = Freie Säulen: { $free } von { $all }.
cardsOnOffer =
    { $n ->
        [one] { $n } Karte steht zur Wahl.
       *[other] { $n } Karten stehen zur Wahl.
    }
players = Die Spieler im Überblick
column-player = Spieler
column-points = Punkte
column-dice = Würfel im Vorrat
column-chips = Chips
holdingsOf = Auslage von { $who }
houses = Beherbergt { $residents }.
empty = Unbesetzt.
room-woman = Platz für eine Frau.
room-man = Platz für einen Mann.
secretTiles = In diesem Durchgang gezogen und noch geheim
