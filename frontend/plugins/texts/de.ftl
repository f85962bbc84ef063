description = Römische Brettspiele, die du mit Freunden im Browser spielst.
needsScript = Ludi Romani braucht JavaScript.
tooOld = Dieser Browser ist zu alt für diese Spiele. Aktualisiere ihn, oder öffne den Link auf einem anderen Gerät. Die Spiele brauchen mindestens:
