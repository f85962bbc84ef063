adminsOnly = Réservé aux admins
adminsOnlyHint = Si tu es admin, connecte-toi. Si tu gères ce serveur, cette commande affiche un lien pour le devenir :
becomeTitle = Devenir admin de ce serveur ?
becomeAs = Ce lien ne sert qu’une fois. Il donne le rôle d’admin à <bdi>{ $name }</bdi>.
becomeHint = Ce lien ne sert qu’une fois. Si tu as déjà joué ici, connecte-toi d’abord.
become = Devenir admin
tab-overview = Aperçu
tab-players = Joueurs
tab-tables = Tables
tab-log = Journal
show = Afficher
health = État
online = En ligne
underWay = En cours
version = Version
onlineNow = En ligne en ce moment : { $who }
good = En ordre :
bad = À vérifier :
addressRight = Le proxy et l’adresse publique sont bien réglés.
fault-untrusted_proxy = Le proxy à l’adresse { $value } n’est pas déclaré fiable.
mend-untrusted_proxy =
    Tous les joueurs partagent les limites d’une seule adresse. Si ce proxy est le tien, définis
    FORWARDED_ALLOW_IPS={ $value } et redémarre.
fault-proxy_hides_addresses = Le proxy à l’adresse { $value } ne dit pas d’où viennent les requêtes.
mend-proxy_hides_addresses = Fais-lui envoyer X-Forwarded-For, et indique-le dans FORWARDED_ALLOW_IPS.
fault-anyone_trusted = { $value } atteint le serveur sans proxy.
mend-anyone_trusted =
    Avec FORWARDED_ALLOW_IPS=*, n’importe qui peut y contourner les limites. Ferme ce port, ou indique l’adresse du
    proxy.
fault-public_url_missing = Le serveur ne connaît pas son adresse publique.
mend-public_url_missing = Définis LUDI_PUBLIC_URL={ $value } et redémarre.
fault-public_url_differs = Les liens mènent à { $value }, et tu es à une autre adresse.
mend-public_url_differs = Ouvre la console là-bas pour vérifier. Si cette adresse est fausse, corrige LUDI_PUBLIC_URL.
fault-only_this_machine = Les liens mènent à { $value }, qui ne fonctionne que sur cet ordinateur.
mend-only_this_machine = Indique dans LUDI_PUBLIC_URL l’adresse qu’utilisent tes amis.
fault-no_https = { $value } n’est pas en HTTPS.
mend-no_https = Les mots de passe circulent en clair, et les navigateurs ne proposent ni clés d’accès ni notifications.
pushWorks = Aucune notification n’échoue.
pushOff = Les notifications sont désactivées.
pushFails =
    { $n ->
        [one] { $n } envoi de notification par { $service } a échoué.
       *[other] { $n } envois de notification par { $service } ont échoué.
    }
lastBackup = Dernière sauvegarde : { $when }.
noBackup = Il n’y a pas encore de sauvegarde.
noSchedule = Aucune n’est programmée. Choisis la fréquence ci-dessous.
backupFailed = La dernière sauvegarde a échoué.
backups = Sauvegardes
howOften = Fréquence
everyHours =
    { $n ->
        [0] Jamais
        [24] Chaque jour
        [168] Chaque semaine
        [one] Chaque heure
       *[other] Toutes les { $n } heures
    }
nextBackup = Prochaine : { $when }
keep = Sauvegardes à conserver
backupsHint =
    Elles sont écrites dans { $folder } sur le serveur. Copie-les aussi ailleurs. Un joueur supprimé y reste jusqu’à
    leur remplacement.
backUpNow = Sauvegarder maintenant
backedUp = La sauvegarde est faite.
notice = Annonce à tous
noticeHint = Elle s’affiche aussitôt sur toutes les pages, jusqu’à ce que chacun la ferme.
putUp = Publier
takeDown = Retirer
noticeIsUp = Tout le monde voit maintenant l’annonce.
findPlayer = Chercher un nom
filter-all = Tous
filter-online = En ligne
filter-admins = Admins
filter-banned = Bannis
isAdmin = Admin
found =
    { $n ->
        [0] Aucun joueur trouvé.
        [one] { $n } joueur.
       *[other] { $n } joueurs.
    }
newestShown = Voici les { $n } plus récents.
came = Arrivée : { $when }
seen = dernière visite : { $when }
noDevice = aucun appareil
tableCount =
    { $n ->
        [one] { $n } table
       *[other] { $n } tables
    }
lineCount =
    { $n ->
        [one] { $n } message
       *[other] { $n } messages
    }
newName = Nouveau nom
rename = Renommer
renamed = Le nom a été changé à toutes les tables.
ban-action = Bannir
ban-title = Bannir { $who } ?
ban-means =
    Cette personne quitte ses salons, et des bots jouent ses parties jusqu’à la levée du bannissement. Elle pourrait
    revenir sous un autre nom : LUDI_PASSPHRASE empêche les inconnus de trouver des tables.
unban = Lever le bannissement
promote-action = Nommer admin
promote-title = Nommer { $who } admin ?
promote-means = Cette personne pourra faire ici tout ce que tu fais, y compris te retirer ton rôle.
demote = Retirer le rôle d’admin
delete-action = Supprimer le joueur
delete-title = Supprimer { $who } définitivement ?
delete-means =
    Son nom, ses messages, ses imports et ses moyens de connexion sont effacés, et des bots finissent ses parties. C’est
    irréversible, et cela met fin à un bannissement.
deleted = Le joueur a été supprimé.
recovery = Lien de récupération
recoveryHint =
    Pour qui n’arrive plus à se connecter. Valable un jour, il connecte un seul appareil, avec toutes ses parties.
recover-action = Émettre un lien
recover-title = Émettre un lien de récupération pour { $who } ?
recover-means =
    Quiconque l’ouvre devient ce joueur, et voit son jeu. Vérifie bien qui le demande. Ses autres appareils sont
    prévenus.
chat = Chat
noChat = Il n’y a aucun message.
deleteLine = Supprimer : { $text }
deleteLineTitle = Supprimer ce message de { $who } ?
deleteIt = Supprimer
deleteChat-action = Supprimer tous ses messages
deleteChat-title = Supprimer tous les messages de { $who } ?
deleteChat-means = Ils disparaissent de toutes les tables, définitivement.
findTable = Chercher un code, un lien ou un nom
status-all = Toutes
status-lobby = En attente
status-playing = En cours
status-paused = En pause
status-finished = Terminée
status-abandoned = Fermée
noTables = Aucune table trouvée.
watch = Ouvrir la table
close-action = Fermer la table
close-title = Fermer la table { $code } ?
close-means = Elle prend fin définitivement, sans résultat. Ses joueurs sont prévenus.
act-became_admin = { $who } a obtenu le rôle d’admin par un lien.
act-promoted = { $who } a nommé { $whom } admin.
act-demoted = { $who } a retiré le rôle d’admin à { $whom }.
act-renamed = { $who } a renommé { $whom }.
act-banned = { $who } a banni { $whom }.
act-unbanned = { $who } a levé le bannissement de { $whom }.
act-deleted = { $who } a supprimé un joueur.
act-recovery_issued = { $who } a émis un lien de récupération pour { $whom }.
act-chat_deleted = { $who } a supprimé des messages de { $whom }.
act-table_closed = { $who } a fermé une table.
act-notice_set = { $who } a publié une annonce.
act-notice_removed = { $who } a retiré l’annonce.
act-backups_scheduled = { $who } a modifié la programmation des sauvegardes.
act-backup_started = { $who } a lancé une sauvegarde.
secureHint = Seul ce navigateur sait que tu es admin.
