join = Entra in chiamata
link = Link della chiamata
pin = Fissa
pinned = Il link è fissato sopra la chat. Lo vede solo chi ha un posto.
removed = Il link è stato rimosso.
