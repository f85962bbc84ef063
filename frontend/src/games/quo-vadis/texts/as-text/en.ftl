### The table as text, for a screen reader.

talks = This turn
motion =
    { $who } asks for votes to go from { $from } to { $to } ({ $prize }).
    { $many ->
        [0] { $tally }.
       *[other] { $tally }, waiting for { $asked }.
    }
# $given: how many terms $give lists
terms = { $who } gives { $to } { $give } for { $take }.
you = Your family
holding = You hold { $tokens }: { $sum } in all.
aside = You have set aside { $tokens } for your offers and deals.
paths = Where you can advance
openPath = From { $from } to { $to }. { $how }. { $outcome }
closedPath = From { $from } to { $to }. { $why }
race = The race for the Senate
senate =
    { $taken ->
        [0] Senate seats taken: { $taken } of { $seats }.
        [1] Senate seats taken: { $taken } of { $seats }, by { $who }.
       *[other] Senate seats taken: { $taken } of { $seats }, by { $who }, in this order.
    }
banked = { $who } { $n } banked
seatedIn =
    { $n ->
        [one] { $n } senator in { $committee }
       *[other] { $n } senators in { $committee }
    }
column-committee = Committee
column-seats = Seats
column-votes = Votes to leave
column-paths = Leads to
entry = entry
byCaesar = Caesar: no votes, no laurel
noLaurel = no laurel
supplies = Caesar and the supplies
