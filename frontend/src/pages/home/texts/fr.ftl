tagline = Des jeux de société de la Rome antique, entre amis, dans le navigateur.
games = Les jeux
noGames = Ce serveur ne propose aucun jeu que ces pages sachent afficher.
players = { $fewest }–{ $most } joueurs
create = Créer une table
botLevel = Quand tu joues contre des bots
learn = Apprendre à jouer
againstBots = Jouer contre des bots
join = Rejoindre des amis
joinHint = Saisis le code d’une table, ou colle un lien.
codeOrLink = Code ou lien
go = OK
yours = Tes parties
open = Tables ouvertes
passphraseNeeded = Ce serveur est sur invitation. Sa phrase secrète te montre les tables ouvertes.
enterPassphrase = Saisir la phrase secrète
waitingCount =
    { $n ->
        [one] { $n } partie t’attend
       *[other] { $n } parties t’attendent
    }
status-playing = Aux autres
seated =
    { $taken ->
        [one] { $taken } place sur { $seats }
       *[other] { $taken } places sur { $seats }
    }
won = Tu as gagné
lost = Tu as perdu
winner = Vainqueur
status-finished = Terminée
imported = Importée
status-paused = En pause
status-abandoned = Fermée
seatLost = Place cédée
minutes = { $least }–{ $most } min
difficulty-easy = Vite appris
difficulty-medium = Quelques règles
difficulty-hard = Beaucoup de règles
yourClubs = Tes clubs
foundClub = Fonder un club
foundClubHint = Soirées jeux, cotes et saisons pour ton groupe
unreadChat = Messages non lus
round = Manche { $round }
roundOf = Manche { $round } sur { $rounds }
place = Tu es au rang { $n }
due = Échéance : { $time }
puzzle = Défi du jour
solved = réussi
suitedBots = Bots à ta mesure : { $level }
practice = Entraînement
