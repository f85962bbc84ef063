### The game on the first page.

title = Provincia Romana
blurb = Draft cards, court the Senate, and raise the finest city in Gaul before the raiders return.
