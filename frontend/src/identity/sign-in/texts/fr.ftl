replaces = Cela déconnecte { $who } de ce navigateur.
usePasskey = Utiliser une clé d’accès
login = Identifiant
password = Mot de passe
orLink = Ou colle ton lien
link = Lien personnel
useLink = Utiliser
noneOfThese =
    Rien de tout cela ? Ouvre ta table et choisis « C’est moi », ou demande un lien de récupération au responsable de ce
    serveur.
orMail = Ou reçois un lien par e-mail
address = Adresse e-mail
mailLink = Envoyer
linkMailed = Si un joueur a confirmé { $address }, un lien est en route. Ouvre-le, ou colle-le ci-dessous.
