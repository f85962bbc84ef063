bringFriends = Porta i tuoi amici
latestResults = Ultimi risultati
allResults = Tutti i risultati e i rating
playing = Gioca
online = Online: { $who }
others =
    { $n ->
        [one] un’altra persona
       *[other] altre { $n } persone
    }
tables = I tavoli del club
upForAGame = Voglia di giocare
imUp = Ho voglia di giocare
isUp = { $who } ha voglia di giocare.
youAreUp = Hai voglia di giocare.
people = almeno { $n } persone
until = fino a { $time }
withdraw = Ritira
meToo = Anch’io
countMeIn = Ci sto
wishHint = Appena ci stanno abbastanza membri, si apre un tavolo e ti ci portiamo.
wishGames = Uno di questi giochi
atLeast = Persone, come minimo
chat = Chat
messages = Messaggi, dal più recente
noMessages = Nessuno ha ancora scritto nulla.
message = Scrivi al club
send = Invia
blockedLine = (da una persona che hai bloccato)
deleteLine = Elimina: { $text }
deleteTitle = Eliminare questo messaggio?
delete = Elimina
ratings = Rating
seasonsAndRatings = Stagioni e rating
noRatings = Concludi una partita a un tavolo del club, e qui appariranno i rating.
