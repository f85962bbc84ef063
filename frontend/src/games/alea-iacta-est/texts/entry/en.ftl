title = Alea Iacta Est
blurb = Roll eight dice, send them to Senate, camp or Forum, and settle patricians in your provinces.
