brief-activate = Activer :
brief-income = par manche
brief-storage = Stocke { $limit } de chaque matériau
brief-discount = Bâtir : −1 { $goods }
brief-barter = à volonté
brief-glory = à la fin
brief-tax_relief =
    { $lasting ->
        [true] Fini l’impôt
       *[false] Pas d’impôt cette manche
    }
brief-extortion = Un adversaire paie toujours l’impôt
brief-conspiracy = Détruis un bâtiment adverse
brief-protection = Sauve un bâtiment menacé
brief-foresight = Choisis 1 bâtiment sur { $cards }
full-none = Donne du prestige, et rien d’autre.
full-gain = Donne { $what }, une seule fois.
full-income = Donne { $what } à la fin de chaque manche, tant qu’il est debout.
full-military = Ajoute { $n } à ta force à chaque combat, tant qu’il est debout.
full-storage = Tant qu’il est debout, tu peux stocker { $limit } de chaque matériau.
full-discount = Chaque bâtiment suivant coûte 1 { $goods } de moins. Les réductions ne se cumulent pas.
full-barter =
    Quand tu la joues, échange { $give } contre { $get } autant de fois que tu veux. Ce que tu ne peux pas stocker est
    perdu.
full-glory = Vaut { $n } de prestige à la fin. Seule ta meilleure carte de ce type compte.
full-tax_relief =
    { $lasting ->
        [true] Tu ne paies plus d’impôt jusqu’à la fin de la partie.
       *[false] Tu ne paies pas d’impôt cette manche.
    }
full-extortion = L’adversaire de ton choix paie l’impôt à chaque manche, même si une carte l’en dispense.
full-conspiracy = Le bâtiment adverse de ton choix est détruit, et retourne dans la main de son propriétaire.
full-protection =
    { $free ->
        [true] Annule la destruction d’un de tes bâtiments : gratuit face aux Gaulois comme face à un complot.
       *[false] Annule la destruction d’un de tes bâtiments : gratuit face aux Gaulois, { $price } face à un complot.
    }
full-foresight =
    Regarde les { $cards } premiers bâtiments de la pioche, gardes-en un et replace les autres dans l’ordre de ton
    choix.
activation = Il n’agit qu’une fois activé en fin de manche, ce qui coûte du prestige.
unique = Unique : un seul par cité.
cost = Coûte { $what }.
anyMaterials =
    { $n ->
        [one] { $n } matériau au choix
       *[other] { $n } matériaux au choix
    }
material = matériau
category = Catégorie : { $name }.
free = Gratuit.
opes = Qui a choisi la pioche reçoit { $quaestor } ; les autres, { $others }.

meaning-aquaeductus = Aqueduc
meaning-armamentarium = Arsenal
meaning-amphiteatrum = Amphithéâtre
meaning-aurifex = Orfèvre
meaning-carchesium = Grue
meaning-circus = Hippodrome
meaning-colosseum = Grande arène
meaning-domus = Maison de ville
meaning-fodina = Carrière
meaning-fons = Fontaine
meaning-fornax_lateris = Four à briques
meaning-forum = Place publique
meaning-horreum = Entrepôt
meaning-hortus = Jardin
meaning-insula = Immeuble
meaning-lignator = Bûcheron
meaning-officina = Forge
meaning-pons = Pont
meaning-portus = Port
meaning-puteus = Puits
meaning-stabulum = Écurie
meaning-statua = Statue
meaning-strata = Rue pavée
meaning-emporium = Halles
meaning-exercitatio = Terrain d’exercice
meaning-mola = Moulin
meaning-statio = Poste de garde
meaning-templum = Temple
meaning-turris = Tour
meaning-via_mercatoris = Route marchande
meaning-villa = Maison de campagne
meaning-vinea = Vignoble
meaning-aediles = Édiles
meaning-architectus = Architecte
meaning-commercium = Commerce
meaning-concussio = Extorsion
meaning-coniuratio = Complot
meaning-consuetudo = Relations
meaning-consul = Armée du consul
meaning-corruptio = Corruption
meaning-gloria = Gloire
meaning-legio = Légion
meaning-patronus = Protecteur
meaning-praetor = Magistrat
