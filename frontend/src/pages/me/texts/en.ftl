name = Your name
nameHint = Others see it at every table where you sit.
save = Save
saved = Your name has been changed.
nameless = You have no name yet
namelessHint = Choose one now or when you first play. If you already play on another device, open your personal link here.
chooseName = Choose a name
link = Personal link
linkHint = Open it on another device or in another browser to play there as yourself, with all your games.
linkSecret = Whoever has this link can play as you. Keep it to yourself. It is shown only this once.
linkInForce = A link is in force. A new one replaces it.
createLink = Create a link
replaceLink = Create a new link
revoke = Revoke the link
replaceTitle = Replace the link of { $who }?
revokeTitle = Revoke the link of { $who }?
oldLinkEnds = The present link stops working for good, wherever you have kept it. Devices that have used it stay signed in.
devices = Devices
others =
    { $n ->
        [0] No other device is signed in.
        [one] { $n } other device is signed in.
       *[other] { $n } other devices are signed in.
    }
signOutOthers = Sign out other devices
signOut = Sign out here
signOutTitle = Sign { $who } out on this device?
signOutOthersTitle = Sign { $who } out everywhere else?
signOutOthersHint =
    { $n ->
        [one] { $n } other device is signed out, and any personal link stops working. It takes a new link to sign in there again.
       *[other] { $n } other devices are signed out, and any personal link stops working. It takes a new link to sign in there again.
    }
backByDevice = { $who } stays signed in on another device. A personal link from there leads back.
backByLink = Only a personal link leads back to { $who } and their games. Make sure that you have kept one.
noWayBack = There is no way back: { $who } has no personal link and no other device. The name and its games will be out of reach for good.
deadLink = You could not be signed in
switchTitle = Play as someone else?
switchHint = This browser plays as { $present }, and the link belongs to { $next }.
switchTo = Continue as { $who }
stay = Stay { $who }
welcome = Welcome back, { $who }.

delete-title = Leave for good
delete-hint = Erases your name and all that you wrote from this server. Your friends keep their games.
delete-start = Delete my identity
delete-question = Delete the identity of <bdi>{ $name }</bdi>?
delete-erasedTitle = Erased
delete-erased =
    <ul>
      <li>Your name, your chat lines and your history</li>
      <li>Promises that you wrote in your own words in Quo Vadis?</li>
      <li>The games that you imported</li>
      <li>Your sign-ins on every device, your personal link and your notifications</li>
      <li>What this browser has stored</li>
    </ul>
delete-staysTitle = Stays
delete-stays =
    <ul>
      <li>Your seats, as “Anonymous”. A bot finishes your running games</li>
      <li>Your moves</li>
      <li>Records that someone has already exported, with your name</li>
    </ul>
delete-final = This cannot be undone.
delete-confirm = Delete for good
delete-done = Your identity has been deleted. Vale!
