title = Micatio
blurb = Hide some fingers, and hope that the die agrees.
rounds = Rounds
