title = Alea Iacta Est
blurb = Lance huit dés, envoie-les au Sénat, au camp ou au Forum, et installe des patriciens dans tes provinces.
