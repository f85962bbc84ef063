yourSeat = Une de ces places est-elle à toi ?
thatsMe = C’est moi
thatsMeWho = C’est moi : { $name }
whichSeat = Quelle est ta place ?
othersConfirm = Les autres confirment que c’est bien toi, et ce navigateur obtient la place.
connected = En ligne en ce moment
allGames = Pour toutes tes parties
allGamesHint =
    Une clé d’accès, un mot de passe ou ton lien personnel te rend aussi tes autres parties et ton historique.
youAsked = Tu as demandé la place de { $whom }.
missing = Il faut encore { $n } oui. On attend : { $who }.
tellThem = Envoie-leur un message, pour confirmer que c’est bien toi.
claimsYours = Quelqu’un dit être toi et demande ta place.
claimsYoursHint = Si c’est toi sur un autre appareil, ferme cette page ou connecte-toi là-bas.
keep = Garder ma place
claims =
    { $same ->
        [true] Quelqu’un dit être { $whom }, sur un nouvel appareil.
       *[false] { $who } dit être { $whom }, sur un nouvel appareil.
    }
makeSure =
    Demande d’abord à { $whom }, par appel ou par message. Cette personne obtiendrait la place et tout ce qu’on y voit.
confirm = Oui, je confirme
notGiven = La demande a pris fin, et tu n’as pas obtenu la place.
