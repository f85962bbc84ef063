title = Caesar's Empire
blurb = Pave la voie vers des cités lointaines, amasse leurs trésors et marque dès qu’on emprunte tes routes.
option-all_treasures-label = Trésors inégaux
option-all_treasures-hint =
    Les trésors sont tirés de la réserve complète : certaines sortes peuvent être rares. Seulement sur la petite carte,
    qui accueille moins de joueurs.
option-whole_regions-label = Régions entières
option-whole_regions-hint =
    Qui possède toutes les cités d’une région les compte toutes. Seulement sur la petite carte, qui accueille moins de
    joueurs.
