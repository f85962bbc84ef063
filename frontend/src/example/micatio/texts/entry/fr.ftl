title = Micatio
blurb = Cache quelques doigts, et espère que le dé sera d’accord.
rounds = Manches
