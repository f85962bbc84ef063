adminsOnly = Solo per admin
adminsOnlyHint = Se lo sei, accedi. Se gestisci questo server, questo comando stampa un link che ti rende admin:
becomeTitle = Diventare admin di questo server?
becomeAs = Questo link funziona una sola volta. Rende admin <bdi>{ $name }</bdi>.
becomeHint = Questo link funziona una sola volta. Se hai già giocato qui, prima accedi.
become = Diventa admin
tab-overview = Riepilogo
tab-players = Giocatori
tab-tables = Tavoli
tab-log = Registro
show = Mostra
health = Stato
online = Online
underWay = In corso
version = Versione
onlineNow = Ora online: { $who }
good = Tutto bene:
bad = Da controllare:
addressRight = Il proxy e l’indirizzo pubblico sono impostati correttamente.
fault-untrusted_proxy = Il proxy su { $value } non è considerato attendibile.
mend-untrusted_proxy = Tutti i giocatori condividono i limiti di un solo indirizzo. Se quel proxy è tuo, imposta FORWARDED_ALLOW_IPS={ $value } e riavvia.
fault-proxy_hides_addresses = Il proxy su { $value } non dice da chi arrivano le richieste.
mend-proxy_hides_addresses = Fagli inviare X-Forwarded-For e indicalo in FORWARDED_ALLOW_IPS.
fault-anyone_trusted = { $value } raggiunge il server senza proxy.
mend-anyone_trusted = Con FORWARDED_ALLOW_IPS=*, da lì chiunque può aggirare i limiti. Chiudi quella porta o indica l’indirizzo del proxy.
fault-public_url_missing = Il server non conosce il suo indirizzo pubblico.
mend-public_url_missing = Imposta LUDI_PUBLIC_URL={ $value } e riavvia.
fault-public_url_differs = I link portano a { $value }, ma tu sei a un altro indirizzo.
mend-public_url_differs = Apri lì la console per verificarlo. Se l’indirizzo è sbagliato, correggi LUDI_PUBLIC_URL.
fault-only_this_machine = I link portano a { $value }, che funziona solo su questo computer.
mend-only_this_machine = Imposta in LUDI_PUBLIC_URL l’indirizzo che usano i tuoi amici.
fault-no_https = { $value } non usa HTTPS.
mend-no_https = Le password viaggiano in chiaro, e i browser non offrono né passkey né notifiche.
pushWorks = Nessun errore nelle notifiche.
pushOff = Le notifiche sono disattivate.
pushFails =
    { $n ->
        [one] Una notifica tramite { $service } non è riuscita.
       *[other] { $n } tentativi di notifica tramite { $service } non sono riusciti.
    }
lastBackup = Ultimo backup: { $when }.
noBackup = Non c’è ancora un backup.
noSchedule = Non ce ne sono in programma. Scegli la frequenza qui sotto.
backupFailed = L’ultimo backup non è riuscito.
backups = Backup
howOften = Frequenza
everyHours =
    { $n ->
        [0] Mai
        [24] Ogni giorno
        [168] Ogni settimana
        [one] Ogni ora
       *[other] Ogni { $n } ore
    }
nextBackup = Prossimo: { $when }
keep = Backup da conservare
backupsHint = Vengono scritti in { $folder } sul server. Copiali anche altrove. Un giocatore eliminato vi resta finché non vengono sostituiti.
backUpNow = Fai un backup ora
backedUp = Il backup è stato eseguito.
notice = Avviso per tutti
noticeHint = Appare subito su ogni pagina, finché chi legge non lo chiude.
putUp = Pubblica
takeDown = Rimuovi
noticeIsUp = Ora tutti vedono l’avviso.
findPlayer = Cerca un nome
filter-all = Tutti
filter-online = Online
filter-admins = Admin
filter-banned = Con ban
isAdmin = Admin
found =
    { $n ->
        [0] Nessun risultato.
        [one] { $n } giocatore.
       *[other] { $n } giocatori.
    }
newestShown = Qui vedi solo i più recenti: { $n }.
came = Primo accesso: { $when }
seen = ultima visita: { $when }
noDevice = nessun dispositivo
tableCount =
    { $n ->
        [one] { $n } tavolo
       *[other] { $n } tavoli
    }
lineCount =
    { $n ->
        [one] { $n } messaggio
       *[other] { $n } messaggi
    }
newName = Nuovo nome
rename = Rinomina
renamed = Il nome è stato cambiato a tutti i tavoli.
ban-action = Banna
ban-title = Bannare { $who }?
ban-means = Lascia le sue sale d’attesa, e i bot giocano le sue partite fino alla revoca del ban. Potrebbe tornare con un altro nome: LUDI_PASSPHRASE impedisce agli estranei di trovare i tavoli.
unban = Revoca il ban
promote-action = Nomina admin
promote-title = Nominare admin { $who }?
promote-means = Potrà fare tutto ciò che puoi fare tu qui, anche revocare il tuo ruolo.
demote = Revoca il ruolo di admin
delete-action = Elimina il giocatore
delete-title = Eliminare { $who } per sempre?
delete-means = Nome, chat, importazioni e metodi di accesso vengono cancellati, e i bot finiscono le sue partite. È irreversibile e pone fine a un eventuale ban.
deleted = Il giocatore è stato eliminato.
recovery = Link di recupero
recoveryHint = Per chi non riesce più a entrare. Entro un giorno dà accesso a un dispositivo, con tutte le sue partite.
recover-action = Emetti un link
recover-title = Emettere un link di recupero per { $who }?
recover-means = Chi lo apre diventa questo giocatore e vede ciò che ha in mano. Verifica chi te lo chiede. I suoi altri dispositivi vengono avvisati.
chat = Chat
noChat = Non ci sono messaggi.
deleteLine = Elimina: { $text }
deleteLineTitle = Eliminare questo messaggio di { $who }?
deleteIt = Elimina
deleteChat-action = Elimina tutti i suoi messaggi
deleteChat-title = Eliminare tutti i messaggi di { $who }?
deleteChat-means = Spariscono da ogni tavolo, per sempre.
findTable = Cerca un codice, un link o un nome
status-all = Tutti
status-lobby = Da iniziare
status-playing = In corso
status-paused = In pausa
status-finished = Concluso
status-abandoned = Chiuso
noTables = Nessun tavolo trovato.
watch = Apri il tavolo
close-action = Chiudi il tavolo
close-title = Chiudere il tavolo { $code }?
close-means = Finisce per sempre, senza risultato. I giocatori vengono avvisati.
act-became_admin = { $who } ha ottenuto il ruolo di admin con un link.
act-promoted = { $who } ha nominato admin { $whom }.
act-demoted = { $who } ha revocato il ruolo di admin a { $whom }.
act-renamed = { $who } ha rinominato { $whom }.
act-banned = { $who } ha bannato { $whom }.
act-unbanned = { $who } ha revocato il ban di { $whom }.
act-deleted = { $who } ha eliminato un giocatore.
act-recovery_issued = { $who } ha emesso un link di recupero per { $whom }.
act-chat_deleted = { $who } ha eliminato messaggi di { $whom }.
act-table_closed = { $who } ha chiuso un tavolo.
act-notice_set = { $who } ha pubblicato un avviso.
act-notice_removed = { $who } ha rimosso l’avviso.
act-backups_scheduled = { $who } ha cambiato la frequenza dei backup.
act-backup_started = { $who } ha avviato un backup.
secureHint = Solo questo browser sa che sei admin.
