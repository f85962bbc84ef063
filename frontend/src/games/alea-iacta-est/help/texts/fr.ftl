title-turn = Ton tour
title-score = Le score final
title-cards = Les cartes Sénat
title-rulings = Les arbitrages à cette table
title-keys = Au clavier
title-origin = D’où vient ce jeu
aim =
    Dans les bâtiments de Rome, tes dés se disputent provinces, patriciens, cartes Sénat et faveurs de Fortuna. Un
    patricien ne rapporte que si tu peux le loger dans une province de sa couleur. Qui a le plus de points l’emporte.
turn =
    { $dice_per_player ->
        [one] Tu commences chaque manche avec { $dice_per_player } dé.
       *[other] Tu commences chaque manche avec { $dice_per_player } dés.
    }
    Ceux qui te restent sont lancés, et tu dois en placer au moins un, dans <b>un seul bâtiment et d’une seule
    façon</b>. Avant cela, chaque jeton payé relance les dés de ton choix. Dès que quelqu’un a placé son dernier dé, on
    finit le tour de table, puis on décompte les bâtiments dans l’ordre ci-dessous. Le joueur suivant commence alors une
    nouvelle manche.
rerolling = Un jeton relance autant de dés que tu veux.
onlyWith = Seulement dans les parties à { $seats } joueurs.
building-temple =
    Complète tes dés pour en avoir ici exactement un de plus que le joueur en tête, avec un total supérieur. Chaque
    nouveau dé te fait piocher une tuile Fortuna secrète. À la fin de la manche, chacun garde ses meilleures tuiles :
    { $leader_keeps } pour le joueur en tête, { $others_keep } pour les autres. Un dé resté seul au Temple donne une
    deuxième tuile.
building-senate =
    Tu as droit à une seule suite, même d’un seul dé, que tu peux prolonger plus tard par les deux bouts. Deux suites ne
    peuvent jamais être identiques. La plus longue l’emporte, puis la plus haute.
    { $cards_drawn ->
        [one] La meilleure pioche { $cards_drawn } carte Sénat en secret, en garde une et passe le reste au gagnant
            suivant.
       *[other] La meilleure pioche { $cards_drawn } cartes Sénat en secret, en garde une et passe le reste au gagnant
            suivant.
    }
building-castrum =
    Commence un groupe de dés identiques, ou agrandis ton groupe de cette valeur. Deux groupes ne peuvent jamais être
    identiques. Le plus grand l’emporte, puis le plus haut. Dans cet ordre, chaque groupe prend une province, tant qu’il
    en reste.
building-forum =
    Place un dé, ou deux dont le total fait { $forum_pair_sum }. Les petits dés se rangent à gauche, et un nouveau dé
    passe devant ses égaux. Les dés poussés au-delà de la dernière colonne tombent aux Latrines. En partant de la
    gauche, chaque dé prend un patricien.
building-latrine =
    Ici finissent les dés éjectés, jamais placés, ou qui n’ont rien gagné au Sénat ou au Castrum. Chacun rapporte un
    jeton. Si ton lancer ne va nulle part, un de tes dés vient ici.
example-temple = Bleu est en tête avec un total de 9. Rouge doit ajouter deux dés à son 5 et atteindre 10.
example-senate = Avec deux cartes à gagner, 3-4-5 arrive trop tard et ne rapporte que des jetons.
example-castrum = Trois 3 battent deux 6, qui battent deux 5.
example-forum = Le nouveau 3 de Rouge passe devant celui de Jaune. Le prochain petit dé éjectera le 5.
example-latrine = Bleu reçoit deux jetons.
layout-seats = Joueurs
layout-rounds = Manches
layout-cards_won = Cartes Sénat gagnées
layout-provinces = Provinces à gagner
layout-columns = Colonnes et patriciens
housing = Une province avec un couple rapporte { $full }, une province vide { $empty }, et l’homme sans logis rien.
score-provinces =
    Une <b>province</b> loge une femme et un homme de sa couleur ; la province libre, grise, les accepte de toute
    couleur, la même pour les deux. Elle rapporte sa valeur, ou { $empty_province_loses } de moins si personne n’y
    habite.
score-others =
    Les <b>patriciens</b> logés et les <b>tuiles Fortuna</b> rapportent leur valeur, les <b>cartes Sénat</b> ce qu’elles
    indiquent. Tu marques un point par lot de { $chips_per_point } <b>jetons</b>.
score-tie =
    En cas d’égalité, le joueur dont les patriciens sans logis valent le plus l’emporte ; sinon, la victoire est
    partagée.
cards = Elles restent secrètes jusqu’à la fin. Pour une carte qui compte les couleurs, la province libre n’en a pas.
borders =
    Les cartes à deux emblèmes sont des provinces frontalières. Leurs patriciens comptent comme logés, mais ce ne sont
    pas des tuiles Province.
leftOut = Sans le Temple, on retire du jeu { $cards }.
rulings =
    <ul>
    <li>Le premier joueur est tiré au sort. Le serveur lance tes dés au début de ton tour, à la vue de tous.</li>
    <li>Le joueur en tête au Temple peut ajouter un dé aux siens.</li>
    <li>Tu gardes tes plus fortes tuiles Fortuna, et tout le monde voit ce qui est gardé et rendu. Si le tas s’épuise,
    on y mélange les tuiles rendues ; si cela ne suffit pas, tu prends ce qu’il reste.</li>
    <li>Chaque dé que tu places au Forum doit trouver une colonne. Tu peux éjecter les tiens.</li>
    <li>Tu ne peux pas choisir les Latrines, et rien ne t’oblige à dépenser un jeton pour les éviter. Les jetons sont
    illimités.</li>
    <li>Vide, la province libre rapporte { $points }.</li>
    <li>Tes patriciens sont logés automatiquement : au mieux pour les points, puis pour le départage. Jusqu’à la fin,
    les autres voient tes logements et ton score sans tes cartes Sénat.</li>
    <li>Un coup forcé est joué pour toi.</li>
    </ul>
keys =
    Tab mène de tes dés à la relance et aux bâtiments. Les flèches parcourent les dés, les placements et les
    récompenses, Entrée choisit, et Échap recommence.
origin =
    Alea Iacta Est est un jeu de Jeffrey D. Allers et Bernd Eisenstein (alea, 2009). Ceci est une adaptation de fans,
    non officielle. Dans le matériel standard, dés, provinces, patriciens et tuiles Fortuna sont conformes au livret de
    règles. <b>Ses cartes Sénat sont de notre invention</b>, car il nous manque la fiche qui explique les originales. Le
    nom Gallia, toutes les couleurs sauf le vert de Germania et les dessins sont aussi de nous. Un responsable de
    serveur qui possède la boîte peut en saisir le vrai matériel.
