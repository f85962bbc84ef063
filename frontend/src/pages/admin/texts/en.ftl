adminsOnly = For admins only
adminsOnlyHint = If you are one, sign in. If you run this server, this command prints a link that makes you one:
becomeTitle = Become an admin of this server?
becomeAs = This link works once. It makes <bdi>{ $name }</bdi> an admin.
becomeHint = This link works once. If you have played here before, sign in first.
become = Become an admin
tab-overview = Overview
tab-players = Players
tab-tables = Tables
tab-log = Log
show = Show
health = Health
online = Online
underWay = Under way
version = Version
onlineNow = Online now: { $who }
good = Fine:
bad = Needs attention:
addressRight = The proxy and the public address are set right.
fault-untrusted_proxy = The proxy at { $value } is not trusted.
mend-untrusted_proxy = All players share one address's limits. If that proxy is yours, set FORWARDED_ALLOW_IPS={ $value } and restart.
fault-proxy_hides_addresses = The proxy at { $value } does not say who is calling.
mend-proxy_hides_addresses = Have it send X-Forwarded-For, and name it in FORWARDED_ALLOW_IPS.
fault-anyone_trusted = { $value } reaches the server without a proxy.
mend-anyone_trusted = With FORWARDED_ALLOW_IPS=*, anyone there can evade the limits. Close that port, or name the proxy's address.
fault-public_url_missing = The server does not know its public address.
mend-public_url_missing = Set LUDI_PUBLIC_URL={ $value } and restart.
fault-public_url_differs = Links lead to { $value }, and you are at another address.
mend-public_url_differs = Open the console there to check it. If that address is wrong, correct LUDI_PUBLIC_URL.
fault-only_this_machine = Links lead to { $value }, which works only on this computer.
mend-only_this_machine = Set LUDI_PUBLIC_URL to the address that your friends use.
fault-no_https = { $value } has no HTTPS.
mend-no_https = Passwords travel unencrypted, and browsers offer neither passkeys nor notifications.
pushWorks = No notifications are failing.
pushOff = Notifications are turned off.
pushFails =
    { $n ->
        [one] A notification through { $service } has failed.
       *[other] { $n } attempts to notify through { $service } have failed.
    }
lastBackup = Last backup: { $when }.
noBackup = There is no backup yet.
noSchedule = None is scheduled. Choose how often below.
backupFailed = The last backup failed.
backups = Backups
howOften = Back up
everyHours =
    { $n ->
        [0] Never
        [24] Every day
        [168] Every week
        [one] Every hour
       *[other] Every { $n } hours
    }
nextBackup = Next: { $when }
keep = Backups to keep
backupsHint = They are written to { $folder } on the server. Copy them elsewhere too. A deleted player stays in them until they are replaced.
backUpNow = Back up now
backedUp = The backup has been made.
notice = Notice for everyone
noticeHint = It shows on every page, at once, until each reader closes it.
putUp = Put it up
takeDown = Take it down
noticeIsUp = Everyone sees the notice now.
findPlayer = Find a name
filter-all = Everyone
filter-online = Online
filter-admins = Admins
filter-banned = Banned
isAdmin = Admin
found =
    { $n ->
        [0] Nobody was found.
        [one] { $n } player.
       *[other] { $n } players.
    }
newestShown = These are the newest { $n }.
came = Joined: { $when }
seen = last seen: { $when }
noDevice = no device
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
newName = New name
rename = Rename
renamed = The name has been changed at every table.
ban-action = Ban
ban-title = Ban { $who }?
ban-means = They leave their lobbies, and bots play their games until the ban is lifted. They could return under a new name: LUDI_PASSPHRASE keeps strangers from finding tables.
unban = Lift the ban
promote-action = Make an admin
promote-title = Make { $who } an admin?
promote-means = They can then do all that you can here, and also take your role away.
demote = Take the admin role away
delete-action = Delete the player
delete-title = Delete { $who } for good?
delete-means = Their name, chat, imports and ways to sign in are erased, and bots finish their games. This cannot be undone, and it ends a ban.
deleted = The player has been deleted.
recovery = Recovery link
recoveryHint = For someone who is locked out. It signs in one device, within a day, with all their games.
recover-action = Issue a link
recover-title = Issue a recovery link for { $who }?
recover-means = Whoever opens it becomes this player, and sees their hands. Make sure who is asking. Their other devices are told.
chat = Chat
noChat = There are no messages.
deleteLine = Delete: { $text }
deleteLineTitle = Delete this message from { $who }?
deleteIt = Delete it
deleteChat-action = Delete all their messages
deleteChat-title = Delete all messages from { $who }?
deleteChat-means = They go from every table, for good.
findTable = Find a code, link or name
status-all = All
status-lobby = Not started
status-playing = Playing
status-paused = Paused
status-finished = Finished
status-abandoned = Closed
noTables = No table was found.
watch = Open the table
close-action = Close the table
close-title = Close the table { $code }?
close-means = It ends for good, without a result. Its players are told.
act-became_admin = { $who } became an admin by a link.
act-promoted = { $who } made { $whom } an admin.
act-demoted = { $who } took the admin role from { $whom }.
act-renamed = { $who } renamed { $whom }.
act-banned = { $who } banned { $whom }.
act-unbanned = { $who } lifted the ban on { $whom }.
act-deleted = { $who } deleted a player.
act-recovery_issued = { $who } issued a recovery link for { $whom }.
act-chat_deleted = { $who } deleted chat from { $whom }.
act-table_closed = { $who } closed a table.
act-notice_set = { $who } put up a notice.
act-notice_removed = { $who } took the notice down.
act-backups_scheduled = { $who } changed the backups' schedule.
act-backup_started = { $who } started a backup.
secureHint = Only this browser knows that you are an admin.
