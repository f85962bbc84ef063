name-easy = Leicht
name-normal = Normal
name-hard = Stark
compared = Leichte Bots spielen nach Laune, normale nach Faustregeln, starke denken voraus. Keiner schummelt.
meaning-easy = Leichte Bots spielen nach Laune. Gut für die erste Partie.
meaning-normal = Normale Bots spielen nach soliden Faustregeln.
meaning-hard = Starke Bots denken voraus, sehen aber nicht mehr als ein Mensch am Tisch.
