description = Des jeux de société romains, entre amis, dans le navigateur.
needsScript = Ludi Romani a besoin de JavaScript.
