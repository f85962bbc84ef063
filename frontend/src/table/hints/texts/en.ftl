hint = Hint
explanation = See what a hard bot would do in your place, and why
notNow = There is a hint when it is your turn.
thinking = Thinking…
play = Play it
dismiss = Dismiss the hint
why-no_choice = There is no real choice.
why-rule_of_thumb = This is the rule of thumb here. No other move was weighed.
# $aim is a game's motive, such as "win provinces". Neither sentence says "you", since a review shows everyone's moves.
edge-own = This move helps to { $aim }.
edge-rivals = This move makes it harder for the others to { $aim }.
nextBest = Next best: { $move }.
close = A close call. About as good: { $move }.
canWait = You can also wait for the others' answers.
chance = Estimated chance to win: { $share }
forSeat = Give { $name } hints
hasHints = Has hints
