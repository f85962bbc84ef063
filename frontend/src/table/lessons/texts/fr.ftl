guide = Guide
progress = Progression vers le jeu libre
step = { $step } sur { $of }
newRule = Nouvelle règle
back = Retour
next = Suivant
understood = Compris
playOn = Continuer
skip = Passer le guide
resume = Garder le guide
botsPlay = Les bots jouent…
suggestion = Essaie : <b>{ $move }</b>
between-title = Continue à jouer
between-text = Le bandeau en haut dit quoi faire. Le guide reprend dès qu’il y a du nouveau.
freePlay-title = À toi de jouer sans guide
freePlay-text =
    Tu en sais assez pour finir cette partie. « Conseil » montre un bon coup, et « Règles » donne tous les détails. Le
    guide ne reviendra que si une nouvelle règle entre en jeu.
skipped-title = Le guide est désactivé
skipped-text = La partie continue sans lui. « Conseil » et « Règles » sont là en cas de besoin.
othersPlay = Les autres jouent…
