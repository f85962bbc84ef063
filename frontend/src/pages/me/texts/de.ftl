name = Dein Name
nameHint = Die anderen sehen ihn an jedem Tisch, an dem du sitzt.
save = Speichern
saved = Dein Name wurde geändert.
nameless = Du hast noch keinen Namen
namelessHint = Wähle ihn jetzt oder beim ersten Spiel. Wenn du schon auf einem anderen Gerät spielst, öffne hier deinen persönlichen Link.
chooseName = Namen wählen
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
devices = Geräte
others =
    { $n ->
        [0] Kein anderes Gerät ist angemeldet.
        [one] { $n } anderes Gerät ist angemeldet.
       *[other] { $n } andere Geräte sind angemeldet.
    }
signOutOthers = Andere Geräte abmelden
signOut = Hier abmelden
signOutTitle = { $who } auf diesem Gerät abmelden?
signOutOthersTitle = { $who } überall sonst abmelden?
signOutOthersHint =
    { $n ->
        [one] { $n } anderes Gerät wird abgemeldet, und ein persönlicher Link gilt nicht mehr. Um dich dort wieder anzumelden, brauchst du einen neuen.
       *[other] { $n } andere Geräte werden abgemeldet, und ein persönlicher Link gilt nicht mehr. Um dich dort wieder anzumelden, brauchst du einen neuen.
    }
backByDevice = { $who } bleibt auf einem anderen Gerät angemeldet. Ein persönlicher Link von dort führt zurück.
backByLink = Nur ein persönlicher Link führt zu { $who } und den Partien zurück. Prüfe, ob du einen aufbewahrt hast.
noWayBack = Es gibt keinen Weg zurück: { $who } hat weder einen persönlichen Link noch ein anderes Gerät. Der Name und die Partien sind dann für immer unerreichbar.
deadLink = Die Anmeldung hat nicht geklappt
switchTitle = Als jemand anderes spielen?
switchHint = Dieser Browser spielt als { $present }, und der Link gehört { $next }.
switchTo = Weiter als { $who }
stay = { $who } bleiben
welcome = Willkommen zurück, { $who }.

delete-title = Für immer gehen
delete-hint = Löscht deinen Namen und alles, was du geschrieben hast, von diesem Server. Die anderen behalten ihre Partien.
delete-start = Meine Identität löschen
delete-question = Die Identität von <bdi>{ $name }</bdi> löschen?
delete-erasedTitle = Gelöscht wird
delete-erased =
    <ul>
      <li>Dein Name, deine Chatnachrichten und deine Chronik</li>
      <li>Versprechen, die du in Quo Vadis? in eigenen Worten gegeben hast</li>
      <li>Die Partien, die du importiert hast</li>
      <li>Deine Anmeldungen auf allen Geräten, dein persönlicher Link und deine Benachrichtigungen</li>
      <li>Was dieser Browser gespeichert hat</li>
    </ul>
delete-staysTitle = Es bleiben
delete-stays =
    <ul>
      <li>Deine Plätze, als „Anonym“. Ein Bot spielt deine laufenden Partien zu Ende</li>
      <li>Deine Züge</li>
      <li>Aufzeichnungen, die schon jemand exportiert hat, mit deinem Namen</li>
    </ul>
delete-final = Das lässt sich nicht rückgängig machen.
delete-confirm = Endgültig löschen
delete-done = Deine Identität wurde gelöscht. Vale!
