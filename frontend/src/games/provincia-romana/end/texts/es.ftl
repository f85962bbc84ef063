buildings = Edificios
activations = Activaciones
penalties = Castigos
gloria = Gloria
gold = Oro
rate = Cada { $n } de oro valen 1 de prestigio.
order = Desempata el edificio propio de la ciudad; luego, el oro sobrante, los materiales y la moral.
conversion = incluye { $points } por { $gold } de oro
tie-personal_building =
    { $n ->
        [0] Desempata el edificio propio: sin construir.
       *[other] Desempata el edificio propio: construido.
    }
tie-gold = Desempata el oro sobrante: { $n }.
tie-materials = Desempatan los materiales: { $n }.
tie-morale = Desempata la moral: { $n }.
tie-shared = Igualdad en todos los desempates: se comparte el puesto.
