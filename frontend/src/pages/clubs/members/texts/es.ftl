online = en línea
invite = Invitar
inviteTitle = Invitar al club
inviteHint = Quien abra este enlace puede unirse con solo un nombre. Funciona hasta que la organización lo sustituya.
inviteLink = Enlace de invitación del club
replace = Sustituir el enlace
replaceTitle = ¿Sustituir el enlace?
replaceMeans = El anterior deja de funcionar. Quienes ya se han unido siguen siendo miembros.
find = Buscar un miembro
organiser = Organización
organiserHint = Programa noches y temporadas, invalida partidas y expulsa a miembros.
theClub = El club
rename = Renombrar
saved = Guardado.
leave = Dejar el club
leaveTitle = ¿Dejar { $club }?
leaveMeans = Los bots terminan tus partidas de temporada. Tus resultados se conservan, y recuperas tus ratings si vuelves a unirte.
leaveDeletes = Eres el último miembro, así que el club se elimina para siempre, con su chat, sus ratings y sus temporadas.
passesTo = { $who } asume la organización.
noLongerMember = Esa persona no es miembro del club.
ratingsOverTime = Evolución del rating
noRatedGame = Aún no hay partidas puntuables.
ratingAfter =
    { $n ->
        [one] <b>{ $rating }</b> tras una partida
       *[other] <b>{ $rating }</b> tras { $n } partidas
    }
chart = De { $first } el { $from } a { $last } el { $to }. Mínimo: { $least }; máximo: { $most }.
againstFriends = Contra amigos
rivalsHint = Cuántas veces quedó { $who } por delante de cada cual, a la par o por detrás.
against = Contra
ahead = Delante
level = A la par
behind = Detrás
membership = Pertenencia al club
remove = Expulsar del club
removeTitle = ¿Expulsar a { $who }?
removeMeans = Los bots terminan sus partidas de temporada. El enlace de invitación se sustituye, porque { $who } lo conoce.
