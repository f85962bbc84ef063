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
motives-score = in laurels
motives-senate = in the race for a seat in the Senate
motives-progress = on the way up
motives-laurels = for the laurels that are next in reach
motives-votes = in votes to use or sell
