link = Enlace personal
linkHint = Ábrelo en otro dispositivo o navegador para jugar allí con tu nombre y todas tus partidas.
linkSecret = Quien tenga este enlace puede jugar en tu nombre. No lo compartas. Solo se muestra esta vez.
linkInForce = Hay un enlace vigente. Uno nuevo lo sustituye.
createLink = Crear un enlace
replaceLink = Crear otro enlace
revoke = Revocar el enlace
replaceTitle = ¿Sustituir el enlace de { $who }?
revokeTitle = ¿Revocar el enlace de { $who }?
oldLinkEnds = El enlace actual deja de funcionar para siempre, lo tengas donde lo tengas. Los dispositivos que lo hayan usado mantienen la sesión.
oneIsEnough = Si este navegador te olvida, cualquiera de estos métodos te permite volver, aquí o en otro dispositivo.
secured = Tus partidas están a salvo. Con «Iniciar sesión» las recuperas en cualquier dispositivo.
alsoSignOut =
    { $n ->
        [one] Cerrar también la sesión de mi otro dispositivo y revocar cualquier enlace anterior
       *[other] Cerrar también la sesión de mis otros { $n } dispositivos y revocar cualquier enlace anterior
    }
remove = Quitar
passkeys = Llave de acceso
passkeyHint = Inicia sesión con tu huella, tu cara o el bloqueo de pantalla. No hay nada que recordar.
noPasskeysHere = Las llaves de acceso necesitan HTTPS, una dirección con nombre y un navegador compatible.
addPasskey = Añadir una llave
passkeyAdded = Se ha añadido la llave de acceso.
made = Creada: { $when }
used = Usada: { $when }
removePasskey = Quitar la llave de acceso de { $device }
removePasskeyTitle = ¿Quitar la llave de acceso de { $device }?
removePasskeyMeans = Ya no servirá para iniciar sesión. Después puedes eliminarla de tu gestor de contraseñas.
passwordHint = Elige un usuario y una contraseña. No hace falta una dirección de correo.
loginIs = Tu usuario es <bdi>{ $login }</bdi>.
loginHint = Solo sirve para iniciar sesión. Nadie más lo ve.
passwordRule = Al menos 8 caracteres.
setPassword = Crear una contraseña
changePassword = Cambiar la contraseña
savePassword = Guardar la contraseña
passwordSaved = Se ha guardado tu contraseña.
removePassword = Quitar la contraseña
removePasswordTitle = ¿Quitar la contraseña de <bdi>{ $login }</bdi>?
removePasswordMeans = Ya no podrás iniciar sesión con ella, y el usuario quedará libre.
