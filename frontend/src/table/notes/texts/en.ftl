notes = My notes
private = Only you can read them, on all your devices.
unsaved = Not saved yet. This browser keeps what you have typed.
save = Save
saved = Your notes are saved.
