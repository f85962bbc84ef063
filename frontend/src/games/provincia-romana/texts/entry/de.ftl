title = Provincia Romana
blurb = Wähle Karten, umwirb den Senat und baue die prächtigste Stadt Galliens, ehe die Gallier kommen.
