bringFriends = Amène tes amis
latestResults = Derniers résultats
allResults = Tous les résultats et les cotes
playing = Jouer
online = En ligne : { $who }
others =
    { $n ->
        [one] { $n } autre
       *[other] { $n } autres
    }
tables = Les tables du club
upForAGame = Envie de jouer
imUp = J’ai envie de jouer
isUp = { $who } a envie de jouer.
youAreUp = Tu as envie de jouer.
people = { $n } personnes ou plus
until = fin : { $time }
withdraw = Me retirer
meToo = Moi aussi
countMeIn = J’en suis
wishHint = Une table s’ouvre dès qu’assez de membres sont d’accord, et tu la rejoins aussitôt.
wishGames = Un de ces jeux
atLeast = Personnes, au minimum
chat = Chat
messages = Messages, du plus récent au plus ancien
noMessages = Personne n’a encore rien écrit.
message = Écrire au club
send = Envoyer
blockedLine = (d’une personne que tu as bloquée)
deleteLine = Supprimer : { $text }
deleteTitle = Supprimer ce message ?
delete = Supprimer
ratings = Cotes
seasonsAndRatings = Saisons et cotes
noRatings = Termine une partie à une table du club, et les cotes apparaîtront ici.
