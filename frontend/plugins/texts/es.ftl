description = Juegos de mesa romanos para jugar con amigos en el navegador.
needsScript = Ludi Romani necesita JavaScript.
