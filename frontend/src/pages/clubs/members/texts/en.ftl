online = online
invite = Invite
inviteTitle = Invite to the club
inviteHint = Whoever opens this link can join, with only a name. It works until an organiser replaces it.
inviteLink = The club's invitation link
replace = Replace the link
replaceTitle = Replace the link?
replaceMeans = The old one stops working. Those who have joined stay members.
find = Find a member
organiser = Organiser
organiserHint = Plans nights and seasons, voids games, and removes members.
theClub = The club
rename = Rename
saved = Saved.
leave = Leave the club
leaveTitle = Leave { $club }?
leaveMeans = Bots finish your games in its seasons. Your results stay, and you get your ratings back if you join again.
leaveDeletes = You are the last member, so the club is deleted for good, with its chat, ratings and seasons.
passesTo = { $who } becomes the organiser.
noLongerMember = That player is not a member of the club.
ratingsOverTime = Ratings over time
noRatedGame = No rated game yet.
ratingAfter =
    { $n ->
        [one] <b>{ $rating }</b> after one game
       *[other] <b>{ $rating }</b> after { $n } games
    }
chart = From { $first } on { $from } to { $last } on { $to }. Lowest { $least }, highest { $most }.
againstFriends = Against friends
rivalsHint = How often { $who } finished ahead of each, level or behind.
against = Against
ahead = Ahead
level = Level
behind = Behind
membership = Membership
remove = Remove from the club
removeTitle = Remove { $who }?
removeMeans = Bots finish their games in seasons. The invitation link is replaced, since { $who } knows it.
