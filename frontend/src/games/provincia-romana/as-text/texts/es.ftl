round = Ronda { $round } de { $rounds }: { $phase }
over = La partida ha terminado
queue =
    { $many ->
        [one] Falta por jugar: { $names }.
       *[other] Faltan por jugar, en este orden: { $names }.
    }
chooser = { $name } repartió del mazo «{ $deck }».
found = Los primeros edificios del mazo
threat = En peligro en la ciudad de { $name }: { $buildings }.
ownCity = Tu ciudad
cityOf = La ciudad de { $name }
cities = Todas las ciudades
player = Jugador
gauls = Fuerza { $strength }. Castigo: { $penalties }.
ownStrength = Tu fuerza en el próximo combate, sin las fichas: { $n }.
stand = { $name }: fuerza { $strength }, con { $terms }.
fromTokens = { $figure } de fichas
