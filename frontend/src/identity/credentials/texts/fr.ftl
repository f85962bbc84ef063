link = Lien personnel
linkHint =
    Ouvre-le sur un autre appareil ou dans un autre navigateur pour y jouer sous ton nom, avec toutes tes parties.
linkSecret = Quiconque a ce lien peut jouer sous ton nom. Garde-le pour toi. Il ne s’affiche que cette fois.
linkInForce = Un lien est actif. Un nouveau le remplacera.
createLink = Créer un lien
replaceLink = Créer un nouveau lien
revoke = Révoquer le lien
replaceTitle = Remplacer le lien de { $who } ?
revokeTitle = Révoquer le lien de { $who } ?
oldLinkEnds =
    Le lien actuel cessera définitivement de fonctionner, où que tu l’aies gardé. Les appareils qui l’ont utilisé
    restent connectés.
oneIsEnough = Si ce navigateur t’oublie, un seul de ces moyens suffit pour revenir, ici ou sur un autre appareil.
secured = Tes parties sont à l’abri. « Se connecter » les retrouve sur tout appareil.
alsoSignOut =
    { $n ->
        [one] Déconnecter aussi mon autre appareil, et révoquer tout lien antérieur
       *[other] Déconnecter aussi mes { $n } autres appareils, et révoquer tout lien antérieur
    }
remove = Retirer
passkeys = Clé d’accès
passkeyHint = Connecte-toi avec ton empreinte, ton visage ou ton code de déverrouillage. Rien à retenir.
noPasskeysHere = Les clés d’accès exigent HTTPS, une adresse avec un nom de domaine et un navigateur compatible.
addPasskey = Ajouter une clé d’accès
passkeyAdded = La clé d’accès a été ajoutée.
made = Création : { $when }
used = Utilisation : { $when }
removePasskey = Retirer la clé d’accès ({ $device })
removePasskeyTitle = Retirer la clé d’accès ({ $device }) ?
removePasskeyMeans =
    Elle ne connectera plus personne. Tu pourras ensuite la supprimer de ton gestionnaire de mots de passe.
passwordHint = Choisis un identifiant et un mot de passe. Pas besoin d’adresse e-mail.
loginIs = Ton identifiant est <bdi>{ $login }</bdi>.
loginHint = Il ne sert qu’à te connecter. Personne d’autre ne le voit.
passwordRule = Au moins 8 caractères.
setPassword = Définir un mot de passe
changePassword = Changer le mot de passe
savePassword = Enregistrer le mot de passe
passwordSaved = Ton mot de passe a été enregistré.
removePassword = Retirer le mot de passe
removePasswordTitle = Retirer le mot de passe de <bdi>{ $login }</bdi> ?
removePasswordMeans = Il ne te permettra plus de te connecter, et n’importe qui pourra prendre l’identifiant.
