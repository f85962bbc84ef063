title = Micatio
blurb = Esconde unos dedos y confía en que el dado coincida.
rounds = Rondas
