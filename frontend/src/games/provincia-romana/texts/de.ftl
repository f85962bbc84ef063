measure-clay = Lehm
measure-wood = Holz
measure-stone = Stein
measure-gold = Gold
measure-morale = Moral
measure-defence = Verteidigung
measure-military = Militär
measure-strength = Stärke
measure-prestige = Prestige
amount-clay = { $figure } { measure-clay }
amount-wood = { $figure } { measure-wood }
amount-stone = { $figure } { measure-stone }
amount-gold = { $figure } { measure-gold }
amount-morale = { $figure } { measure-morale }
amount-defence = { $figure } { measure-defence }
amount-military = { $figure } { measure-military }
amount-strength = { $figure } { measure-strength }
amount-prestige = { $figure } { measure-prestige }
deck-opes = Produktion
deck-senate = Senat
deck-buildings = Gebäude
deckHint-opes = Sofort Rohstoffe und Gold.
deckHint-senate = Vorteile, Handel und Intrigen.
deckHint-buildings = Prestige, sobald sie stehen.
category-production = Produktion
category-defence = Verteidigung
category-warehouse = Lagerhaus
category-civic = Zivil
ruin-production = ein Produktionsgebäude
ruin-defence = ein Verteidigungsgebäude
ruin-warehouse = das Lagerhaus
ruin-civic = ein ziviles Gebäude
phase-draft = Auswählen
phase-play = Ausspielen
phase-fight = Kampf
phase-upkeep = Unterhalt
phase-activate = Aktivieren
phase-lastPlay = Letztes Ausspielen
rounds = Runden
phasesOfRound = Phasen
skipped = nicht in dieser Runde
cities = Städte
piles = Stapel
deal = Die Auslage
cityCards = Karten in der Stadt
nothing = nichts
oneOf = Die Gallier bringen eine dieser Karten:
seeGauls = Ansehen, was die Gallier bringen können
destroyAt = In der Stadt von { $name } zerstören
committed = Gesetzt
odds = Diese Stadt hat Stärke { $strength }, die Gallier haben { $gauls }.
activateFor = Für { $price } aktivieren
verb-choose_pile = Auslegen
verb-pick = Nehmen
verb-buy = Kaufen
verb-build = Bauen
verb-invoke = Spielen
verb-trade = Tauschen
verb-bribe = Spielen
verb-extort = Spielen
verb-conspire = Zerstören
verb-keep = Behalten
verb-discard = Ablegen
verb-commit = Setzen
verb-protect = Spielen
verb-give_up = Opfern
verb-activate = Aktivieren
verb-end_turn = Zug beenden
round = Runde { $round }
fightIn = Kampf in Runde { $round }: Gallier der Stärke { $range }
reviewFight = Den Kampf der Runde { $round } noch einmal ansehen
nextFight = Gallier, Runde { $round }
tokenFor = { $value } für { $name }
startPlayer = Startspieler
strengthHint = Stärke { $n } im nächsten Kampf ohne Kampfspielsteine, wenn nichts mehr gespielt wird
visit = { $city } ansehen, die Stadt von { $name }
personal = Persönlich: { $building }
personalHint = { $building } ist das persönliche Gebäude und entscheidet bei Gleichstand zuerst.
stores = Lagert bis zu { $limit } Rohstoffe jeder Sorte
income = Jede Runde
noTax = Steuerfrei
penalties = Strafen
inHand =
    { $senate ->
        [one] Auf der Hand: { $buildings } Gebäude, { $senate } Senatskarte
       *[other] Auf der Hand: { $buildings } Gebäude, { $senate } Senatskarten
    }
state-dormant = inaktiv
state-activated = aktiviert
hand = Deine Hand
handLimit =
    { $held ->
        [one] { $held } Karte, Limit { $limit }
       *[other] { $held } Karten, Limit { $limit }
    }
emptyHand = Keine Handkarten
tokens = Deine Kampfspielsteine
pile =
    { $cards } im Stapel, { $discards } abgelegt.
    { $markers ->
        [0] In dieser Runde nicht mehr wählbar.
       *[other] In dieser Runde noch { $markers }-mal wählbar.
    }
faceDown = Verdeckte Karte
faceDownAt = Verdeckte Karte { $place }.
otherPlayers = Alle anderen
takenBy = Von { $name } genommen
supply = Vorrat
market = Markt
buy = Kaufen { $goods }
buyFor = { $goods } für { $price } kaufen
buyToPlay = { $goods } für { $price } kaufen, um { $card } zu spielen
justPlayed = Zuletzt gespielt
ready = Bezahlbar
missing = Fehlt
anyMaterials =
    { $n ->
        [one] { $n } Rohstoff
       *[other] { $n } Rohstoffe
    }
bar-unique_built = Schon gebaut
bar-wrong_city = Falsche Stadt
bar-only_a_reaction = Nur als Reaktion
bar-no_target = Kein Ziel
bar-no_room = Kein Platz
question-build = Dein Nachlass
question-trade = Wie oft
question-bribe = Bezahlen mit
question-extort = Gegen
question-conspire = Zu zerstörendes Gebäude
offer-give_up = Bedroht
offer-protect = Rettet es
offer-activate = Aktivieren
onTop = Nach oben
putOnTop = { $card } oben auf den Stapel legen
place = { $n }. von oben
fight-title = Der Kampf der Runde { $round }
fight-tokens = Gespielte Kampfspielsteine
fight-gauls = Die Gallier
gaulsCard = Runde { $round }, Stärke { $strength }:
fight-tokensShort = Spielsteine
fight-penalty = Strafe:
fight-otherwise = sonst
orElse = { $first }, sonst { $second }
fight-holds = Hält stand
fight-falls = Besiegt
strengthNow = Stärke { $n } in diesem Kampf
