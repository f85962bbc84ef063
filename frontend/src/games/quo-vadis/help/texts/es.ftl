aim-title = El objetivo
aim-text = Haz ascender a tu familia por los cargos de Roma y reúne laureles por el camino. Entre quienes tengan un senador en el Senado, gana quien tenga más laureles; si empatan, quien llegó antes. Los demás no puntúan y quedan en último lugar.
aim-picture = La partida termina en cuanto se ocupa el último escaño del Senado.
turn-title = Tu turno: una de tres acciones
turn-enter = <b>Coloca</b> un senador. Tienes { $senators }.
turn-entering = Los senadores se colocan en un escaño libre de una comisión con escalinata.
turn-advance = <b>Avanza</b> un senador por un camino hasta un escaño libre. Para salir de una comisión necesitas los votos que indica su esquina, de otros senadores que estén en ella. Los tuyos votan por ti.
turn-advancing =
    { $votes ->
        [one] Rojo sale con { $votes } voto y gana el { $prize }. Quien da un voto recibe un { $reward }.
       *[other] Rojo sale con { $votes } votos y gana el { $prize }. Quien da un voto recibe un { $reward }.
    }
turn-votesToLeave =
    { $votes ->
        [0] Ningún voto para salir de { $committees }.
        [one] { $votes } voto para salir de { $committees }.
       *[other] { $votes } votos para salir de { $committees }.
    }
turn-caesar = <b>Mueve a César</b> a otra casilla de laurel.
turn-passing = Su camino no requiere votos ni da laureles a nadie.
laurels-title = Laureles
laurels-paths = Ganas el laurel del camino que recorres, y se roba otro para esa casilla.
laurels-votes = Por cada voto que das a otro jugador recibes un { $reward } de la reserva, mientras queden.
laurels-caesar = Un { $withCaesar } te permite además mover a César tras tu jugada.
laurels-secret = Cada ganancia se anuncia, pero los laureles están boca abajo: te toca recordar qué tienen tus rivales.
haggling-title = La negociación
haggling-voter = Azul
haggling-picture = Una oferta. Las condiciones con borde continuo son vinculantes; las de borde discontinuo, solo promesas.
haggling-points =
    <ul>
      <li>Elige tu senador y pide votos. Quienes puedan darlos ponen un precio o se niegan. Puedes aceptar, contraofertar o hacer otra cosa.</li>
      <li>Cualquiera puede hacer una oferta a cualquiera en todo momento, y todo es público.</li>
      <li>Son vinculantes los votos, los pagos, los votos negados y adónde van en este turno el senador o César.</li>
      <li>Un trato por votos obliga a ambas partes: en cuanto tengas los votos, debes hacer esa jugada, usar todos los acordados y pagar. Puedes pagar con el laurel que ganes en la jugada. Los demás tratos tienen efecto en el acto.</li>
      <li>Pagas con fichas, y el cambio solo sale de las del otro jugador. Si no es posible la suma exacta, pagas de más lo mínimo. Antes ves cuál es el peor caso, y esas fichas quedan apartadas mientras la oferta siga en pie.</li>
      <li>Las promesas no obligan a nadie. Un voto prometido se cumple si saca adelante una jugada sin pedir nada a cambio, y se rompe si se rechaza la moción. La promesa de no apoyar a alguien se juzga al revés. Los bots tienen memoria.</li>
    </ul>
variants-title = Variantes de esta mesa
variants-limitedRewards = Cada { $reward } por un voto sale de una reserva menor: { $supplies }.
variants-supply = { $n } con { $players } jugadores
variants-showing = Se muestran todos los laureles tras cada llegada al Senado, hasta la número { $showings }.
variants-election = Elección consular: { $games } partidas. Solo quienes están en el Senado se anotan los laureles de cada una. Luego se vacía el Senado y, empezando por quien va en cabeza, todos retiran senadores hasta tener como máximo { $staying } en el tablero. Los laureles y César se preparan de nuevo, y empieza quien sigue al último que jugó. Gana el total más alto; desempata quien llegó antes al último Senado y, si no, se comparte el puesto.
rulings-title = Nuestras aclaraciones
rulings-points =
    <ul>
      <li>Nunca se pasa. Si no puedes hacer otra cosa, mueves a César.</li>
      <li>Cuando se agotan los laureles boca abajo, la casilla queda vacía. César puede seguir yendo a ella.</li>
      <li>El último { $reward } es para el primer votante en orden de turno tras quien avanza.</li>
      <li>La jugada que termina la partida se cobra entera.</li>
      <li>Si solo tienes parte de los votos aún puedes desistir, y nadie cobra. Ese camino te queda cerrado durante el turno.</li>
      <li>Los votos que otros compren para ti no te obligan a nada, salvo que completen un trato tuyo.</li>
      <li>No se admite un trato que contradiga otro anterior, o que deje a quien tiene el turno sin ninguna jugada que pueda hacer por su cuenta.</li>
      <li>En un turno, cada jugador hace como máximo { $offers } ofertas, y la misma moción se presenta como máximo { $motions } veces. Las ofertas abiertas caducan con la jugada.</li>
      <li>Tras { $laps } vueltas sin que se coloque ni avance ningún senador, la partida se puntúa tal como está. Con el Senado vacío, no gana nadie.</li>
    </ul>
keys-title = Teclas
keys-points =
    <ul>
      <li>Tab lleva a las ofertas y a las piezas que puedes usar, y las flechas, a cualquier pieza del tablero.</li>
      <li>Enter o Espacio elige y lleva al paso siguiente. Escape cancela.</li>
    </ul>
credit-title = Componentes y créditos
credit-points =
    <ul>
      <li>En los componentes estándar, los senadores y los laureles son los del reglamento, y el tablero se ha reconstruido a partir de imágenes públicas de una edición anterior. Los nombres de sus comisiones y todas las ilustraciones son nuestros.</li>
      <li>Quo Vadis? es un juego de Reiner Knizia; seguimos la edición de Amigo de 2005. Esta es una versión no oficial, hecha por aficionados.</li>
    </ul>
