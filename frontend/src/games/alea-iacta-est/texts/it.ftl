building-temple = Tempio
building-senate = Senato
building-castrum = Castrum
building-forum = Foro
building-latrine = Latrina
inside =
    { $building ->
        [temple] nel Tempio
        [senate] nel Senato
        [castrum] nel Castrum
        [forum] nel Foro
       *[latrine] nella Latrina
    }
rule-temple = Un dado in più e somma più alta
rule-senate = Una scala a testa, mai due uguali
rule-castrum = Gruppi di dadi uguali, mai due identici
rule-forum = Un dado, o due con somma { $pair }. Prima i bassi
rule-latrine = Un gettone per dado
templeDice =
    { $n ->
        [one] Aggiungi { $n } dado
       *[other] Aggiungi { $n } dadi
    }
templeDiceAndSum =
    { $n ->
        [one] Aggiungi { $n } dado, somma almeno { $least }
       *[other] Aggiungi { $n } dadi, somma almeno { $least }
    }
prize-temple =
    { $n ->
        [one] Terrebbe { $n } tessera Fortuna.
       *[other] Terrebbe { $n } tessere Fortuna.
    }
prize-senate = Vincerebbe una carta Senato.
prize-castrum = Vincerebbe una provincia.
prize-forum =
    { $n ->
        [one] Vincerebbe un patrizio.
       *[other] Vincerebbe { $n } patrizi.
    }
prize-latrine =
    { $n ->
        [one] Frutta { $n } gettone.
       *[other] Frutta { $n } gettoni.
    }
noPrize =
    { $n ->
        [one] Vincerebbe solo { $n } gettone.
       *[other] Vincerebbe solo { $n } gettoni.
    }
rank =
    { $many ->
        [one] Posizione { $places }.
       *[other] Posizioni { $places }.
    }
ordinal = { $n }º
draws =
    { $n ->
        [one] Peschi { $n } tessera.
       *[other] Peschi { $n } tessere.
    }
pushesOut = Spinge fuori { $dice }.
loneDie = Un dado solo riceve una seconda tessera.
startsLastLap = I tuoi ultimi dadi: il round finisce con questo giro.
primer = A ogni turno metti dadi in un edificio. A fine round i migliori vincono ciò che sta sui gradini. Abbina per colore province e patrizi: contano solo i patrizi ospitati.
gainsShown = Ogni + indica quanti punti ti dà adesso.
nothingFits = Nessuno dei tuoi dadi può andare qui.
placements = Che cosa può andare { inside }
round = Round { $n } di { $of }
lastLap = Ultimo giro
evaluation = Valutazione
over = La partita è finita.
yourRoll = Il tuo lancio
youRolled = Hai ottenuto { $faces }.
rollOf = Lancio di { $who }
die = Dado che mostra { $face }
buildingButton-takes = { $building }: piazza qui { $faces }
buildingButton-offers = { $building }: scegli tra { $n } piazzamenti
buildingButton-closed = { $building }: nessuno dei tuoi dadi può andare qui
buildingButton-refuses = { $building }: non accetta i dadi scelti
buildingButton-unneeded = { $building }: solo per un lancio che non entra altrove
noDice = Qui non ci sono dadi.
onOffer = In palio
place = Piazza
take = Prendi
reroll = Rilancia
rerollNamed = Rilancia { $faces } per un gettone. Ne hai { $left }.
chosenDice = i dadi che scegli
rerollCosts = Rilancia i dadi scelti per un gettone. Ne hai { $left }.
chooseToReroll = Prima scegli i dadi da rilanciare.
prompt-chooseDice = Scegli i dadi o un edificio.
prompt-chooseBuilding = Scegli un edificio: { $open }.
prompt-noBuilding = Nessun edificio accetta proprio questi dadi.
prompt-onlyReroll = Nessun edificio accetta proprio questi dadi. Puoi rilanciarli.
prompt-onlyLatrine = Non entra nulla: metti un dado nella Latrina.
prompt-latrineOrReroll = Non entra nulla: rilancia o metti un dado nella Latrina.
prompt-choosePlacement = Scegli quali dadi piazzare.
prompt-place = { $dice } { inside }?
prompt-choosing_card = Tieni una carta Senato.
prompt-choosing_province = Scegli una provincia.
prompt-choosing_patrician = Scegli un patrizio.
prompt-take = Prendi { $prize }?
waiting-placing = Si piazzano i dadi.
waiting-choosing_card = Si sceglie una carta Senato.
waiting-choosing_province = Si sceglie una provincia.
waiting-choosing_patrician = Si sceglie un patrizio.
category-provinces = Province
category-patricians = Patrizi
category-senate = Carte Senato
category-fortuna = Tessere Fortuna
category-chips = Gettoni
scoresNow = Ora vale { $points }.
fortunaTile = Tessera Fortuna da { $n }
freshTile = Pescata in questo round e ancora segreta.
hiddenTiles =
    { $n ->
        [one] { $n } tessera Fortuna coperta
       *[other] { $n } tessere Fortuna coperte
    }
hiddenCards =
    { $n ->
        [one] { $n } carta Senato coperta
       *[other] { $n } carte Senato coperte
    }
cardsWon =
    { $n ->
        [one] La scala migliore vince una carta
       *[other] Le { $n } migliori vincono una carta
    }
tilesKept =
    { $leader ->
        [one] Il primo tiene { $leader } tessera, gli altri { $others }
       *[other] Il primo tiene { $leader } tessere, gli altri { $others }
    }
chips =
    { $n ->
        [one] { $n } gettone
       *[other] { $n } gettoni
    }
aboutChips =
    { $n ->
        [one] { $n } gettone. Uno paga un rilancio, e ogni { $perPoint } che conservi fai un punto.
       *[other] { $n } gettoni. Uno paga un rilancio, e ogni { $perPoint } che conservi fai un punto.
    }
diceLeft =
    { $n ->
        [one] { $n } dado in mano
       *[other] { $n } dadi in mano
    }
startPlayer = Inizia questo round
yourHoldings = I tuoi possedimenti
holdingsOf = Possedimenti di { $name }
nothingYet = Ciò che vinci starà qui, sistemato per darti più punti.
nothing = Ancora nessun premio.
unhoused = Senza casa
withoutSecrets = Sistemazione e punti senza le carte Senato coperte.
tie =
    <b>Parità a { $score ->
        [one] { $score } punto
       *[other] { $score } punti
    }.</b> Prevale chi ha il valore più alto in patrizi senza casa: { $worths }.
tieShared = Chi è pari anche in questo condivide la posizione.
move-place = Piazza { $dice } { inside }
move-reroll = Rilancia { $dice }
move-take = Prendi { $prize }
move-card = la carta { $name }
move-someCard = una carta Senato
move-expense =
    { $left ->
        [0] Costa un gettone e te ne lascia { $left }.
        [one] Costa un gettone e te ne resta { $left }.
       *[other] Costa un gettone e te ne restano { $left }.
    }
move-gain =
    { $n ->
        [0] Per ora non ti dà punti.
        [one] Ti dà subito { $n } punto.
       *[other] Ti dà subito { $n } punti.
    }
move-loss =
    { $n ->
        [one] Per ora ti costa { $n } punto.
       *[other] Per ora ti costa { $n } punti.
    }
motive-score = raccogliere punti e gettoni
motive-housing = ospitare patrizi più avanti
motive-dice = conservare dadi per il resto del round
motive-temple = stare in testa nel Tempio
motive-senate = vincere carte Senato
motive-castrum = conquistare province
motive-forum = ottenere patrizi
log-begins = { $who } <b>inizia il round { $round }.</b>
log-rerolls = { $who } paga un gettone, rilancia { $from } e ottiene { $into }.
log-places = { $who } piazza { $dice } { inside }.
log-mustPlace = { $who } può solo piazzare { $dice } { inside }.
log-pushedOut = { $who } vede cadere { $dice } dal Foro nella Latrina.
log-draws =
    { $n ->
        [one] { $who } pesca { $n } tessera Fortuna.
       *[other] { $who } pesca { $n } tessere Fortuna.
    }
log-lastDie = { $who } ha finito i dadi. Questo è l’ultimo giro.
log-keeps = { $who } tiene { $kept }.
log-keepsAndReturns = { $who } tiene { $kept } e restituisce { $returned }.
log-keepsNothing = { $who } non ha tessere Fortuna da tenere.
log-winsNothing = { $who } non vince nulla con { $dice } { inside }.
log-takesCard = { $who } prende una carta Senato.
log-takes = { $who } prende { $piece }.
log-earns =
    { $n ->
        [one] { $who } riceve { $n } gettone dalla Latrina.
       *[other] { $who } riceve { $n } gettoni dalla Latrina.
    }
log-shows = { $who } rivela { $cards }.
log-tiles =
    { $n ->
        [one] una tessera Fortuna da { $values }
       *[other] tessere Fortuna da { $values }
    }
log-evaluation = <b>Valutazione del round { $round }.</b>
log-youDraw = Peschi in segreto { $tiles }.
log-youKeep = Tieni in segreto { $card }.
log-youKeepAndPass = Tieni in segreto { $card } e lasci { $cards }.
othersHave = Gli altri:
plan-province = Province
plan-patrician = Patrizi
plan-changed = Ora un’altra scelta ti darebbe più punti.
