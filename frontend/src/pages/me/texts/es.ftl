name = Tu nombre
nameHint = Los demás lo ven en todas las mesas donde te sientas.
save = Guardar
saved = Se ha cambiado tu nombre.
nameless = Aún no tienes nombre
namelessHint = Elige uno ahora o cuando juegues por primera vez. Si ya has jugado aquí, inicia sesión.
chooseName = Elegir un nombre
devices = Dispositivos
others =
    { $n ->
        [0] Ningún otro dispositivo tiene la sesión iniciada.
        [one] Hay { $n } dispositivo más con la sesión iniciada.
       *[other] Hay { $n } dispositivos más con la sesión iniciada.
    }
signOutOthers = Cerrar las otras sesiones
signOut = Cerrar sesión aquí
signOutTitle = ¿Cerrar la sesión de { $who } en este dispositivo?
signOutOthersTitle = ¿Cerrar todas las demás sesiones de { $who }?
signOutOthersHint =
    { $n ->
        [one] Se cierra la sesión en { $n } dispositivo más, y el enlace personal, si lo hay, deja de funcionar. Tu contraseña y tus llaves de acceso se conservan.
       *[other] Se cierra la sesión en { $n } dispositivos más, y el enlace personal, si lo hay, deja de funcionar. Tu contraseña y tus llaves de acceso se conservan.
    }
deadLink = No se ha podido iniciar sesión
switchTitle = ¿Jugar como otra persona?
switchHint = Este navegador juega como { $present }, y el enlace es de { $next }.
switchTo = Continuar como { $who }
stay = Seguir siendo { $who }

delete-title = Irte para siempre
delete-hint = Borra de este servidor tu nombre y todo lo que has escrito. Tus amigos conservan sus partidas.
delete-start = Eliminar mi identidad
delete-question = ¿Eliminar la identidad de <bdi>{ $name }</bdi>?
delete-erasedTitle = Se borra
delete-erased =
    <ul>
      <li>Tu nombre, tus mensajes del chat y tu historial</li>
      <li>Las promesas que escribiste con tus palabras en Quo Vadis?</li>
      <li>Las partidas que importaste</li>
      <li>Tus sesiones en todos los dispositivos, tu contraseña, tus llaves de acceso, tu enlace personal, tu dirección de correo, tus bloqueos y tus notificaciones</li>
      <li>Tus planes, notas, horas de sueño y vacaciones</li>
      <li>Lo que ha guardado este navegador</li>
    </ul>
delete-staysTitle = Se conserva
delete-stays =
    <ul>
      <li>Tus asientos, como «Anónimo». Un bot termina tus partidas en curso</li>
      <li>Tus jugadas</li>
      <li>Las actas que alguien ya haya exportado, con tu nombre</li>
    </ul>
delete-final = Esto no se puede deshacer.
delete-confirm = Eliminar para siempre
delete-done = Se ha eliminado tu identidad. Ave atque vale!
notSecured = Solo este navegador sabe quién eres. Si lo olvida, cualquiera de los tres métodos de abajo te permite volver.
linkTitle = ¿Iniciar sesión en este dispositivo?
linkOf = Este enlace es de { $who }.
thisDevice = Este dispositivo
inUse = En uso ahora
lastUsed = Último uso: { $when }
signedIn = inicio de sesión: { $when }
signInAsOther = Entrar como otra persona
signOutDevice = Cerrar la sesión de { $device }
signOutDeviceTitle = ¿Cerrar la sesión de { $device }?
signOutDeviceMeans = La sesión se cierra en el acto. Si lo has perdido, sustituye también cualquier enlace, contraseña o llave de acceso que tenga guardados.
signOutIt = Cerrar sesión
blocked = Personas que has bloqueado
banned = Tienes vetado el acceso a este servidor
bannedHint = La administración ha vetado a <bdi>{ $name }</bdi>. Si crees que es un error, habla con quien administra este servidor.
useLink = Usar el enlace
namesakeHint = Hay dos personas llamadas { $present }: la de este navegador y la del enlace. El enlace te da las partidas de esa otra persona, { $next }, que puede recuperar cualquier asiento que hayas obtenido con «Soy yo».
favourite = Color favorito
favouriteHint = Lo recibes en todas las mesas donde esté libre.
rests = Sueño y vacaciones
restsHint = Tu reloj se detiene en todas las partidas que no son en vivo, y los demás lo ven.
sleep = Horas de sueño
sleepHint = Las notificaciones de esas partidas también esperan a la mañana.
nextNight = Todas las noches. La próxima va del { $start } al { $end }.
sleepFrom = Desde
sleepUntil = Hasta
useZone = Cambiar de { $old } a la zona horaria de este dispositivo, { $zone }
holiday = Vacaciones
daysLeft =
    { $n ->
        [0] No te quedan días de vacaciones este año.
        [one] Te queda { $n } día este año.
       *[other] Te quedan { $n } días este año.
    }
days =
    { $n ->
        [one] { $n } día
       *[other] { $n } días
    }
beginHoliday = Irme de vacaciones
holidayTitle =
    { $n ->
        [one] ¿Tomarte { $n } día libre desde ahora?
       *[other] ¿Tomarte { $n } días libres desde ahora?
    }
holidayMeans = Si vuelves antes, conservas los días enteros que sobren.
onHoliday = Estás de vacaciones hasta el { $until }.
backEarly = Ya he vuelto
