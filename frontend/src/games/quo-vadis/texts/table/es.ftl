prompts-choose = Elige una comisión iluminada o a César.
prompts-chooseSpace = Elige la casilla de laurel para César.
prompts-caesarToo = Puedes mover a César: elige una casilla de laurel.
prompts-chooseRecall = Retira uno de tus senadores.
prompts-othersRecall = Se retiran senadores para la próxima partida.
prompts-haggle = Acuerda un precio o haz otra cosa.
prompts-bound = Tu trato te obliga: haz la jugada acordada.
prompts-othersBound = { $who } tiene los votos y debe hacer la jugada.
agreedMove = Acordado: { $move }
pricedMove =
    { $mayOverpay ->
        [true] { $move }. Pagas entre { $n } y { $most }.
       *[false] { $move }. Pagas { $n }.
    }
prompts-joinIn = Hay votos en venta. Cualquiera puede intervenir.
prompts-wait = Toca un senador rival para hacer una oferta.
prompts-asked = { $who } pide tu voto.
prompts-offer = { $who } te hace una oferta.
prompts-offers = { $n } ofertas esperan tu respuesta.
chosen-enter = Un senador nuevo en { $committee }
chosen-recall = Un senador menos en { $committee }
chosen-advance =
    { $wins ->
        [true] A { $to }, por un { $prize }
       *[false] A { $to }
    }
chosen-move_caesar = César en { $path }
confirm-enter = Colocar<hidden> un senador en { $committee }</hidden>
confirm-recall = Retirar<hidden> un senador de { $committee }</hidden>
confirm-advance = Avanzar<hidden> de { $from } a { $to }. { $how }. { $outcome }</hidden>
confirm-name_motion = Pedir votos<hidden> para ir de { $from } a { $to }. { $how }. { $outcome }</hidden>
confirm-move_caesar = Mover a César<hidden> y ponerlo en { $path }</hidden>
leaveCaesar = No moverlo
enterHere = Colocar aquí un senador
recallHere = Retirar un senador
advanceTo = Avanzar a { $committee }
needsVotes =
    { $n ->
        [one] Falta { $n } voto: pídelo a { $voters }
       *[other] Faltan { $n } votos: pídelos a { $voters }
    }
askAnyway = Pedir votos a { $voters } de todos modos
withVotesOf = Con el apoyo de { $voters }
ownVotes = Tus senadores votan por ti
noVotes = No requiere votos
byCaesar = Con César: sin votos ni laurel
wins = Ganas un { $laurel }.
winsNothing = No ganas ningún laurel.
youPay =
    { $n ->
        [one] Pagas { $n } laurel.
       *[other] Pagas { $n } laureles.
    }
youPayUpTo =
    { $n ->
        [one] Pagas { $n } laurel, o hasta { $most } si no recibes cambio.
       *[other] Pagas { $n } laureles, o hasta { $most } si no recibes cambio.
    }
motionOpen = Ya estás pidiendo los votos.
idle =
    { $laps ->
        [one] Nadie avanza. Si no se coloca ni avanza un senador, la partida se puntúa dentro de { $laps } vuelta.
       *[other] Nadie avanza. Si no se coloca ni avanza un senador, la partida se puntúa dentro de { $laps } vueltas.
    }
primerAim = Asciende al Senado negociando votos y laureles. Cuando se llene, gana quien tenga más laureles y un senador en él.
primerTitle = Una acción por turno
primer-senator = Coloca un senador donde haya escalinata.
primer-advance = Avanza uno. Salir de una comisión requiere los votos que indica su esquina.
primer-caesar = Mueve a César. Su camino: sin votos ni laureles.
yourLaurels = Tus laureles
noLaurels = Aún sin laureles
held =
    { $aside ->
        [0] Tienes { $n }, boca abajo.
       *[other] Tienes { $n }, boca abajo. Has apartado { $aside } para tus ofertas y tratos.
    }
reserve =
    { $n ->
        [one] { $n } senador por colocar
       *[other] { $n } senadores por colocar
    }
rewardsLeft =
    { $n ->
        [one] Queda { $n } laurel de { $value } para recompensar votos
       *[other] Quedan { $n } laureles de { $value } para recompensar votos
    }
faceDownLeft =
    { $n ->
        [one] Queda { $n } laurel boca abajo
       *[other] Quedan { $n } laureles boca abajo
    }
gameOf = Partida { $game } de { $games }
offer = Oferta
makeOffer = Hacer una oferta
inSenate = Escaños en el Senado, por orden de llegada
promises-kept = Promesas cumplidas
promises-broken = Promesas rotas
banked =
    { $n ->
        [one] { $n } anotado
       *[other] { $n } anotados
    }
categories-paths = Caminos
categories-votes = Votos dados
categories-deals = Tratos
categories-forfeited = Fuera del Senado
verdict-filled = El Senado está completo.
verdict-stalled = Nadie avanzó, así que la partida se puntuó tal como estaba.
verdict-single = De las familias del Senado, gana la que tiene más laureles.
verdict-nobody = Los laureles solo cuentan con un senador en el Senado. Nadie llegó, así que no gana nadie.
verdict-emptySenate = El Senado está vacío. Con las reglas de esta partida, decidieron solo los laureles.
verdict-election = Los laureles de cada partida solo contaron para las familias de su Senado, y deciden los totales.
verdict-outside = Sin un senador allí, los laureles no valen nada: último puesto para { $who }.
tie-arrival = { $first } y { $second } empatan. { $first } queda por delante por haber llegado antes al Senado.
tie-seated = { $first } y { $second } empatan. { $first } queda por delante por tener un senador en el último Senado.
tie-seatedEarlier = { $first } y { $second } empatan. { $first } queda por delante por haber tenido un senador en un Senado anterior.
tie-shared = { $first } y { $second } empatan y no están en el Senado, así que comparten el puesto.
verdict-places = Escaños del Senado
verdict-laurels = Laureles
verdict-forfeited = { $n }, sin contar
verdict-game = Partida { $n }
allCards = Promesas, tratos y ofertas ajenas: { $n } en curso
