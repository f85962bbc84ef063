first_hand-title = Your hand
first_hand-text = Choose how many fingers to hide.
die-title = The die
die-text = Whoever has matched it scores a point.
