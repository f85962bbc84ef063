description = Römische Brettspiele, die du mit Freunden im Browser spielst.
needsScript = Ludi Romani braucht JavaScript.
