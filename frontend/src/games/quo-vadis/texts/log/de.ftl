starts = { $who } wird als Startspieler ausgelost.
opens = { $who } eröffnet Partie { $game }.
enters = { $who } setzt bei { $committee } einen Senator ein.
recalls = { $who } nimmt einen Senator von { $committee } zurück.
advances =
    { $wins ->
        [true] { $who } steigt von { $from } nach { $to } auf und erhält einen { $prize }.
       *[false] { $who } steigt von { $from } nach { $to } auf.
    }
passesCaesar = { $who } steigt über Cäsar von { $from } nach { $to } auf.
votedFor =
    { $n ->
        [0] { $who } stimmt zu.
       *[other] { $who } stimmt zu und erhält { $rewards }.
    }
movesCaesar = { $who } versetzt Cäsar auf { $path }.
asks = { $who } bittet um Zustimmung für den Weg von { $from } nach { $to }.
refuses = { $who } stimmt nicht zu.
drops = { $who } gibt den Antrag auf.
offers = { $who } bietet { $to } { $give } für { $take }.
counters = { $who } bietet { $to } stattdessen { $give } für { $take }.
accepts = { $who } wird sich mit { $author } einig.
declines = { $who } lehnt das Angebot von { $author } ab.
withdraws = { $who } zieht ein Angebot zurück.
overtaken = Damit ist ein Angebot von { $who } hinfällig.
pays =
    { $n ->
        [one] { $who } zahlt { $to } { $n } Lorbeer.
       *[other] { $who } zahlt { $to } { $n } Lorbeeren.
    }
tokens =
    { $returned ->
        [0] Unter euch: { $who } gibt { $given }.
       *[other] Unter euch: { $who } gibt { $given } und bekommt { $change } zurück.
    }
promise-open = { $who } gibt { $to } { $what }.
promise-kept = { $who } hält gegenüber { $to } { $what }.
promise-broken = { $who } bricht gegenüber { $to } { $what }.
shown = Alle decken ihre Lorbeeren auf.
shows =
    { $n ->
        [0] { $who } hat { $sum }.
       *[other] { $who } hat { $sum }: { $tokens }.
    }
idle =
    { $laps ->
        [one] Niemand kommt voran. In { $laps } Runde wird gewertet.
       *[other] Niemand kommt voran. In { $laps } Runden wird gewertet.
    }
senateFull = Der Senat ist voll besetzt.
stalled = Niemand kam mehr voran, also wird der Stand gewertet.
banks =
    { $n ->
        [one] { $who } hat { $n } Lorbeer.
       *[other] { $who } hat { $n } Lorbeeren.
    }
forfeits =
    { $n ->
        [one] { $who } hat { $n } Lorbeer, aber keinen Senator im Senat.
       *[other] { $who } hat { $n } Lorbeeren, aber keinen Senator im Senat.
    }
