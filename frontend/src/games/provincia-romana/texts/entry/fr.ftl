title = Provincia Romana
blurb = Choisis tes cartes, courtise le Sénat et bâtis la plus belle cité de Gaule avant le retour des pillards.
