round = Round { $round } di { $rounds }: { $phase }
over = La partita è finita
queue =
    { $many ->
        [one] Deve ancora muovere: { $names }.
       *[other] Devono ancora muovere, in quest’ordine: { $names }.
    }
chooser = { $name } ha distribuito dal mazzo { $deck }.
found = Gli edifici in cima al mazzo
threat = A rischio nella città di { $name }: { $buildings }.
ownCity = La tua città
cityOf = La città di { $name }
cities = Tutte le città
player = Giocatore
gauls = Forza { $strength }. Penalità: { $penalties }.
ownStrength = La tua forza nella prossima battaglia, segnalini esclusi: { $n }.
stand = { $name }: forza { $strength }, data da { $terms }.
fromTokens = { $figure } dai segnalini
