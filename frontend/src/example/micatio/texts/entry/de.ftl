title = Micatio
blurb = Verbirg ein paar Finger und hoffe, dass der Würfel sie trifft.
rounds = Runden
