join = Ir a la llamada
link = Enlace de la llamada
pin = Fijar
pinned = El enlace está fijado sobre el chat. Solo lo ven quienes tienen asiento.
removed = Se ha quitado el enlace.
