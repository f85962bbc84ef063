goal-title = Esta es tu ciudad
goal-text =
    { $rounds ->
        [one] Durante { $rounds } ronda tomas cartas, las construyes y resistes a los galos.
       *[other] Durante { $rounds } rondas tomas cartas, las construyes y resistes a los galos.
    }
    Los edificios dan prestigio, y gana quien tenga más.
stock-title = Tus recursos
stock-text = Las cartas se pagan con arcilla, madera, piedra y oro. En tu almacén caben hasta { $room } de cada material.
piles-title = Primero se eligen cartas
piles-text =
    { $twice ->
        [true] Por turnos, cada jugador elige un mazo, dos veces por ronda.
       *[false] Por turnos, cada jugador elige un mazo.
    }
    De él se reparten { $faceUp } cartas boca arriba y { $faceDown } boca abajo, y cada cual toma una gratis.
draft-title = Elige tus cartas
draft-text =
    Elige una carta o un mazo iluminados y confirma arriba. Mantén el dedo o el cursor sobre una carta para ver qué
    hace. El borde discontinuo marca una buena opción.
costs-title = Ahora juega cartas de tu mano
costs-text =
    Puedes jugar tantas cartas como puedas pagar. El precio está a la izquierda, y el prestigio de un edificio, en su
    corona.
tax-title = Guarda oro para el impuesto
tax-text = Cada ronda acaba con un impuesto de { $tax } de oro. Si no puedes pagarlo, pierdes { $unpaidTaxPenalty } de prestigio.
play-title = Construye ya o ahorra
play-text =
    Elige una carta iluminada y confirma, o guarda cartas y recursos para otra ronda. Cuando acabes, termina tu turno
    arriba.
upkeep-title = Los gastos
upkeep-text =
    Además del impuesto, cada ciudad pierde { $upkeep } por ronda. Algunas cartas lo compensan. Luego, el siguiente
    jugador empieza una ronda nueva.
gauls-title = Vienen los galos
gauls-text =
    { $fightCount ->
        [one] Atacan en la ronda { $fights }.
       *[other] Atacan en las rondas { $fights }.
    }
    Entre moral, defensa y ejército debes igualar su fuerza, o sufrirás un castigo.
choose_pile-title = Tú eliges el mazo
choose_pile-text =
    Quien elige toma la primera carta. Cada elección gasta un marcador, y un mazo tiene { $markers } por ronda.
opes-title = La producción se cobra en el acto
opes-text =
    Quien eligió el mazo es Quaestor y recibe la mitad superior de su carta. Los demás reciben la mitad inferior de la
    suya.
buildings-title = Los edificios van a tu mano
buildings-text = Solo cuentan cuando pagas su construcción. Debajo de cada carta ves lo que aún te falta.
senate-title = Las cartas del Senado van a tu mano
senate-text = Cuando las juegues te darán favores, trueques e intrigas. Cada una dice lo que hace.
market-title = El mercado
market-text =
    Por { $materialPrice } de oro compras una madera o una piedra, pero nunca arcilla. El botón bajo una carta compra
    justo lo que le falta.
barred-title = No vale cualquier edificio
barred-text =
    De los marcados con 1× solo puedes tener uno igual en tu ciudad. Y de los edificios propios de las ciudades, solo
    puedes construir el de tu tablero.
discount-title = Tienes un descuento
discount-text = Abarata cada uno de tus edificios, y tú eliges qué te ahorras. Los descuentos no se acumulan.
full_store-title = Se han perdido recursos
full_store-text =
    Solo recibes lo que quede en la reserva y puedas almacenar: { $room } de cada material, o
    { $storageWithoutWarehouse } sin tu almacén. El resto se pierde, también en un trueque.
discard-title = El límite de mano
discard-text =
    { $handLimit ->
        [one] Cuando todos han jugado, solo puedes conservar { $handLimit } carta.
       *[other] Cuando todos han jugado, solo puedes conservar { $handLimit } cartas.
    }
    Elige cuáles descartas.
activate-title = Algunos edificios se activan
activate-text =
    Un edificio de color ámbar solo tiene efecto cuando lo activas. Cuesta { $activationPrestige } de prestigio, una
    sola vez, y puede esperar a otra ronda.
income-title = Ingresos
income-text = Uno de tus edificios acaba de producir. Lo hará al final de cada ronda mientras siga en pie.
tokens-title = Juega una ficha en secreto
tokens-text =
    Cuenta para la ciudad de su color, la juegue quien la juegue. Ayúdate o perjudica a un rival: nadie sabrá quién
    jugó cuál. Cada ficha se usa una vez.
fight-title = El combate
fight-text =
    Cada ciudad suma moral, defensa, ejército y las fichas de su color. Resiste si iguala o supera la fuerza de los
    galos.
defeat-title = Tu ciudad era demasiado débil
defeat-text =
    Sufres el primer castigo de los galos que puedas pagar entero. La moral, la defensa y el ejército te protegerán la
    próxima vez.
threatened-title = Un edificio está en peligro
threatened-text = Solo puede salvarlo una carta del Senado que proteja edificios. Si no, elige cuál sacrificas.
destroyed-title = Han destruido tu edificio
destroyed-text =
    Vuelve a tu mano, y pierdes su prestigio y sus efectos permanentes. Puedes pagar para construirlo de nuevo.
last_play-title = El turno final
last_play-text =
    Juega lo que aún puedas.
    { $hasGlory ->
        [true] Luego cuenta tu mejor carta { $glory }, y cada { $goldPerPrestige } de oro valen 1 de prestigio.
       *[false] Luego, cada { $goldPerPrestige } de oro valen 1 de prestigio.
    }
    Desempata el edificio propio; después, el oro, los materiales y la moral.
