goal-title = Toutes les routes mènent à { $rome }
goal-text =
    À chaque tour, tu construis une route vers une nouvelle cité. Tu marques pour tes cités, pour leurs trésors et
    chaque fois qu’on emprunte tes routes. Le meilleur score l’emporte.
cities-title = Les cités à ta portée
cities-text =
    Tu peux construire vers toute cité éclairée. Chacune montre sa valeur, son trésor et, par sa couleur et son emblème,
    sa région.
first_city-title = Conquiers ta première cité
first_city-text =
    Choisis une cité éclairée pour voir ce qu’elle coûte et rapporte, puis confirme en haut. Celle en pointillés est un
    bon choix.
way_home-title = Le trajet vers { $rome } rapporte
way_home-text =
    La cité et son trésor sont à toi.
    { $per_road ->
        [one] On décompte ensuite son plus court trajet vers { $rome } : chaque route rapporte { $per_road } point à son
            propriétaire.
       *[other] On décompte ensuite son plus court trajet vers { $rome } : chaque route rapporte { $per_road } points à
            son propriétaire.
    }
second_city-title = Repars d’où tu veux
second_city-text =
    Tu peux partir depuis { $rome } ou toute cité conquise, même par un adversaire. Mais sur ton trajet, ses routes lui
    rapportent. Conquiers une deuxième cité.
regions-title = Une cité par région
regions-text =
    À la fin, seule ta meilleure cité de chaque région rapporte sa valeur : disperse-toi. Dans la ligne entourée, le
    nombre à côté des colonnes indique ce que valent déjà tes cités.
third_city-title = Pèse ce qu’apporte une cité
third_city-text =
    Conquiers une troisième cité. Son aperçu montre ce que le trajet, la cité et son trésor ajouteraient chacun à ton
    score.
sets-title = Les trésors se collectionnent
sets-text =
    Chaque marchandise compte deux fois : parmi les identiques ({ $same_tokens } pareilles rapportent { $same_points })
    et parmi les différentes ({ $different_tokens } sortes rapportent { $different_points }). Choisis la ligne entourée
    pour voir les barèmes.
fourth_city-title = Pense à tes collections
fourth_city-text =
    Conquiers une quatrième cité. Les premiers trésors d’une collection rapportent peu, les suivants bien plus.
roads-title = Les routes sont comptées
roads-text =
    Tu as { $roads } routes pour toute la partie, et une liaison en demande une par case. Qui en a gardé le plus à la
    fin marque { $most_roads_left } points.
fifth_city-title = Construis là où les autres passeront
fifth_city-text =
    Une route qui mène à beaucoup de cités libres rapportera encore et encore. Conquiers une cinquième cité.
end-title = La fin de la partie
end-text =
    La partie s’achève quand la dernière cité est conquise. Cités, trésors et bonus de routes s’ajoutent alors aux
    points de tes trajets.
toll-title = Un adversaire te fait marquer
toll-text =
    Le trajet de la nouvelle cité vers { $rome } emprunte ta route : tu marques donc hors de ton tour. Cela ne lui coûte
    rien.
equal_ways-title = À toi de choisir le trajet
equal_ways-text =
    Plusieurs trajets vers { $rome } sont de même longueur, et ne rapportent pas aux mêmes joueurs. Choisis celui qui
    t’arrange, et confirme.
gold-title = L’or
gold-text =
    Quand une cité avec de l’or est conquise, son trajet vers { $rome } rapporte { $per_road_with_gold } par route au
    lieu de { $per_road }, à chaque propriétaire. L’or se compte à part, sur un barème où { $gold_tokens } jetons
    rapportent { $gold_points }.
chain-title = Plusieurs liaisons d’un coup
chain-text =
    Tu peux poser une chaîne de liaisons libres à travers des cités conquises, jamais à travers des cités libres. Cela
    coûte plus de routes, mais le trajet peut ainsi être à toi. L’aperçu d’une cité propose ces chaînes.
skipped-title = Plus assez de routes
skipped-text =
    Qui ne peut payer aucune liaison passe son tour. Si personne ne peut construire, la partie s’achève et on compte les
    points normalement.
last_cities-title = Les dernières cités
last_cities-text =
    Complète tes collections, et pense aux { $most_roads_left } points pour le plus de routes restantes. En cas
    d’égalité, on compare le nombre de régions, puis l’or, puis les routes.
