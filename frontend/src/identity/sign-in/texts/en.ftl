replaces = This signs { $who } out of this browser.
usePasskey = Use a passkey
login = Login
password = Password
orLink = Or paste your link
link = Personal link
useLink = Use it
noneOfThese = None of these? Open your table and choose “That's me”, or ask whoever runs this server for a recovery link.
