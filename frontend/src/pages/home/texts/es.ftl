tagline = Juegos de mesa de la antigua Roma, con amigos y en el navegador.
games = Los juegos
noGames = Este servidor no ofrece ningún juego que estas páginas puedan mostrar.
players = { $fewest }–{ $most } jugadores
create = Crear una mesa
botLevel = Cuando juegas contra bots
learn = Aprender a jugar
againstBots = Jugar contra bots
join = Únete a tus amigos
joinHint = Escribe el código de una mesa o pega un enlace.
codeOrLink = Código o enlace
go = Ir
yours = Tus partidas
open = Mesas abiertas
passphraseNeeded = Este servidor es por invitación. Con su clave verás las mesas abiertas.
enterPassphrase = Escribir la clave
waitingCount =
    { $n ->
        [one] Te espera { $n } partida
       *[other] Te esperan { $n } partidas
    }
status-playing = Juegan otros
seated = { $taken }/{ $seats } asientos
won = Ganaste
lost = Perdiste
winner = Victoria
status-finished = Terminada
imported = Importada
status-paused = En pausa
status-abandoned = Cerrada
seatLost = Asiento cedido
minutes = { $least }–{ $most } min
difficulty-easy = Fácil de aprender
difficulty-medium = Algunas reglas
difficulty-hard = Muchas reglas
yourClubs = Tus clubes
foundClub = Fundar un club
foundClubHint = Noches de juegos, ratings y temporadas para tu grupo
unreadChat = Mensajes sin leer
round = Ronda { $round }
roundOf = Ronda { $round } de { $rounds }
place = Vas en el puesto { $n }
due = Plazo: { $time }
puzzle = Reto del día
solved = resuelto
suitedBots = Bots para ti: { $level }
practice = Práctica
