title = Le serveur est injoignable
text = Tu es peut-être hors ligne, ou le serveur se repose. Tes parties sont enregistrées, et cette page continue d’essayer.
retry = Réessayer
