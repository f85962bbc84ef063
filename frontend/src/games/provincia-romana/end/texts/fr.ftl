buildings = Bâtiments
activations = Activations
penalties = Pénalités
gloria = Gloire
gold = Or
rate = Chaque lot de { $n } or vaut 1 de prestige.
order = En cas d’égalité, le bâtiment emblématique départage, puis l’or restant, les matériaux et le moral.
conversion = dont { $points } pour { $gold } or
tie-personal_building =
    { $n ->
        [0] Départage au bâtiment emblématique : non construit.
       *[other] Départage au bâtiment emblématique : construit.
    }
tie-gold = Départage à l’or restant : { $n }.
tie-materials = Départage aux matériaux : { $n }.
tie-morale = Départage au moral : { $n }.
tie-shared = Égalité à tous les départages : le rang est partagé.
