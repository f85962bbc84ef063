notes = Meine Notizen
private = Nur du kannst sie lesen, auf all deinen Geräten.
unsaved = Noch nicht gespeichert. Dieser Browser behält, was du getippt hast.
save = Speichern
saved = Deine Notizen sind gespeichert.
