pace = Ritmo
kind-none = Senza orologio
kind-live = In diretta
kind-daily = Su più giorni
forAMove = Tempo per mossa
minutes =
    { $n ->
        [one] { $n } minuto
       *[other] { $n } minuti
    }
days =
    { $n ->
        [one] { $n } giorno
       *[other] { $n } giorni
    }
unhurried = Ognuno si prende il tempo che gli serve.
timed = Dopo { $time } un bot completa quel turno. Nessuno perde a tavolino.
timeLeft = Tempo rimasto
unit-day = g
unit-hour = h
unit-minute = min
unit-second = s
kind-bank = Riserva di tempo
startAndIncrement = All’inizio + per ogni mossa
banked = Ognuno parte con { $start } e guadagna { $increment } a mossa, fino a { $cap }. Finito il tempo, un bot completa il turno.
seconds =
    { $n ->
        [one] { $n } secondo
       *[other] { $n } secondi
    }
hours =
    { $n ->
        [one] { $n } ora
       *[other] { $n } ore
    }
setRests = Imposta le ore di sonno o prendi una vacanza
nextGame = Prossima partita
nextGameOf =
    { $n ->
        [one] Prossima partita: { $n } ti aspetta
       *[other] Prossima partita: { $n } ti aspettano
    }
nudge = Sollecita { $name }
nudged = { $name } ha ricevuto un sollecito.
nudgedBy = { $name } aspetta la tua mossa.
