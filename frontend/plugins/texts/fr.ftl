description = Des jeux de société romains, entre amis, dans le navigateur.
needsScript = Ludi Romani a besoin de JavaScript.
tooOld = Ce navigateur est trop ancien pour ces jeux. Mets-le à jour, ou ouvre le lien sur un autre appareil. Il faut au moins :
