### The top line, the choice of a move, the players and the final score. Only screen readers get what is in <hidden>.

prompts-choose = Choose a lit committee, or Caesar.
prompts-chooseSpace = Choose the laurel space for Caesar.
prompts-caesarToo = You may move Caesar too: choose a laurel space.
prompts-chooseRecall = Take back one of your senators.
prompts-othersRecall = Senators go back for the next game.
prompts-haggle = Agree on a price, or do something else.
prompts-bound = Your deal binds you: make the move that you agreed on.
prompts-othersBound = { $who } has the votes, and must make the move.
agreedMove = Agreed: { $move }
pricedMove =
    { $mayOverpay ->
        [true] { $move }. You pay { $n } to { $most }.
       *[false] { $move }. You pay { $n }.
    }
prompts-joinIn = Votes are for sale. Anyone may join in.
prompts-wait = Tap a rival's senator to make an offer.
prompts-asked = { $who } asks for your vote.
prompts-offer = { $who } makes you an offer.
prompts-offers = { $n } offers wait for your answer.
chosen-enter = A new senator in { $committee }
chosen-recall = One senator back from { $committee }
chosen-advance =
    { $wins ->
        [true] To { $to }, for a { $prize }
       *[false] To { $to }
    }
chosen-move_caesar = Caesar onto { $path }
confirm-enter = Enter<hidden> a senator in { $committee }</hidden>
confirm-recall = Take back<hidden> a senator from { $committee }</hidden>
confirm-advance = Advance<hidden> from { $from } to { $to }. { $how }. { $outcome }</hidden>
confirm-name_motion = Ask for votes<hidden> to go from { $from } to { $to }. { $how }. { $outcome }</hidden>
confirm-move_caesar = Move Caesar<hidden> onto { $path }</hidden>
leaveCaesar = Leave Caesar
enterHere = Enter a senator here
recallHere = Take a senator back
advanceTo = Advance to { $committee }
needsVotes =
    { $n ->
        [one] Needs { $n } vote: ask { $voters }
       *[other] Needs { $n } votes: ask { $voters }
    }
askAnyway = Ask { $voters } all the same
withVotesOf = With the support of { $voters }
ownVotes = Your own senators vote for you
noVotes = Needs no votes
byCaesar = Past Caesar: no votes, no laurel
wins = It wins a { $laurel }.
winsNothing = It wins no laurel.
youPay =
    { $n ->
        [one] You pay { $n } laurel.
       *[other] You pay { $n } laurels.
    }
youPayUpTo =
    { $n ->
        [one] You pay { $n } laurel, or up to { $most } if you get no change.
       *[other] You pay { $n } laurels, or up to { $most } if you get no change.
    }
motionOpen = You are asking for the votes now.
idle =
    { $laps ->
        [one] Nobody is moving on. Unless a senator enters or advances, the game is scored in { $laps } lap.
       *[other] Nobody is moving on. Unless a senator enters or advances, the game is scored in { $laps } laps.
    }
primerAim = Climb to the Senate, haggling for votes and laurels. Once it is full, the most laurels win, but only with a senator there.
primerTitle = One action a turn
primer-senator = Enter a senator where there are steps.
primer-advance = Advance one. Leaving a committee takes the votes shown at its corner.
primer-caesar = Move Caesar. His path: no votes, no laurels.
yourLaurels = Your laurels
noLaurels = No laurels yet
held =
    { $aside ->
        [0] You hold { $n }, face down.
       *[other] You hold { $n }, face down. { $aside } set aside for your offers and deals.
    }
reserve =
    { $n ->
        [one] { $n } senator still to enter
       *[other] { $n } senators still to enter
    }
rewardsLeft =
    { $n ->
        [one] { $n } laurel worth { $value } left to reward votes
       *[other] { $n } laurels worth { $value } left to reward votes
    }
faceDownLeft =
    { $n ->
        [one] { $n } laurel left face down
       *[other] { $n } laurels left face down
    }
gameOf = Game { $game } of { $games }
offer = Offer
makeOffer = Make an offer
inSenate = Seats in the Senate, in order of arrival
promises-kept = Promises kept
promises-broken = Promises broken
banked = { $n } banked
categories-paths = Paths
categories-votes = Votes given
categories-deals = Deals
categories-forfeited = Not in the Senate
verdict-filled = The Senate is full.
verdict-stalled = Nobody moved on, so the game was scored as it stood.
verdict-single = Of the families in the Senate, the one with the most laurels wins.
verdict-nobody = Laurels count only with a senator in the Senate. Nobody got there, so nobody has won.
verdict-emptySenate = The Senate is empty. Under the rules that this game was played by, laurels alone decided.
verdict-election = Each game's laurels counted only for the families in its Senate, and the totals decide.
# $many: how many players are listed
verdict-outside = Without a senator there, laurels count for nothing: last place for { $who }.
tie-arrival = { $first } and { $second } are level. { $first } ranks higher, for reaching the Senate first.
tie-seated = { $first } and { $second } are level. { $first } ranks higher, for having a senator in the last Senate.
tie-seatedEarlier = { $first } and { $second } are level. { $first } ranks higher, for having had a senator in an earlier Senate.
tie-shared = { $first } and { $second } are level and neither is in the Senate, so they share their place.
verdict-places = Senate seats
verdict-laurels = Laurels
verdict-forfeited = { $n }, not counted
verdict-game = Game { $n }
allCards = Promises, deals and others' offers: { $n } open
