invitations = Invitaciones
title-invited = { $who } te invita a { $game }
title-rematch = { $who } pide la revancha: { $game }
title-seated = Tu mesa de { $game } está lista
atTheTable = En la mesa: { $who }
accept = Tomar asiento
goThere = Ir a tu mesa
dismiss = Descartar
