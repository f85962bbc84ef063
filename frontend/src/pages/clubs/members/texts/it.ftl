online = online
invite = Invita
inviteTitle = Invita nel club
inviteHint = Chi apre questo link può entrare, gli basta un nome. Vale finché un organizzatore non lo sostituisce.
inviteLink = Link d’invito del club
replace = Sostituisci il link
replaceTitle = Sostituire il link?
replaceMeans = Quello vecchio smette di funzionare. Chi è già nel club ci resta.
find = Cerca un membro
organiser = Organizzatore
organiserHint = Programma serate e stagioni, invalida partite e rimuove membri.
theClub = Il club
rename = Rinomina
saved = Salvato.
leave = Lascia il club
leaveTitle = Lasciare { $club }?
leaveMeans = I bot finiscono le tue partite nelle sue stagioni. I tuoi risultati restano, e se rientri ritrovi i tuoi rating.
leaveDeletes = Sei l’ultimo membro, quindi il club viene eliminato per sempre, con chat, rating e stagioni.
passesTo = Il ruolo di organizzatore passa a { $who }.
noLongerMember = Quel giocatore non fa parte del club.
ratingsOverTime = I rating nel tempo
noRatedGame = Ancora nessuna partita valida per il rating.
ratingAfter =
    { $n ->
        [one] <b>{ $rating }</b> dopo una partita
       *[other] <b>{ $rating }</b> dopo { $n } partite
    }
chart = Da { $first } ({ $from }) a { $last } ({ $to }). Minimo { $least }, massimo { $most }.
againstFriends = Contro gli amici
rivalsHint = Quante volte { $who } ha chiuso davanti a ciascuno, alla pari o dietro.
against = Contro
ahead = Davanti
level = Pari
behind = Dietro
membership = Iscrizione
remove = Rimuovi dal club
removeTitle = Rimuovere { $who }?
removeMeans = I bot finiscono le sue partite nelle stagioni. Il link d’invito viene sostituito, perché { $who } lo conosce.
