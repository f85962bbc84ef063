name = Ton nom
nameHint = Les autres le voient à toutes les tables où tu prends place.
save = Enregistrer
saved = Ton nom a été changé.
nameless = Tu n’as pas encore de nom
namelessHint = Choisis-en un maintenant ou à ta première partie. Si tu as déjà joué ici, connecte-toi.
chooseName = Choisir un nom
devices = Appareils
others =
    { $n ->
        [0] Aucun autre appareil n’est connecté.
        [one] { $n } autre appareil est connecté.
       *[other] { $n } autres appareils sont connectés.
    }
signOutOthers = Déconnecter les autres appareils
signOut = Me déconnecter ici
signOutTitle = Déconnecter { $who } de cet appareil ?
signOutOthersTitle = Déconnecter { $who } partout ailleurs ?
signOutOthersHint =
    { $n ->
        [one] { $n } autre appareil sera déconnecté, et tout lien personnel cessera de fonctionner.
       *[other] { $n } autres appareils seront déconnectés, et tout lien personnel cessera de fonctionner.
    }
    Ton mot de passe et tes clés d’accès restent.
deadLink = La connexion a échoué
switchTitle = Jouer sous une autre identité ?
switchHint = Ce navigateur joue sous le nom { $present }, et le lien appartient à { $next }.
switchTo = Continuer sous le nom { $who }
stay = Rester { $who }

delete-title = Partir pour de bon
delete-hint = Efface de ce serveur ton nom et tout ce que tu as écrit. Tes amis gardent leurs parties.
delete-start = Supprimer mon identité
delete-question = Supprimer l’identité de <bdi>{ $name }</bdi> ?
delete-erasedTitle = Ce qui est effacé
delete-erased =
    <ul>
    <li>Ton nom, tes messages et ton historique</li>
    <li>Les promesses que tu as rédigées toi-même dans Quo Vadis?</li>
    <li>Les parties que tu as importées</li>
    <li>Tes connexions sur tous les appareils, ton mot de passe, tes clés d’accès, ton lien personnel et ton adresse
    e-mail, tes blocages et tes notifications</li>
    <li>Tes plans, tes notes, tes heures de sommeil et tes congés</li>
    <li>Ce que ce navigateur a enregistré</li>
    </ul>
delete-staysTitle = Ce qui reste
delete-stays =
    <ul>
    <li>Tes places, sous le nom « Anonyme ». Un bot finit tes parties en cours</li>
    <li>Tes coups</li>
    <li>Les enregistrements déjà exportés par quelqu’un, avec ton nom</li>
    </ul>
delete-final = C’est irréversible.
delete-confirm = Supprimer pour de bon
delete-done = Ton identité a été supprimée. Vale !
notSecured = Seul ce navigateur sait qui tu es. S’il l’oublie, un des trois moyens ci-dessous te permet de revenir.
linkTitle = Te connecter sur cet appareil ?
linkOf = Ce lien appartient à { $who }.
thisDevice = Cet appareil
inUse = En cours d’utilisation
lastUsed = Dernière utilisation : { $when }
signedIn = connexion : { $when }
signInAsOther = Changer d’identité
signOutDevice = Déconnecter { $device }
signOutDeviceTitle = Déconnecter { $device } ?
signOutDeviceMeans =
    Il est déconnecté aussitôt. S’il est perdu, remplace aussi tout lien, mot de passe ou clé d’accès qui y est
    enregistré.
signOutIt = Le déconnecter
blocked = Personnes bloquées
banned = L’accès à ce serveur t’est interdit
bannedHint =
    Un admin a banni <bdi>{ $name }</bdi>. Si tu penses que c’est une erreur, parles-en au responsable de ce serveur.
useLink = Utiliser le lien
namesakeHint =
    Deux joueurs s’appellent { $present } : celui de ce navigateur et celui du lien. Le lien te donne les parties de cet
    autre { $next }, qui peut reprendre toute place que tu as obtenue par « C’est moi ».
favourite = Couleur préférée
favouriteHint = Tu la reçois à chaque table où elle est libre.
rests = Sommeil et congés
restsHint = Ton chrono s’arrête dans toutes les parties qui ne sont pas en direct, et les autres le voient.
sleep = Heures de sommeil
sleepHint = Les notifications de ces parties attendent aussi le matin.
nextNight = Chaque nuit. La prochaine : { $start } – { $end }.
sleepFrom = De
sleepUntil = À
useZone = Remplacer { $old } par le fuseau horaire de cet appareil, { $zone }
holiday = Congé
daysLeft =
    { $n ->
        [0] Il ne te reste aucun jour de congé cette année.
        [one] Il te reste { $n } jour cette année.
       *[other] Il te reste { $n } jours cette année.
    }
days =
    { $n ->
        [one] { $n } jour
       *[other] { $n } jours
    }
beginHoliday = Partir en congé
holidayTitle =
    { $n ->
        [one] Prendre { $n } jour de congé, dès maintenant ?
       *[other] Prendre { $n } jours de congé, dès maintenant ?
    }
holidayMeans = Si tu reviens plus tôt, tu gardes les jours entiers qui restent.
onHoliday = Tu es en congé. Retour : { $until }.
backEarly = Je suis de retour
