first_hand-title = Ta main
first_hand-text = Choisis combien de doigts cacher.
die-title = Le dé
die-text = Qui a choisi le même nombre marque un point.
