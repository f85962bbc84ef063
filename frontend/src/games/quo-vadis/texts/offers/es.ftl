terms-votes =
    { $n ->
        [one] { $n } voto
       *[other] { $n } votos
    }
terms-pay =
    { $n ->
        [one] { $n } laurel
       *[other] { $n } laureles
    }
terms-withhold = no votar este turno
terms-caesar_on =
    { $will ->
        [true] poner a César en { $path }
       *[false] no poner a César en { $path }
    }
terms-entering =
    { $will ->
        [true] colocar un senador en { $committee }
       *[false] no colocar un senador en { $committee }
    }
terms-advancing =
    { $will ->
        [true] avanzar por { $path }
       *[false] no avanzar por { $path }
    }
terms-support = la promesa de un voto futuro
terms-no_support = la promesa de no apoyar a { $who }
terms-word = la promesa «{ $text }»
nothing = nada
youGive = Tú das
gives = { $who } da
exchange =
    { $given ->
        [0] Pides { $take } sin dar nada.
       *[other] Ofreces { $give } a cambio de { $take }.
    }
cards = Opciones y ofertas
motion = Moción
motionOf = { $who }: { $path }
pledge-support = { $by } a { $to }: un voto futuro
pledge-no_support = { $by } a { $to }: no apoyar a { $who }
pledge-word = { $by } a { $to }: { $text }
votesMissing =
    { $n ->
        [one] Falta { $n } voto
       *[other] Faltan { $n } votos
    }
votesSuffice = Tiene los votos
youAreBound = Tienes los votos. Tu trato te obliga a esta jugada
moverIsBound = Tiene los votos. El trato obliga a ambas partes
bindsYou = En cuanto tengas los votos, debes avanzar.
waitingFor = esperando a { $who }
drop = Desistir<hidden> de la moción para { $path }</hidden>
voteNo = Votar no<hidden> a que { $who } tome { $path }</hidden>
yourPrice = Tu precio
yourPriceBeyond = Tu precio, además de un { $reward } de la reserva
yourCounter = Tu contraoferta
bidTo = Ofrecer a { $who }
usual-free = Gratis
usual-one = 1 laurel
usual-two = 2 laureles
usual-half = Mitad
usual-owed = Me lo debes
iOweYou = Te lo debo
nothingToHalve = Tu recompensa ya es más o menos la mitad de lo que da esta jugada.
notReady = Ahora no puedes pagar eso, o la jugada no deja nada que repartir.
otherTerms = Otra oferta
worstCase =
    { $n ->
        [one] Si no recibes cambio, te cuesta { $n } laurel.
       *[other] Si no recibes cambio, te cuesta { $n } laureles.
    }
cannotPay = No puedes pagar esto. Solo lo sabes tú.
send = Ofrecer
sendTo = Ofrecer<hidden> a { $who }. { $details }</hidden>
accept = Aceptar<hidden> la oferta de { $who }. { $details }</hidden>
counter = Contraoferta<hidden> a la oferta de { $who }.</hidden>
decline = Rechazar<hidden> la oferta de { $who }.</hidden>
revise = Cambiar<hidden> tu oferta a { $who }.</hidden>
withdraw = Retirar<hidden> tu oferta a { $who }.</hidden>
yourOffer = Tu oferta
suggestedOffer = Oferta sugerida
sendSuggested = Hacer esta oferta
offerFrom = Oferta de { $who }
unsent = Sin enviar
resume = Continuar<hidden> tu oferta a { $who }.</hidden>
discard = Descartar<hidden> tu oferta a { $who }.</hidden>
lapsed =
    { $many ->
        [one] Era para un turno o una moción que ya pasó: { $terms }.
       *[other] Eran para un turno o una moción que ya pasó: { $terms }.
    }
leaveOut = Omitir
dealIfUsed = Trato, si la jugada lo usa
dealIfCarried = Trato, si se reúnen los votos
dealDue = Trato, se salda con la jugada
dealInForce = Trato para este turno
promises = Promesas
standings-open = pendiente
standings-kept = cumplida
standings-broken = rota
newOffer = Hacer una oferta
counterOffer = Contraoferta
changeOffer = Cambiar tu oferta
partner = Para
binding = Vinculante
notBinding = Solo promesas
amount-laurels = Laureles
controls-withhold = No votar este turno
controls-caesar = César
controls-move = Este turno
controls-support = Un voto futuro
controls-noSupport = No apoyar a
controls-word = Una promesa con tus palabras
none = Nada acordado
place =
    { $will ->
        [true] en { $path }
       *[false] no en { $path }
    }
onRecord = Estas palabras quedan en el acta de la partida hasta que elimines tu identidad.
chooseTerms = Empuja laureles hacia quien los recibe o añade más condiciones.
withTheMove = En cuanto basten los votos, hay que hacer la jugada y saldar este trato.
ifTheMoveUsesIt = Solo tiene efecto si quien tiene el turno usa estos votos.
onAcceptance = Tiene efecto en cuanto se acepte.
moreTerms = Más condiciones
pull = Laureles: uno hacia ti
push = Laureles: uno hacia la otra parte
youGet = Recibes { $n }
youPush = Das { $n }
voteOf = Voto { $n } de { $name }
voteNoAndBreak = Romper tu promesa<hidden> y votar no a que { $who } tome { $path }</hidden>
owedVote = Prometiste un voto a { $who }. Si te niegas, rompes esa promesa.
settle-kept = Cumplida<hidden>: { $promise }</hidden>
settle-broken = Rota<hidden>: { $promise }</hidden>
