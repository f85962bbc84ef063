prompts-choose = Choisis une commission éclairée, ou César.
prompts-chooseSpace = Choisis une case laurier pour César.
prompts-caesarToo = Tu peux aussi déplacer César : choisis une case laurier.
prompts-chooseRecall = Reprends un de tes sénateurs.
prompts-othersRecall = On reprend des sénateurs pour la partie suivante.
prompts-haggle = Conviens d’un prix, ou joue autre chose.
prompts-bound = Ton accord t’engage : joue le coup convenu.
prompts-othersBound = { $who } a les voix, et doit jouer ce coup.
agreedMove = Convenu : { $move }
pricedMove =
    { $mayOverpay ->
        [true] { $move }. Tu paies de { $n } à { $most }.
       *[false] { $move }. Tu paies { $n }.
    }
prompts-joinIn = Des voix sont à vendre. Chacun peut s’en mêler.
prompts-wait = Touche un sénateur adverse pour faire une offre.
prompts-asked = { $who } demande ta voix.
prompts-offer = { $who } te fait une offre.
prompts-offers = { $n } offres attendent ta réponse.
chosen-enter = Un nouveau sénateur à { $committee }
chosen-recall = Un sénateur repris à { $committee }
chosen-advance =
    { $wins ->
        [true] Vers { $to }, pour un { $prize }
       *[false] Vers { $to }
    }
chosen-move_caesar = César sur { $path }
confirm-enter = Placer<hidden> un sénateur à { $committee }</hidden>
confirm-recall = Reprendre<hidden> un sénateur à { $committee }</hidden>
confirm-advance = Avancer<hidden> depuis { $from } vers { $to }. { $how }. { $outcome }</hidden>
confirm-name_motion =
    Demander<hidden> des voix pour avancer depuis { $from } vers { $to }. { $how }. { $outcome }</hidden>
confirm-move_caesar = Déplacer<hidden> César sur { $path }</hidden>
leaveCaesar = Laisser César
enterHere = Placer un sénateur ici
recallHere = Reprendre un sénateur
advanceTo = Avancer vers { $committee }
needsVotes = Il faut { $n } voix : sollicite { $voters }
askAnyway = Solliciter quand même { $voters }
withVotesOf = Avec le soutien de { $voters }
ownVotes = Tes propres sénateurs votent pour toi
noVotes = Aucune voix requise
byCaesar = Grâce à César : ni voix ni laurier
wins = Tu gagnes un { $laurel }.
winsNothing = Tu ne gagnes aucun laurier.
youPay =
    { $n ->
        [one] Tu paies { $n } laurier.
       *[other] Tu paies { $n } lauriers.
    }
youPayUpTo =
    { $n ->
        [one] Tu paies { $n } laurier, ou jusqu’à { $most } sans monnaie rendue.
       *[other] Tu paies { $n } lauriers, ou jusqu’à { $most } sans monnaie rendue.
    }
motionOpen = Ta demande de voix est en cours.
idle =
    { $laps ->
        [one] Personne n’avance. Si aucun sénateur n’est placé ou avancé, on compte les points dans { $laps } tour de
            table.
       *[other] Personne n’avance. Si aucun sénateur n’est placé ou avancé, on compte les points dans { $laps } tours de
            table.
    }
primerAim =
    Monte au Sénat en négociant voix et lauriers. Une fois qu’il est plein, qui a le plus de lauriers l’emporte, à
    condition d’y siéger.
primerTitle = Une action par tour
primer-senator = Place un sénateur là où il y a des marches.
primer-advance = Avances-en un. Pour quitter une commission, il faut les voix indiquées dans son coin.
primer-caesar = Déplace César. Sur son chemin : ni voix ni lauriers.
yourLaurels = Tes lauriers
noLaurels = Aucun laurier
held =
    { $aside ->
        [0] Tu en as { $n }, face cachée.
       *[other] Tu en as { $n }, face cachée, dont { $aside } de côté pour tes offres et tes accords.
    }
reserve =
    { $n ->
        [one] { $n } sénateur encore à placer
       *[other] { $n } sénateurs encore à placer
    }
rewardsLeft =
    { $n ->
        [one] Il reste { $n } laurier de valeur { $value } pour récompenser les voix
       *[other] Il reste { $n } lauriers de valeur { $value } pour récompenser les voix
    }
faceDownLeft =
    { $n ->
        [one] Il reste { $n } laurier face cachée
       *[other] Il reste { $n } lauriers face cachée
    }
gameOf = Partie { $game } sur { $games }
offer = Offre
makeOffer = Faire une offre
inSenate = Sièges au Sénat, par ordre d’arrivée
promises-kept = Promesses tenues
promises-broken = Promesses trahies
banked = { $n } acquis
categories-paths = Chemins
categories-votes = Voix données
categories-deals = Accords
categories-forfeited = Hors du Sénat
verdict-filled = Le Sénat est au complet.
verdict-stalled = Personne n’avançait : les points ont été comptés en l’état.
verdict-single = Parmi les familles du Sénat, celle qui a le plus de lauriers l’emporte.
verdict-nobody = Les lauriers ne comptent qu’avec un sénateur au Sénat. Personne n’y est arrivé, donc personne ne gagne.
verdict-emptySenate = Le Sénat est vide. Selon les règles de cette partie, seuls les lauriers ont décidé.
verdict-election =
    Les lauriers de chaque partie n’ont compté que pour les familles de son Sénat, et les totaux décident.
verdict-outside = Sans y siéger, les lauriers ne valent rien : dernier rang pour { $who }.
tie-arrival = { $first } et { $second } sont à égalité. { $first } passe devant, pour avoir atteint le Sénat plus tôt.
tie-seated = { $first } et { $second } sont à égalité. { $first } passe devant, grâce à son siège au dernier Sénat.
tie-seatedEarlier =
    { $first } et { $second } sont à égalité. { $first } passe devant, grâce à son siège dans un Sénat précédent.
tie-shared = { $first } et { $second } sont à égalité et ne siègent pas au Sénat : leur rang est partagé.
verdict-places = Sièges au Sénat
verdict-laurels = Lauriers
verdict-forfeited =
    { $n ->
        [one] { $n }, non compté
       *[other] { $n }, non comptés
    }
verdict-game = Partie { $n }
allCards = Promesses, accords et offres des autres : { $n } en cours
