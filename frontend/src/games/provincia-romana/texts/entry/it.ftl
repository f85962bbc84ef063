title = Provincia Romana
blurb = Scegli le carte, corteggia il Senato ed erigi la più bella città della Gallia prima che tornino i predoni.
