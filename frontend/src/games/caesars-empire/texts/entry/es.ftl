title = Caesar's Empire
blurb = Tiende calzadas hasta ciudades lejanas, reúne sus tesoros y puntúa cada vez que otros pasen por ellas.
option-all_treasures-label = Tesoros desiguales
option-all_treasures-hint =
    Los tesoros salen de la reserva completa, así que algunos tipos pueden escasear. Solo en el mapa pequeño, que
    admite menos jugadores.
option-whole_regions-label = Regiones completas
option-whole_regions-hint =
    Quien tenga todas las ciudades de una región las puntúa todas. Solo en el mapa pequeño, que admite menos jugadores.
