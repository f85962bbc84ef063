title = Un hasard honnête
promise =
    Chaque lancer et chaque tirage vient d’une graine secrète, mêlée à un nombre aléatoire de chaque joueur. Cette
    empreinte empêche le serveur de changer de graine. Après la partie, ton navigateur vérifie chaque tirage.
promiseKept =
    Tous les lancers et tirages viennent de la graine qui a cette empreinte. La vérification accompagne le score final.
hash = Empreinte de la graine (SHA-256)
hashChanged = Elle a changé ! Au début, ce navigateur a vu :
checking = Vérification des lancers et des tirages…
unchecked = L’enregistrement n’a pas pu être récupéré : rien n’a été vérifié.
seedAsNoted = La graine correspond à l’empreinte que ce navigateur avait notée.
seedNotNoted =
    La graine correspond à l’empreinte ci-dessous, mais ce navigateur ne l’avait pas notée. Compare-la à celle d’un
    joueur.
seedImported =
    La graine correspond à l’empreinte ci-dessous, mais toutes deux viennent d’un fichier importé. Compare-la à celle
    d’un joueur.
seedFalse = La graine n’est pas celle que le serveur avait promise.
contributionUsed = Ton propre nombre aléatoire y a été mêlé.
contributionMissing =
    Le nombre aléatoire de ce navigateur n’y a pas été mêlé. Ce n’est normal que si tu as pris place sur un autre
    appareil.
drawsTrue =
    { $dice ->
        [0] Les { $draws } tirages découlent tous de la graine.
       *[other] Les { $dice } dés et les { $draws } tirages découlent tous de la graine.
    }
    Ton navigateur les a recalculés.
drawFalse = Le lancer ou tirage nº { $number } ne découle pas de la graine.
chart-dice = Fréquence de chaque face
chart-draws = Tirages par cinquième de leur pile
bar = { $name } : { $seen }, pour { $expected } en théorie
fifth =
    { ORDINAL($n) ->
        [one] { $n }er cinquième
       *[other] { $n }e cinquième
    }
caption-dice = Les { $total } dés lancés. Les pointillés marquent la moyenne attendue.
caption-draws =
    Ce jeu n’a pas de dés. Voici les { $total } tirages à l’aveugle parmi deux éléments ou plus, selon leur position
    dans la pile triée. Les pointillés marquent la moyenne attendue.
download = Télécharger l’enregistrement
downloadHint =
    Toute la partie dans un fichier, sans le chat. Importe-le sur n’importe quel serveur, ou vérifie ses coups avec
    { $command }.
