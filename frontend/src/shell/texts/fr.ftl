home = Accueil
toHome = Aller à l’accueil
profile = Ton nom et tes appareils
language = Langue
darkTheme = Thème sombre
lightTheme = Thème clair
unofficial = Une adaptation de fans, non officielle. Les jeux appartiennent à leurs auteurs et éditeurs.
about = À propos
aboutTitle = À propos de Ludi Romani
licence = Version { $version }. Logiciel libre sous licence MIT.
translations = Les traductions de l’anglais ont été faites par un modèle de langage, et aucun locuteur natif ne les a relues. Tu peux les corriger : le fichier <code>docs/languages.md</code> du code source explique comment.
credits = Crédits
pieces = Pions et emblèmes
controls = Icônes des boutons
type = Polices
maps = Tracé des côtes
publicDomain = domaine public
licences = Toutes les licences
notFound = Aucun chemin ne mène ici
notFoundHint = Il n’y a pas de page à cette adresse.
noServer = Les portes sont closes
crashed = Cette page a rencontré un problème
crashedHint = Tes parties sont à l’abri sur le serveur. Recharger la page devrait suffire.
reload = Recharger
notLoaded = Le chargement a échoué
notLoadedHint = Tu es peut-être hors ligne, ou le serveur redémarre.
guideNotLoaded = Le guide n’a pas pu être chargé. Tu peux le rappeler depuis le menu.
localOnly =
    Cette adresse ne fonctionne que sur cet ordinateur. Pour d’autres appareils, ouvre la page par ton adresse réseau,
    ou définis LUDI_PUBLIC_URL sur le serveur.
reconnecting = Reconnexion…
stalled = Le serveur n’arrive pas à joindre sa base de données. Nouvel essai…
blocked =
    Le serveur répond, mais aucune connexion en direct ne s’établit. Un proxy ou un pare-feu sur le trajet ne laisse pas
    passer les WebSockets.
admin = Admin
adminsNotice = De la part de l’admin du serveur
showQr = Code QR
scan = Scanne pour ouvrir le lien
clubs = Clubs
