title = Quo Vadis?
blurb = Negocia el ascenso de tu familia hasta el Senado. Cada voto tiene su precio, y prometer es gratis.
options-limited_rewards-label = Menos recompensas
options-limited_rewards-hint = Cuantos menos jugadores, menos laureles hay para recompensar los votos.
options-showing-label = Mostrar los laureles
options-showing-hint = Todos muestran sus laureles tras cada una de las primeras llegadas al Senado.
options-election-label = Elección consular
options-election-hint = Varias partidas seguidas, normalmente tres. Gana quien se anote más laureles en total.
