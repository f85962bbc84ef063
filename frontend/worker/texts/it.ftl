title = Il server non è raggiungibile
text = Forse sei offline, o il server sta riposando. Le tue partite sono salvate, e questa pagina continua a riprovare.
retry = Riprova
