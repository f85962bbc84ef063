notes = Mes notes
private = Personne d’autre ne peut les lire. Tu les retrouves sur tous tes appareils.
unsaved = Pas encore enregistré. Ce navigateur garde ce que tu as saisi.
save = Enregistrer
saved = Tes notes sont enregistrées.
