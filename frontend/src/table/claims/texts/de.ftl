yourSeat = Gehört dir einer dieser Plätze?
thatsMe = Das bin ich
thatsMeWho = Das bin ich: { $name }
whichSeat = Welcher Platz ist deiner?
othersConfirm = Die anderen bestätigen, dass du es bist, und dieser Browser bekommt den Platz.
connected = Gerade verbunden
allGames = Für all deine Partien
allGamesHint = Ein Passkey, ein Passwort oder dein persönlicher Link bringt auch deine anderen Partien und deine Chronik zurück.
youAsked = Du hast um den Platz von { $whom } gebeten.
missing =
    { $n ->
        [one] Es fehlt noch ein Ja. Noch ohne Antwort: { $who }.
       *[other] Es braucht { $n } Ja-Stimmen. Noch ohne Antwort: { $who }.
    }
tellThem = Schreib ihnen, damit sie wissen, dass du es bist.
claimsYours = Jemand gibt an, du zu sein, und bittet um deinen Platz.
claimsYoursHint = Wenn du das auf einem anderen Gerät bist, schließe diese Seite oder melde dich dort an.
keep = Platz behalten
claims =
    { $same ->
        [true] Jemand sagt, { $whom } auf einem neuen Gerät zu sein.
       *[false] { $who } sagt, { $whom } auf einem neuen Gerät zu sein.
    }
makeSure = Frag zuerst { $whom }, per Anruf oder Nachricht. Die Person bekäme den Platz und alles, was er sieht.
confirm = Ja, stimmt
notGiven = Die Anfrage ist beendet, und du hast den Platz nicht bekommen.
