measure-clay = argilla
measure-wood = legno
measure-stone = pietra
measure-gold = oro
measure-morale = morale
measure-defence = difesa
measure-military = milizia
measure-strength = forza
measure-prestige = prestigio
amount-clay =
    { $n ->
        [one] { $figure } { measure-clay }
       *[other] { $figure } argille
    }
amount-wood =
    { $n ->
        [one] { $figure } { measure-wood }
       *[other] { $figure } legni
    }
amount-stone =
    { $n ->
        [one] { $figure } { measure-stone }
       *[other] { $figure } pietre
    }
amount-gold =
    { $n ->
        [one] { $figure } { measure-gold }
       *[other] { $figure } ori
    }
amount-morale = { $figure } di { measure-morale }
amount-defence = { $figure } di { measure-defence }
amount-military = { $figure } di { measure-military }
amount-strength = { $figure } di { measure-strength }
amount-prestige = { $figure } di { measure-prestige }
deck-opes = Produzione
deck-senate = Senato
deck-buildings = Edifici
deckHint-opes = Materiali e oro, subito.
deckHint-senate = Favori, scambi e intrighi.
deckHint-buildings = Prestigio, una volta costruiti.
category-production = Produzione
category-defence = Difesa
category-warehouse = Magazzino
category-civic = Civile
ruin-production = un edificio di produzione
ruin-defence = un edificio di difesa
ruin-warehouse = il magazzino
ruin-civic = un edificio civile
phase-draft = Draft
phase-play = Gioco
phase-fight = Battaglia
phase-upkeep = Spese
phase-activate = Attivazione
phase-lastPlay = Ultima giocata
rounds = Round
phasesOfRound = Fasi
skipped = non in questo round
cities = Città
piles = Mazzi
deal = Carte distribuite
cityCards = Carte nella città
nothing = nulla
oneOf = I Galli portano una di queste carte:
seeGauls = Guarda che cosa possono portare i Galli
destroyAt = Distruggi nella città di { $name }
committed = Impegnato
odds = Quella città ha forza { $strength }, i Galli { $gauls }.
activateFor = Attiva per { $price }
verb-choose_pile = Distribuisci
verb-pick = Prendi
verb-buy = Compra
verb-build = Costruisci
verb-invoke = Gioca
verb-trade = Scambia
verb-bribe = Gioca
verb-extort = Gioca
verb-conspire = Distruggi
verb-keep = Tieni
verb-discard = Scarta
verb-commit = Impegna
verb-protect = Gioca
verb-give_up = Sacrifica
verb-activate = Attiva
verb-end_turn = Fine turno
round = Round { $round }
fightIn = Battaglia nel round { $round }: Galli di forza { $range }
reviewFight = Rivedi la battaglia del round { $round }
nextFight = Galli nel round { $round }
tokenFor = { $value } per { $name }
startPlayer = Primo giocatore
strengthHint = Forza { $n } nella prossima battaglia, segnalini esclusi, se non si gioca altro
visit = Guarda { $city }, la città di { $name }
personal = Edificio simbolo: { $building }
personalHint = { $building } è l’edificio simbolo di questa città e il primo criterio di spareggio.
stores = Conserva fino a { $limit } unità di ogni materiale
income = Ogni round
noTax = Niente tassa
penalties = Penalità
inHand =
    In mano: { $buildings ->
        [one] { $buildings } edificio
       *[other] { $buildings } edifici
    }, { $senate ->
        [one] { $senate } carta
       *[other] { $senate } carte
    } Senato
state-dormant = non attivato
state-activated = attivato
hand = La tua mano
handLimit =
    { $held ->
        [one] { $held } carta, limite { $limit }
       *[other] { $held } carte, limite { $limit }
    }
emptyHand = Nessuna carta in mano
tokens = I tuoi segnalini battaglia
pile =
    { $markers ->
        [0] { $cards } nel mazzo, { $discards } negli scarti. Non si può più scegliere in questo round.
        [one] { $cards } nel mazzo, { $discards } negli scarti. Si può scegliere ancora una volta in questo round.
       *[other] { $cards } nel mazzo, { $discards } negli scarti. Si può scegliere ancora { $markers } volte in questo round.
    }
faceDown = Carta coperta
faceDownAt = Carta coperta { $place }.
otherPlayers = Altri giocatori
takenBy = Presa da { $name }
supply = Riserva
market = Mercato
buy = Compra { $goods }
buyFor = Compra { $goods } per { $price }
buyToPlay = Compra { $goods } per { $price }, così puoi giocare { $card }
justPlayed = Appena giocata
ready = Giocabile
missing = Manca
anyMaterials =
    { $n ->
        [one] { $n } materiale
       *[other] { $n } materiali
    }
bar-unique_built = Già costruito
bar-wrong_city = Non per questa città
bar-only_a_reaction = Solo come reazione
bar-no_target = Nessun bersaglio
bar-no_room = Manca spazio
question-build = Il tuo sconto
question-trade = Quante volte
question-bribe = Paga con
question-extort = Contro
question-conspire = Edificio da distruggere
offer-give_up = A rischio
offer-protect = Lo salva
offer-activate = Attiva
onTop = In cima
putOnTop = Metti { $card } in cima al mazzo
place = { $n }ª dall’alto
fight-title = La battaglia del round { $round }
fight-tokens = Segnalini giocati
fight-gauls = I Galli
gaulsCard = Round { $round }, forza { $strength }:
fight-tokensShort = segnalini
fight-penalty = Penalità:
fight-otherwise = altrimenti
orElse = { $first }, altrimenti { $second }
fight-holds = Resiste
fight-falls = Sconfitta
strengthNow = Forza { $n } in questa battaglia
