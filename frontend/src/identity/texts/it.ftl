welcome = Come ti chiami?
welcomeHint = Non serve iscriversi. Potrai cambiare nome più tardi.
taken = Questo nome è già in uso
takenHint = Qui qualcuno si chiama già <bdi>{ $name }</bdi>. Un nuovo nome sostituisce il tuo a tutti i tuoi tavoli, anche quelli passati.
signedInElsewhere = In un’altra scheda questo browser ha fatto l’accesso come <bdi>{ $name }</bdi>.
name = Il tuo nome
continue = Continua
byInvitation = Su invito
passphraseHint = Per creare tavoli e vedere quelli aperti serve la parola d’ordine del server. Chiedila a chi lo gestisce; questo dispositivo la ricorderà. Per raggiungere gli amici basta il loro link.
passphrase = Parola d’ordine
renameEverywhere = Cambialo ovunque
playedBefore = Hai già giocato qui? Accedi
signIn = Accedi
welcomeBack = Che bello rivederti, { $who }.
notLoaded = Caricamento non riuscito. Controlla la connessione e riprova.
offer = Metti al sicuro le tue partite
offerHint = Solo questo browser sa che sono tue.
secure = Proteggile
notNow = No, grazie
device = { $browser } su { $system }
unknownDevice = Un dispositivo sconosciuto
change-password_set = La tua password è stata impostata su un altro dispositivo.
change-password_removed = La tua password è stata rimossa su un altro dispositivo.
change-passkey_added = È stata aggiunta una passkey su un altro dispositivo.
change-passkey_removed = È stata rimossa una passkey su un altro dispositivo.
change-link_created = È stato creato un nuovo link personale su un altro dispositivo.
change-link_revoked = Il tuo link personale è stato revocato su un altro dispositivo.
change-recovery_issued = Un admin ha emesso un link che permette di accedere a nome tuo.
ifNotYou = Se non lo volevi, controlla i tuoi dispositivi.
checkDevices = Controlla
signedOut = Questo dispositivo è stato disconnesso.
backByPasskeyOrPassword =
    { $way ->
        [passkey] Potrai accedere di nuovo come { $who } con la tua passkey.
       *[password] Potrai accedere di nuovo come { $who } con la tua password.
    }
noWayBack = { $who } non ha passkey, password, link personale né altri dispositivi. Perderesti questo nome con i suoi posti, le sue partite e il suo storico. Solo l’admin del server potrebbe restituirteli.
backByDevice = { $who } mantiene l’accesso su un altro dispositivo. Per rientrare, crea lì un link personale.
backByLink = Solo un link personale ti riporta a { $who } e alle sue partite. Assicurati di averne salvato uno.
block = Blocca
unblock = Sblocca
blockWho = Blocca { $name }
unblockWho = Sblocca { $name }
blockTitle = Bloccare { $who }?
blockMeans = { $who } non potrà più sedersi né scrivere ai tavoli in cui siedi, e lascerà le sale d’attesa di cui sei host. Le partite in corso continuano, e lì non vedrai i suoi messaggi.
change-email_set = È stato impostato un indirizzo e-mail su un altro dispositivo.
change-email_removed = Il tuo indirizzo e-mail è stato rimosso su un altro dispositivo.
backByMail = Potrai accedere di nuovo come { $who } con un link via e-mail.
