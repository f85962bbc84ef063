notes = Mis notas
private = Solo tú puedes leerlas, en todos tus dispositivos.
unsaved = Aún sin guardar. Este navegador conserva lo que has escrito.
save = Guardar
saved = Tus notas están guardadas.
