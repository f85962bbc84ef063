online = online
invite = Einladen
inviteTitle = In den Club einladen
inviteHint = Wer diesen Link öffnet, kann beitreten, nur mit einem Namen. Er gilt, bis die Clubleitung ihn ersetzt.
inviteLink = Einladungslink des Clubs
replace = Link ersetzen
replaceTitle = Den Link ersetzen?
replaceMeans = Der alte gilt dann nicht mehr. Wer schon beigetreten ist, bleibt Mitglied.
find = Mitglied suchen
organiser = Clubleitung
organiserHint = Plant Abende und Saisons, annulliert Partien und entfernt Mitglieder.
theClub = Der Club
rename = Umbenennen
saved = Gespeichert.
leave = Club verlassen
leaveTitle = { $club } verlassen?
leaveMeans = Bots spielen deine Saisonpartien zu Ende. Deine Ergebnisse bleiben, und bei einem neuen Beitritt bekommst du deine Wertungen zurück.
leaveDeletes = Du bist das letzte Mitglied. Der Club wird mit Chat, Wertungen und Saisons endgültig gelöscht.
passesTo = { $who } übernimmt die Clubleitung.
noLongerMember = Diese Person ist nicht Mitglied im Club.
ratingsOverTime = Verlauf der Wertung
noRatedGame = Noch keine gewertete Partie.
ratingAfter =
    { $n ->
        [one] <b>{ $rating }</b> nach einer Partie
       *[other] <b>{ $rating }</b> nach { $n } Partien
    }
chart = Von { $first } am { $from } auf { $last } am { $to }. Am tiefsten { $least }, am höchsten { $most }.
againstFriends = Gegen Freunde
rivalsHint = Wie oft { $who } am Ende vorn, gleichauf oder hinten lag.
against = Gegen
ahead = Vorn
level = Gleich
behind = Hinten
membership = Mitgliedschaft
remove = Aus dem Club entfernen
removeTitle = { $who } entfernen?
removeMeans = Bots spielen die Saisonpartien zu Ende. Der Einladungslink wird ersetzt, weil { $who } ihn kennt.
