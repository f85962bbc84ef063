title = Quo Vadis?
blurb = Porta la tua famiglia al Senato a forza di trattative. Ogni voto ha un prezzo, e promettere non costa nulla.
options-limited_rewards-label = Meno ricompense
options-limited_rewards-hint = Meno sono i giocatori, meno allori ci sono per ricompensare i voti.
options-showing-label = Allori in mostra
options-showing-hint = Tutti mostrano i loro allori dopo ciascuno dei primi arrivi nel Senato.
options-election-label = Elezione consolare
options-election-hint = Più partite di fila, di solito tre. Vince chi incassa più allori in tutto.
