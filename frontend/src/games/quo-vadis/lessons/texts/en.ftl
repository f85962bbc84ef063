### The lessons of the guided first game.

goal-title = Climb to the Senate
goal-text = Your senators climb through committees and collect laurels. When the Senate's { $seats } seats are full, the most laurels win, but only with a senator there.
actions-title = One action a turn
actions-text = Enter one of your { $senators } senators in a bottom committee, advance one along a path, or move Caesar. You may not pass.
enter-title = Enter your first senator
enter-text = Choose a lit committee at the bottom, and confirm at the top. The dashed one is a good choice.
committees-title = Leaving takes votes
committees-text = To advance, a senator needs a free seat ahead, and often the votes of others who sit with him: { $sizes }. Your own senators vote for you.
votesBySize = { $votes } in a committee of { $seats }
laurels-title = Laurels lie on the paths
laurels-text = Whoever advances over one takes it, and a new one is drawn for its space. Its numeral is its worth.
climb-title = Get a senator moving
climb-text = Choose a committee with your senator to see its paths, and take one. If votes are lacking, ask for them.
caesar-title = Caesar opens a path
caesar-text = The path with Caesar needs no votes, but gives no laurels. As your action you may move him: to get past a refusal, or to spoil a rival's prize.
collect-title = Collect laurels
collect-text = Play a few more turns. Senators in large committees pay off twice: they cross laurels, and rivals need their votes.
end-title = Do not miss the Senate
end-text = Without a senator there, all your laurels count for nothing. Send one up in good time, and let the others collect.
motion-title = Your motion
motion-text = Each voter names a price or refuses. A deal binds you too: once you have the votes, you must advance and pay. The path's laurel can pay for it.
asked-title = A rival needs your vote
asked-text = Each vote that you give earns you a laurel worth { $reward } from the supply, while it lasts. You may ask a price on top, or vote no.
offer-title = An offer for you
offer-text = Accept, counter or decline. What is agreed for this turn is binding, such as votes and laurels. Promises for later are not.
purse-title = Your laurels are secret
purse-text = Everyone sees each gain, but only you see your total. Try to remember what your rivals take.
payment-title = Paying in laurels
payment-text = Change comes only from the other player's own tokens. If the sum cannot be made exactly, the payer overpays by as little as possible.
promise-title = Promises bind nobody
promise-text = They are listed here, and marked as kept or broken. Breaking one is allowed, but the bots remember it.
caesar_too-title = A laurel with Caesar
caesar_too-text = Besides its worth, it lets you move Caesar right now. Choose a laurel space for him, or leave him where he is.
join_in-title = Anyone may join in
join_in-text = All talk is public. Even when you are not asked, you may make anyone an offer: pay a voter to refuse, say, or the mover to keep Caesar away.
first_senator-title = The first seat is taken
first_senator-text = Senators stay in the Senate for good, and its seats fill in order. If players tie on laurels, the one who arrived first wins.
last_seat-title = One seat is left
last_seat-text = The next arrival ends the game at once. Vote for that move only if you have a senator in the Senate and think you lead.
idle-title = Nobody is moving on
idle-text =
    { $laps ->
        [one] After { $laps } lap in which no senator enters or advances, the game is scored as it stands. With an empty Senate, nobody wins.
       *[other] After { $laps } laps in which no senator enters or advances, the game is scored as it stands. With an empty Senate, nobody wins.
    }
vote-title = Ask for a vote
vote-text = Join rivals in a committee that takes votes. Then tap one of their senators, and confirm. If they refuse, you still have your turn.
