join = Zum Anruf
link = Link zu eurem Anruf
pin = Anheften
pinned = Der Link steht über dem Chat. Nur wer einen Platz hat, sieht ihn.
removed = Der Link ist entfernt.
