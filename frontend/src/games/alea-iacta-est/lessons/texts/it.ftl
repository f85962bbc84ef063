goal-title = Vinci province e patrizi
goal-text = Per { $rounds } round piazzi dadi in questi edifici per vincere ciò che sta sui loro gradini. I patrizi danno punti se abitano in una provincia del loro colore.
roll-title = Il tuo lancio
roll-text =
    Inizi ogni round con { $dice_per_player ->
        [one] { $dice_per_player } dado
       *[other] { $dice_per_player } dadi
    }. Nel tuo turno ne metti uno o più in un solo edificio. Gli altri si lanciano di nuovo al turno dopo.
castrum-title = Il Castrum vuole dadi uguali
castrum-text = Il gruppo più numeroso, e poi il più alto, sceglie per primo una provincia. Puoi ampliare i tuoi gruppi, ma non possono essercene due uguali.
forum-title = Il Foro vuole dadi bassi
forum-text = Piazza un dado, o due con somma { $forum_pair_sum }. I dadi bassi stanno a sinistra, e ogni dado su una colonna vince un patrizio.
senate-title = Il Senato vuole scale
senate-text =
    Ognuno ne ha una, come 2-3-4, e può allungarla. Mai due uguali. Vince la più lunga, poi la più alta. { $cards_won ->
        [one] La migliore ottiene
       *[other] Le { $cards_won } migliori ottengono
    } una carta segreta che dà punti extra.
temple-title = Il Tempio vuole dadi alti
temple-text = Ti serve esattamente un dado in più di chi è in testa, e una somma più alta. Per ogni dado peschi una tessera Fortuna, che vale punti.
first_dice-title = Piazza i primi dadi
first_dice-text = Scegli i dadi, poi un edificio illuminato, e conferma in alto. Il tratteggio indica una buona mossa.
more_dice-title = Continua a piazzare
more_dice-text = Il round termina poco dopo che qualcuno ha finito i dadi. Prima di confermare, l’anteprima ti dice che cosa vinceresti.
evaluation-title = Gli edifici danno i premi
evaluation-text = Il round è finito. Edificio per edificio, i dadi migliori scelgono per primi. Ciò che resta sui gradini esce dal gioco.
prizes-title = Prendi i tuoi premi
prizes-text = Quando i tuoi dadi vincono, scegli un premio e conferma. Ogni + indica quanti punti ti dà adesso.
housing-title = Contano solo i patrizi ospitati
housing-text = Una provincia ospita una donna e un uomo del suo colore. Dà il suo valore, o { $empty_province_loses } in meno finché è vuota. I patrizi si sistemano da soli, per darti più punti.
end-title = Un nuovo round
end-text =
    Tutti riprendono i loro dadi e inizia il giocatore successivo. Dopo il round { $rounds } vince chi ha più punti tra province, patrizi ospitati, { $temple ->
        [true] carte, tessere Fortuna
       *[false] carte
    } e gettoni.
latrine-title = La Latrina
latrine-text = Se un lancio non entra da nessuna parte, un dado va qui. Lo stesso vale per i dadi che non vincono nulla o mai piazzati. A fine round ognuno frutta un gettone.
pushed_out-title = Fuori dal Foro
pushed_out-text = Un nuovo dado va a sinistra di tutti quelli uguali o più alti. Ciò che spinge oltre l’ultima colonna finisce nella Latrina.
last_lap-title = L’ultimo giro
last_lap-text = Qualcuno ha piazzato il suo ultimo dado. Chi viene dopo gioca ancora, finché il giro non torna al primo giocatore. Poi il round finisce.
fortuna-title = Le tue tessere Fortuna
fortuna-text =
    Per ora le vedi solo tu. A fine round chi è in testa nel Tempio tiene { $leader_keeps ->
        [one] la sua migliore
       *[other] le sue { $leader_keeps } migliori
    }, gli altri presenti { $others_keep ->
        [one] solo la migliore
       *[other] le { $others_keep } migliori
    }.
take_card-title = Tieni una carta Senato
take_card-text = Resta segreta e dà punti alla fine, come dice il suo testo. Se ha vinto anche un’altra scala, sceglie tra le rimanenti.
take_province-title = Scegli una provincia
take_province-text = Il numero è il suo valore. Bada anche al colore: possono abitarci solo i patrizi di quel colore.
take_patrician-title = Scegli un patrizio
take_patrician-text = Cerca il colore di una tua provincia. Un patrizio senza casa non dà ancora punti, ma potrà traslocare quando ne vincerai una.
reroll-title = I gettoni pagano i rilanci
reroll-text =
    Scegli i dadi che vuoi e paga un gettone per rilanciarli, finché puoi pagare. Oppure risparmia: { $chips_per_point ->
        [one] ogni gettone vale
       *[other] { $chips_per_point } gettoni valgono
    } un punto.
joker-title = La provincia libera
joker-text = Ospita una donna e un uomo dello stesso colore, qualunque sia. Vale { $joker_value }, e anche questa perde { $empty_province_loses } finché è vuota.
last_round-title = L’ultimo round
last_round-text = Riempi le province vuote e trova casa ai tuoi patrizi. In caso di parità vince chi ha il valore più alto in patrizi senza casa.
