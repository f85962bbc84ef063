measure-clay = arcilla
measure-wood = madera
measure-stone = piedra
measure-gold = oro
measure-morale = moral
measure-defence = defensa
measure-military = ejército
measure-strength = fuerza
measure-prestige = prestigio
amount-clay = { $figure } de { measure-clay }
amount-wood = { $figure } de { measure-wood }
amount-stone = { $figure } de { measure-stone }
amount-gold = { $figure } de { measure-gold }
amount-morale = { $figure } de { measure-morale }
amount-defence = { $figure } de { measure-defence }
amount-military = { $figure } de { measure-military }
amount-strength = { $figure } de { measure-strength }
amount-prestige = { $figure } de { measure-prestige }
deck-opes = Producción
deck-senate = Senado
deck-buildings = Edificios
deckHint-opes = Materiales y oro, en el acto.
deckHint-senate = Favores, trueques e intrigas.
deckHint-buildings = Prestigio, una vez construidos.
category-production = Producción
category-defence = Defensa
category-warehouse = Almacén
category-civic = Civil
ruin-production = un edificio de producción
ruin-defence = un edificio de defensa
ruin-warehouse = el almacén
ruin-civic = un edificio civil
phase-draft = Selección
phase-play = Juego
phase-fight = Combate
phase-upkeep = Gastos
phase-activate = Activación
phase-lastPlay = Turno final
rounds = Rondas
phasesOfRound = Fases
skipped = no en esta ronda
cities = Ciudades
piles = Mazos
deal = El reparto
cityCards = Cartas de la ciudad
nothing = nada
oneOf = Los galos traen una de estas cartas:
seeGauls = Ver qué pueden traer los galos
destroyAt = Destruir en la ciudad de { $name }
committed = Ficha jugada
odds = Esa ciudad tiene fuerza { $strength }, y los galos, { $gauls }.
activateFor = Activar por { $price }
verb-choose_pile = Repartir
verb-pick = Tomar
verb-buy = Comprar
verb-build = Construir
verb-invoke = Jugar
verb-trade = Cambiar
verb-bribe = Jugar
verb-extort = Jugar
verb-conspire = Destruir
verb-keep = Conservar
verb-discard = Descartar
verb-commit = Jugar
verb-protect = Jugar
verb-give_up = Sacrificar
verb-activate = Activar
verb-end_turn = Fin de turno
round = Ronda { $round }
fightIn = Combate en la ronda { $round }: galos de fuerza { $range }
reviewFight = Volver a ver el combate de la ronda { $round }
nextFight = Galos en ronda { $round }
tokenFor = { $value } para { $name }
startPlayer = Jugador inicial
strengthHint = Fuerza { $n } en el próximo combate, sin las fichas, si no se juega nada más
visit = Ver { $city }, la ciudad de { $name }
personal = Edificio propio: { $building }
personalHint = { $building } es el edificio propio de esta ciudad y el primer desempate.
stores = Almacena hasta { $limit } de cada material
income = Cada ronda
noTax = Sin impuesto
penalties = Castigos
inHand =
    En mano:
    { $buildings ->
        [one] { $buildings } edificio
       *[other] { $buildings } edificios
    },
    { $senate ->
        [one] { $senate } carta del Senado
       *[other] { $senate } cartas del Senado
    }
state-dormant = sin activar
state-activated = activado
hand = Tu mano
handLimit =
    { $held ->
        [one] { $held } carta, límite { $limit }
       *[other] { $held } cartas, límite { $limit }
    }
emptyHand = Sin cartas en la mano
tokens = Tus fichas de combate
pile =
    { $cards } en el mazo, { $discards } en los descartes.
    { $markers ->
        [0] Ya no se puede elegir en esta ronda.
        [one] Se puede elegir { $markers } vez más en esta ronda.
       *[other] Se puede elegir { $markers } veces más en esta ronda.
    }
faceDown = Carta boca abajo
faceDownAt = Carta { $place }, boca abajo.
otherPlayers = Otros jugadores
takenBy = La tomó { $name }
supply = Reserva
market = Mercado
buy = Comprar { $goods }
buyFor = Comprar { $goods } por { $price }
buyToPlay = Comprar { $goods } por { $price } para jugar { $card }
justPlayed = Recién jugada
ready = Te alcanza
missing = Falta
anyMaterials =
    { $n ->
        [one] { $n } material
       *[other] { $n } materiales
    }
bar-unique_built = Ya construido
bar-wrong_city = De otra ciudad
bar-only_a_reaction = Solo reacción
bar-no_target = Sin objetivo
bar-no_room = No cabe
question-build = Tu descuento
question-trade = Cuántas veces
question-bribe = Pagar con
question-extort = Contra
question-conspire = Edificio que destruyes
offer-give_up = En peligro
offer-protect = Lo salva
offer-activate = Activar
onTop = Subir
putOnTop = Subir { $card } a lo alto del mazo
place = { $n }.º desde arriba
fight-title = El combate de la ronda { $round }
fight-tokens = Fichas jugadas
fight-gauls = Los galos
gaulsCard = Ronda { $round }, fuerza { $strength }:
fight-tokensShort = fichas
fight-penalty = Castigo:
fight-otherwise = o si no
orElse = { $first } o, si no, { $second }
fight-holds = Resiste
fight-falls = Derrota
strengthNow = Fuerza { $n } en este combate
