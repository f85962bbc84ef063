round = Manche { $round } sur { $rounds } : { $phase }
over = La partie est terminée
queue =
    { $many ->
        [one] Doit encore jouer : { $names }.
       *[other] Doivent encore jouer, dans cet ordre : { $names }.
    }
chooser = { $name } a choisi la pioche { $deck }.
found = Les bâtiments du dessus
threat = En danger dans la cité de { $name } : { $buildings }.
ownCity = Ta cité
cityOf = La cité de { $name }
cities = Toutes les cités
player = Joueur
gauls = Force { $strength }. Pénalité : { $penalties }.
ownStrength = Ta force au prochain combat, avant les jetons : { $n }.
stand = { $name } : force { $strength }, avec { $terms }.
fromTokens = { $figure } en jetons
