tip-draft =
    <b>Qui a le plus de prestige après { $rounds } manches l’emporte.</b> Prends des cartes gratuitement, paie pour les
    construire et repousse les Gaulois. Maintiens ou survole une carte pour la comprendre.
tip-play =
    <b>Garde { $tax } or pour l’impôt de chaque manche,</b> ou tu perds { $unpaidTaxPenalty } de prestige. Le coût d’une
    carte est à sa gauche, son prestige dans la couronne verte.
tip-activate =
    <b>Les bâtiments ambrés sont sans effet avant d’être activés.</b> Cela coûte { $activationPrestige } de prestige,
    une seule fois, et peut attendre une autre manche.
tip-fight =
    <b>Une cité plus faible que les Gaulois subit une pénalité.</b> Aide-toi ou nuis à un adversaire : personne ne saura
    qui a joué quel jeton.
