name = Dein Name
nameHint = Die anderen sehen ihn an jedem Tisch, an dem du sitzt.
save = Speichern
saved = Dein Name wurde geändert.
nameless = Du hast noch keinen Namen
namelessHint = Wähle ihn jetzt oder beim ersten Spiel. Wenn du hier schon gespielt hast, melde dich an.
chooseName = Namen wählen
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
        [one] { $n } anderes Gerät wird abgemeldet, und ein persönlicher Link gilt nicht mehr. Passwort und Passkeys bleiben.
       *[other] { $n } andere Geräte werden abgemeldet, und ein persönlicher Link gilt nicht mehr. Passwort und Passkeys bleiben.
    }
deadLink = Die Anmeldung hat nicht geklappt
switchTitle = Als jemand anderes spielen?
switchHint = Dieser Browser spielt als { $present }, und der Link gehört { $next }.
switchTo = Weiter als { $who }
stay = { $who } bleiben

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
      <li>Deine Anmeldungen auf allen Geräten, dein Passwort, deine Passkeys, dein persönlicher Link, deine Blockierungen und deine Benachrichtigungen</li>
      <li>Deine E-Mail-Adresse, Pläne, Notizen, Schlafenszeit und Urlaube</li>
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
notSecured = Nur dieser Browser weiß, wer du bist. Einer der drei Wege unten bringt dich zurück, wenn er es vergisst.
linkTitle = Auf diesem Gerät anmelden?
linkOf = Dieser Link gehört { $who }.
thisDevice = Dieses Gerät
inUse = Gerade in Gebrauch
lastUsed = Zuletzt benutzt: { $when }
signedIn = Anmeldung: { $when }
signInAsOther = Als jemand anderes anmelden
signOutDevice = { $device } abmelden
signOutDeviceTitle = { $device } abmelden?
signOutDeviceMeans = Es wird sofort abgemeldet. Wenn es verloren ist, ersetze auch Links, Passwörter und Passkeys, die darauf gespeichert sind.
signOutIt = Abmelden
blocked = Von dir blockiert
banned = Du bist auf diesem Server gesperrt
bannedHint = Die Verwaltung hat <bdi>{ $name }</bdi> gesperrt. Wenn du das für einen Irrtum hältst, sprich mit ihr.
useLink = Link verwenden
namesakeHint = Es gibt zwei Personen namens { $present }: die in diesem Browser und die des Links. Der Link gibt dir die Partien der anderen Person namens { $next }. Als sie kannst du jeden Platz zurücknehmen, den du mit „Das bin ich“ bekommen hast.
favourite = Lieblingsfarbe
favouriteHint = Du bekommst sie an jedem Tisch, an dem sie frei ist.
rests = Schlaf und Urlaub
restsHint = Deine Uhr steht in allen Partien still, die nicht live sind, und die anderen sehen das.
sleep = Schlafenszeit
sleepHint = Auch Benachrichtigungen zu diesen Partien warten bis zum Morgen.
nextNight = Jede Nacht. Die nächste geht von { $start } bis { $end }.
sleepFrom = Von
sleepUntil = Bis
useZone = Von { $old } zur Zeitzone dieses Geräts wechseln, { $zone }
holiday = Urlaub
daysLeft =
    { $n ->
        [0] Du hast in diesem Jahr keine Urlaubstage mehr.
        [one] Du hast in diesem Jahr noch { $n } Tag.
       *[other] Du hast in diesem Jahr noch { $n } Tage.
    }
days =
    { $n ->
        [one] { $n } Tag
       *[other] { $n } Tage
    }
beginHoliday = Urlaub beginnen
holidayTitle =
    { $n ->
        [one] Ab jetzt { $n } Tag Urlaub nehmen?
       *[other] Ab jetzt { $n } Tage Urlaub nehmen?
    }
holidayMeans = Kommst du früher zurück, behältst du die übrigen ganzen Tage.
onHoliday = Du bist bis { $until } im Urlaub.
backEarly = Ich bin zurück
