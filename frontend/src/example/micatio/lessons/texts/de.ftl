first_hand-title = Deine Hand
first_hand-text = Wähle, wie viele Finger du verbirgst.
die-title = Der Würfel
die-text = Wer ihn getroffen hat, erhält einen Punkt.
