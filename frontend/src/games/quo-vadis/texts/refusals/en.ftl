### Why the rules refuse an action, by the server's reason. Each message may use $n, the refusal's number.

reason-committee_full = No seat is free there.
reason-no_senator_left = All your senators are on the board.
reason-no_senator_there = You have no senator in that committee.
reason-too_few_senators =
    { $n ->
        [one] Leaving takes { $n } vote, and too few senators sit here.
       *[other] Leaving takes { $n } votes, and too few senators sit here.
    }
reason-too_few_votes =
    { $n ->
        [one] You need { $n } more vote.
       *[other] You need { $n } more votes.
    }
reason-too_many_votes =
    { $n ->
        [one] The move takes exactly { $n } vote.
       *[other] The move takes exactly { $n } votes.
    }
reason-no_such_deal = That deal no longer stands.
reason-bound_by_deal = A deal of this turn rules that out.
reason-bound_to_move = You have the votes that you agreed on, so you must make that move.
reason-deal_left_out = The move must use the votes that you agreed on.
reason-votes_agreed =
    { $n ->
        [one] The move takes exactly { $n } vote, and those already agreed on come first.
       *[other] The move takes exactly { $n } votes, and those already agreed on come first.
    }
reason-motion_given_up = You gave up this motion after a deal, so it is closed for this turn.
reason-caesar_there = Caesar is already there.
reason-caesar_first = Move Caesar, or leave him where he is.
reason-recall_first = Take back one of your senators.
reason-move_made = This turn's move has been made.
reason-nobody_to_ask = Nobody else there can give you a vote.
reason-motion_open = That motion is already open.
reason-motion_spent = You can name the same motion only { $n } times a turn.
reason-motion_closed = Too late: that motion has been carried or dropped.
reason-not_asked = The motion is not waiting for your answer.
reason-turn_over = Too late: the turn for which that offer was meant is over.
reason-offer_accepted = That offer has already been accepted.
reason-offer_declined = Too late: that offer has been declined.
reason-offer_withdrawn = Too late: that offer has been withdrawn.
reason-offer_countered = Too late: that offer has been replaced by a new one.
reason-offer_lapsed = Too late: that offer lapsed with its motion or turn.
reason-offer_overtaken = Too late: another deal has ruled that offer out.
reason-too_many_offers = You can make only { $n } offers a turn.
reason-two_payments = Only one of you can pay laurels.
reason-mover_only = Only the player whose turn it is can agree to that.
reason-own_votes = The mover's own votes are not for sale.
reason-no_such_votes = That player has not that many senators in the committee.
reason-needs_own_deal = A deal for votes takes effect only with the move. Agree on the rest in a deal of its own.
reason-no_caesar_laurel = A deal for votes can place Caesar only if a laurel with Caesar lies on the path.
reason-contradicts_deal = That contradicts a deal of this turn.
reason-no_move_left = That would leave the mover no move that they can make alone.
reason-no_third_player = That promise must name a third player.
reason-promise_control = A promise cannot contain line breaks or control characters.
reason-promise_empty = Say what is promised.
reason-promise_too_long = A promise can have up to { $n } characters.
reason-cannot_pay =
    { $n ->
        [one] You cannot pay { $n } laurel.
       *[other] You cannot pay { $n } laurels.
    }
reason-laurels_set_aside = Your laurels are set aside for other offers and deals.
reason-not_yours_to_settle = You can settle only an open promise in words that was made to you.
