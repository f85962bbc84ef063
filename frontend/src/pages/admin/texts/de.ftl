adminsOnly = Nur für die Verwaltung
adminsOnlyHint = Wenn du dazugehörst, melde dich an. Wenn du diesen Server betreibst, gibt dieser Befehl einen Link aus, der dich zum Admin macht:
becomeTitle = Admin dieses Servers werden?
becomeAs = Dieser Link gilt einmal. Er macht <bdi>{ $name }</bdi> zum Admin.
becomeHint = Dieser Link gilt einmal. Wenn du hier schon gespielt hast, melde dich zuerst an.
become = Admin werden
tab-overview = Übersicht
tab-players = Personen
tab-tables = Tische
tab-log = Protokoll
show = Anzeigen
health = Zustand
online = Online
underWay = Laufend
version = Version
onlineNow = Gerade online: { $who }
good = In Ordnung:
bad = Bitte prüfen:
addressRight = Proxy und öffentliche Adresse sind richtig eingestellt.
fault-untrusted_proxy = Dem Proxy unter { $value } wird nicht vertraut.
mend-untrusted_proxy = Alle teilen sich die Grenzen einer Adresse. Wenn der Proxy deiner ist, setze FORWARDED_ALLOW_IPS={ $value } und starte neu.
fault-proxy_hides_addresses = Der Proxy unter { $value } sagt nicht, wer anfragt.
mend-proxy_hides_addresses = Lass ihn X-Forwarded-For senden, und nenne ihn in FORWARDED_ALLOW_IPS.
fault-anyone_trusted = { $value } erreicht den Server ohne Proxy.
mend-anyone_trusted = Mit FORWARDED_ALLOW_IPS=* kann dort jeder die Grenzen umgehen. Schließe den Port, oder nenne die Adresse des Proxys.
fault-public_url_missing = Der Server kennt seine öffentliche Adresse nicht.
mend-public_url_missing = Setze LUDI_PUBLIC_URL={ $value } und starte neu.
fault-public_url_differs = Links führen zu { $value }, und du bist unter einer anderen Adresse.
mend-public_url_differs = Öffne die Verwaltung dort, um sie zu prüfen. Wenn die Adresse falsch ist, berichtige LUDI_PUBLIC_URL.
fault-only_this_machine = Links führen zu { $value }, und das geht nur auf diesem Rechner.
mend-only_this_machine = Setze LUDI_PUBLIC_URL auf die Adresse, die die anderen benutzen.
fault-no_https = { $value } hat kein HTTPS.
mend-no_https = Passwörter werden unverschlüsselt übertragen, und Browser bieten weder Passkeys noch Benachrichtigungen an.
pushWorks = Keine Benachrichtigungen schlagen fehl.
pushOff = Benachrichtigungen sind ausgeschaltet.
pushFails =
    { $n ->
        [one] Eine Benachrichtigung über { $service } ist fehlgeschlagen.
       *[other] { $n } Versuche, über { $service } zu benachrichtigen, sind fehlgeschlagen.
    }
lastBackup = Letzte Sicherung: { $when }.
noBackup = Es gibt noch keine Sicherung.
noSchedule = Es ist keine geplant. Wähle unten, wie oft.
backupFailed = Die letzte Sicherung ist fehlgeschlagen.
backups = Sicherungen
howOften = Sichern
everyHours =
    { $n ->
        [0] Nie
        [24] Täglich
        [168] Wöchentlich
        [one] Stündlich
       *[other] Alle { $n } Stunden
    }
nextBackup = Nächste: { $when }
keep = Sicherungen behalten
backupsHint = Sie liegen auf dem Server in { $folder }. Kopiere sie auch an einen anderen Ort. Gelöschte Personen bleiben darin, bis sie ersetzt werden.
backUpNow = Jetzt sichern
backedUp = Die Sicherung ist fertig.
notice = Hinweis für alle
noticeHint = Er erscheint sofort auf jeder Seite, bis man ihn schließt.
putUp = Zeigen
takeDown = Entfernen
noticeIsUp = Alle sehen jetzt den Hinweis.
findPlayer = Namen suchen
filter-all = Alle
filter-online = Online
filter-admins = Admins
filter-banned = Gesperrt
isAdmin = Admin
found =
    { $n ->
        [0] Niemand gefunden.
        [one] { $n } Person.
       *[other] { $n } Personen.
    }
newestShown = Das sind die neuesten { $n }.
came = Dabei seit: { $when }
seen = zuletzt da: { $when }
noDevice = kein Gerät
tableCount =
    { $n ->
        [one] { $n } Tisch
       *[other] { $n } Tische
    }
lineCount =
    { $n ->
        [one] { $n } Nachricht
       *[other] { $n } Nachrichten
    }
newName = Neuer Name
rename = Umbenennen
renamed = Der Name wurde an jedem Tisch geändert.
ban-action = Sperren
ban-title = { $who } sperren?
ban-means = Die Person verlässt ihre offenen Tische, und Bots spielen ihre Partien, bis die Sperre endet. Unter neuem Namen könnte sie wiederkommen: Mit LUDI_PASSPHRASE finden Fremde keine Tische.
unban = Sperre aufheben
promote-action = Zum Admin machen
promote-title = { $who } zum Admin machen?
promote-means = Die Person kann dann hier alles, was du kannst, und dir auch deine Rolle entziehen.
demote = Admin-Rolle entziehen
delete-action = Person löschen
delete-title = { $who } endgültig löschen?
delete-means = Name, Nachrichten, Importe und Anmeldewege werden gelöscht, und Bots spielen die Partien zu Ende. Das lässt sich nicht rückgängig machen und beendet eine Sperre.
deleted = Die Person wurde gelöscht.
recovery = Wiederherstellungslink
recoveryHint = Für jemanden, der ausgesperrt ist. Er meldet innerhalb eines Tages ein Gerät an, mit allen Partien.
recover-action = Link ausstellen
recover-title = Wiederherstellungslink für { $who } ausstellen?
recover-means = Wer ihn öffnet, wird diese Person und sieht ihre Karten. Vergewissere dich, wer fragt. Ihre anderen Geräte erfahren davon.
chat = Chat
noChat = Es gibt keine Nachrichten.
deleteLine = Löschen: { $text }
deleteLineTitle = Diese Nachricht von { $who } löschen?
deleteIt = Löschen
deleteChat-action = Alle Nachrichten löschen
deleteChat-title = Alle Nachrichten von { $who } löschen?
deleteChat-means = Sie verschwinden endgültig von jedem Tisch.
findTable = Code, Link oder Namen suchen
status-all = Alle
status-lobby = Nicht begonnen
status-playing = Läuft
status-paused = Pausiert
status-finished = Beendet
status-abandoned = Geschlossen
noTables = Kein Tisch gefunden.
watch = Tisch öffnen
close-action = Tisch schließen
close-title = Tisch { $code } schließen?
close-means = Er endet endgültig und ohne Ergebnis. Die Mitspielenden erfahren davon.
act-became_admin = { $who } wurde durch einen Link Admin.
act-promoted = { $who } hat { $whom } zum Admin gemacht.
act-demoted = { $who } hat { $whom } die Admin-Rolle entzogen.
act-renamed = { $who } hat { $whom } umbenannt.
act-banned = { $who } hat { $whom } gesperrt.
act-unbanned = { $who } hat die Sperre von { $whom } aufgehoben.
act-deleted = { $who } hat eine Person gelöscht.
act-recovery_issued = { $who } hat einen Wiederherstellungslink für { $whom } ausgestellt.
act-chat_deleted = { $who } hat Nachrichten von { $whom } gelöscht.
act-table_closed = { $who } hat einen Tisch geschlossen.
act-notice_set = { $who } hat einen Hinweis gezeigt.
act-notice_removed = { $who } hat den Hinweis entfernt.
act-backups_scheduled = { $who } hat den Plan für Sicherungen geändert.
act-backup_started = { $who } hat eine Sicherung gestartet.
secureHint = Nur dieser Browser weiß, dass du Admin bist.
