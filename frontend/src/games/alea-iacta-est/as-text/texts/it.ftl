rolled = { $who } ha ottenuto { $faces }.
chooses-choosing_card = { $who } sceglie una carta Senato.
chooses-choosing_province = { $who } sceglie una provincia.
chooses-choosing_patrician = { $who } sceglie un patrizio.
lastLap = Questo è l’ultimo giro.
started = { $who } ha iniziato questo round.
options = Che cosa puoi piazzare
yourChoice = Che cosa puoi prendere
freeColumns = Colonne libere: { $free } su { $all }.
cardsOnOffer =
    { $n ->
        [one] C’è { $n } carta in palio.
       *[other] Ci sono { $n } carte in palio.
    }
players = I giocatori in breve
column-player = Giocatore
column-points = Punti
column-dice = Dadi in mano
column-chips = Gettoni
holdingsOf = Possedimenti di { $who }
houses = Ospita { $residents }.
empty = Vuota.
room-woman = C’è posto per una donna.
room-man = C’è posto per un uomo.
secretTiles = Pescate in questo round e ancora segrete
