talks = Este turno
motion =
    { $who } pide votos para ir de { $from } a { $to } ({ $prize }).
    { $many ->
        [0] { $tally }.
       *[other] { $tally }, y espera a { $asked }.
    }
terms =
    { $given ->
        [0] { $who } pide a { $to } { $take } sin dar nada.
       *[other] { $who } da a { $to } { $give } a cambio de { $take }.
    }
you = Tu familia
holding = Tienes { $tokens }: { $sum } en total.
aside = Has apartado { $tokens } para tus ofertas y tratos.
paths = Adónde puedes avanzar
openPath = De { $from } a { $to }. { $how }. { $outcome }
closedPath = De { $from } a { $to }. { $why }
race = La carrera hacia el Senado
senate =
    { $taken ->
        [0] Escaños del Senado ocupados: { $taken } de { $seats }.
        [1] Escaños del Senado ocupados: { $taken } de { $seats }, por { $who }.
       *[other] Escaños del Senado ocupados: { $taken } de { $seats }, por { $who }, en este orden.
    }
banked = { $who } lleva { $n }
seatedIn =
    { $n ->
        [one] { $n } senador en { $committee }
       *[other] { $n } senadores en { $committee }
    }
column-committee = Comisión
column-seats = Escaños
column-votes = Votos para salir
column-paths = Lleva a
entry = entrada
byCaesar = César: sin votos ni laurel
noLaurel = sin laurel
supplies = César y las reservas
