### Actions as hints and reviews name them, and the reasons for them.

action-enter = Enter a senator in { $committee }
action-recall = Take a senator back from { $committee }
action-advance = Advance from { $from } to { $to }
advanceWithDeals = Advance from { $from } to { $to } with the agreed votes
action-name_motion = Ask for votes to go from { $from } to { $to }
action-move_caesar = Move Caesar onto { $path }
action-leave_caesar = Leave Caesar where he is
action-drop_motion = Drop the motion
action-decline_motion = Vote no
# $given: how many terms $give lists
action-make_offer = Offer { $who } { $give } for { $take }
action-accept = Accept the offer from { $who }
action-decline = Decline the offer from { $who }
action-withdraw = Withdraw the offer to { $who }
action-kept = Say that the promise was kept
action-broken = Say that the promise was broken
leadsTo = A { $laurel } lies on that path.
costs =
    { $n ->
        [one] It costs you at most { $n } laurel.
       *[other] It costs you at most { $n } laurels.
    }
# Each motive ends both "This move helps to …" and "This move makes it harder for the others to …".
motives-score = collect laurels
motives-senate = win a seat in the Senate
motives-progress = climb towards the Senate
motives-laurels = reach the next laurels
motives-votes = have votes to use or sell
