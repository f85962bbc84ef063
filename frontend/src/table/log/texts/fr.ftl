created = { $who } a ouvert la table.
joined = { $who } a pris place.
left = { $who } a quitté la table.
removed = L’hôte a exclu { $who }.
readmitted = { $who } peut revenir.
hostChanged = { $who } est maintenant l’hôte.
renamed = { $who } a changé de nom.
rematch = { $who } propose une revanche.
muted = L’hôte a mis { $who } en sourdine.
unmuted = { $who } peut de nouveau écrire.
allMuted = L’hôte a mis tous les spectateurs en sourdine.
allUnmuted = Les spectateurs peuvent de nouveau écrire.
botAdded = { $who }, un bot, a pris place.
configured = L’hôte a modifié les réglages.
started = La partie commence.
paused = { $who } a mis la partie en pause.
resumed = { $who } a repris la partie.
timedOut = { $who } a épuisé son temps : un bot joue ce coup.
seatGone = { $who } ne semble plus là. Les autres peuvent voter son remplacement.
seatLent = { $who } laisse jouer un bot.
standInSeated = Un bot remplace { $who }.
seatLinkIssued = Un lien à usage unique donne maintenant la place de { $who }.
seatTaken = { $who } a repris une place.
seatReclaimed = { $who } est de retour.
resigned = { $who } a abandonné.
voteCalled-stand_in = { $who } propose qu’un bot remplace { $whom }.
voteCalled-seat_link = { $who } propose un lien vers la place de { $whom }.
voteCalled-abandon = { $who } propose d’arrêter la partie.
voteCalled-take_back = { $who } demande à annuler un coup.
voteCalled-host = { $who } demande à devenir l’hôte.
voteFailed-declined = { $who } a dit non.
voteFailed-withdrawn = { $who } a retiré sa demande.
voteFailed-lapsed = La demande a expiré.
tookBack = { $who } a annulé un coup.
undone = Annulé
abandoned = La partie a été arrêtée.
older = Voir plus ancien
missed = Pendant ton absence
catchUp = Voir ce que tu as manqué
toLatest = Aller à la fin
message = Message
placeholder = Dis quelque chose…
silenced = Tu es en sourdine
send = Envoyer
spectator = Spectateur
unsent = Tes messages non envoyés
status-sending = Envoi…
status-unconfirmed = Non confirmé
status-failed = Non envoyé
sendAgain = Renvoyer
discard = Effacer
voteCalled-seat_claim = Quelqu’un qui dit s’appeler { $who } demande une place.
chatDeleted-host =
    { $n ->
        [one] L’hôte a supprimé { $n } message.
       *[other] L’hôte a supprimé { $n } messages.
    }
chatDeleted-admin =
    { $n ->
        [one] L’admin du serveur a supprimé { $n } message.
       *[other] L’admin du serveur a supprimé { $n } messages.
    }
blockedChat = masqué, car tu as bloqué cette personne
aboutLine = Supprimer ou bloquer : { $name }, { $text }
lineOf = Un message de <bdi>{ $name }</bdi>
deleteLine = Le supprimer pour tous
closed-admin = L’admin du serveur a fermé la table.
closed-organiser = L’organisateur du club a arrêté la partie.
skipMissed = Passer ce que tu as manqué
chatOnly = Chat seul
react-yes = Envoyer un pouce levé
react-laugh = Envoyer un rire
react-wow = Envoyer un air surpris
react-plot = Envoyer un sourire diabolique
react-bravo = Envoyer des applaudissements
hintsGiven =
    { $on ->
        [true] L’hôte accorde les conseils à { $who }.
       *[false] { $who } joue de nouveau sans conseils.
    }
nudged = { $who } a fait signe à { $whom }.
