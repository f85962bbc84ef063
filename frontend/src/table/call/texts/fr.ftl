join = Rejoindre l’appel
link = Lien de votre appel
pin = Épingler
pinned = Le lien est épinglé au-dessus du chat. Seuls ceux qui ont une place le voient.
removed = Le lien est retiré.
