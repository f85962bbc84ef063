### The final scores.

buildings = Buildings
activations = Activations
penalties = Penalties
gloria = Glory
gold = Gold
rate = Every { $n } gold count as 1 prestige.
order = A tie goes to the city's own building, then to gold left over, materials, and morale.
conversion = with { $points } for { $gold } gold
tie-personal_building =
    { $n ->
        [0] Tie decided by the city's own building: not built.
       *[other] Tie decided by the city's own building: built.
    }
tie-gold = Tie decided by gold left over: { $n }.
tie-materials = Tie decided by materials: { $n }.
tie-morale = Tie decided by morale: { $n }.
tie-shared = Level in every tie-break, so the place is shared.
