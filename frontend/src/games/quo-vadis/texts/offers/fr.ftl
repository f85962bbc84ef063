terms-votes = { $n } voix
terms-pay =
    { $n ->
        [one] { $n } laurier
       *[other] { $n } lauriers
    }
terms-withhold = le refus de toute voix ce tour-ci
terms-caesar_on =
    { $will ->
        [true] César sur { $path }
       *[false] pas de César sur { $path }
    }
terms-entering =
    { $will ->
        [true] un nouveau sénateur à { $committee }
       *[false] pas de nouveau sénateur à { $committee }
    }
terms-advancing =
    { $will ->
        [true] un passage par { $path }
       *[false] pas de passage par { $path }
    }
terms-support = la promesse d’une voix future
terms-no_support = la promesse de ne pas soutenir { $who }
terms-word = la promesse « { $text } »
nothing = rien
youGive = Tu donnes :
gives = { $who } donne :
exchange = Tu donnes : { $give }. Tu reçois : { $take }.
cards = Choix et offres
motion = Motion
motionOf = { $who } : { $path }
pledge-support = { $by } à { $to } : une voix future
pledge-no_support = { $by } à { $to } : aucun soutien à { $who }
pledge-word = { $by } à { $to } : { $text }
votesMissing = Il manque { $n } voix
votesSuffice = Voix réunies
youAreBound = Voix réunies. Ton accord t’engage à jouer ce coup
moverIsBound = Voix réunies. L’accord engage les deux parties
bindsYou = Une fois les voix réunies, tu dois avancer.
waitingFor = on attend { $who }
drop = Retirer<hidden> la motion pour { $path }</hidden>
voteNo = Voter non<hidden> à la motion de { $who } pour { $path }</hidden>
yourPrice = Ton prix
yourPriceBeyond = Ton prix, en plus d’un { $reward } de la réserve
yourCounter = Ta contre-offre
bidTo = Proposer à { $who }
usual-free = Gratuit
usual-one = 1 laurier
usual-two = 2 lauriers
usual-half = Moitié
usual-owed = Tu me devras
iOweYou = Je te devrai
nothingToHalve = Ta récompense vaut déjà environ la moitié de ce que rapporte ce coup.
notReady = Tu ne peux pas payer cela maintenant, ou le coup ne laisse rien à partager.
otherTerms = Autres conditions
worstCase =
    { $n ->
        [one] Sans monnaie rendue, cela te coûte { $n } laurier.
       *[other] Sans monnaie rendue, cela te coûte { $n } lauriers.
    }
cannotPay = Tu ne peux pas payer cela. Personne d’autre ne le sait.
send = Proposer
sendTo = Proposer<hidden> à { $who }. { $details }</hidden>
accept = Accepter<hidden> l’offre de { $who }. { $details }</hidden>
counter = Contre-offre<hidden> à { $who }.</hidden>
decline = Refuser<hidden> l’offre de { $who }.</hidden>
revise = Modifier<hidden> ton offre à { $who }.</hidden>
withdraw = Retirer<hidden> ton offre à { $who }.</hidden>
yourOffer = Ton offre
suggestedOffer = Offre suggérée
sendSuggested = Faire cette offre
offerFrom = Offre de { $who }
unsent = Pas encore envoyée
resume = Continuer<hidden> ton offre à { $who }.</hidden>
discard = Effacer<hidden> ton offre à { $who }.</hidden>
lapsed = Valait pour un tour ou une motion déjà passés : { $terms }.
leaveOut = Enlever
dealIfUsed = Accord, si le coup l’utilise
dealIfCarried = Accord, si les voix sont réunies
dealDue = Accord, à régler avec le coup
dealInForce = Accord pour ce tour
promises = Promesses
standings-open = en cours
standings-kept = tenue
standings-broken = trahie
newOffer = Faire une offre
counterOffer = Contre-offre
changeOffer = Modifier ton offre
partner = À
binding = Engagement ferme
notBinding = Simple promesse
amount-laurels = Lauriers
controls-withhold = Aucune voix ce tour-ci
controls-caesar = César
controls-move = Ce tour-ci
controls-support = Une voix future
controls-noSupport = Aucun soutien à
controls-word = Une promesse de ton choix
none = Rien de convenu
place =
    { $will ->
        [true] sur { $path }
       *[false] pas sur { $path }
    }
onRecord = Ces mots restent dans l’enregistrement de la partie jusqu’à ce que tu supprimes ton identité.
chooseTerms = Pousse des lauriers vers qui les reçoit, ou ajoute des conditions.
withTheMove = Une fois les voix réunies, le coup doit être joué et cet accord réglé.
ifTheMoveUsesIt = L’accord ne vaut que si le joueur actif utilise ces voix.
onAcceptance = L’offre prend effet dès qu’elle est acceptée.
moreTerms = Plus de conditions
pull = Lauriers : un vers toi
push = Lauriers : un vers l’autre
youGet = Tu reçois { $n }
youPush = Tu donnes { $n }
voteOf = Voix { $n } de { $name }
voteNoAndBreak = Trahir ta parole<hidden> et voter non à la motion de { $who } pour { $path }</hidden>
owedVote = Tu as promis une voix à { $who }. Refuser trahit cette promesse.
settle-kept = Tenue<hidden> : { $promise }</hidden>
settle-broken = Trahie<hidden> : { $promise }</hidden>
