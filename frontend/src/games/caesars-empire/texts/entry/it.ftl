title = Caesar’s Empire
blurb = Apri la strada verso città lontane, raccogline i tesori e guadagna ogni volta che gli altri usano le tue strade.
option-all_treasures-label = Tesori sbilanciati
option-all_treasures-hint = I tesori si pescano dall’intera riserva, quindi alcuni tipi possono scarseggiare. Solo sulla mappa piccola, che ha meno posti.
option-whole_regions-label = Regioni intere
option-whole_regions-hint = Chi possiede tutte le città di una regione le conta tutte. Solo sulla mappa piccola, che ha meno posti.
