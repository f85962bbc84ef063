name = Your name
nameHint = Others see it at every table where you sit.
save = Save
saved = Your name has been changed.
nameless = You have no name yet
namelessHint = Choose one now or when you first play. If you have played here before, sign in.
chooseName = Choose a name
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
        [one] { $n } other device is signed out, and any personal link stops working. Your password and passkeys stay.
       *[other] { $n } other devices are signed out, and any personal link stops working. Your password and passkeys stay.
    }
deadLink = You could not be signed in
switchTitle = Play as someone else?
switchHint = This browser plays as { $present }, and the link belongs to { $next }.
switchTo = Continue as { $who }
stay = Stay { $who }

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
      <li>Your sign-ins on every device, your password, passkeys, personal link and e-mail address, whom you blocked, and your notifications</li>
      <li>Your plans, notes, sleeping hours and holidays</li>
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
notSecured = Only this browser knows who you are. One of the three ways below brings you back if it forgets.
linkTitle = Sign in on this device?
linkOf = This link belongs to { $who }.
thisDevice = This device
inUse = In use now
lastUsed = Last use: { $when }
signedIn = sign-in: { $when }
signInAsOther = Sign in as someone else
signOutDevice = Sign out { $device }
signOutDeviceTitle = Sign out { $device }?
signOutDeviceMeans = It is signed out at once. If it is lost, also replace any link, password or passkey that is saved on it.
signOutIt = Sign it out
blocked = People you have blocked
banned = You are banned from this server
bannedHint = An admin has banned <bdi>{ $name }</bdi>. If you think that is a mistake, speak to whoever runs this server.
useLink = Use the link
namesakeHint = There are two players called { $present }: the one in this browser, and the link's. The link gives you the games of that other { $next }, who can take back any seat that you got by “That's me”.
favourite = Favourite colour
favouriteHint = You get it at every table where it is free.
rests = Sleep and holidays
restsHint = Your clock stands still in every game that is not live, and the others can see that.
sleep = Sleeping hours
sleepHint = Notifications of those games wait until the morning, too.
nextNight = Every night. The next is from { $start } until { $end }.
sleepFrom = From
sleepUntil = Until
useZone = Change from { $old } to this device's time zone, { $zone }
holiday = Holiday
daysLeft =
    { $n ->
        [0] You have no days of holiday left this year.
        [one] You have { $n } day left this year.
       *[other] You have { $n } days left this year.
    }
days =
    { $n ->
        [one] { $n } day
       *[other] { $n } days
    }
beginHoliday = Begin my holiday
holidayTitle =
    { $n ->
        [one] Take { $n } day off, from now?
       *[other] Take { $n } days off, from now?
    }
holidayMeans = If you come back early, you keep the whole days that are left.
onHoliday = You are on holiday until { $until }.
backEarly = I'm back
