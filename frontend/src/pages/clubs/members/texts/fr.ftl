online = en ligne
invite = Inviter
inviteTitle = Inviter au club
inviteHint =
    Quiconque ouvre ce lien peut rejoindre le club, avec un simple nom. Il reste valable jusqu’à ce qu’un organisateur
    le remplace.
inviteLink = Lien d’invitation du club
replace = Remplacer le lien
replaceTitle = Remplacer le lien ?
replaceMeans = L’ancien cessera de fonctionner. Ceux qui ont déjà rejoint le club en restent membres.
find = Chercher un membre
organiser = Organisateur
organiserHint = Prévoit les soirées et les saisons, invalide des parties et exclut des membres.
theClub = Le club
rename = Renommer
saved = Enregistré.
leave = Quitter le club
leaveTitle = Quitter { $club } ?
leaveMeans = Des bots finissent tes parties de saison. Tes résultats restent, et tu retrouves tes cotes si tu reviens.
leaveDeletes = Tu es le dernier membre : le club sera supprimé définitivement, avec son chat, ses cotes et ses saisons.
passesTo = { $who } reprend le rôle d’organisateur.
noLongerMember = Ce joueur n’est pas membre du club.
ratingsOverTime = Évolution des cotes
noRatedGame = Pas encore de partie classée.
ratingAfter =
    { $n ->
        [one] <b>{ $rating }</b> après { $n } partie
       *[other] <b>{ $rating }</b> après { $n } parties
    }
chart = De { $first } ({ $from }) à { $last } ({ $to }). Au plus bas { $least }, au plus haut { $most }.
againstFriends = Face aux amis
rivalsHint = Combien de fois { $who } a fini devant chacun, à égalité ou derrière.
against = Contre
ahead = Devant
level = Égalité
behind = Derrière
membership = Adhésion
remove = Exclure du club
removeTitle = Exclure { $who } ?
removeMeans = Des bots finissent ses parties de saison. Le lien d’invitation est remplacé, car { $who } le connaît.
