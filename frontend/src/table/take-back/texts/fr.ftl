takeBack = Annuler le coup
prospect-free = Annuler ton dernier coup
prospect-ask = Demander aux autres de te laisser annuler ton dernier coup
