title = Alea Iacta Est
blurb = Wirf acht Würfel, schicke sie in Senat, Castrum oder Forum und bringe Patrizier in Provinzen unter.
