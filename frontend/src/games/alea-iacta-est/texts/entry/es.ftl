title = Alea Iacta Est
blurb = Lanza ocho dados, envíalos al Senado, al Castrum o al Foro y aloja patricios en tus provincias.
