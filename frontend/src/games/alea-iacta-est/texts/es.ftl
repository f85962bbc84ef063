building-temple = Templo
building-senate = Senado
building-castrum = Castrum
building-forum = Foro
building-latrine = Letrina
inside =
    { $building ->
        [temple] en el Templo
        [senate] en el Senado
        [castrum] en el Castrum
        [forum] en el Foro
       *[latrine] en la Letrina
    }
rule-temple = Un dado más y una suma mayor
rule-senate = Una escalera por jugador, sin repetir
rule-castrum = Grupos de dados iguales, sin repetir
rule-forum = Un dado, o dos que sumen { $pair }. Los bajos, primero
rule-latrine = Una ficha por dado
templeDice =
    { $n ->
        [one] Añade { $n } dado
       *[other] Añade { $n } dados
    }
templeDiceAndSum =
    { $n ->
        [one] Añade { $n } dado, de { $least } o más
       *[other] Añade { $n } dados que sumen { $least } o más
    }
prize-temple =
    { $n ->
        [one] Conservaría { $n } loseta de Fortuna.
       *[other] Conservaría { $n } losetas de Fortuna.
    }
prize-senate = Ganaría una carta del Senado.
prize-castrum = Ganaría una provincia.
prize-forum =
    { $n ->
        [one] Ganaría un patricio.
       *[other] Ganaría { $n } patricios.
    }
prize-latrine =
    { $n ->
        [one] Recibe { $n } ficha.
       *[other] Recibe { $n } fichas.
    }
noPrize =
    { $n ->
        [one] Solo ganaría { $n } ficha.
       *[other] Solo ganaría { $n } fichas.
    }
rank =
    { $many ->
        [one] Puesto { $places }.
       *[other] Puestos { $places }.
    }
ordinal = { $n }.º
draws =
    { $n ->
        [one] Robas { $n } loseta.
       *[other] Robas { $n } losetas.
    }
pushesOut = Expulsa { $dice }.
loneDie = Un dado solitario da una segunda loseta.
startsLastLap = Tus últimos dados: la ronda acaba con esta vuelta.
primer =
    En cada turno, pon dados en un edificio y lanza de nuevo el resto. Al acabar la ronda, los mejores ganan lo que hay
    en sus gradas. Reúne provincias y patricios del mismo color: solo puntúan los patricios alojados.
gainsShown = Cada + indica los puntos que te suma ahora.
nothingFits = Nada de tu tirada encaja aquí.
placements = Qué encaja { inside }
round = Ronda { $n } de { $of }
lastLap = Última vuelta
evaluation = Evaluación
over = La partida ha terminado.
yourRoll = Tu tirada
youRolled = Sacas { $faces }.
rollOf = Tirada de { $who }
die = Dado con un { $face }
buildingButton-takes = { $building }: colocar { $faces } aquí
buildingButton-offers = { $building }: elegir entre { $n } colocaciones
buildingButton-closed = { $building }: nada de tu tirada encaja
buildingButton-refuses = { $building }: no admite los dados elegidos
buildingButton-unneeded = { $building }: solo para una tirada que no encaje en ningún sitio
noDice = Aquí no hay dados.
onOffer = Premios
place = Colocar
take = Tomar
reroll = Relanzar
rerollNamed = Relanzar { $faces } por una ficha. Tienes { $left }.
chosenDice = los dados que elijas
rerollCosts = Relanza los dados elegidos por una ficha. Tienes { $left }.
chooseToReroll = Elige primero los dados que quieres relanzar.
prompt-chooseDice = Elige dados o un edificio.
prompt-chooseBuilding = Elige un edificio: { $open }.
prompt-noBuilding = Ningún edificio admite justo estos dados.
prompt-onlyReroll = Ningún edificio admite justo estos dados. Puedes relanzarlos.
prompt-onlyLatrine = Nada encaja: pon un dado en la Letrina.
prompt-latrineOrReroll = Nada encaja: relanza o pon un dado en la Letrina.
prompt-choosePlacement = Elige qué dados colocas.
prompt-place = ¿{ $dice } { inside }?
prompt-choosing_card = Conserva una carta del Senado.
prompt-choosing_province = Elige una provincia.
prompt-choosing_patrician = Elige un patricio.
prompt-take = ¿Tomar { $prize }?
waiting-placing = Se están colocando dados.
waiting-choosing_card = Se elige una carta del Senado.
waiting-choosing_province = Se elige una provincia.
waiting-choosing_patrician = Se elige un patricio.
category-provinces = Provincias
category-patricians = Patricios
category-senate = Cartas del Senado
category-fortuna = Losetas de Fortuna
category-chips = Fichas
scoresNow = Ahora puntúa { $points }.
fortunaTile = Loseta de Fortuna de valor { $n }
freshTile = Robada en esta ronda y aún secreta.
hiddenTiles =
    { $n ->
        [one] { $n } loseta de Fortuna boca abajo
       *[other] { $n } losetas de Fortuna boca abajo
    }
hiddenCards =
    { $n ->
        [one] { $n } carta del Senado boca abajo
       *[other] { $n } cartas del Senado boca abajo
    }
cardsWon =
    { $n ->
        [one] La mejor escalera gana carta
       *[other] Las { $n } mejores ganan carta
    }
tilesKept = El líder conserva { $leader }; el resto, { $others }
chips =
    { $n ->
        [one] { $n } ficha
       *[other] { $n } fichas
    }
aboutChips =
    { $n ->
        [one] { $n } ficha.
       *[other] { $n } fichas.
    }
    Con una puedes relanzar, y cada { $perPoint } que guardes son un punto.
diceLeft =
    { $n ->
        [one] { $n } dado en mano
       *[other] { $n } dados en mano
    }
startPlayer = Empieza esta ronda
yourHoldings = Tus posesiones
holdingsOf = Posesiones de { $name }
nothingYet = Lo que ganes estará aquí, alojado como más puntos dé.
nothing = Aún sin premios.
unhoused = Sin alojar
withoutSecrets = Alojamientos y puntos sin las cartas del Senado boca abajo.
tie = <b>Empate a { $score } puntos.</b> Va delante quien suma más valor en patricios sin alojar: { $worths }.
tieShared = Quienes también empatan en eso comparten el puesto.
move-place = Colocar { $dice } { inside }
move-reroll = Relanzar { $dice }
move-take = Tomar { $prize }
move-card = la carta { $name }
move-someCard = una carta del Senado
move-expense =
    { $left ->
        [one] Cuesta una ficha y te queda { $left }.
       *[other] Cuesta una ficha y te quedan { $left }.
    }
move-gain =
    { $n ->
        [0] Aún no te suma puntos.
        [one] Ahora te suma { $n } punto.
       *[other] Ahora te suma { $n } puntos.
    }
move-loss =
    { $n ->
        [one] Ahora te resta { $n } punto.
       *[other] Ahora te resta { $n } puntos.
    }
motive-score = sumar puntos y fichas
motive-housing = alojar patricios más adelante
motive-dice = guardar dados para el resto de la ronda
motive-temple = ir por delante en el Templo
motive-senate = ganar cartas del Senado
motive-castrum = ganar provincias
motive-forum = ganar patricios
log-begins = { $who } <b>empieza la ronda { $round }.</b>
log-rerolls = { $who } paga una ficha, relanza { $from } y saca { $into }.
log-places = { $who } coloca { $dice } { inside }.
log-mustPlace = { $who } solo puede colocar { $dice } { inside }.
log-pushedOut = { $who } ve caer { $dice } del Foro a la Letrina.
log-draws =
    { $n ->
        [one] { $who } roba { $n } loseta de Fortuna.
       *[other] { $who } roba { $n } losetas de Fortuna.
    }
log-lastDie = { $who } se queda sin dados. Esta vuelta es la última.
log-keeps = { $who } conserva { $kept }.
log-keepsAndReturns = { $who } conserva { $kept } y devuelve { $returned }.
log-keepsNothing = { $who } no tiene losetas de Fortuna que conservar.
log-winsNothing = { $who } no gana nada con { $dice } { inside }.
log-takesCard = { $who } toma una carta del Senado.
log-takes = { $who } toma { $piece }.
log-earns =
    { $n ->
        [one] { $who } recibe { $n } ficha de la Letrina.
       *[other] { $who } recibe { $n } fichas de la Letrina.
    }
log-shows = { $who } revela { $cards }.
log-tiles =
    { $n ->
        [one] una loseta de Fortuna de valor { $values }
       *[other] losetas de Fortuna de valor { $values }
    }
log-evaluation = <b>Se evalúa la ronda { $round }.</b>
log-youDraw = Robas { $tiles } en secreto.
log-youKeep = Conservas { $card } en secreto.
log-youKeepAndPass = Conservas { $card } en secreto y dejas pasar { $cards }.
othersHave = Los demás:
plan-province = Provincias
plan-patrician = Patricios
plan-changed = Ahora otra opción te daría más puntos.
