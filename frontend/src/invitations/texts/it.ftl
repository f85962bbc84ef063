invitations = Inviti
title-invited = { $who } ti invita a giocare a { $game }
title-rematch = { $who } chiede la rivincita: { $game }
title-seated = Il tuo tavolo di { $game } è pronto
atTheTable = Al tavolo: { $who }
accept = Siediti
goThere = Vai al tavolo
dismiss = Ignora
