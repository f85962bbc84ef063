build = Construir de { $from } a { $to }
buildVia = Construir de { $from } a { $to } por { $via }
score = Puntuar la ruta { $letter }
scoreVia = Puntuar la ruta { $letter }, por { $via }
trace = Puntuar la ruta que pasa por { $via }
gain =
    { $roads ->
        [0] Ganas { gained }.
        [one] Con { $roads } calzada ganas { gained }.
       *[other] Con { $roads } calzadas ganas { gained }.
    }
gained =
    { $others ->
        [0]
            { $own ->
                [one] { $own } punto ahora
               *[other] { $own } puntos ahora
            }
       *[other]
            { $own ->
                [one] { $own } punto ahora, y los demás, { $others }
               *[other] { $own } puntos ahora, y los demás, { $others }
            }
    }
motive-score = sumar puntos
motive-cities = puntuar con las próximas ciudades
motive-treasures = reunir colecciones de tesoros
motive-traffic = puntuar en futuras rutas a Roma
motive-openings = hacer una buena jugada en el próximo turno
motive-roads = guardar calzadas para seguir construyendo
