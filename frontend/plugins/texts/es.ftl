description = Juegos de mesa romanos para jugar con amigos en el navegador.
needsScript = Ludi Romani necesita JavaScript.
tooOld = Este navegador es demasiado antiguo para estos juegos. Actualízalo o abre el enlace en otro dispositivo. Hace falta como mínimo:
