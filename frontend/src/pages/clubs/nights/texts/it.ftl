nextNight = Prossima serata di gioco
noNight = Nessuna serata in programma.
laterNights =
    { $n ->
        [one] Un’altra serata
       *[other] Altre { $n } serate
    }
plan = Programma una serata
planAnother = Programma un’altra serata
planIt = Programma
change = Modifica la serata
save = Salva
weekly = ogni settimana
areYouComing = Ci sarai?
answer-yes = Sì
answer-maybe = Forse
answer-no = No
answered-yes =
    { $n ->
        [one] <b>Viene ({ $n }):</b> { $who }
       *[other] <b>Vengono ({ $n }):</b> { $who }
    }
answered-maybe = <b>Forse ({ $n }):</b> { $who }
answered-no =
    { $n ->
        [one] <b>Non viene ({ $n }):</b> { $who }
       *[other] <b>Non vengono ({ $n }):</b> { $who }
    }
joinCall = Entra in chiamata
addToCalendar = Aggiungi al calendario
when = Data e ora
inZone = Nel fuso orario { $zone }. Ognuno la vede nel proprio.
asksAgain = Un nuovo orario azzera le risposte.
repeat = Ripeti ogni settimana
title = Titolo (facoltativo)
call = Link della chiamata (facoltativo)
callHint = Dove parlate mentre giocate. Lo vedono solo i membri.
cancel = Annulla la serata
cancelTitle = Annullare questa serata?
cancelMeans = Sparisce dalla pagina del club, con le sue risposte.
cancelWeekly = Così termina l’intera serie. Per saltare una settimana, cambia invece la data.
seatEveryone = Tutti ai tavoli
seatHint =
    { $n ->
        [one] Chi è online e non ha detto di no va a un tavolo. Al momento: { $n } persona.
       *[other] Chi è online e non ha detto di no va a un tavolo. Al momento: { $n } persone.
    }
chooseWho = Scegli chi…
seatNow = Forma i tavoli ora…
seatPeople = Forma i tavoli
whoCame = Chi c’è?
seatChosen =
    { $n ->
        [one] Fai sedere una persona
       *[other] Fai sedere { $n } persone
    }
seated =
    { $n ->
        [one] Il tavolo è pronto.
       *[other] { $n } tavoli sono pronti.
    }
