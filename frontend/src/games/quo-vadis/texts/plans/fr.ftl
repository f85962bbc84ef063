votes = Tes voix
meaning =
    Quand un adversaire demande tes voix, cette réponse part aussitôt. Elle reste secrète d’ici là, et vaut tant que tu
    ne la changes pas.
ask = Me demander
refuse = Refuser
price =
    { $n ->
        [0] Gratuit
        [one] { $n } laurier la voix
       *[other] { $n } lauriers la voix
    }
senate = Même pour le Sénat
senateHint = Sinon, on te consulte pour un tel coup, qui peut terminer la partie.
changed = Une promesse a été faite ou trahie depuis.
