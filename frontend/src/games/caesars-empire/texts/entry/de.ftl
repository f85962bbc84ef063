title = Cäsars Imperium
blurb = Baue Straßen zu fernen Städten, sammle ihre Schätze und verdiene mit, wenn andere deine Wege nutzen.
option-all_treasures-label = Ungleiche Schätze
option-all_treasures-hint =
    Die Schätze werden aus dem ganzen Vorrat gezogen, manche Art kann also knapp sein. Nur auf der kleinen Karte, die
    weniger Plätze hat.
option-whole_regions-label = Ganze Regionen
option-whole_regions-hint =
    Wem alle Städte einer Region gehören, der wertet jede davon. Nur auf der kleinen Karte, die weniger Plätze hat.
