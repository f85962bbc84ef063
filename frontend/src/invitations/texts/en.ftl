invitations = Invitations
title-invited = { $who } invites you to { $game }
title-rematch = { $who } asks for a rematch: { $game }
title-seated = Your table for { $game } is ready
atTheTable = At the table: { $who }
accept = Take a seat
goThere = Go to your table
dismiss = Dismiss
