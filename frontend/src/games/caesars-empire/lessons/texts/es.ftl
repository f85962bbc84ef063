goal-title = Todas las calzadas parten de { $rome }
goal-text =
    En cada turno construyes hasta una ciudad nueva. Puntúas por las ciudades, por sus tesoros y cada vez que se usan
    tus calzadas. Gana quien tenga más puntos.
cities-title = Ciudades a tu alcance
cities-text =
    Puedes construir hasta cualquier ciudad iluminada. Cada una muestra su valor, su tesoro y, con color y emblema, su
    región.
first_city-title = Reclama tu primera ciudad
first_city-text =
    Elige una ciudad iluminada para ver qué cuesta y qué da, y confirma arriba. La de borde discontinuo es una buena
    opción.
way_home-title = La ruta a { $rome } da puntos
way_home-text =
    La ciudad y su tesoro son tuyos.
    { $per_road ->
        [one] Luego se puntúa su ruta a { $rome } con menos calzadas: cada una da { $per_road } punto a su dueño.
       *[other] Luego se puntúa su ruta a { $rome } con menos calzadas: cada una da { $per_road } puntos a su dueño.
    }
second_city-title = Sigue desde donde quieras
second_city-text =
    Puedes partir de { $rome } o de cualquier ciudad reclamada, aunque sea de un rival. Pero sus calzadas en tu ruta le
    dan puntos. Reclama una segunda ciudad.
regions-title = Una ciudad por región
regions-text =
    Al final solo puntúa tu mejor ciudad de cada región, así que expándete. En la fila resaltada, la cifra junto a las
    columnas es lo que valen tus ciudades por ahora.
third_city-title = Sopesa lo que da una ciudad
third_city-text =
    Reclama una tercera ciudad. La vista previa muestra cuántos puntos te sumarían la ruta, la ciudad y su tesoro.
sets-title = Los tesoros puntúan en colecciones
sets-text =
    Cada mercancía cuenta dos veces: entre las iguales ({ $same_tokens } dan { $same_points } puntos) y entre las
    distintas ({ $different_tokens } tipos dan { $different_points }). Elige la fila resaltada para ver las escalas.
fourth_city-title = Piensa en tus colecciones
fourth_city-text = Reclama una cuarta ciudad. Los primeros tesoros de una colección dan poco; los siguientes, mucho más.
roads-title = Las calzadas se acaban
roads-text =
    Tienes { $roads } calzadas para toda la partida, y un tramo gasta una por casilla. Quien conserve más al final gana
    { $most_roads_left } puntos.
fifth_city-title = Construye por donde otros pasarán
fifth_city-text = Una calzada con muchas ciudades disponibles detrás puntuará una y otra vez. Reclama una quinta ciudad.
end-title = Cómo termina
end-text =
    La partida termina al reclamarse la última ciudad. Entonces, a los puntos de tus rutas se suman las ciudades, los
    tesoros y la bonificación por calzadas.
toll-title = Un rival te ha dado puntos
toll-text =
    La ruta de la nueva ciudad a { $rome } pasa por tu calzada, así que puntúas aunque no era tu turno. A tu rival no
    le cuesta nada.
equal_ways-title = Tú eliges la ruta
equal_ways-text =
    Hay varias rutas a { $rome } igual de cortas, y dan puntos a jugadores distintos. Elige la que te convenga y
    confirma.
gold-title = Oro
gold-text =
    Al reclamar una ciudad con oro, su ruta a { $rome } da { $per_road_with_gold } por calzada en vez de { $per_road },
    a todos los dueños. El oro va aparte de las mercancías: en su escala, { $gold_tokens } fichas dan { $gold_points }
    puntos.
chain-title = Varios tramos a la vez
chain-text =
    Puedes encadenar tramos libres pasando por ciudades reclamadas, nunca por las disponibles. Gastas más calzadas,
    pero puedes hacer tuya la ruta a { $rome }. La vista previa de una ciudad ofrece esas cadenas.
skipped-title = Faltan calzadas
skipped-text = Quien no puede pagar ningún tramo pierde el turno. Si nadie puede construir, la partida termina y se puntúa como siempre.
last_cities-title = Las últimas ciudades
last_cities-text =
    Completa tus colecciones y no olvides los { $most_roads_left } puntos por conservar más calzadas. Desempatan las
    regiones con ciudad, luego el oro y luego las calzadas.
