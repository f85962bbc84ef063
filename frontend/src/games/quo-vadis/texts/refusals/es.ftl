reason-committee_full = Allí no hay escaños libres.
reason-no_senator_left = Todos tus senadores están en el tablero.
reason-no_senator_there = No tienes senadores en esa comisión.
reason-too_few_senators =
    { $n ->
        [one] Salir requiere { $n } voto, y aquí no hay suficientes senadores.
       *[other] Salir requiere { $n } votos, y aquí no hay suficientes senadores.
    }
reason-too_few_votes =
    { $n ->
        [one] Te falta { $n } voto.
       *[other] Te faltan { $n } votos.
    }
reason-too_many_votes =
    { $n ->
        [one] La jugada requiere exactamente { $n } voto.
       *[other] La jugada requiere exactamente { $n } votos.
    }
reason-no_such_deal = Ese trato ya no está en pie.
reason-bound_by_deal = Un trato de este turno lo impide.
reason-bound_to_move = Tienes los votos que acordaste, así que debes hacer esa jugada.
reason-deal_left_out = La jugada debe usar los votos que acordaste.
reason-votes_agreed =
    { $n ->
        [one] La jugada requiere exactamente { $n } voto, y los ya acordados tienen prioridad.
       *[other] La jugada requiere exactamente { $n } votos, y los ya acordados tienen prioridad.
    }
reason-motion_given_up = Desististe de esta moción tras un trato, así que queda cerrada este turno.
reason-caesar_there = César ya está ahí.
reason-caesar_first = Mueve a César o déjalo donde está.
reason-recall_first = Retira uno de tus senadores.
reason-move_made = La jugada de este turno ya está hecha.
reason-nobody_to_ask = Allí nadie más puede darte un voto.
reason-motion_open = Esa moción ya está abierta.
reason-motion_spent = Solo puedes presentar la misma moción { $n } veces por turno.
reason-motion_closed = Demasiado tarde: esa moción ya se aprobó o se retiró.
reason-not_asked = La moción no espera tu respuesta.
reason-turn_over = Demasiado tarde: esa oferta era para un turno que ya terminó.
reason-offer_accepted = Esa oferta ya se ha aceptado.
reason-offer_declined = Demasiado tarde: esa oferta se ha rechazado.
reason-offer_withdrawn = Demasiado tarde: esa oferta se ha retirado.
reason-offer_countered = Demasiado tarde: otra oferta ha sustituido a esa.
reason-offer_lapsed = Demasiado tarde: esa oferta caducó con su moción o su turno.
reason-offer_overtaken = Demasiado tarde: otro trato ha dejado esa oferta sin efecto.
reason-too_many_offers = Solo puedes hacer { $n } ofertas por turno.
reason-two_payments = Solo una de las partes puede pagar laureles.
reason-mover_only = Solo quien tiene el turno puede comprometerse a eso.
reason-own_votes = Los votos de quien tiene el turno no están en venta.
reason-no_such_votes = Ese jugador no tiene tantos senadores en la comisión.
reason-needs_own_deal = Un trato por votos solo tiene efecto con la jugada. Acuerda el resto en un trato aparte.
reason-no_caesar_laurel = Un trato por votos solo puede mover a César si en el camino hay un laurel con César.
reason-contradicts_deal = Eso contradice un trato de este turno.
reason-no_move_left = Quien tiene el turno se quedaría sin ninguna jugada que pueda hacer por su cuenta.
reason-no_third_player = Esa promesa debe nombrar a un tercer jugador.
reason-promise_control = Una promesa no puede contener saltos de línea ni caracteres de control.
reason-promise_empty = Escribe qué se promete.
reason-promise_too_long = Una promesa puede tener hasta { $n } caracteres.
reason-cannot_pay =
    { $n ->
        [one] No puedes pagar { $n } laurel.
       *[other] No puedes pagar { $n } laureles.
    }
reason-laurels_set_aside = Tus laureles están apartados para otras ofertas y tratos.
reason-not_yours_to_settle = Solo puedes juzgar una promesa escrita, aún pendiente, que te hayan hecho a ti.
