invitations = Invitations
title-invited = { $who } t’invite à jouer à { $game }
title-rematch = { $who } propose une revanche : { $game }
title-seated = Ta table pour { $game } est prête
atTheTable = À la table : { $who }
accept = Prendre place
goThere = Aller à ta table
dismiss = Ignorer
