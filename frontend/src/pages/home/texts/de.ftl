tagline = Brettspiele aus dem alten Rom, mit Freunden, im Browser.
games = Die Spiele
noGames = Dieser Server bietet kein Spiel an, das diese Seiten anzeigen können.
players = { $fewest }–{ $most } Spieler
create = Tisch eröffnen
botLevel = Wenn du gegen Bots spielst
learn = Spielend lernen
againstBots = Gegen Bots spielen
join = Mitspielen
joinHint = Gib den Code eines Tisches ein oder füge einen Link ein.
codeOrLink = Code oder Link
go = Los
yours = Deine Partien
open = Offene Tische
passphraseNeeded = Dieser Server ist nur für Eingeladene. Mit seinem Kennwort siehst du die offenen Tische.
enterPassphrase = Kennwort eingeben
waitingCount =
    { $n ->
        [one] { $n } Partie wartet auf dich
       *[other] { $n } Partien warten auf dich
    }
status-playing = Andere am Zug
seated = { $taken } von { $seats } Plätzen
won = Gewonnen
lost = Verloren
winner = Sieg
status-finished = Beendet
imported = Importiert
status-paused = Angehalten
status-abandoned = Geschlossen
seatLost = Platz vergeben
minutes = { $least }–{ $most } Min.
difficulty-easy = Schnell gelernt
difficulty-medium = Ein paar Regeln
difficulty-hard = Viele Regeln
yourClubs = Deine Clubs
foundClub = Club gründen
foundClubHint = Spieleabende, Wertungen und Saisons für eure Runde
unreadChat = Ungelesene Nachrichten
round = Runde { $round }
roundOf = Runde { $round } von { $rounds }
place = Du liegst auf Platz { $n }
due = Frist: { $time }
puzzle = Rätsel des Tages
solved = gelöst
suitedBots = Bots für dich: { $level }
practice = Übung
