yours-choosing = Elige de qué mazo repartir.
yours-picking = Toma una carta.
yours-quaestor = Toma una carta. Como Quaestor, cobras la mitad superior.
yours-produce = Toma una carta. Cobras la mitad inferior.
yours-playing = Juega cartas o compra materiales.
yours-last = Tu última ocasión de jugar cartas.
yours-searching = Ordena los edificios y conserva uno.
yours-discarding =
    { $n ->
        [one] Descarta { $n } carta.
       *[other] Descarta { $n } cartas.
    }
yours-marked = Cartas marcadas para descartar: { $n } de { $of }.
yours-arming = Juega una ficha en secreto. Cuenta para la ciudad de su color.
yours-gauls = Los galos van a destruir este edificio.
yours-gaulsChoice = Elige qué edificio destruyen los galos.
yours-conspiracy = Una conspiración va a destruir tu edificio.
yours-activating = Activa edificios o termina tu turno.
theirs-choosing = Se elige un mazo.
theirs-picking = Por turnos, cada cual toma una carta.
theirs-playing = Se están jugando cartas.
theirs-searching = Se miran los primeros edificios del mazo.
theirs-discarding = Se descarta hasta el límite de mano.
theirs-arming = Se juegan las fichas en secreto.
theirs-threatened = Un edificio está en peligro.
theirs-activating = Se están activando edificios.
confirm = Confirmar: { $move }
carryOn = Continuar
fought = Los galos han atacado.

deal = Repartir del mazo «{ $pile }»
take = Tomar { $what }
takeFaceDown = Tomar la carta { $place }, que está boca abajo
buy = Comprar { $goods }
build = Construir { $card }
buildSaving = Construir { $card } ahorrando { $saved }
play = Jugar { $card }
trade = Cambiar { $give } por { $get } con { $card }
bribe = Jugar { $card } pagando { $goods }
extort = Jugar { $card } contra { $who }
conspire = Jugar { $card } contra { $building } de { $who }
keep = Conservar { $card }
keepAndStack = Conservar { $card } y poner { $top } encima
discard = Descartar { $cards }
commit = Jugar el { $value } para { $who }
giveUp = Sacrificar { $card }
activate = Activar { $card }
endTurn = Terminar el turno
atOnce = En el acto: { $changes }
lost = (se pierde: { $goods })
motive-score = ganar prestigio
motive-plans = construir más edificios
motive-goods = reunir materiales y oro
motive-economy = ingresar más, almacenar más o gastar menos
motive-gauls = resistir a los galos
motive-senate = conseguir cartas del Senado útiles

refusal-cannot_pay = Aún necesitas { $missing }.
refusal-store_full = Tu ciudad solo puede almacenar { $number } de { $material }.
refusal-supply_short = No queda { $material } en la reserva.
refusal-unique_built = Tu ciudad solo puede tener un edificio { $card }.
refusal-wrong_city = { $card } es el edificio propio de otras ciudades, no de la tuya.
refusal-no_discount = No tienes ese descuento para este edificio.
refusal-no_marker = Ese mazo ya no se puede elegir en esta ronda.
refusal-pile_empty = En ese mazo no quedan cartas.
refusal-slot_empty = Alguien ya ha tomado esa carta.
refusal-not_in_hand = No tienes esa carta.
refusal-wrong_use = Esa carta no se juega así.
refusal-wrong_phase = Eso no se puede hacer en esta fase.
refusal-only_a_reaction = Esa carta solo se juega cuando un edificio está a punto de caer.
refusal-nothing_chosen = Elige al menos uno.
refusal-material_count = Paga exactamente { $number } materiales.
refusal-not_a_rival = Elige a uno de tus rivales.
refusal-no_such_building = Ese edificio no está en esa ciudad.
refusal-not_those_cards = Conserva una de las cartas que has robado y devuelve todas las demás.
refusal-warehouse_stays = El almacén no se puede descartar.
refusal-discard_count = Descarta exactamente { $number } de tus cartas.
refusal-not_your_token = No tienes esa ficha.
refusal-not_threatened = Ese no es el edificio que está en peligro.
refusal-nothing_to_activate = Tu ciudad no tiene ese edificio pendiente de activar.
yours-protect =
    { $byGauls ->
        [true] Los galos destruirán un edificio. Sálvalo con { $card } o sacrifícalo.
       *[false] Una conspiración destruirá tu edificio. Sálvalo con { $card } o sacrifícalo.
    }
plan-pick = Carta
plan-pile = Mazo
plan-turn = Turno
plan-activation = Activación
plan-turnChanged = Tu ciudad, tus recursos o tu mano han cambiado.
plan-activationChanged = Has perdido un combate o tus edificios han cambiado.
