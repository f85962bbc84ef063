### The rules in our own words.

aim-title = The aim
aim-text = Lead your family up through the offices of Rome and collect laurels on the way. Of the players with a senator in the Senate, the one with the most laurels wins; if they are level, whoever got there first. Everyone else scores nothing and comes last.
aim-picture = The game ends the moment the last seat in the Senate is taken.
turn-title = Your turn: one of three actions
turn-enter = <b>Enter</b> a senator. You have { $senators }.
turn-entering = Senators enter on a free seat of a committee with steps.
turn-advance = <b>Advance</b> a senator along one path to a free seat. Leaving a committee takes the votes shown at its corner, from other senators who sit there. Your own senators vote for you.
turn-advancing =
    { $votes ->
        [one] Red leaves with { $votes } vote and wins the { $prize }. A vote earns its giver a { $reward }.
       *[other] Red leaves with { $votes } votes and wins the { $prize }. A vote earns its giver a { $reward }.
    }
turn-votesToLeave =
    { $votes ->
        [0] No votes to leave { $committees }.
        [one] { $votes } vote to leave { $committees }.
       *[other] { $votes } votes to leave { $committees }.
    }
turn-caesar = <b>Move Caesar</b> to another laurel space.
turn-passing = His path needs no votes, and gives nobody any laurels.
laurels-title = Laurels
laurels-paths = You win the laurel on the path that you take, and a new one is drawn for the space.
laurels-votes = Each vote that you give to another player earns you a { $reward } from the supply, while it lasts.
laurels-caesar = A { $withCaesar } also lets you move Caesar after your move.
laurels-secret = Every gain is announced, but laurels lie face down: what your rivals hold is for you to remember.
haggling-title = Haggling
haggling-voter = Blue
haggling-picture = An offer. Terms in a solid frame are binding, and those in a dashed one are only promised.
haggling-points =
    <ul>
      <li>Choose your senator and ask for votes. Those who can give them name a price or decline. You can accept, counter, or do something else instead.</li>
      <li>Anyone may make anyone an offer at any time, and all of it is public.</li>
      <li>Votes, payments, withheld votes, and where the mover or Caesar goes this turn are binding.</li>
      <li>A deal for votes binds both sides: once you have the votes, you must make that move, use every vote that you agreed on, and pay. You can pay out of the laurel that the move wins. Other deals take effect at once.</li>
      <li>You pay in tokens, and get change only from the other player's own. If no exact sum is possible you overpay as little as you can. You see your worst case first, and those tokens stay set aside while the offer stands.</li>
      <li>Promises bind nobody. A promised vote is kept when it carries a move with nothing asked in return, and broken when the motion is declined. A promise not to support someone is judged the other way round. Bots remember.</li>
    </ul>
variants-title = Variants at this table
variants-limitedRewards = Each { $reward } for a vote comes from a smaller supply: { $supplies }.
variants-supply = { $n } for { $players } players
variants-showing = All laurels are shown after each arrival in the Senate, up to arrival number { $showings }.
variants-election = Consular election: { $games } games. Only players in the Senate bank a game's laurels. Then the Senate is emptied and, from the leader on, players take back senators until each has at most { $staying } on the board. Laurels and Caesar start afresh, with the seat after the last mover. The highest total wins; a tie goes to the earlier arrival in the latest Senate, or else is shared.
rulings-title = Our rulings
rulings-points =
    <ul>
      <li>You never pass. With nothing else to do, you move Caesar.</li>
      <li>Once the face-down laurels run out, a space stays empty. Caesar can still go there.</li>
      <li>The last { $reward } goes to the first voter in turn order after the mover.</li>
      <li>The move that ends the game pays in full.</li>
      <li>With only some of the votes you may still give up, and nobody is paid. That path is then closed to you for the turn.</li>
      <li>Votes that others buy for you bind you to nothing, unless they complete a deal of your own.</li>
      <li>A deal is refused if it contradicts an earlier one, or leaves the mover no move to make alone.</li>
      <li>In one turn, each player makes at most { $offers } offers, and the same motion comes at most { $motions } times. Open offers lapse with the move.</li>
      <li>After { $laps } laps in which no senator entered or advanced, the game is scored as it stands. With an empty Senate, nobody has won.</li>
    </ul>
keys-title = Keys
keys-points =
    <ul>
      <li>Tab goes to the offers and to the pieces that you can use, and the arrows to any piece on the board.</li>
      <li>Enter or Space chooses, and leads on to the next step. Escape cancels.</li>
    </ul>
credit-title = Components and credit
credit-points =
    <ul>
      <li>In the standard components, the senators and laurels are as printed in the rulebook, and the board was recovered from public pictures of an earlier edition. Its committees' names and all the art are ours.</li>
      <li>Quo Vadis? was designed by Reiner Knizia; we follow Amigo's edition of 2005. This is an unofficial fan implementation.</li>
    </ul>
