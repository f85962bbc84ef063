goal =
    Tu gouvernes une cité en ruine, en Gaule. Pendant { $rounds } manches, tu choisis des cartes, construis des
    bâtiments et repousses les Gaulois. Qui a le plus de prestige l’emporte.
draft-title = 1. Draft
draft-text =
    À tour de rôle, chacun choisit une pioche ; jusqu’à { $twiceUpToSeats } joueurs, chacun choisit deux fois. Une
    pioche peut être choisie { $markers } fois par manche.
    { $faceUp ->
        [one] On en tire { $faceUp } carte face visible
       *[other] On en tire { $faceUp } cartes face visible
    }
    et { $faceDown } face cachée, et chacun en prend une, en commençant par qui l’a choisie.
draft-taking =
    Les bâtiments et les cartes Sénat vont dans ta main. Une carte Production rapporte aussitôt : sa moitié haute à qui
    a choisi la pioche, le Quaestor, et sa moitié basse aux autres. Ce qui dépasse ton stock ou manque dans la réserve
    est perdu. Sans ton entrepôt, tu ne stockes que { $storageWithoutWarehouse } de chaque matériau.
play-title = 2. Pose
play-text =
    À ton tour, joue autant de cartes que tu peux en payer. Le coût figure sur le bord gauche de la carte, et le
    prestige d’un bâtiment dans la couronne. Un bâtiment marqué 1× ne peut exister qu’une fois par cité. Pour
    { $materialPrice } or, tu peux acheter un bois ou une pierre, mais jamais d’argile. Ensuite, chacun se défausse pour
    garder au plus { $handLimit } cartes.
fight-title = 3. Combat
fight-text =
    { $fightCount ->
        [0] Les Gaulois n’attaquent à aucune manche.
        [one] Les Gaulois attaquent à la manche { $fights }.
       *[other] Les Gaulois attaquent aux manches { $fights }.
    }
    Chacun engage en secret un jeton de combat. Un jeton compte pour la cité de sa couleur, et personne n’apprend qui
    l’a joué. Ta force vaut moral + défense + armée + les jetons de ta couleur. Si elle atteint celle des Gaulois, ta
    cité résiste.
fight-penalty =
    Sinon, tu subis la première pénalité de leur carte que tu peux payer en entier, ou à défaut { $fallbackPenalties }.
    Un bâtiment détruit retourne dans ta main.
upkeep-title = 4. Entretien
upkeep-text =
    Tu perds { $upkeep }, mais le moral et la défense ne descendent jamais sous { $moraleFloor } et { $defenceFloor }.
    Tu paies { $tax } or d’impôt ou, si tu ne peux pas, tu perds { $unpaidTaxPenalty } de prestige.
activate-title = 5. Activation
activate-text =
    Les bâtiments à l’illustration ambrée sont sans effet tant que tu ne les actives pas, pour { $activationPrestige }
    de prestige chacun. Puis tous tes bâtiments versent leur revenu, et le joueur suivant commence la nouvelle manche.
end-title = Fin de la partie
end-text =
    Après la dernière manche, chacun joue des cartes une dernière fois.
    { $hasGlory ->
        [true] Puis ta meilleure carte { $glory } compte, et chaque lot de { $goldPerPrestige } or vaut 1 de prestige.
       *[false] Puis chaque lot de { $goldPerPrestige } or vaut 1 de prestige.
    }
    En cas d’égalité, l’avantage va à qui a construit le bâtiment emblématique de sa cité ({ $personal }), puis on
    compare l’or restant, les matériaux et le moral.
cards = Les cartes
rulings = Arbitrages
origins-title = D’où vient le matériel
origins-text =
    Le responsable du serveur peut saisir sa propre boîte. Dans le matériel standard, le nombre d’exemplaires, les
    coûts, le prestige et les effets des bâtiments et des cartes Sénat sont ceux que décrit le livret de règles, Strata
    et Aurifex ne sont pas uniques, et les cités portent les noms du jeu édité. Sont de notre invention, et peuvent
    différer de la boîte : les cartes Production et Bellum, les valeurs de Commercium, Patronus et Gloria, les
    catégories des bâtiments, les jetons de combat communs, le haut des pistes et la dotation de départ de chacun.
credits =
    Provincia Romana est un jeu de Pierluigi Frumusa (Stratelibri, 2014). Ceci est une adaptation de fans, non
    officielle, avec ses propres textes et illustrations.

caption-piles = Les trois pioches, chacune avec ses marqueurs d’action.
caption-halves = Cette carte donne { $upper } au Quaestor, et { $lower } aux autres.
caption-anatomy =
    { $name } coûte { $cost }, à gauche, et vaut { $prestige }, dans la couronne. En bas figurent son effet et sa
    catégorie.
caption-fight = { $sum } et un jeton +1 font une force de { $strength }. C’est autant que ces Gaulois : la cité résiste.
caption-activation = { $name } avant et après son activation pour { $price }.

ruling-setup = Le premier joueur et les cités sont tirés au sort.
ruling-supply =
    L’or est illimité. Si la réserve ne suffit pas, elle sert les joueurs dans l’ordre du tour. Ce qui dépasse ton stock
    ou manque dans la réserve est perdu, même lors d’un achat ou d’un échange.
ruling-shortPile =
    Une pioche trop courte donne ce qu’elle a, d’abord les cartes face visible. Une pioche vide ne peut pas être
    choisie, et qui n’a aucune pioche à choisir passe son tour.
ruling-unseen =
    Les cartes face cachée que personne ne prend, et celles défaussées pour la limite de main, restent secrètes. Une
    carte Production face cachée est révélée quand elle rapporte.
ruling-endingTurn =
    Tu termines toi-même la phase 2, même sans rien pouvoir jouer, pour que personne ne le devine. Si tout le monde voit
    que tu n’as qu’un coup possible, il est joué pour toi.
ruling-prestige = Le prestige peut être négatif, et tu peux activer quel que soit ton score.
ruling-destroyed =
    Un bâtiment détruit revient inactif. Son prestige et ses effets permanents cessent ; ce qu’il a donné une fois reste
    acquis, et il le redonne s’il est reconstruit.
ruling-warehouse =
    Quand l’entrepôt tombe, les matériaux en trop sont aussitôt perdus. Il compte dans la limite de main et ne peut pas
    être défaussé.
ruling-discount = Un bâtiment profite d’une seule réduction au plus, à ton choix.
ruling-glory = Tu peux jouer une deuxième carte { $glory }, mais seule la meilleure compte.
ruling-relief = La carte { $relief } vaut pour la manche où elle est jouée.
ruling-extortion = La cible de la carte { $extortion } paie l’impôt normal à chaque manche, jamais davantage.
ruling-paying =
    L’impôt et les pénalités se paient dès qu’on peut les payer en entier. Le perdant choisit quel bâtiment de la
    catégorie indiquée tombe. On ne peut pas payer en moral au-dessous de son minimum.
ruling-protection =
    Jouer { $protection } annule une destruction, et la pénalité compte comme payée. La question est posée à quiconque a
    en main une carte Sénat, n’importe laquelle, et de quoi payer ce coût.
ruling-conspiracy = La carte { $conspiracy } peut frapper tout bâtiment, même l’entrepôt.
ruling-foresight =
    Si la pioche est trop courte, la carte { $foresight } la complète avec la défausse mélangée. Seul son joueur voit
    les cartes et leur nouvel ordre.
ruling-activation =
    En phase 5, chacun à son tour active, puis perçoit ses revenus. La dernière pose commence par le premier joueur de
    la dernière manche.
ruling-goldTie = Le départage à l’or compte les pièces qui restent après la conversion.
