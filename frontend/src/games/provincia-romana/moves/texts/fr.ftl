yours-choosing = Choisis une pioche.
yours-picking = Prends une carte.
yours-quaestor = Prends une carte. Quaestor, tu reçois sa moitié haute.
yours-produce = Prends une carte. Tu reçois sa moitié basse.
yours-playing = Joue des cartes, ou achète.
yours-last = Ta dernière chance de jouer des cartes.
yours-searching = Ordonne les bâtiments, et gardes-en un.
yours-discarding =
    { $n ->
        [one] Défausse { $n } carte.
       *[other] Défausse { $n } cartes.
    }
yours-marked = Cartes à défausser : { $n } sur { $of }.
yours-arming = Engage un jeton en secret. Il compte pour la cité de sa couleur.
yours-gauls = Les Gaulois vont détruire ce bâtiment.
yours-gaulsChoice = Choisis le bâtiment que les Gaulois détruisent.
yours-conspiracy = Un complot va détruire ton bâtiment.
yours-activating = Active des bâtiments, ou passe.
theirs-choosing = Choix d’une pioche.
theirs-picking = Chacun son tour prend une carte.
theirs-playing = Pose des cartes.
theirs-searching = Examen des bâtiments du dessus.
theirs-discarding = Défausse des cartes en trop.
theirs-arming = Les jetons sont engagés en secret.
theirs-threatened = Un bâtiment est en danger.
theirs-activating = Activation des bâtiments.
confirm = Confirmer : { $move }
carryOn = Continuer
fought = Les Gaulois ont attaqué.

deal = Révéler des cartes de la pioche { $pile }
take = Prendre { $what }
takeFaceDown = Prendre la carte { $place }, face cachée
buy = Acheter { $goods }
build = Construire { $card }
buildSaving = Construire { $card } en économisant { $saved }
play = Jouer { $card }
trade = Échanger { $give } contre { $get } avec { $card }
bribe = Jouer { $card } en payant { $goods }
extort = Jouer { $card } contre { $who }
conspire = Jouer { $card } contre { $building } chez { $who }
keep = Garder { $card }
keepAndStack = Garder { $card } et replacer { $top } sur le dessus
discard = Défausser { $cards }
commit = Engager le { $value } pour { $who }
giveUp = Sacrifier { $card }
activate = Activer { $card }
endTurn = Terminer le tour
atOnce = Aussitôt : { $changes }
lost = (perte : { $goods })
motive-score = gagner du prestige
motive-plans = construire d’autres bâtiments
motive-goods = amasser des matériaux et de l’or
motive-economy = gagner plus, stocker plus ou dépenser moins
motive-gauls = résister aux Gaulois
motive-senate = obtenir des cartes Sénat utiles

refusal-cannot_pay = Il te manque { $missing }.
refusal-store_full =
    { $good ->
        [clay] Ton stock d’{ $material } est limité à { $number }.
       *[other] Ton stock de { $material } est limité à { $number }.
    }
refusal-supply_short =
    { $good ->
        [clay] La réserve n’a plus d’{ $material }.
       *[other] La réserve n’a plus de { $material }.
    }
refusal-unique_built = Ta cité ne peut avoir qu’un seul bâtiment { $card }.
refusal-wrong_city = { $card } est le bâtiment emblématique d’autres cités, pas de la tienne.
refusal-no_discount = Tu n’as pas cette réduction sur ce bâtiment.
refusal-no_marker = Cette pioche ne peut plus être choisie dans cette manche.
refusal-pile_empty = Cette pioche est vide.
refusal-slot_empty = Cette carte a été prise.
refusal-not_in_hand = Tu n’as pas cette carte en main.
refusal-wrong_use = Cette carte ne se joue pas ainsi.
refusal-wrong_phase = C’est impossible dans cette phase.
refusal-only_a_reaction = Cette carte ne se joue que lorsqu’un bâtiment va tomber.
refusal-nothing_chosen = Fais au moins un choix.
refusal-material_count =
    { $number ->
        [one] Paie exactement { $number } matériau.
       *[other] Paie exactement { $number } matériaux.
    }
refusal-not_a_rival = Choisis un de tes adversaires.
refusal-no_such_building = Ce bâtiment n’est pas dans cette cité.
refusal-not_those_cards = Garde une des cartes piochées, et replace toutes les autres.
refusal-warehouse_stays = L’entrepôt ne peut pas être défaussé.
refusal-discard_count = Défausse exactement { $number } de tes cartes.
refusal-not_your_token = Tu n’as pas ce jeton.
refusal-not_threatened = Ce n’est pas ce bâtiment qui est en danger.
refusal-nothing_to_activate = Ta cité n’a aucun bâtiment de ce nom à activer.
yours-protect =
    { $byGauls ->
        [true] Les Gaulois vont détruire un bâtiment. Joue { $card } pour le sauver, ou sacrifie-le.
       *[false] Un complot va détruire ton bâtiment. Joue { $card } pour le sauver, ou sacrifie-le.
    }
plan-pick = Carte
plan-pile = Pioche
plan-turn = Tour
plan-activation = Activation
plan-turnChanged = Ta cité, tes ressources ou ta main ont changé.
plan-activationChanged = Tu as perdu un combat, ou tes bâtiments ont changé.
