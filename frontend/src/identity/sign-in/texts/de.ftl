replaces = Damit wird { $who } in diesem Browser abgemeldet.
usePasskey = Passkey verwenden
login = Anmeldename
password = Passwort
orLink = Oder füge deinen Link ein
link = Persönlicher Link
useLink = Verwenden
noneOfThese = Nichts davon zur Hand? Öffne deinen Tisch und wähle „Das bin ich“, oder bitte die Verwaltung dieses Servers um einen Wiederherstellungslink.
