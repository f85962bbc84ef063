title = Alea Iacta Est
blurb = Lancia otto dadi, mandali al Senato, al Castrum o al Foro e insedia i patrizi nelle tue province.
