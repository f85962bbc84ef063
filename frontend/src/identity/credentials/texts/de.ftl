link = Persönlicher Link
linkHint = Öffne ihn auf einem anderen Gerät oder in einem anderen Browser, um dort mit all deinen Partien weiterzuspielen.
linkSecret = Wer diesen Link hat, kann als du spielen. Behalte ihn für dich. Er wird nur dieses eine Mal angezeigt.
linkInForce = Ein Link ist gültig. Ein neuer ersetzt ihn.
createLink = Link erstellen
replaceLink = Neuen Link erstellen
revoke = Link widerrufen
replaceTitle = Den Link von { $who } ersetzen?
revokeTitle = Den Link von { $who } widerrufen?
oldLinkEnds = Der bisherige Link gilt nie wieder, wo immer du ihn aufbewahrt hast. Geräte, die ihn benutzt haben, bleiben angemeldet.
oneIsEnough = Wenn dieser Browser dich vergisst, bringt dich jeder dieser Wege zurück, hier oder auf einem anderen Gerät.
secured = Deine Partien sind gesichert. „Anmelden“ bringt sie auf jedem Gerät zurück.
alsoSignOut =
    { $n ->
        [one] Auch mein anderes Gerät abmelden und frühere Links beenden
       *[other] Auch meine { $n } anderen Geräte abmelden und frühere Links beenden
    }
remove = Entfernen
passkeys = Passkey
passkeyHint = Melde dich mit Fingerabdruck, Gesicht oder Displaysperre an. Du musst dir nichts merken.
noPasskeysHere = Passkeys brauchen HTTPS, eine Adresse mit Namen und einen Browser, der sie unterstützt.
addPasskey = Passkey hinzufügen
passkeyAdded = Der Passkey wurde hinzugefügt.
made = Erstellt: { $when }
used = Benutzt: { $when }
removePasskey = Passkey von { $device } entfernen
removePasskeyTitle = Passkey von { $device } entfernen?
removePasskeyMeans = Er meldet dann niemanden mehr an. Du kannst ihn danach aus deinem Passwortmanager löschen.
passwordHint = Wähle einen Anmeldenamen und ein Passwort. Eine E-Mail-Adresse ist nicht nötig.
loginIs = Dein Anmeldename ist <bdi>{ $login }</bdi>.
loginHint = Nur zum Anmelden. Niemand sonst sieht ihn.
passwordRule = Mindestens 8 Zeichen.
setPassword = Passwort festlegen
changePassword = Passwort ändern
savePassword = Passwort speichern
passwordSaved = Dein Passwort wurde gespeichert.
removePassword = Passwort entfernen
removePasswordTitle = Passwort von <bdi>{ $login }</bdi> entfernen?
removePasswordMeans = Du kannst dich damit nicht mehr anmelden, und der Anmeldename wird frei.
