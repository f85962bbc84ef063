starts = Le sort désigne { $who } pour commencer.
opens = { $who } ouvre la partie { $game }.
enters = { $who } place un sénateur à { $committee }.
recalls = { $who } reprend un sénateur à { $committee }.
advances =
    { $wins ->
        [true] { $who } quitte { $from } pour { $to } et gagne un { $prize }.
       *[false] { $who } quitte { $from } pour { $to }.
    }
passesCaesar = { $who } quitte { $from } pour { $to } grâce à César.
votedFor =
    { $n ->
        [0] { $who } vote pour.
       *[other] { $who } vote pour et gagne { $rewards }.
    }
movesCaesar = { $who } déplace César sur { $path }.
asks = { $who } demande des voix pour avancer depuis { $from } vers { $to }.
refuses = { $who } refuse sa voix.
drops = { $who } retire sa motion.
offers = { $who } propose à { $to } : { $give } contre { $take }.
counters = { $who } fait une contre-offre à { $to } : { $give } contre { $take }.
accepts = { $who } conclut l’accord avec { $author }.
declines = { $who } refuse l’offre de { $author }.
withdraws = { $who } retire une offre.
overtaken = Cela rend caduque une offre de { $who }.
pays =
    { $n ->
        [one] { $who } paie { $n } laurier à { $to }.
       *[other] { $who } paie { $n } lauriers à { $to }.
    }
tokens =
    { $returned ->
        [0] Entre vous deux : { $who } donne { $given }.
       *[other] Entre vous deux : { $who } donne { $given } et récupère { $change }.
    }
promise-open = { $who } fait à { $to } { $what }.
promise-kept = { $who } tient parole envers { $to } : { $what }.
promise-broken = { $who } trahit sa parole envers { $to } : { $what }.
shown = Chacun montre ses lauriers.
shows =
    { $n ->
        [0] { $who } en a { $sum }.
       *[other] { $who } en a { $sum } : { $tokens }.
    }
idle =
    { $laps ->
        [one] Personne n’avance. On comptera les points dans { $laps } tour de table.
       *[other] Personne n’avance. On comptera les points dans { $laps } tours de table.
    }
senateFull = Le Sénat est au complet.
stalled = Personne n’avançait : on compte les points en l’état.
banks =
    { $n ->
        [one] { $who } a { $n } laurier.
       *[other] { $who } a { $n } lauriers.
    }
forfeits =
    { $n ->
        [one] { $who } a { $n } laurier, mais aucun siège au Sénat.
       *[other] { $who } a { $n } lauriers, mais aucun siège au Sénat.
    }
