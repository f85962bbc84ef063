table = Quo Vadis?
committees = Commissions
token =
    { $caesar ->
        [true] laurier de valeur { $value } avec César
       *[false] laurier de valeur { $value }
    }
tokens =
    { $n ->
        [one] un laurier de valeur { $values }
       *[other] des lauriers de valeur { $values }
    }
path = le chemin entre { $from } et { $to }
committee-seats =
    { $n ->
        [one] { $name } : { $n } siège.
       *[other] { $name } : { $n } sièges.
    }
committee-entry = Les sénateurs entrent en jeu ici.
committee-senate = La partie s’achève quand tous sont pris.
committee-votes =
    { $n ->
        [0] On en part sans voix.
       *[other] Pour en partir, il faut { $n } voix parmi les autres qui y siègent.
    }
committee-occupants = { $name } : { $occupants }
yours = { $n } à toi
theirs =
    { $n ->
        [1] { $name }
       *[other] { $n } à { $name }
    }
free =
    { $n ->
        [0] complet
        [one] { $n } siège libre
       *[other] { $n } sièges libres
    }
can-enter = Placer un sénateur
can-recall = Reprendre un sénateur
can-advance = Avancer vers { $to }
can-name_motion = Demander des voix pour aller à { $to }
pickUpCaesar = Prendre César
putCaesarHere = Poser César ici
space-empty = Entre { $from } et { $to } : pas de laurier.
space-laurel =
    { $caesar ->
        [true] Entre { $from } et { $to } : un { token }. Qui le gagne peut aussi déplacer César.
       *[false] Entre { $from } et { $to } : un { token }.
    }
space-caesar =
    { $covers ->
        [true] Entre { $from } et { $to } : César recouvre un { token }.
       *[false] Entre { $from } et { $to } : César.
    }
    Ce chemin ne demande aucune voix et ne donne aucun laurier.
breach = { $by } trahit une promesse faite à { $to } !
