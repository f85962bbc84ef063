yours-choosing = Wähle einen Kartenstapel.
yours-picking = Nimm eine Karte.
yours-quaestor = Nimm eine Karte. Als Quaestor erhältst du die obere Hälfte.
yours-produce = Nimm eine Karte. Du erhältst die untere Hälfte.
yours-playing = Spiele Handkarten aus oder kaufe Rohstoffe.
yours-last = Deine letzte Gelegenheit, Karten auszuspielen.
yours-searching = Ordne die Gebäude und behalte eines.
yours-discarding =
    { $n ->
        [one] Lege { $n } Karte ab.
       *[other] Lege { $n } Karten ab.
    }
yours-marked = { $n } von { $of } Karten zum Ablegen markiert.
yours-arming = Spiele geheim einen Kampfspielstein. Er zählt für die Stadt seiner Farbe.
yours-gauls = Die Gallier bedrohen dieses Gebäude.
yours-gaulsChoice = Wähle das Gebäude, das die Gallier zerstören.
yours-conspiracy = Eine Verschwörung bedroht dein Gebäude.
yours-activating = Aktiviere Gebäude oder beende den Zug.
theirs-choosing = Ein Kartenstapel wird gewählt.
theirs-picking = Reihum nehmen alle eine Karte.
theirs-playing = Karten werden ausgespielt.
theirs-searching = Die oberen Gebäude werden durchgesehen.
theirs-discarding = Überzählige Handkarten werden abgelegt.
theirs-arming = Kampfspielsteine werden geheim gewählt.
theirs-threatened = Ein Gebäude ist bedroht.
theirs-activating = Gebäude werden aktiviert.
confirm = Bestätigen: { $move }
carryOn = Weiter
fought = Die Gallier haben angegriffen.

deal = Vom Stapel { $pile } auslegen
take = { $what } nehmen
takeFaceDown = Die verdeckte { $place }. Karte nehmen
buy = { $goods } kaufen
build = { $card } bauen
buildSaving = { $card } bauen und { $saved } sparen
play = { $card } spielen
trade = Mit { $card } { $give } gegen { $get } tauschen
bribe = { $card } spielen und { $goods } zahlen
extort = { $card } gegen { $who } spielen
conspire = { $card } gegen { $building } von { $who } spielen
keep = { $card } behalten
keepAndStack = { $card } behalten und { $top } nach oben legen
discard = { $cards } ablegen
commit = Den Spielstein { $value } für { $who } setzen
giveUp = { $card } opfern
activate = { $card } aktivieren
endTurn = Den Zug beenden
atOnce = Sofort: { $changes }
lost = (verfällt: { $goods })
motive-score = Prestige zu gewinnen
motive-plans = weitere Gebäude zu bauen
motive-goods = Rohstoffe und Gold zu sammeln
motive-economy = mehr einzunehmen, mehr zu lagern oder Kosten zu sparen
motive-gauls = die Gallier abzuwehren
motive-senate = an nützliche Senatskarten zu kommen

refusal-cannot_pay = Dir fehlt noch: { $missing }.
refusal-store_full = Deine Stadt kann nur { $number } { $material } lagern.
refusal-supply_short = Im Vorrat ist kein { $material } mehr.
refusal-unique_built = { $card } ist einzigartig und steht schon in deiner Stadt.
refusal-wrong_city = { $card } ist das persönliche Gebäude anderer Städte und passt nicht in deine.
refusal-no_discount = Diesen Nachlass hast du für dieses Gebäude nicht.
refusal-no_marker = Dieser Stapel hat in dieser Runde keinen Aktionsmarker mehr.
refusal-pile_empty = Dieser Stapel ist leer.
refusal-slot_empty = Diese Karte ist schon vergeben.
refusal-not_in_hand = Diese Karte hast du nicht auf der Hand.
refusal-wrong_use = So wird diese Karte nicht gespielt.
refusal-wrong_phase = Das geht in dieser Phase nicht.
refusal-only_a_reaction = Diese Karte spielst du nur, wenn ein Gebäude bedroht ist.
refusal-nothing_chosen = Wähle mindestens eins.
refusal-material_count = Bezahle genau { $number } Rohstoffe.
refusal-not_a_rival = Wähle einen Gegner.
refusal-no_such_building = Dieses Gebäude steht dort nicht.
refusal-not_those_cards = Behalte eine der gezogenen Karten und lege alle anderen zurück.
refusal-warehouse_stays = Das Lagerhaus darfst du nicht ablegen.
refusal-discard_count = Lege genau { $number } deiner Karten ab.
refusal-not_your_token = Diesen Kampfspielstein hast du nicht.
refusal-not_threatened = Dieses Gebäude ist nicht bedroht.
refusal-nothing_to_activate = In deiner Stadt wartet kein solches Gebäude auf seine Aktivierung.
yours-protect =
    { $byGauls ->
        [true] Die Gallier zerstören ein Gebäude. Rette es mit { $card }, oder gib es auf.
       *[false] Eine Verschwörung zerstört dein Gebäude. Rette es mit { $card }, oder gib es auf.
    }
plan-pick = Karte
plan-pile = Stapel
plan-turn = Zug
plan-activation = Aktivieren
plan-turnChanged = Deine Stadt, deine Waren oder deine Hand haben sich geändert.
plan-activationChanged = Du hast einen Kampf verloren, oder deine Gebäude haben sich geändert.
