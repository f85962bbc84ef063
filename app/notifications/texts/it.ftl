turn = Tocca a te.
started = La partita è iniziata.
finished = La partita è finita. Guarda com’è andata.
abandoned = La partita è stata interrotta.
closed = L’admin del server ha chiuso questo tavolo.
vote = Gli altri aspettano il tuo voto.
rematch = Hai un invito a una rivincita.
gone = Risulti assente. Ora gli altri possono votare sul tuo posto.
stand_in = Un bot sta giocando per te. Puoi riprenderti il posto.
seat_link = Ora un link può cedere il tuo posto. Se torni, non vale più.
seat_claimed = Qualcuno dice di essere te e chiede il tuo posto. Se non è così, apri il tavolo.
seat_taken = { $holder } ha preso il tuo posto. Puoi riprendertelo.
seat_returned = { $holder } è di nuovo qui e ha ripreso il posto che occupavi.
reminder = Il tempo per la tua mossa sta per scadere.
nudge = Gli altri sollecitano la tua mossa.
plan = Puoi già pianificare la prossima mossa, così nessuno dovrà aspettare.
lapsed = Il tuo piano è decaduto. Puoi farne uno nuovo.
club-turn =
    { $n ->
        [one] Tocca a { $who }.
       *[other] La partita aspetta { $who }.
    }
club-result =
    { $n ->
        [0] La partita è finita e non ha vinto nessuno.
        [one] Ha vinto { $who }.
       *[other] { $who } condividono la vittoria.
    }
test = Questa è una prova. Le novità sulle tue partite arriveranno qui.
mail-stop = Per non ricevere più e-mail come questa:
mail-code-subject = Il tuo codice per Ludi Romani
mail-code =
    Il tuo codice è { $code }. Inseriscilo entro un’ora nella pagina del tuo profilo su { $site }.
    Se non l’hai richiesto, ignora questa e-mail e non dare il codice a nessuno. Non ne riceverai altre.
mail-link-subject = Accedi a Ludi Romani
mail-link = Per giocare come { $name }, apri questo link entro mezz’ora. Funziona una sola volta:
mail-link-end = Se non l’hai richiesto, ignora questa e-mail.
invited = { $by } ti invita a una partita.
seated = Il tuo tavolo è pronto.
night =
    { $minutes ->
        [one] La tua serata di gioco inizia tra un minuto.
       *[other] La tua serata di gioco inizia tra { $minutes } minuti.
    }

title-caesars-empire = Caesar’s Empire
