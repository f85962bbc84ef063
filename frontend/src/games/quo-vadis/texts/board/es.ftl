table = Quo Vadis?
committees = Comisiones
token =
    { $caesar ->
        [true] laurel de { $value } con César
       *[false] laurel de { $value }
    }
tokens =
    { $n ->
        [one] un laurel de { $values }
       *[other] laureles de { $values }
    }
path = el camino de { $from } a { $to }
committee-seats =
    { $n ->
        [one] { $name }: { $n } escaño.
       *[other] { $name }: { $n } escaños.
    }
committee-entry = Aquí se colocan los senadores.
committee-senate = La partida termina cuando se ocupan todos.
committee-votes =
    { $n ->
        [0] Salir no requiere votos.
        [one] Salir requiere { $n } voto de otro senador de aquí.
       *[other] Salir requiere { $n } votos de otros senadores de aquí.
    }
committee-occupants = { $name }: { $occupants }
yours =
    { $n ->
        [one] { $n } tuyo
       *[other] { $n } tuyos
    }
theirs =
    { $n ->
        [1] { $name }
       *[other] { $name } con { $n }
    }
free =
    { $n ->
        [0] sin escaños libres
        [one] { $n } escaño libre
       *[other] { $n } escaños libres
    }
can-enter = Colocar un senador
can-recall = Retirar un senador
can-advance = Avanzar a { $to }
can-name_motion = Pedir votos para ir a { $to }
pickUpCaesar = Levantar a César
putCaesarHere = Poner aquí a César
space-empty = De { $from } a { $to }: sin laurel.
space-laurel =
    { $caesar ->
        [true] De { $from } a { $to }: un { token }. Quien lo gane podrá además mover a César.
       *[false] De { $from } a { $to }: un { token }.
    }
space-caesar =
    { $covers ->
        [true] De { $from } a { $to }: César tapa un { token }.
       *[false] De { $from } a { $to }: César.
    }
    Este camino no requiere votos ni da laureles.
breach = ¡{ $by } rompe su promesa a { $to }!
