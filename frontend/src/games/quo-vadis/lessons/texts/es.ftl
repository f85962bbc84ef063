goal-title = Asciende hasta el Senado
goal-text = Tus senadores ascienden por las comisiones y reúnen laureles. Cuando se llenan los { $seats } escaños del Senado, gana quien tenga más laureles y un senador en él.
actions-title = Una acción por turno
actions-text = Coloca uno de tus { $senators } senadores en una comisión de abajo, avanza uno por un camino o mueve a César. No puedes pasar.
enter-title = Coloca tu primer senador
enter-text = Elige abajo una comisión iluminada y confirma arriba. La de borde discontinuo es una buena opción.
committees-title = Para salir hacen falta votos
committees-text = Para avanzar, un senador necesita un escaño libre delante y, a menudo, votos de quienes se sientan con él: { $sizes }. Tus senadores votan por ti.
votesBySize = { $votes } en una comisión de { $seats }
laurels-title = En los caminos hay laureles
laurels-text = Quien avanza por encima de uno se lo lleva, y se roba otro para su casilla. Su número es su valor.
climb-title = Pon en marcha un senador
climb-text = Elige una comisión con un senador tuyo para ver sus caminos, y toma uno. Si te faltan votos, pídelos.
caesar-title = César abre un camino
caesar-text = El camino de César no requiere votos, pero no da laureles. Puedes usar tu acción para moverlo: para esquivar una negativa o dejar sin premio a un rival.
collect-title = Reúne laureles
collect-text = Juega unos turnos más. Los senadores de las comisiones grandes rinden el doble: pasan por laureles, y tus rivales necesitan sus votos.
end-title = No te quedes fuera del Senado
end-text = Sin un senador allí, tus laureles no valen nada. Envía uno a tiempo y deja que los otros sigan reuniendo.
motion-title = Tu moción
motion-text = Cada votante pone un precio o se niega. El trato también te obliga: en cuanto tengas los votos, debes avanzar y pagar. Puedes pagar con el laurel del camino.
asked-title = Un rival necesita tu voto
asked-text = Por cada voto que das recibes un laurel de { $reward } de la reserva, mientras queden. Puedes pedir además un precio, o votar no.
offer-title = Una oferta para ti
offer-text = Acepta, contraoferta o rechaza. Lo acordado para este turno, como votos y laureles, es vinculante. Las promesas para más tarde, no.
purse-title = Tus laureles son secretos
purse-text = Todos ven cada ganancia, pero tu total solo lo ves tú. Intenta recordar qué se llevan tus rivales.
payment-title = Pagar con laureles
payment-text = El cambio solo sale de las fichas del otro jugador. Si no es posible la suma exacta, se paga de más lo mínimo.
promise-title = Las promesas no obligan
promise-text = Aparecen aquí y se marcan como cumplidas o rotas. Puedes romperlas, pero los bots lo recuerdan.
caesar_too-title = Un laurel con César
caesar_too-text = Además de su valor, te permite mover a César ahora mismo. Elige para él una casilla de laurel o déjalo donde está.
join_in-title = Cualquiera puede intervenir
join_in-text = Todo se negocia en público. Aunque no te pidan nada, puedes hacer ofertas: pagar a un votante para que se niegue, por ejemplo, o a quien tiene el turno para que no te acerque a César.
first_senator-title = El primer escaño está ocupado
first_senator-text = Los senadores ya no salen del Senado, y sus escaños se llenan por orden. Si hay empate a laureles, gana quien llegó antes.
last_seat-title = Queda un escaño
last_seat-text = La próxima llegada termina la partida en el acto. Vota a favor solo si tienes un senador en el Senado y crees que vas en cabeza.
idle-title = Nadie avanza
idle-text =
    { $laps ->
        [one] Tras { $laps } vuelta sin que se coloque ni avance ningún senador, la partida se puntúa tal como está. Con el Senado vacío, no gana nadie.
       *[other] Tras { $laps } vueltas sin que se coloque ni avance ningún senador, la partida se puntúa tal como está. Con el Senado vacío, no gana nadie.
    }
vote-title = Pide un voto
vote-text = Únete a tus rivales en una comisión que requiera votos. Luego toca uno de sus senadores y confirma. Si se niegan, sigue siendo tu turno.
