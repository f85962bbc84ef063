yours-choosing = Scegli da quale mazzo distribuire.
yours-picking = Prendi una carta.
yours-quaestor = Prendi una carta. Come Quaestor hai la metà superiore.
yours-produce = Prendi una carta. Hai la metà inferiore.
yours-playing = Gioca carte o compra materiali.
yours-last = Ultima occasione per giocare carte.
yours-searching = Ordina gli edifici e tienine uno.
yours-discarding =
    { $n ->
        [one] Scarta { $n } carta.
       *[other] Scarta { $n } carte.
    }
yours-marked = Carte scelte da scartare: { $n } su { $of }.
yours-arming = Impegna un segnalino in segreto. Conta per la città del suo colore.
yours-gauls = I Galli stanno per distruggere questo edificio.
yours-gaulsChoice = Scegli l’edificio che i Galli distruggono.
yours-conspiracy = Una congiura sta per distruggere un tuo edificio.
yours-activating = Attiva edifici o termina il turno.
theirs-choosing = Si sceglie un mazzo.
theirs-picking = A turno, tutti prendono una carta.
theirs-playing = Si giocano le carte.
theirs-searching = Si esaminano i primi edifici del mazzo.
theirs-discarding = Si scarta fino al limite di mano.
theirs-arming = Si impegnano i segnalini in segreto.
theirs-threatened = Un edificio è a rischio.
theirs-activating = Si attivano gli edifici.
confirm = Conferma: { $move }
carryOn = Continua
fought = I Galli hanno attaccato.

deal = Distribuisci dal mazzo { $pile }
take = Prendi { $what }
takeFaceDown = Prendi la carta { $place }, coperta
buy = Compra { $goods }
build = Costruisci { $card }
buildSaving = Costruisci { $card } risparmiando { $saved }
play = Gioca { $card }
trade = Scambia { $give } con { $get } usando { $card }
bribe = Gioca { $card } pagando { $goods }
extort = Gioca { $card } contro { $who }
conspire = Gioca { $card } contro { $building } di { $who }
keep = Tieni { $card }
keepAndStack = Tieni { $card } e metti in cima { $top }
discard = Scarta { $cards }
commit = Impegna il { $value } per { $who }
giveUp = Sacrifica { $card }
activate = Attiva { $card }
endTurn = Termina il turno
atOnce = Subito: { $changes }
lost = (perdi { $goods })
motive-score = guadagnare prestigio
motive-plans = costruire altri edifici
motive-goods = raccogliere materiali e oro
motive-economy = incassare di più, tenere più scorte o spendere meno
motive-gauls = resistere ai Galli
motive-senate = ottenere carte Senato utili

refusal-cannot_pay = Ti serve ancora: { $missing }.
refusal-store_full = La tua città può conservare solo { $number } unità di { $material }.
refusal-supply_short = Nella riserva non c’è più { $material }.
refusal-unique_built = La tua città può avere un solo edificio { $card }.
refusal-wrong_city = { $card } è l’edificio simbolo di altre città, non della tua.
refusal-no_discount = Non hai questo sconto su questo edificio.
refusal-no_marker = In questo round quel mazzo non si può più scegliere.
refusal-pile_empty = Quel mazzo è esaurito.
refusal-slot_empty = Quella carta è già stata presa.
refusal-not_in_hand = Non hai quella carta in mano.
refusal-wrong_use = Quella carta non si gioca così.
refusal-wrong_phase = Non si può fare in questa fase.
refusal-only_a_reaction = Quella carta si gioca solo quando un edificio sta per cadere.
refusal-nothing_chosen = Fai almeno una scelta.
refusal-material_count =
    { $number ->
        [one] Paga esattamente { $number } materiale.
       *[other] Paga esattamente { $number } materiali.
    }
refusal-not_a_rival = Scegli uno dei tuoi rivali.
refusal-no_such_building = Quell’edificio non si trova in quella città.
refusal-not_those_cards = Tieni una delle carte pescate e rimetti tutte le altre.
refusal-warehouse_stays = Il magazzino non si può scartare.
refusal-discard_count = Scarta esattamente { $number } delle tue carte.
refusal-not_your_token = Non hai quel segnalino.
refusal-not_threatened = Non è quello l’edificio a rischio.
refusal-nothing_to_activate = Nella tua città non c’è un edificio simile da attivare.
yours-protect =
    { $byGauls ->
        [true] I Galli distruggeranno un edificio. Gioca { $card } per salvarlo, o sacrificalo.
       *[false] Una congiura distruggerà un tuo edificio. Gioca { $card } per salvarlo, o sacrificalo.
    }
plan-pick = Carta
plan-pile = Mazzo
plan-turn = Turno
plan-activation = Attivazione
plan-turnChanged = La tua città, le tue risorse o la tua mano sono cambiate.
plan-activationChanged = Hai perso una battaglia, o i tuoi edifici sono cambiati.
