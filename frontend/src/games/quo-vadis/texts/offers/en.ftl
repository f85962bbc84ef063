### Motions, offers and promises. Only screen readers get what is in <hidden>.

terms-votes =
    { $n ->
        [one] { $n } vote
       *[other] { $n } votes
    }
terms-pay =
    { $n ->
        [one] { $n } laurel
       *[other] { $n } laurels
    }
terms-withhold = no votes this turn
terms-caesar_on =
    { $will ->
        [true] Caesar onto { $path }
       *[false] Caesar not onto { $path }
    }
terms-entering =
    { $will ->
        [true] a new senator in { $committee }
       *[false] no new senator in { $committee }
    }
terms-advancing =
    { $will ->
        [true] a move along { $path }
       *[false] no move along { $path }
    }
terms-support = the promise of a later vote
terms-no_support = the promise not to support { $who }
terms-word = the promise “{ $text }”
nothing = nothing
youGive = You give
gives = { $who } gives
# $given: how many terms $give lists
exchange = You give { $give } for { $take }.
cards = Choices and offers
motion = Motion
motionOf = { $who }: { $path }
pledge-support = { $by } to { $to }: A later vote
pledge-no_support = { $by } to { $to }: No support for { $who }
pledge-word = { $by } to { $to }: { $text }
votesMissing =
    { $n ->
        [one] Needs { $n } more vote
       *[other] Needs { $n } more votes
    }
votesSuffice = Has the votes
youAreBound = Has the votes. Your deal binds you to this move
moverIsBound = Has the votes. The deal binds both sides
bindsYou = Once you have the votes, you must move.
waitingFor = waiting for { $who }
drop = Drop<hidden> the motion for { $path }</hidden>
voteNo = Vote no<hidden> on { $who } taking { $path }</hidden>
yourPrice = Your price
yourPriceBeyond = Your price, on top of a { $reward } from the supply
yourCounter = Your counter
bidTo = Offer { $who }
usual-free = Free
usual-one = 1 laurel
usual-two = 2 laurels
usual-half = Half
usual-owed = You owe me
iOweYou = I owe you
nothingToHalve = Your reward is already about half of what this move brings.
notReady = You cannot pay that now, or the move leaves nothing to share.
otherTerms = Other terms
worstCase =
    { $n ->
        [one] If you get no change, it costs you { $n } laurel.
       *[other] If you get no change, it costs you { $n } laurels.
    }
cannotPay = You cannot pay this. Only you are told so.
send = Send offer
sendTo = Send offer<hidden> to { $who }. { $details }</hidden>
accept = Accept<hidden> the offer from { $who }. { $details }</hidden>
counter = Counter<hidden> the offer from { $who }.</hidden>
decline = Decline<hidden> the offer from { $who }.</hidden>
revise = Change<hidden> your offer to { $who }.</hidden>
withdraw = Withdraw<hidden> your offer to { $who }.</hidden>
yourOffer = Your offer
suggestedOffer = Suggested offer
sendSuggested = Make this offer
offerFrom = Offer from { $who }
unsent = Not sent yet
resume = Continue<hidden> your offer to { $who }.</hidden>
discard = Discard<hidden> your offer to { $who }.</hidden>
# $many: how many terms are listed
lapsed = Meant for a turn or motion that is over: { $terms }.
leaveOut = Leave out
dealIfUsed = Deal, if the move uses it
dealIfCarried = Deal, if the votes come together
dealDue = Deal, to be settled with the move
dealInForce = Deal for this turn
promises = Promises
standings-open = open
standings-kept = kept
standings-broken = broken
newOffer = Make an offer
counterOffer = Counter-offer
changeOffer = Change your offer
partner = To
binding = Binding
notBinding = Only promised
amount-laurels = Laurels
controls-withhold = No votes this turn
controls-caesar = Caesar
controls-move = This turn
controls-support = A later vote
controls-noSupport = No support for
controls-word = A promise in your own words
none = Nothing agreed
place =
    { $will ->
        [true] onto { $path }
       *[false] not onto { $path }
    }
onRecord = These words stay in the game's record until you delete your identity.
chooseTerms = Push laurels to whoever gets them, or add more terms.
withTheMove = Once the votes suffice, the move must be made and this deal settled.
ifTheMoveUsesIt = It takes effect only if the mover uses these votes.
onAcceptance = It takes effect as soon as it is accepted.
moreTerms = More terms
pull = Laurels: one towards you
push = Laurels: one away from you
youGet = You get { $n }
youPush = You give { $n }
voteOf = Vote { $n } of { $name }
voteNoAndBreak = Break your word<hidden> and vote no on { $who } taking { $path }</hidden>
owedVote = You promised { $who } a vote. Refusing breaks that promise.
settle-kept = It was kept<hidden>: { $promise }</hidden>
settle-broken = It was broken<hidden>: { $promise }</hidden>
