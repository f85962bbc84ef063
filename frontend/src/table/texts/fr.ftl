yourTurn = À toi de jouer
yourVote = À toi de voter
turnOf = À { $who } de jouer
waitingFor = On attend { $who }
sending = Envoi de ton coup…
paused = La partie est en pause
abandoned = La partie a été arrêtée
youWin = Tu as gagné !
nobodyWins = Personne ne gagne
wins = { $who } gagne
shareWin = { $who } se partagent la victoire
board = Plateau
boardText = Plateau en texte
table = Table
shortcuts = Raccourcis
skipTo-top-line = Aller au bandeau
skipTo-board = Aller au plateau
skipTo-board-text = Afficher le plateau en texte
skipTo-players = Aller aux joueurs
skipTo-log = Aller au journal
skipKeys = Ctrl ⇧ { $n }
players = Joueurs
log = Journal et chat
logTab = Chat
rules = Règles
replay = Revoir
replayFromHere = Revoir à partir d’ici
imported = Partie importée
menu = Menu
showGuide = Afficher le guide
unread =
    { $n ->
        [one] { $n } non lu
       *[other] { $n } non lus
    }
you = toi
host = Hôte
level-easy = Bot facile
level-normal = Bot normal
level-hard = Bot difficile
connected = En ligne
away = Hors ligne
standIn = Un bot remplace
gone = N’est plus là
resigned = A abandonné
noPlayer = Ne joue pas sur ce serveur
toPlay = doit jouer
points =
    { $n ->
        [one] { $n } point
       *[other] { $n } points
    }
secretScore = Score secret
watching = Tu regardes la partie
spectators = Spectateurs
watchers =
    { $n ->
        [one] { $n } spectateur
       *[other] { $n } spectateurs
    }
nobodyWatches = Personne ne regarde.
guests =
    { $n ->
        [one] { $n } visiteur sans nom
       *[other] { $n } visiteurs sans nom
    }
muted = En sourdine
mute = Mettre en sourdine
unmute = Rendre la parole
muteAll = Mettre tous les spectateurs en sourdine
invite = Inviter
inviteToWatch = Inviter quelqu’un à regarder
inviteLink = Lien d’invitation
code = Code de la table
ownComponents = Cette table joue avec son propre matériel :
closed = Cette table est fermée
rest-sleep = Dort
rest-holiday = En congé
restingUntil = { $rest } (retour : { $until }). Son chrono est arrêté.
practice = Entraînement
level-beginner = Bot débutant
level-advanced = Bot avancé
