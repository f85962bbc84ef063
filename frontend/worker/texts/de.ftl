title = Der Server ist nicht erreichbar
text = Vielleicht bist du offline, oder der Server ruht. Deine Partien sind gespeichert, und diese Seite versucht es weiter.
retry = Erneut versuchen
