action-enter = Colocar un senador en { $committee }
action-recall = Retirar un senador de { $committee }
action-advance = Avanzar de { $from } a { $to }
advanceWithDeals = Avanzar de { $from } a { $to } con los votos acordados
action-name_motion = Pedir votos para ir de { $from } a { $to }
action-move_caesar = Poner a César en { $path }
action-leave_caesar = Dejar a César donde está
action-drop_motion = Desistir de la moción
action-decline_motion = Votar no
action-make_offer =
    { $given ->
        [0] Pedir a { $who } { $take } sin dar nada
       *[other] Ofrecer a { $who } { $give } a cambio de { $take }
    }
action-accept = Aceptar la oferta de { $who }
action-decline = Rechazar la oferta de { $who }
action-withdraw = Retirar la oferta a { $who }
action-kept = Dar la promesa por cumplida
action-broken = Dar la promesa por rota
leadsTo = En ese camino hay un { $laurel }.
costs =
    { $n ->
        [one] Te cuesta como máximo { $n } laurel.
       *[other] Te cuesta como máximo { $n } laureles.
    }
motives-score = sumar laureles
motives-senate = conseguir un escaño en el Senado
motives-progress = ascender hacia el Senado
motives-laurels = alcanzar los próximos laureles
motives-votes = tener votos que usar o vender
