link = Link personale
linkHint = Aprilo su un altro dispositivo o in un altro browser per giocare lì con il tuo nome e tutte le tue partite.
linkSecret = Chi ha questo link può giocare a nome tuo. Tienilo per te. Viene mostrato solo questa volta.
linkInForce = C’è un link attivo. Uno nuovo lo sostituisce.
createLink = Crea un link
replaceLink = Crea un nuovo link
revoke = Revoca il link
replaceTitle = Sostituire il link di { $who }?
revokeTitle = Revocare il link di { $who }?
oldLinkEnds = Il link attuale smette di funzionare per sempre, ovunque tu l’abbia salvato. I dispositivi che l’hanno usato mantengono l’accesso.
oneIsEnough = Se questo browser si dimentica di te, basta uno di questi metodi per rientrare, qui o su un altro dispositivo.
secured = Le tue partite sono al sicuro. Con «Accedi» le ritrovi su qualsiasi dispositivo.
alsoSignOut =
    { $n ->
        [one] Disconnetti anche l’altro mio dispositivo e revoca ogni link precedente
       *[other] Disconnetti anche gli altri miei { $n } dispositivi e revoca ogni link precedente
    }
remove = Rimuovi
passkeys = Passkey
passkeyHint = Accedi con l’impronta, il volto o il blocco schermo. Non c’è nulla da ricordare.
noPasskeysHere = Le passkey richiedono HTTPS, un indirizzo con un nome e un browser che le supporti.
addPasskey = Aggiungi una passkey
passkeyAdded = La passkey è stata aggiunta.
made = Creata: { $when }
used = Usata: { $when }
removePasskey = Rimuovi la passkey di { $device }
removePasskeyTitle = Rimuovere la passkey di { $device }?
removePasskeyMeans = Non permetterà più di accedere. Poi potrai eliminarla dal tuo gestore di password.
passwordHint = Scegli un nome utente e una password. Non serve un indirizzo e-mail.
loginIs = Il tuo nome utente è <bdi>{ $login }</bdi>.
loginHint = Serve solo per accedere. Nessun altro lo vede.
passwordRule = Almeno 8 caratteri.
setPassword = Imposta una password
changePassword = Cambia la password
savePassword = Salva la password
passwordSaved = La password è stata salvata.
removePassword = Rimuovi la password
removePasswordTitle = Rimuovere la password di <bdi>{ $login }</bdi>?
removePasswordMeans = Non potrai più usarla per accedere, e chiunque potrà prendere il nome utente.
