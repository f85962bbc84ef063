name = Il tuo nome
nameHint = Gli altri lo vedono a ogni tavolo in cui siedi.
save = Salva
saved = Il tuo nome è stato cambiato.
nameless = Non hai ancora un nome
namelessHint = Scegline uno ora o alla prima partita. Se hai già giocato qui, accedi.
chooseName = Scegli un nome
devices = Dispositivi
others =
    { $n ->
        [0] Nessun altro dispositivo ha l’accesso.
        [one] Un altro dispositivo ha l’accesso.
       *[other] Altri { $n } dispositivi hanno l’accesso.
    }
signOutOthers = Disconnetti gli altri dispositivi
signOut = Disconnetti qui
signOutTitle = Disconnettere { $who } da questo dispositivo?
signOutOthersTitle = Disconnettere { $who } da tutti gli altri dispositivi?
signOutOthersHint =
    { $n ->
        [one] Un altro dispositivo viene disconnesso, e ogni link personale smette di funzionare. La password e le passkey restano.
       *[other] Altri { $n } dispositivi vengono disconnessi, e ogni link personale smette di funzionare. La password e le passkey restano.
    }
deadLink = Accesso non riuscito
switchTitle = Giocare con un’altra identità?
switchHint = Questo browser gioca come { $present }, e il link appartiene a { $next }.
switchTo = Continua come { $who }
stay = Resta { $who }

delete-title = Andarsene per sempre
delete-hint = Cancella da questo server il tuo nome e tutto ciò che hai scritto. I tuoi amici conservano le loro partite.
delete-start = Elimina la mia identità
delete-question = Eliminare l’identità di <bdi>{ $name }</bdi>?
delete-erasedTitle = Che cosa si cancella
delete-erased =
    <ul>
      <li>Il tuo nome, i tuoi messaggi in chat e il tuo storico</li>
      <li>Le promesse che hai scritto a parole tue in Quo Vadis?</li>
      <li>Le partite che hai importato</li>
      <li>I tuoi accessi su ogni dispositivo, password, passkey, link personale e indirizzo e-mail, l’elenco delle persone bloccate e le notifiche</li>
      <li>I tuoi piani, gli appunti, le ore di sonno e le vacanze</li>
      <li>Ciò che questo browser ha memorizzato</li>
    </ul>
delete-staysTitle = Che cosa resta
delete-stays =
    <ul>
      <li>I tuoi posti, come «Anonimo». Un bot finisce le tue partite in corso</li>
      <li>Le tue mosse</li>
      <li>Le registrazioni già esportate da qualcuno, con il tuo nome</li>
    </ul>
delete-final = È irreversibile.
delete-confirm = Elimina per sempre
delete-done = La tua identità è stata eliminata. Vale!
notSecured = Solo questo browser sa chi sei. Se lo dimentica, uno dei tre metodi qui sotto ti fa rientrare.
linkTitle = Accedere su questo dispositivo?
linkOf = Questo link appartiene a { $who }.
thisDevice = Questo dispositivo
inUse = In uso ora
lastUsed = Ultimo uso: { $when }
signedIn = accesso: { $when }
signInAsOther = Accedi con un’altra identità
signOutDevice = Disconnetti { $device }
signOutDeviceTitle = Disconnettere { $device }?
signOutDeviceMeans = Viene disconnesso subito. Se l’hai perso, sostituisci anche link, password o passkey che vi sono salvati.
signOutIt = Disconnetti
blocked = Persone che hai bloccato
banned = Hai ricevuto un ban da questo server
bannedHint = Un admin ha bannato <bdi>{ $name }</bdi>. Se pensi che sia un errore, parlane con chi gestisce il server.
useLink = Usa il link
namesakeHint = Ci sono due giocatori di nome { $present }: quello di questo browser e quello del link. Il link ti dà le partite dell’altra identità, { $next }, che può riprendersi ogni posto che hai ottenuto con «Sono io».
favourite = Colore preferito
favouriteHint = Lo ricevi a ogni tavolo in cui è libero.
rests = Sonno e vacanze
restsHint = Il tuo orologio si ferma in tutte le partite non in diretta, e gli altri lo vedono.
sleep = Ore di sonno
sleepHint = Anche le notifiche di quelle partite aspettano il mattino.
nextNight = Ogni notte. La prossima: { $start } – { $end }.
sleepFrom = Dalle
sleepUntil = Alle
useZone = Passa da { $old } al fuso orario di questo dispositivo, { $zone }
holiday = Vacanza
daysLeft =
    { $n ->
        [0] Quest’anno non ti restano giorni di vacanza.
        [one] Quest’anno ti resta { $n } giorno.
       *[other] Quest’anno ti restano { $n } giorni.
    }
days =
    { $n ->
        [one] { $n } giorno
       *[other] { $n } giorni
    }
beginHoliday = Inizia la vacanza
holidayTitle =
    { $n ->
        [one] Prendere { $n } giorno di vacanza, da adesso?
       *[other] Prendere { $n } giorni di vacanza, da adesso?
    }
holidayMeans = Se torni prima, conservi i giorni interi che restano.
onHoliday = Sei in vacanza. Rientro: { $until }.
backEarly = Eccomi
