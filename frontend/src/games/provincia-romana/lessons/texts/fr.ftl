goal-title = Voici ta cité
goal-text =
    { $rounds ->
        [one] Pendant { $rounds } manche, tu prends des cartes, tu les construis et tu repousses les Gaulois.
       *[other] Pendant { $rounds } manches, tu prends des cartes, tu les construis et tu repousses les Gaulois.
    }
    Les bâtiments donnent du prestige, et qui en a le plus l’emporte.
stock-title = Tes ressources
stock-text =
    Tu paies les cartes en argile, bois, pierre et or. Ton entrepôt contient jusqu’à { $room } de chaque matériau.
piles-title = Chaque manche s’ouvre sur un draft
piles-text =
    { $twice ->
        [true] À tour de rôle, chacun choisit une pioche, deux fois par manche.
       *[false] À tour de rôle, chacun choisit une pioche.
    }
    On en tire { $faceUp } cartes face visible et { $faceDown } face cachée, et chacun en prend une gratuitement.
draft-title = Choisis tes cartes
draft-text =
    Choisis une carte ou une pioche éclairée, et confirme en haut. Maintiens ou survole une carte pour la comprendre.
    Celle en pointillés est un bon choix.
costs-title = Joue maintenant tes cartes
costs-text =
    Tu peux jouer autant de cartes que tu peux en payer. Le coût d’une carte est à sa gauche, et le prestige d’un
    bâtiment dans sa couronne.
tax-title = Garde de l’or pour l’impôt
tax-text =
    Chaque manche se termine par un impôt de { $tax } or. Si tu ne peux pas payer, tu perds { $unpaidTaxPenalty } de
    prestige.
play-title = Construis, ou économise
play-text =
    Choisis une carte éclairée et confirme, ou garde cartes et ressources pour une autre manche. Quand tu as fini,
    termine ton tour en haut.
upkeep-title = L’entretien
upkeep-text =
    En plus de l’impôt, chaque cité perd { $upkeep } par manche. Certaines cartes en redonnent. Puis le joueur suivant
    commence une nouvelle manche.
gauls-title = Les Gaulois arrivent
gauls-text =
    { $fightCount ->
        [one] Ils attaquent à la manche { $fights }.
       *[other] Ils attaquent aux manches { $fights }.
    }
    Ton moral, ta défense et ton armée réunis doivent égaler leur force, ou tu subis une pénalité.
choose_pile-title = À toi de choisir la pioche
choose_pile-text =
    Qui choisit prend la première carte. Chaque choix consomme un marqueur, et une pioche en a { $markers } par manche.
opes-title = La production rapporte aussitôt
opes-text =
    Qui a choisi la pioche est le Quaestor, et reçoit la moitié haute de sa carte. Les autres reçoivent la moitié basse
    de la leur.
buildings-title = Les bâtiments vont dans ta main
buildings-text = Ils ne comptent qu’une fois payés et construits. Sous chaque carte, tu vois ce qui te manque encore.
senate-title = Les cartes Sénat vont dans ta main
senate-text = Jouées plus tard, elles apportent faveurs, échanges et complots. Chacune indique son effet.
market-title = Le marché
market-text =
    Pour { $materialPrice } or, tu achètes un bois ou une pierre, mais jamais d’argile. Sous une carte, un bouton achète
    juste ce qui manque.
barred-title = Tout ne se construit pas
barred-text =
    Un bâtiment marqué 1× ne peut exister qu’une fois dans ta cité. Et parmi les bâtiments emblématiques, tu ne peux
    construire que celui de ton plateau.
discount-title = Tu as une réduction
discount-text =
    Chacun de tes bâtiments coûte moins cher, et tu choisis quoi économiser. Les réductions ne se cumulent pas.
full_store-title = Des ressources sont perdues
full_store-text =
    Tu ne reçois que ce que la réserve a encore et que tu peux stocker : { $room } de chaque matériau, ou
    { $storageWithoutWarehouse } sans ton entrepôt. Le reste est perdu, même lors d’un échange.
discard-title = La limite de main
discard-text =
    { $handLimit ->
        [one] Quand tout le monde a joué, tu peux garder au plus { $handLimit } carte.
       *[other] Quand tout le monde a joué, tu peux garder au plus { $handLimit } cartes.
    }
    Choisis lesquelles défausser.
activate-title = Certains bâtiments s’activent
activate-text =
    L’effet d’un bâtiment ambré ne commence qu’à son activation. Elle coûte { $activationPrestige } de prestige, une
    seule fois, et peut attendre une autre manche.
income-title = Les revenus
income-text = Un de tes bâtiments vient de produire. Il le fait à la fin de chaque manche, tant qu’il est debout.
tokens-title = Engage un jeton en secret
tokens-text =
    Il compte pour la cité de sa couleur, peu importe qui le joue. Aide-toi ou nuis à un adversaire : personne ne saura
    qui a joué quoi. Chaque jeton sert une fois.
fight-title = Le combat
fight-text =
    Chaque cité additionne moral, défense, armée et jetons de sa couleur. Elle résiste si le total atteint la force des
    Gaulois.
defeat-title = Ta cité était trop faible
defeat-text =
    Tu subis la première pénalité des Gaulois que tu peux payer en entier. Moral, défense et armée te protégeront la
    prochaine fois.
threatened-title = Un bâtiment est en danger
threatened-text = Seule une carte Sénat qui protège les bâtiments peut le sauver. Sinon, choisis lequel sacrifier.
destroyed-title = Ton bâtiment a été détruit
destroyed-text =
    Il revient dans ta main, et tu perds son prestige et ses effets permanents. Tu peux payer pour le reconstruire.
last_play-title = La dernière pose
last_play-text =
    Joue ce que tu peux encore.
    { $hasGlory ->
        [true] Puis ta meilleure carte { $glory } compte, et chaque lot de { $goldPerPrestige } or vaut 1 de prestige.
       *[false] Puis chaque lot de { $goldPerPrestige } or vaut 1 de prestige.
    }
    En cas d’égalité, le bâtiment emblématique départage, puis l’or, les matériaux et le moral.
