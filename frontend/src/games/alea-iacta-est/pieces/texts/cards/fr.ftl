name-conqueror = Conquérant
name-cartographer = Cartographe
name-patron = Protecteur
name-favourite = Favori de Fortuna
name-matchmaker = Marieuse
name-matrons = Matrones
name-fathers = Pères
name-orator = Orateur
name-thrift = Épargne
name-garrison = Garnison
name-outposts = Avant-postes
name-hospitality = Hospitalité
name-triumph = Triomphe
fixed =
    { $points ->
        [one] { $points } point.
       *[other] { $points } points.
    }
bonus =
    { $points ->
        [one] { $points } point { $perThing }.
       *[other] { $points } points { $perThing }.
    }
limitedBonus =
    { $points ->
        [one] { $points } point { $perThing }, { $most } au plus.
       *[other] { $points } points { $perThing }, { $most } au plus.
    }
per-provinces =
    { $n ->
        [one] par tuile Province
       *[other] pour { $n } tuiles Province
    }
per-minor_provinces =
    { $n ->
        [one] par province de valeur { $values }
       *[other] pour { $n } provinces de valeur { $values }
    }
per-colours =
    { $n ->
        [one] par couleur parmi tes tuiles Province
       *[other] pour { $n } couleurs parmi tes tuiles Province
    }
per-patricians =
    { $n ->
        [one] par patricien, logé ou non
       *[other] pour { $n } patriciens, logés ou non
    }
per-fortuna_tiles =
    { $n ->
        [one] par tuile Fortuna
       *[other] pour { $n } tuiles Fortuna
    }
per-cards =
    { $n ->
        [one] par carte Sénat, celle-ci comprise
       *[other] pour { $n } cartes Sénat, celle-ci comprise
    }
per-chips =
    { $n ->
        [one] par jeton, en plus de sa valeur
       *[other] pour { $n } jetons, en plus de leur valeur
    }
per-couples =
    { $n ->
        [one] par couple logé
       *[other] pour { $n } couples logés
    }
per-housed_women =
    { $n ->
        [one] par femme logée
       *[other] pour { $n } femmes logées
    }
per-housed_men =
    { $n ->
        [one] par homme logé
       *[other] pour { $n } hommes logés
    }
per-unhoused =
    { $n ->
        [one] par patricien sans logis
       *[other] pour { $n } patriciens sans logis
    }
per-empty_provinces =
    { $n ->
        [one] par tuile Province vide
       *[other] pour { $n } tuiles Province vides
    }
border =
    Loge une femme et un homme (origine : { $provinces }).
    { $empty ->
        [0] Rapporte { $one } avec un seul, { $both } avec les deux.
       *[other] Rapporte { $empty } vide, { $one } avec un seul, { $both } avec les deux.
    }
