romeIs = En el mapa de esta mesa, <bdi>{ $name }</bdi> ocupa el lugar de Roma.
aim =
    Construyes calzadas que parten de Roma. Cada ciudad nueva te da su valor y un tesoro, y da puntos a todos los que
    tengan calzadas en su ruta a Roma. Gana quien tenga más puntos.
turn-title = Tu turno
turn-steps =
    <ol>
    <li><b>Construye hasta una ciudad disponible</b>, desde Roma o desde cualquier ciudad reclamada, sea de quien sea.
    Cada casilla de un tramo gasta una de tus { $roads_per_player } calzadas. Puedes encadenar tramos libres pasando
    por ciudades reclamadas, pero nunca por una disponible.</li>
    <li><b>Toma la ciudad y su tesoro.</b> Ambos puntúan al final.</li>
    <li><b>Puntúa la ruta a Roma</b> que tenga menos calzadas: cada una da
    { $per_road ->
        [one] { $per_road } punto
       *[other] { $per_road } puntos
    }
    a su dueño, o { $per_road_with_gold } si acabas de tomar oro. Entre rutas igual de cortas, eliges tú.</li>
    </ol>
end-title = El final
end-intro = Cuando se reclama la última ciudad, cada cual suma:
end-cities = <b>Ciudades:</b> el valor de tu mejor ciudad de cada región.
end-different_goods =
    <b>Mercancías distintas:</b> una colección con todos los tipos que tengas, otra con los que tengas dos veces, y así
    sucesivamente.
end-same_goods = <b>Mercancías iguales:</b> una colección por tipo. Cada mercancía cuenta en ambas clases de colección.
end-gold = <b>Oro</b>, que no es una mercancía y tiene su propia escala.
end-roads_left = <b>{ $most_roads_left } puntos</b> para quien conserve más calzadas; si hay empate, para todos los empatados.
end-tie = Desempata quien tenga ciudades en más regiones; luego, más oro; luego, más calzadas restantes.
legend-title = Tesoros y regiones
variants-title = Variantes para un máximo de { $most_seats_on_small_map } jugadores
variant-all_treasures =
    { $on ->
        [true] <b>Tesoros desiguales</b> (se usa en esta mesa):
       *[false] <b>Tesoros desiguales</b> (no se usa en esta mesa):
    }
    los tesoros salen de la reserva completa, así que algunos tipos pueden escasear.
variant-whole_regions =
    { $on ->
        [true] <b>Regiones completas</b> (se usa en esta mesa):
       *[false] <b>Regiones completas</b> (no se usa en esta mesa):
    }
    si tienes todas las ciudades de una región, puntúan todas.
controls-title = En esta pantalla
controls-touch =
    Toca una ciudad iluminada para ver qué cuesta y qué da, y confirma arriba. Para tender una cadena más larga, toca
    uno tras otro los lugares con un aro, desde la ciudad hacia atrás. Toca los tesoros de un jugador para abrir su
    tablero.
controls-keyboard =
    Con el teclado, Tab recorre las ciudades hasta las que puedes construir, y las flechas llevan a cualquier lugar.
    Enter elige, otro Enter construye y Escape cancela. Desde la ciudad elegida, Tab lleva a las demás cadenas que
    llegan a ella.
rulings-title = Nuestras aclaraciones
rulings =
    <ul>
    <li>Una cadena puede ser tan larga como puedas pagar. No visita dos veces una ciudad ni atraviesa Roma.</li>
    <li>Se puntúa la ruta más corta por todas las calzadas ya construidas, aunque deje fuera parte de tu cadena.</li>
    <li>Solo eliges entre rutas igual de cortas si reparten los puntos de forma distinta.</li>
    <li>Si no puedes pagar ningún tramo, pierdes el turno. Si nadie puede construir, la partida termina y se puntúa
    como siempre.</li>
    <li>Quienes sigan igualados tras todos los desempates comparten la victoria.</li>
    </ul>
origins-title = Origen
origins =
    En los componentes estándar, el número de calzadas y de tesoros y todos los puntos son los del reglamento. Los
    tramos y los valores de las ciudades para 2–3 jugadores se han reconstruido a partir de una copia pública del juego
    y probablemente son los publicados. Las otras dos regiones y los tramos adicionales desde Roma para 4–5 jugadores
    son de diseño propio, igual que todos los nombres y las posiciones.
credits =
    Caesar's Empire es un juego de Matthieu Podevin (Holy Grail Games, 2021). Esta es una versión no oficial, hecha por
    aficionados. Costas: Natural Earth. Iconos: game-icons.net, CC BY 3.0.
before = Azul ha reclamado la ciudad vecina de Roma. La siguiente está a dos calzadas.
after = Rojo construye hasta ella y se lleva su valor y las uvas. La ruta a Roma da { $blue } a Azul y { $red } a Rojo.
tokens = Fichas
