title-turn = Il tuo turno
title-score = Il punteggio finale
title-cards = Le carte Senato
title-rulings = Precisazioni per questo tavolo
title-keys = Con la tastiera
title-origin = Le fonti
aim = Negli edifici di Roma i tuoi dadi si contendono province, patrizi, carte Senato e il favore della Fortuna. I patrizi danno punti solo se puoi ospitarli in una provincia del loro colore. Vince chi fa più punti.
turn =
    Inizi ogni round con { $dice_per_player ->
        [one] { $dice_per_player } dado
       *[other] { $dice_per_player } dadi
    }. Si lanciano quelli che ti restano e devi piazzarne almeno uno, in <b>un solo edificio e in un solo modo</b>. Prima di farlo, per ogni gettone che paghi rilanci i dadi che vuoi. Quando qualcuno piazza il suo ultimo dado, si completa il giro e gli edifici assegnano i premi nell’ordine indicato sotto. Poi il giocatore successivo inizia un nuovo round.
rerolling = Con un gettone rilanci quanti dadi vuoi.
onlyWith = Solo nelle partite a { $seats } giocatori.
building-temple =
    Porta qui i tuoi dadi a esattamente uno in più di chi è in testa, con una somma più alta. Per ogni nuovo dado peschi in segreto una tessera Fortuna. A fine round chi è in testa tiene { $leader_keeps ->
        [one] la sua migliore
       *[other] le sue { $leader_keeps } migliori
    }, gli altri { $others_keep ->
        [one] solo la migliore
       *[other] le { $others_keep } migliori
    }. Un dado rimasto solo nel Tempio riceve una seconda tessera.
building-senate =
    Puoi avere una sola scala, anche di un dado, e allungarla poi a entrambe le estremità. Non possono mai esserci due scale uguali. Vince la più lunga e, a pari lunghezza, la più alta. La migliore { $cards_drawn ->
        [one] riceve { $cards_drawn } carta Senato segreta
       *[other] tiene una di { $cards_drawn } carte Senato segrete e passa le altre al vincitore successivo
    }.
building-castrum = Inizia un gruppo di dadi uguali, o aggiungine al tuo gruppo di quel numero. Non possono mai esserci due gruppi uguali. Vince il più numeroso e, a parità di dadi, il più alto. In quest’ordine ogni gruppo prende una provincia, finché ce ne sono.
building-forum = Piazza un dado, oppure due la cui somma sia { $forum_pair_sum }. I dadi bassi stanno a sinistra, e un nuovo dado passa davanti a quelli uguali. I dadi spinti oltre l’ultima colonna cadono nella Latrina. Da sinistra, ogni dado prende un patrizio.
building-latrine = Qui finiscono i dadi spinti fuori, quelli mai piazzati e quelli che non hanno vinto nulla nel Senato o nel Castrum. Ognuno frutta un gettone. Se il tuo lancio non entra da nessuna parte, uno dei dadi va qui.
example-temple = Il Blu è in testa con somma 9. Il Rosso deve aggiungere due dadi al 5 e arrivare a 10.
example-senate = Con due carte in palio, 3-4-5 resta fuori e frutta solo gettoni.
example-castrum = Tre 3 battono due 6, che a loro volta battono due 5.
example-forum = Il nuovo 3 del Rosso passa davanti a quello del Giallo. Il prossimo dado basso spinge fuori il 5.
example-latrine = Il Blu riceve due gettoni.
layout-seats = Giocatori
layout-rounds = Round
layout-cards_won = Carte Senato in palio
layout-provinces = Province in palio
layout-columns = Colonne e patrizi
housing = Una provincia con una coppia vale { $full }, una vuota { $empty }, e l’uomo senza casa nulla.
score-provinces = Una <b>provincia</b> ospita una donna e un uomo del suo colore; la provincia libera, grigia, li ospita di un colore qualsiasi, purché lo stesso. Dà punti pari al suo valore, o { $empty_province_loses } in meno se non ci abita nessuno.
score-others =
    I <b>patrizi</b> ospitati e le <b>tessere Fortuna</b> danno il loro valore, le <b>carte Senato</b> ciò che indicano. Ricevi un punto { $chips_per_point ->
        [one] per ogni <b>gettone</b>
       *[other] ogni { $chips_per_point } <b>gettoni</b>
    }.
score-tie = In caso di parità vince chi ha il valore più alto in patrizi senza casa; se la parità resta, la vittoria è condivisa.
cards = Restano segrete fino alla fine. Per le carte che contano i colori, la provincia libera non ha colore.
borders = Le carte con due emblemi sono province di confine. I loro patrizi contano come ospitati, ma le carte non sono tessere provincia.
leftOut =
    { $many ->
        [one] Senza il Tempio si esclude la carta { $cards }.
       *[other] Senza il Tempio si escludono le carte { $cards }.
    }
rulings =
    <ul>
    <li>Il primo giocatore è estratto a sorte. Il server lancia i dadi all’inizio del tuo turno, sotto gli occhi di tutti.</li>
    <li>Chi è in testa nel Tempio può aggiungere un dado ai propri.</li>
    <li>Tieni le tue tessere Fortuna più alte, e tutti vedono quali tieni e quali restituisci. Se il mucchio si esaurisce, si rimescolano le tessere restituite; se non bastano, prendi quelle che ci sono.</li>
    <li>Ogni dado che metti nel Foro deve trovare una colonna. Puoi spingere fuori anche i tuoi.</li>
    <li>Non puoi scegliere la Latrina, né devi mai spendere un gettone per evitarla. I gettoni non si esauriscono.</li>
    <li>La provincia libera vuota vale { $points }.</li>
    <li>I tuoi patrizi vengono sistemati in automatico: per fare più punti e poi per il miglior spareggio. Fino alla fine, gli altri vedono la tua sistemazione e il tuo punteggio senza le carte Senato.</li>
    <li>Una mossa senza alternative viene eseguita in automatico.</li>
    </ul>
keys = Tab porta dai tuoi dadi al rilancio e agli edifici. Le frecce scorrono dadi, piazzamenti e premi, Invio sceglie ed Esc ricomincia da capo.
origin = Alea Iacta Est è di Jeffrey D. Allers e Bernd Eisenstein (alea, 2009). Questa è una versione amatoriale non ufficiale. Nei componenti standard, dadi, province, patrizi e tessere Fortuna sono quelli del regolamento. <b>Le carte Senato sono di nostra invenzione</b>, perché ci manca il foglio che spiega quelle originali. Sono nostri anche il nome Gallia, tutti i colori tranne il verde della Germania, e i disegni. Chi gestisce il server e possiede la scatola può inserirne i veri componenti.
