welcome = Comment t’appelles-tu ?
welcomeHint = Pas d’inscription. Tu pourras changer de nom plus tard.
taken = Ce nom est pris
takenHint =
    Quelqu’un s’appelle déjà <bdi>{ $name }</bdi> ici. Un nouveau nom remplace le tien à toutes tes tables, même
    passées.
signedInElsewhere = Ce navigateur a été connecté sous le nom <bdi>{ $name }</bdi> dans un autre onglet.
name = Ton nom
continue = Continuer
byInvitation = Sur invitation
passphraseHint =
    Pour créer des tables et voir celles qui sont ouvertes, il faut la phrase secrète de ce serveur. Demande-la à son
    responsable ; cet appareil la retiendra. Pour rejoindre des amis, leur lien suffit.
passphrase = Phrase secrète
renameEverywhere = Le changer partout
playedBefore = Déjà joué ici ? Connecte-toi
signIn = Se connecter
welcomeBack = Bon retour, { $who }.
notLoaded = Le chargement a échoué. Vérifie ta connexion, et réessaie.
offer = Mets tes parties à l’abri
offerHint = Seul ce navigateur sait qu’elles sont à toi.
secure = Les protéger
notNow = Non merci
device = { $browser } sur { $system }
unknownDevice = Un appareil inconnu
change-password_set = Ton mot de passe a été défini sur un autre appareil.
change-password_removed = Ton mot de passe a été retiré sur un autre appareil.
change-passkey_added = Une clé d’accès a été ajoutée sur un autre appareil.
change-passkey_removed = Une clé d’accès a été retirée sur un autre appareil.
change-link_created = Un nouveau lien personnel a été créé sur un autre appareil.
change-link_revoked = Ton lien personnel a été révoqué sur un autre appareil.
change-recovery_issued = Un admin a émis un lien qui permet de se connecter sous ton nom.
ifNotYou = Si tu ne l’as pas voulu, vérifie tes appareils.
checkDevices = Vérifier
signedOut = Cet appareil a été déconnecté.
backByPasskeyOrPassword =
    { $way ->
        [passkey] Tu pourras te reconnecter sous le nom { $who } avec ta clé d’accès.
       *[password] Tu pourras te reconnecter sous le nom { $who } avec ton mot de passe.
    }
noWayBack =
    { $who } n’a ni clé d’accès, ni mot de passe, ni lien personnel, ni autre appareil. Tu perdrais ce nom avec ses
    places, ses parties et son historique. Seul l’admin du serveur pourrait te les rendre.
backByDevice = { $who } garde sa connexion sur un autre appareil. Un lien personnel créé là-bas permet de revenir.
backByLink = Seul un lien personnel permet de retrouver { $who } et ses parties. Vérifie que tu en as gardé un.
block = Bloquer
unblock = Débloquer
blockWho = Bloquer { $name }
unblockWho = Débloquer { $name }
blockTitle = Bloquer { $who } ?
blockMeans =
    { $who } ne pourra plus rejoindre une table où tu as une place ni y écrire, et quittera les salons dont tu es
    l’hôte. Les parties en cours continuent, et ses messages t’y sont masqués.
change-email_set = Une adresse e-mail a été définie sur un autre appareil.
change-email_removed = Ton adresse e-mail a été retirée sur un autre appareil.
backByMail = Tu pourras te reconnecter sous le nom { $who } avec un lien reçu par e-mail.
