found = Fonder un club
foundHint =
    Un club réunit ton groupe : un lien permanent, des soirées jeux, des cotes et des saisons. Seuls ses membres le
    voient.
clubName = Nom du club
foundIt = Créer
joinHint = Pour rejoindre un club, ouvre le lien que t’envoie un de ses membres.
invitedToClub = On t’invite dans ce club.
alreadyMember = Tu es membre de ce club.
joinClub = Rejoindre le club
joinAs = Rejoindre sous le nom { $name }
openClub = Ouvrir le club
noInvitation = Ce lien ne fonctionne pas
membersOnly = Réservé aux membres
membersOnlyHint = Si tu es membre, connecte-toi. Pour le devenir, demande à un membre le lien du bouton « Inviter ».
notAMember = Tu n’es pas membre de ce club. Pour le devenir, demande à un membre le lien du bouton « Inviter ».
tab-overview = Club
tab-ratings = Cotes
tab-seasons = Saisons
tab-members = Membres
game = Jeu
