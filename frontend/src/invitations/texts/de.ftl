invitations = Einladungen
title-invited = { $who } lädt dich zu { $game } ein
title-rematch = { $who } möchte eine Revanche: { $game }
title-seated = Dein Tisch für { $game } ist bereit
atTheTable = Am Tisch: { $who }
accept = Platz nehmen
goThere = Zu deinem Tisch
dismiss = Ausblenden
