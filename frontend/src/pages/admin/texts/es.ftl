adminsOnly = Solo para la administración
adminsOnlyHint = Si eres admin, inicia sesión. Si este servidor es tuyo, este comando genera un enlace que te hace admin:
becomeTitle = ¿Quieres ser admin de este servidor?
becomeAs = Este enlace sirve una sola vez. Hace admin a <bdi>{ $name }</bdi>.
becomeHint = Este enlace sirve una sola vez. Si ya has jugado aquí, inicia sesión primero.
become = Hacerme admin
tab-overview = Resumen
tab-players = Jugadores
tab-tables = Mesas
tab-log = Registro
show = Mostrar
health = Estado
online = En línea
underWay = En curso
version = Versión
onlineNow = En línea ahora: { $who }
good = Bien:
bad = Requiere atención:
addressRight = El proxy y la dirección pública están bien configurados.
fault-untrusted_proxy = El proxy de { $value } no es de confianza.
mend-untrusted_proxy = Todos los jugadores comparten los límites de una sola dirección. Si ese proxy es tuyo, define FORWARDED_ALLOW_IPS={ $value } y reinicia.
fault-proxy_hides_addresses = El proxy de { $value } no indica quién se conecta.
mend-proxy_hides_addresses = Haz que envíe X-Forwarded-For e inclúyelo en FORWARDED_ALLOW_IPS.
fault-anyone_trusted = { $value } llega al servidor sin pasar por un proxy.
mend-anyone_trusted = Con FORWARDED_ALLOW_IPS=*, cualquiera puede saltarse los límites desde allí. Cierra ese puerto o indica la dirección del proxy.
fault-public_url_missing = El servidor no conoce su dirección pública.
mend-public_url_missing = Define LUDI_PUBLIC_URL={ $value } y reinicia.
fault-public_url_differs = Los enlaces llevan a { $value }, y tú estás en otra dirección.
mend-public_url_differs = Abre allí la consola para comprobarlo. Si esa dirección es incorrecta, corrige LUDI_PUBLIC_URL.
fault-only_this_machine = Los enlaces llevan a { $value }, que solo funciona en este equipo.
mend-only_this_machine = Pon en LUDI_PUBLIC_URL la dirección que usan tus amigos.
fault-no_https = { $value } no tiene HTTPS.
mend-no_https = Las contraseñas viajan sin cifrar, y los navegadores no ofrecen llaves de acceso ni notificaciones.
pushWorks = No falla ninguna notificación.
pushOff = Las notificaciones están desactivadas.
pushFails =
    { $n ->
        [one] Ha fallado una notificación a través de { $service }.
       *[other] Han fallado { $n } intentos de notificar a través de { $service }.
    }
lastBackup = Última copia de seguridad: { $when }.
noBackup = Aún no hay ninguna copia de seguridad.
noSchedule = No hay ninguna programada. Elige abajo la frecuencia.
backupFailed = La última copia de seguridad falló.
backups = Copias de seguridad
howOften = Hacer una copia
everyHours =
    { $n ->
        [0] Nunca
        [24] Cada día
        [168] Cada semana
        [one] Cada hora
       *[other] Cada { $n } horas
    }
nextBackup = Próxima: { $when }
keep = Copias que se conservan
backupsHint = Se guardan en { $folder }, en el servidor. Cópialas también a otro lugar. Un jugador eliminado sigue en ellas hasta que se sustituyen.
backUpNow = Hacer una copia ahora
backedUp = Se ha hecho la copia de seguridad.
notice = Aviso para todos
noticeHint = Aparece de inmediato en todas las páginas, hasta que cada cual lo cierre.
putUp = Publicar
takeDown = Retirar
noticeIsUp = Ahora todos ven el aviso.
findPlayer = Buscar un nombre
filter-all = Todos
filter-online = En línea
filter-admins = Admins
filter-banned = Con veto
isAdmin = Admin
found =
    { $n ->
        [0] No se ha encontrado a nadie.
        [one] { $n } jugador.
       *[other] { $n } jugadores.
    }
newestShown = Estos son los { $n } más recientes.
came = Alta: { $when }
seen = última visita: { $when }
noDevice = sin dispositivos
tableCount =
    { $n ->
        [one] { $n } mesa
       *[other] { $n } mesas
    }
lineCount =
    { $n ->
        [one] { $n } mensaje
       *[other] { $n } mensajes
    }
newName = Nombre nuevo
rename = Renombrar
renamed = Se ha cambiado el nombre en todas las mesas.
ban-action = Vetar
ban-title = ¿Vetar a { $who }?
ban-means = Sale de las mesas sin empezar, y los bots juegan sus partidas hasta que se levante el veto. Podría volver con otro nombre: LUDI_PASSPHRASE impide que los desconocidos encuentren mesas.
unban = Levantar el veto
promote-action = Hacer admin
promote-title = ¿Hacer admin a { $who }?
promote-means = Podrá hacer aquí lo mismo que tú, y también quitarte el rol.
demote = Quitar el rol de admin
delete-action = Eliminar al jugador
delete-title = ¿Eliminar a { $who } para siempre?
delete-means = Se borran su nombre, sus mensajes, sus importaciones y sus formas de iniciar sesión, y los bots terminan sus partidas. No se puede deshacer, y pone fin a un veto.
deleted = Se ha eliminado al jugador.
recovery = Enlace de recuperación
recoveryHint = Para quien ha perdido el acceso. Durante un día, permite iniciar sesión en un dispositivo, con todas sus partidas.
recover-action = Emitir un enlace
recover-title = ¿Emitir un enlace de recuperación para { $who }?
recover-means = Quien lo abra pasa a ser este jugador y ve sus cartas. Asegúrate de quién lo pide. Se avisa a sus otros dispositivos.
chat = Chat
noChat = No hay mensajes.
deleteLine = Eliminar: { $text }
deleteLineTitle = ¿Eliminar este mensaje de { $who }?
deleteIt = Eliminar
deleteChat-action = Eliminar todos sus mensajes
deleteChat-title = ¿Eliminar todos los mensajes de { $who }?
deleteChat-means = Desaparecen de todas las mesas, para siempre.
findTable = Buscar código, enlace o nombre
status-all = Todas
status-lobby = Sin empezar
status-playing = En curso
status-paused = En pausa
status-finished = Terminada
status-abandoned = Cerrada
noTables = No se ha encontrado ninguna mesa.
watch = Abrir la mesa
close-action = Cerrar la mesa
close-title = ¿Cerrar la mesa { $code }?
close-means = Termina para siempre, sin resultado. Se avisa a sus jugadores.
act-became_admin = { $who } se hizo admin con un enlace.
act-promoted = { $who } hizo admin a { $whom }.
act-demoted = { $who } quitó el rol de admin a { $whom }.
act-renamed = { $who } cambió el nombre de { $whom }.
act-banned = { $who } vetó a { $whom }.
act-unbanned = { $who } levantó el veto a { $whom }.
act-deleted = { $who } eliminó a un jugador.
act-recovery_issued = { $who } emitió un enlace de recuperación para { $whom }.
act-chat_deleted = { $who } eliminó mensajes de { $whom }.
act-table_closed = { $who } cerró una mesa.
act-notice_set = { $who } publicó un aviso.
act-notice_removed = { $who } retiró el aviso.
act-backups_scheduled = { $who } cambió la programación de las copias de seguridad.
act-backup_started = { $who } inició una copia de seguridad.
secureHint = Solo este navegador sabe que eres admin.
