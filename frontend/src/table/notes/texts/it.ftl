notes = I miei appunti
private = Puoi leggerli solo tu, su tutti i tuoi dispositivi.
unsaved = Non ancora salvati. Questo browser conserva ciò che hai scritto.
save = Salva
saved = I tuoi appunti sono salvati.
