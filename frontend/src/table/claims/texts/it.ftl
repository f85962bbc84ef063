yourSeat = Uno di questi posti è tuo?
thatsMe = Sono io
thatsMeWho = Sono io: { $name }
whichSeat = Qual è il tuo posto?
othersConfirm = Gli altri confermano che sei tu, e questo browser riceve quel posto.
connected = Online in questo momento
allGames = Per tutte le tue partite
allGamesHint = Con una passkey, una password o il tuo link personale ritrovi anche le altre partite e il tuo storico.
youAsked = Hai chiesto il posto di { $whom }.
missing =
    { $n ->
        [one] Serve ancora un sì. Manca la risposta di { $who }.
       *[other] Serve il sì di { $n } persone. Manca la risposta di { $who }.
    }
tellThem = Manda loro un messaggio, così sanno che sei tu.
claimsYours = Qualcuno dice di essere te e chiede il tuo posto.
claimsYoursHint = Se sei tu su un altro dispositivo, chiudi questa pagina o accedi da lì.
keep = Tengo il mio posto
claims =
    { $same ->
        [true] Qualcuno dice di essere { $whom }, su un nuovo dispositivo.
       *[false] { $who } dice di essere { $whom }, su un nuovo dispositivo.
    }
makeSure = Prima chiedi a { $whom }, a voce o per messaggio. Questa persona avrebbe il posto e tutto ciò che da lì si vede.
confirm = Sì, confermo
notGiven = La richiesta è terminata, e non hai ottenuto il posto.
