takeBack = Zurücknehmen
prospect-free = Nimm deinen letzten Zug zurück
prospect-ask = Bitte die anderen, deinen letzten Zug zurücknehmen zu dürfen
