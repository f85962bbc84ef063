tagline = Giochi da tavolo sull’antica Roma, con gli amici, nel browser.
games = I giochi
noGames = Questo server non offre giochi che queste pagine possano mostrare.
players = { $fewest }–{ $most } giocatori
create = Crea un tavolo
botLevel = Quando giochi contro i bot
learn = Impara a giocare
againstBots = Sfida i bot
join = Raggiungi gli amici
joinHint = Scrivi il codice di un tavolo o incolla un link.
codeOrLink = Codice o link
go = Vai
yours = Le tue partite
open = Tavoli aperti
passphraseNeeded = Questo server è su invito. Con la sua parola d’ordine vedi i tavoli aperti.
enterPassphrase = Inserisci la parola d’ordine
waitingCount =
    { $n ->
        [one] { $n } partita ti aspetta
       *[other] { $n } partite ti aspettano
    }
status-playing = Tocca agli altri
seated =
    { $taken ->
        [one] { $taken } posto su { $seats }
       *[other] { $taken } posti su { $seats }
    }
won = Hai vinto
lost = Hai perso
winner = Ha vinto
status-finished = Conclusa
imported = Importata
status-paused = In pausa
status-abandoned = Chiusa
seatLost = Posto ceduto
minutes = { $least }–{ $most } min
difficulty-easy = Facile da imparare
difficulty-medium = Qualche regola
difficulty-hard = Molte regole
yourClubs = I tuoi club
foundClub = Fonda un club
foundClubHint = Serate di gioco, rating e stagioni per il tuo gruppo
unreadChat = Messaggi non letti
round = Round { $round }
roundOf = Round { $round } di { $rounds }
place = Sei in { $n }ª posizione
due = Scadenza: { $time }
puzzle = Enigma del giorno
solved = risolto
suitedBots = Bot per te: { $level }
practice = Allenamento
