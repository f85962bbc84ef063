title = No se puede acceder al servidor
text = Puede que no tengas conexión o que el servidor esté descansando. Tus partidas están guardadas, y esta página lo seguirá intentando.
retry = Reintentar
