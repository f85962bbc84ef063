title = Azar limpio
promise = Cada tirada y cada robo salen de una semilla secreta, mezclada con un número aleatorio de cada jugador. Esta huella compromete al servidor con su semilla. Tras la partida, tu navegador lo comprueba todo.
promiseKept = Cada tirada y cada robo salieron de la semilla que tiene esta huella. La comprobación está en la puntuación final.
hash = Huella de la semilla (SHA-256)
hashChanged = ¡Ha cambiado! Al principio, este navegador vio:
checking = Comprobando las tiradas y los robos…
unchecked = No se ha podido obtener el acta, así que no se ha comprobado nada.
seedAsNoted = La semilla coincide con la huella que este navegador anotó de antemano.
seedNotNoted = La semilla coincide con la huella de abajo, pero este navegador no la anotó de antemano. Compárala con la de un jugador.
seedImported = La semilla coincide con la huella de abajo, pero ambas vienen de un archivo importado. Compárala con la de un jugador.
seedFalse = La semilla no es la que prometió el servidor.
contributionUsed = Tu número aleatorio entró en la mezcla.
contributionMissing = El número aleatorio de este navegador no entró en la mezcla. Solo es normal si tomaste asiento en otro dispositivo.
drawsTrue =
    { $dice ->
        [0] Los { $draws } robos se derivan de la semilla.
       *[other] Los { $dice } dados y los { $draws } robos se derivan de la semilla.
    } Tu navegador los ha vuelto a calcular.
drawFalse = La tirada o el robo n.º { $number } no se deriva de la semilla.
chart-dice = Cuántas veces salió cada cara
chart-draws = Robos por quintos de su montón
bar = { $name }: { $seen }; lo esperado, { $expected }
fifth =
    { $n ->
        [1] { $n }.er quinto
        [3] { $n }.er quinto
       *[other] { $n }.º quinto
    }
caption-dice = Los { $total } dados lanzados. Los guiones marcan lo esperado en promedio.
caption-draws = Este juego no tiene dados. Estos son los { $total } robos a ciegas entre dos o más piezas, según su lugar en el montón ordenado. Los guiones marcan lo esperado en promedio.
download = Descargar el acta
downloadHint = Toda la partida en un archivo, sin el chat. Impórtalo en cualquier servidor o comprueba sus jugadas con { $command }.
