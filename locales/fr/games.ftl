# Model-written, and not yet reviewed by a native speaker.

pig = Cochon
pig-summary = Lance, ou encaisse avant le 1
-pig-turn =
    • À ton tour, lance deux dés tant que tu l'oses. Leur somme s'ajoute au total du tour.
    • **Un 1** fait perdre le total du tour. **Deux 1** font aussi perdre tout ton score. Dans les deux cas, ton tour s'arrête.
pig-rules =
    { -pig-turn }
    • **Banque** encaisse le total du tour. Qui encaisse en premier le score visé gagne.
    • Au Cochon à un dé, tu ne lances qu'un dé, et un 1 ne fait perdre que le total du tour.
pig-terms = { $count ->
    [1] Objectif { $target }, un dé
   *[other] Objectif { $target }, deux dés
}
pig-subtitle = { $count ->
    [1] un dé, objectif { $target }
   *[other] objectif { $target }
}
pig-tip = { $count ->
    [1] Encaisse avant qu'un 1 n'efface ton tour.
   *[other] Un 1 efface le tour. Deux 1 effacent tout.
}
pig-bust = { $lost ->
    [0] { $dice } Raté !
   *[other] { $dice } Raté ! −{ $lost }
}
pig-wiped = { $lost ->
    [0] { $dice } Raté !
   *[other] { $dice } Tout est perdu ! −{ $lost }
}
pig-banked = 💰 { $points } encaissés
pig-passed = Tour passé
pig-hold-makes = Lance, ou mets en banque (total : **{ $points }**).
pig-named-hold-makes = **{ $name }**, Lancer, ou Banque pour **{ $points }** ?
pig-hold-wins = Mets en banque pour gagner !
pig-named-hold-wins = **{ $name }**, Banque et tu gagnes !
pig-recap-banked = { $name } encaisse **{ $points }**
pig-recap-bust = { $name } ne marque rien
pig-recap-wiped = { $name } perd tout
pig-best = Meilleur tour : { $points }
pig-unsolved = Au Cochon, je ne connais le meilleur coup qu'à deux joueurs, donc cette partie n'a pas d'analyse.
quispe = Quispe
quispe-summary = Deux dés ; 1 et 2 font 1000
-quispe-scores =
    • Un 1 et un 2 font un Quispe, qui vaut **1000**. Un double vaut **100** fois sa face.
    • Le reste se lit comme un nombre, premier dé en tête : 6 1 fait **61**, et 1 6 fait **16**.
quispe-rules =
    • À chaque manche, tout le monde reçoit deux dés. Puis, à tour de rôle, on en relance un ou on garde les deux.
    { -quispe-scores }
    • Le plus gros total gagne. Contre le CPU, tu arrêtes quand tu veux, sauf si tu fixes le nombre de manches.
quispe-open-ended = Arrête quand tu veux
quispe-cry = Quispe !
quispe-tip = 1 et 2 font 1000 · un double, 100 × sa face
quispe-tip-number = Sinon, on lit un nombre : 6 puis 1 font 61
quispe-decide = Relance un dé, ou garde les deux.
quispe-named-decide = **{ $name }**, relance un dé ou garde.
quispe-another = Encore une manche ?
quispe-open-round = Lance pour la manche { $round }. Le plus haut gagne.
quispe-anyone-opens = N'importe qui peut lancer la manche { $round }.
quispe-feats = Quispes : { $count }
quispe-best = Meilleure manche : { $points }
poker = Poker d'as
poker-summary = Cinq dés, la meilleure main
-poker-turn =
    • Lance cinq dés. Garde ceux qui te plaisent et relance les autres, deux fois au plus. Ta meilleure main compte.
    • Poker **50**, suite **45**, carré **40**, full **35**, brelan **30**.
    • Sinon, tu marques la plus grosse somme d'une même face : une paire de 4 vaut **8**.
poker-rules =
    { -poker-turn }
    • Le plus gros total après la dernière manche gagne.
poker-tip = Fais une main de poker, en deux relances.
poker-tip-low = Brelan 30 · full 35 · carré 40 · suite 45
poker-tip-high = Poker (cinq pareils) 50 · une paire, sa somme
poker-five = Poker
poker-straight = Suite
poker-four = Carré
poker-full-house = Full
poker-three = Brelan
poker-pair = Paire de { $face }
poker-two-pairs = Deux paires ; les { $face } comptent
poker-low-pair = Paire de { $face } ; le { $high } vaut plus
poker-low-pairs = Deux paires ; le { $high } vaut plus
poker-no-pair = Pas de paire ; le { $high } compte
poker-hand-points = { $hand } : **{ $points }** pts
rerolls-left = { $count ->
    [0] relances épuisées
    [one] { $count } relance restante
   *[other] { $count } relances restantes
}
hold-none = Touche les dés à garder.
hold-some = { $count ->
    [one] Relancer rejoue l'autre dé.
   *[other] Relancer rejoue les { $count } autres.
}
hold-all = Les cinq dés sont gardés.
poker-best = Meilleure main : { $points }
race = Course
race-summary = Un dé, cap sur le drapeau
race-rules =
    • Lance un dé et avance d'autant de cases. Qui atteint ou dépasse en premier le drapeau, à 18 cases, gagne.
    • Si personne n'y est après six tours chacun, c'est match nul.
    • La case où tu tombes rapporte des points, qui ne décident pas de la course.
    • Depuis le départ, les cases rapportent `3 8 1 12 5 9 2 15 6 10 4 18 7 11 1 20 13`.
race-terms = Cap sur le drapeau
race-subtitle = tour { $turn } sur { $turns }
race-tip = Lance, avance et arrive en tête.
race-points-tip = Les points ne comptent pas, seul le drapeau gagne
race-steps = { $count ->
    [one] { $dice } { $count } case
   *[other] { $dice } { $count } cases
}
race-progress = { $steps ->
    [0] 🏁 · { $points }
   *[other] · encore **{ $steps }** · { $points }
}
race-out-of-turns = Personne au drapeau après six tours.
race-best = Record de points : { $points }
race-unsolved = Il n'y a rien à décider dans une course : tout est affaire de chance.
guess = Nombre mystère
guess-summary = Trouve le nombre en premier
guess-rules =
    • Il y a un nombre secret entre 1 et 200. Tout le monde peut tenter sa chance, à tout moment.
    • Après une erreur, on te dit si c'est plus ou moins, sauf si les indices sont désactivés.
    • Qui trouve gagne. Ça ne compte au classement que si quelqu'un d'autre a aussi essayé.
guess-form = Ta proposition, de 1 à 200
guess-range = 🔢 De { $low } à { $high }
guess-tip = Ouvert à tous. Trouve-le avant les autres.
guess-tip-no-hints = Ouvert à tous, et sans indices.
guess-too-low = c'est plus ⬆️
guess-too-high = c'est moins ⬇️
guess-miss = non
guess-out-of-range = hors limites
guess-correct = trouvé
guess-revealed = Le nombre était **{ $number }**.
guess-best = Minimum d'essais : { $count }
guess-unsolved = Le Nombre mystère n'a pas de tours, donc pas de coups à analyser.
