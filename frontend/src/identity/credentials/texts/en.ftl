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
oneIsEnough = If this browser forgets you, any one of these brings you back, here or on another device.
secured = Your games are safe. “Sign in” brings them back on any device.
alsoSignOut =
    { $n ->
        [one] Also sign out my other device, and end any earlier link
       *[other] Also sign out my { $n } other devices, and end any earlier link
    }
remove = Remove
passkeys = Passkey
passkeyHint = Sign in with your fingerprint, face or screen lock. There is nothing to remember.
noPasskeysHere = Passkeys need HTTPS and an address with a name, and a browser that supports them.
addPasskey = Add a passkey
passkeyAdded = The passkey has been added.
made = Made: { $when }
used = Used: { $when }
removePasskey = Remove the passkey of { $device }
removePasskeyTitle = Remove the passkey of { $device }?
removePasskeyMeans = It will no longer sign anyone in. You can then delete it from your password manager.
passwordHint = Choose a login and a password. No e-mail address is needed.
loginIs = Your login is <bdi>{ $login }</bdi>.
loginHint = Only for signing in. Nobody else sees it.
passwordRule = At least 8 characters.
setPassword = Set a password
changePassword = Change the password
savePassword = Save the password
passwordSaved = Your password has been saved.
removePassword = Remove the password
removePasswordTitle = Remove the password of <bdi>{ $login }</bdi>?
removePasswordMeans = You can no longer sign in with it, and anyone may take the login.
