alerts = Quand c’est ton tour
yourTurn = À toi de jouer
yourVote = À toi de voter
sound = Émettre un son
soundHint = Sur cet appareil, tant que la page est ouverte.
push = Me prévenir
pushHint = Sur cet appareil, même quand la page est fermée.
obstacle-insecure =
    Les notifications exigent HTTPS, et cette adresse est en simple HTTP. Parles-en au responsable du serveur.
obstacle-homeScreen =
    Ajoute d’abord cette page à ton écran d’accueil : touche Partager, puis « Sur l’écran d’accueil », et ouvre-la de
    là.
obstacle-unsupported = Ce navigateur ne peut pas recevoir de notifications, du moins en navigation privée.
obstacle-denied = Ton navigateur bloque les notifications de ce site. Tu peux les autoriser dans ses réglages.
obstacle-serverOff = Les notifications sont désactivées sur ce serveur.
offer = Inutile d’attendre ici
offerHint = Cet appareil peut te prévenir quand c’est ton tour, même si la page est fermée.
offerTaken = Tu recevras des notifications. Le menu permet de les désactiver.
effects = Sons et animations
pieceSounds = Bruits des dés, des cartes et des pièces
volume = Volume
motion = Animations
motion-normal = Normales
motion-fast = Rapides
motion-off = Aucune
