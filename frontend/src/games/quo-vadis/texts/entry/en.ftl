### The game's name, blurb and options. The home page loads these, so nothing else goes here.

title = Quo Vadis?
blurb = Haggle your family's way up to the Senate. Every vote has its price, and promises are cheap.
options-limited_rewards-label = Fewer rewards
options-limited_rewards-hint = The fewer the players, the fewer laurels there are to reward votes.
options-showing-label = Show laurels
options-showing-hint = Everyone shows their laurels after each of the first arrivals in the Senate.
options-election-label = Consular election
options-election-hint = Several games in a row, usually three. The most laurels banked in all win.
