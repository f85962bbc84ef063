takeBack = Take back
prospect-free = Take back your last move
prospect-ask = Ask the others to let you take back your last move
