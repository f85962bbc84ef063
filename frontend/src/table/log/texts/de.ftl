created = { $who } hat den Tisch eröffnet.
joined = { $who } hat Platz genommen.
left = { $who } hat den Tisch verlassen.
removed = Der Gastgeber hat { $who } entfernt.
readmitted = { $who } darf wieder mitspielen.
hostChanged = { $who } ist jetzt Gastgeber.
renamed = { $who } hat einen neuen Namen.
rematch = { $who } fordert eine Revanche.
muted = Der Gastgeber hat { $who } stummgeschaltet.
unmuted = { $who } darf wieder schreiben.
allMuted = Der Gastgeber hat alle Zuschauer stummgeschaltet.
allUnmuted = Zuschauer dürfen wieder schreiben.
botAdded = { $who }, ein Bot, hat Platz genommen.
configured = Der Gastgeber hat die Einstellungen geändert.
started = Das Spiel beginnt.
paused = { $who } hat das Spiel angehalten.
resumed = { $who } hat das Spiel fortgesetzt.
timedOut = Die Zeit von { $who } ist um, diesen Zug macht ein Bot.
seatGone = { $who } scheint fort zu sein. Die anderen können über den Platz abstimmen.
seatLent = { $who } lässt einen Bot spielen.
standInSeated = Ein Bot vertritt { $who }.
seatLinkIssued = Es gibt jetzt einen Einmal-Link zum Platz von { $who }.
seatTaken = { $who } hat einen Platz übernommen.
seatReclaimed = { $who } ist zurück.
resigned = { $who } hat aufgegeben.
voteCalled-stand_in = { $who } schlägt einen Bot für { $whom } vor.
voteCalled-seat_link = { $who } schlägt einen Link zum Platz von { $whom } vor.
voteCalled-abandon = { $who } schlägt vor, das Spiel abzubrechen.
voteCalled-take_back = { $who } möchte einen Zug zurücknehmen.
voteCalled-host = { $who } möchte Gastgeber werden.
voteFailed-declined = { $who } hat abgelehnt.
voteFailed-withdrawn = { $who } hat die Anfrage zurückgezogen.
voteFailed-lapsed = Die Anfrage ist verfallen.
tookBack = { $who } hat einen Zug zurückgenommen.
undone = Zurückgenommen
abandoned = Das Spiel wurde abgebrochen.
older = Früheres zeigen
missed = Während du weg warst
catchUp = Sieh nach, was du verpasst hast
toLatest = Zum Neuesten
message = Nachricht
placeholder = Schreib etwas …
silenced = Der Gastgeber hat dich stummgeschaltet
send = Senden
spectator = Zuschauer
unsent = Deine ungesendeten Nachrichten
status-sending = Wird gesendet …
status-unconfirmed = Nicht bestätigt
status-failed = Nicht gesendet
sendAgain = Erneut senden
discard = Verwerfen
voteCalled-seat_claim = Jemand bittet unter dem Namen { $who } um einen Platz.
chatDeleted-host =
    { $n ->
        [one] Der Gastgeber hat eine Nachricht gelöscht.
       *[other] Der Gastgeber hat { $n } Nachrichten gelöscht.
    }
chatDeleted-admin =
    { $n ->
        [one] Die Verwaltung hat eine Nachricht gelöscht.
       *[other] Die Verwaltung hat { $n } Nachrichten gelöscht.
    }
blockedChat = verborgen, weil du die Person blockiert hast
aboutLine = Löschen oder blockieren: { $name }, { $text }
lineOf = Eine Nachricht von <bdi>{ $name }</bdi>
deleteLine = Für alle löschen
closed-admin = Die Verwaltung des Servers hat den Tisch geschlossen.
closed-organiser = Die Clubleitung hat die Partie abgebrochen.
skipMissed = Verpasstes überspringen
chatOnly = Nur Chat
react-yes = Daumen hoch senden
react-laugh = Lachen senden
react-wow = Staunen senden
react-plot = Fieses Grinsen senden
react-bravo = Applaus senden
hintsGiven =
    { $on ->
        [true] { $who } bekommt vom Gastgeber Tipps.
       *[false] { $who } spielt wieder ohne Tipps.
    }
nudged = { $who } hat { $whom } angestupst.
