nextNight = Nächster Spieleabend
noNight = Es ist kein Abend geplant.
laterNights =
    { $n ->
        [one] Ein späterer Abend
       *[other] { $n } spätere Abende
    }
plan = Abend planen
planAnother = Weiteren Abend planen
planIt = Planen
change = Abend ändern
save = Speichern
weekly = jede Woche
areYouComing = Bist du dabei?
answer-yes = Ja
answer-maybe = Vielleicht
answer-no = Nein
answered-yes = <b>Dabei ({ $n }):</b> { $who }
answered-maybe = <b>Vielleicht ({ $n }):</b> { $who }
answered-no = <b>Nicht dabei ({ $n }):</b> { $who }
joinCall = Zum Anruf
addToCalendar = In den Kalender
when = Datum und Uhrzeit
inZone = In der Zeitzone { $zone }. Alle sehen die Zeit in ihrer eigenen.
asksAgain = Eine neue Zeit löscht die Antworten.
repeat = Jede Woche wiederholen
title = Titel (optional)
call = Link zu eurem Anruf (optional)
callHint = Dort sprecht ihr beim Spielen. Nur Mitglieder sehen ihn.
cancel = Abend absagen
cancelTitle = Diesen Abend absagen?
cancelMeans = Er verschwindet mit allen Antworten von der Seite des Clubs.
cancelWeekly = Das beendet die ganze Reihe. Um eine Woche auszulassen, ändere stattdessen das Datum.
seatEveryone = Alle an die Tische
seatHint = Wer online ist und nicht abgesagt hat, kommt an einen Tisch. Das sind gerade { $n }.
chooseWho = Auswählen …
seatNow = Jetzt an die Tische …
seatPeople = Tische einteilen
whoCame = Wer ist da?
seatChosen =
    { $n ->
        [one] Eine Person einteilen
       *[other] { $n } Personen einteilen
    }
seated =
    { $n ->
        [one] Der Tisch ist bereit.
       *[other] { $n } Tische sind bereit.
    }
