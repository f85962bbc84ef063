votes = Deine Stimmen
meaning = Bittet jemand um deine Stimmen, ist das sofort deine Antwort. Bis dahin bleibt sie geheim, und sie gilt, bis du sie änderst. Preise sind Lorbeeren.
ask = Mich fragen
refuse = Ablehnen
price =
    { $n ->
        [0] Umsonst
        [one] { $n } je Stimme
       *[other] { $n } je Stimme
    }
senate = Auch in den Senat
senateHint = Sonst wirst du bei einem solchen Zug gefragt, denn er kann die Partie beenden.
changed = Seitdem wurde ein Versprechen gegeben oder gebrochen.
