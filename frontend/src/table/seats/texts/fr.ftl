thisGame = Cette partie
pause = Pause
resume = Reprendre
anyoneResumes = N’importe quel joueur peut la reprendre.
lendTo = Le bot qui joue pour toi
lend = Laisser un bot jouer pour moi
botPlays = Un bot joue pour toi.
reclaim = Reprendre ma place
abandon = Arrêter la partie…
abandonTitle = Arrêter cette partie ({ $game }) ?
abandonMeans =
    Elle prend fin définitivement et sans résultat, dès que tout le monde a accepté ou si personne ne refuse à temps.
    Pour la quitter sans l’arrêter, abandonne.
resign = Abandonner…
resignTitle = Abandonner cette partie ({ $game }) ?
resignMeans = Tu prends le dernier rang, et un bot finit la partie à ta place. Tu ne pourras pas la reprendre.
resignEnds = La partie se termine maintenant, et { $who } gagne. C’est irréversible.
resignNow = Abandonner
youResigned = Tu as abandonné. Un bot finit à ta place.
proposeAbandon = Proposer d’arrêter
noResult = Elle n’a pas de résultat, et ne compte dans aucune statistique.
grace = Si { $who } ne joue pas d’ici { $left }, vous pourrez voter pour qu’un bot ou un remplaçant prenne sa place.
ownGrace =
    Si tu ne joues pas d’ici { $left }, les autres pourront voter pour qu’un bot ou un remplaçant prenne ta place.
seemsGone = { $who } ne semble plus là.
proposeBot = Proposer un bot
proposeLink = Proposer un lien
showLink = Afficher le lien
link = Lien vers la place
linkGives =
    Il ne sert qu’une fois. Quiconque l’ouvre obtient la place de { $who } et voit son jeu : ne l’envoie qu’à une seule
    personne.
takeOver = Reprendre une place
offered = Ce lien te donne la place de { $who }.
offeredAny = Ce lien te donne la place d’un joueur absent.
offerTerms =
    Tu continues à partir d’ici, et ne pourras occuper aucune autre place dans cette partie. Son titulaire peut la
    reprendre.
take = Prendre la place
noSeat = Ce lien ne donne aucune place
toTable = Aller à la table
closedByAdmin = L’admin du serveur a fermé cette table.
