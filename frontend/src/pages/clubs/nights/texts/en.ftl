nextNight = Next game night
noNight = No night is planned.
laterNights =
    { $n ->
        [one] One later night
       *[other] { $n } later nights
    }
plan = Plan a night
planAnother = Plan another night
planIt = Plan it
change = Change the night
save = Save
weekly = every week
areYouComing = Are you coming?
answer-yes = Yes
answer-maybe = Maybe
answer-no = No
answered-yes = <b>Coming ({ $n }):</b> { $who }
answered-maybe = <b>Maybe ({ $n }):</b> { $who }
answered-no = <b>Not coming ({ $n }):</b> { $who }
joinCall = Join the call
addToCalendar = Add to calendar
when = Date and time
inZone = In the time zone { $zone }. Everyone sees it in their own.
asksAgain = A new time clears the answers.
repeat = Repeat every week
title = Title (optional)
call = Link to your call (optional)
callHint = Where you talk while you play. Only members see it.
cancel = Call the night off
cancelTitle = Call this night off?
cancelMeans = It disappears from the club's page, with its answers.
cancelWeekly = This ends the whole series. To skip one week, change its date instead.
seatEveryone = Seat everyone
seatHint = Everyone who is online and has not said no goes to a table. That is { $n } just now.
chooseWho = Choose who…
seatNow = Seat people now…
seatPeople = Seat people
whoCame = Who has come?
seatChosen =
    { $n ->
        [one] Seat one person
       *[other] Seat { $n } people
    }
seated =
    { $n ->
        [one] The table is ready.
       *[other] { $n } tables are ready.
    }
