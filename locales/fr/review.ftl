# Model-written, and not yet reviewed by a native speaker.

review-subtitle = analyse de #{ $id }
review-perfect = 🎯 Parfait : { $accuracy } de précision
review-excellent = 🎯 Excellent : { $accuracy } de précision
review-good = 🎯 Bien joué : { $accuracy } de précision
review-fair = 🎯 Pas mal : { $accuracy } de précision
review-rough = 🎯 À peaufiner : { $accuracy } de précision
review-nothing-at-stake = 🎯 Aucun coup à évaluer
review-perfect-until-late = 🎯 Parfait jusqu'aux derniers coups
review-room-to-grow = 🎯 À peaufiner
review-gave-nothing = 🎯 Parfait : aucun point perdu
review-cost-excellent = 🎯 Excellent : { $points ->
    [one] { $points } pt perdu
   *[other] { $points } pts perdus
}
review-cost-good = 🎯 Bien joué : { $points ->
    [one] { $points } pt perdu
   *[other] { $points } pts perdus
}
review-cost-fair = 🎯 Pas mal : { $points ->
    [one] { $points } pt perdu
   *[other] { $points } pts perdus
}
review-gave-away = 🎯 { $points ->
    [one] { $points } pt perdu
   *[other] { $points } pts perdus
}
review-won = { $name } a gagné
review-lost = { $name } a perdu
review-drew = { $name } a fait match nul
review-scored = { $name } a marqué { $points }
review-no-mistakes = Aucune erreur !
review-slips = { $count ->
    [one] { $count } imprécision
   *[other] { $count } imprécisions
}
review-mistakes = { $count ->
    [one] { $count } erreur
   *[other] { $count } erreurs
}
review-blunders = { $count ->
    [one] { $count } gaffe
   *[other] { $count } gaffes
}
review-your-luck = 🎲 Chance : { $amount }
review-rival = { $name } a joué avec { $accuracy } de précision
review-perfect-mean = Un jeu parfait fait { $points } pts en moyenne
review-forfeit = La partie s'est finie par un abandon.
review-closed = La partie a été close avant la fin.
chart-chance-of = % de victoire, coup par coup : { $name }
chart-points-of = Total des points : { $names }
review-moves = { $count ->
    [one] La partie a duré { $count } coup.
   *[other] La partie a duré { $count } coups.
}
severity-slip = Imprécision
severity-mistake = Erreur
severity-blunder = Gaffe
review-chose = { $name } a choisi « { $choice } ».
review-better-chance = { $better } : victoire à **{ $best }**, au lieu de { $made }.
review-better-points = { $better } : **{ $best }** pts en moyenne, au lieu de { $made }.
standing-ahead = { $points ->
    [one] { $points } pt d'avance
   *[other] { $points } pts d'avance
}
standing-behind = { $points ->
    [one] { $points } pt de retard
   *[other] { $points } pts de retard
}
standing-level = à égalité
why-to-win = Il faut { $points } pts pour gagner. Le meilleur coup y arrive dans { $best } des cas, au lieu de { $other }.
why-to-draw = Il faut { $points } pts pour faire match nul. Le meilleur coup y arrive dans { $best } des cas, au lieu de { $other }.
why-reaches = Le meilleur coup rapporte { $points } pts ou plus dans { $best } des cas, au lieu de { $other }.
why-at-risk = La relance met en jeu { $points } pts assurés, et rapporte moins dans { $chance } des cas.
pig-behind = en retard { $score }–{ $rival }, avec { $total } en jeu
pig-ahead = en tête { $score }–{ $rival }, avec { $total } en jeu
pig-level = { $score } partout, avec { $total } en jeu
pig-alone = { $score ->
    [one] { $score } pt encaissé, avec { $total } en jeu
   *[other] { $score } pts encaissés, avec { $total } en jeu
}
pig-played-roll = Tu as lancé.
pig-played-hold = Tu as encaissé.
pig-better-roll = Mieux valait lancer
pig-better-hold = Mieux valait encaisser
pig-why-hold-wins = Encaisser fait gagner tout de suite, et un lancer rate dans { $chance } des cas.
pig-why-hold-lead = { $lead ->
    [one] Encaisser assure { $lead } pt d'avance, et un lancer rate dans { $chance } des cas.
   *[other] Encaisser assure { $lead } pts d'avance, et un lancer rate dans { $chance } des cas.
}
pig-why-hold = Un lancer fait perdre ces { $points } pts dans { $chance } des cas, et ce qu'il rapporte ne compense pas.
pig-why-hold-banked = Un lancer fait perdre ces { $points } pts dans { $chance } des cas, et deux 1 emportent aussi les { $banked } encaissés.
pig-why-roll-on = Un lancer augmente ces { $points } pts dans { $chance } des cas, ce qui vaut le risque.
pig-why-roll-near = { $needed ->
    [one] Il ne manque que { $needed } pt pour gagner, et un lancer réussit dans { $chance } des cas.
   *[other] Il ne manque que { $needed } pts pour gagner, et un lancer réussit dans { $chance } des cas.
}
pig-why-roll-closer = Encaisser laisse { $needed } pts à faire, plus qu'un tour n'en donne d'habitude. Lancer rapproche du but dans { $chance } des cas.
pig-why-roll-race = Encaisser laisse { $needed } pts à faire, et il en faut { $rival } à l'adversaire, qui lance ensuite.
quispe-against = { $dice }, contre { $rival } pour l'adversaire
quispe-reroll-first = Relancer le premier dé
quispe-reroll-second = Relancer le second dé
quispe-keep-both = Garder les deux
quispe-played-first = Tu as relancé le premier dé.
quispe-played-second = Tu as relancé le second dé.
quispe-played-keep = Tu as gardé les deux.
quispe-better-first = Mieux valait relancer le premier dé
quispe-better-second = Mieux valait relancer le second dé
quispe-better-keep = Mieux valait garder les deux
poker-keep-all = Stop (garder les cinq)
poker-played-keep = Tu as gardé les cinq.
poker-better-keep = Mieux valait garder les cinq
hold-label-none = Relancer les cinq
hold-played-none = Tu as relancé les cinq.
hold-better-none = Mieux valait relancer les cinq
hold-label = Garder { $held }, jeter { $thrown }
hold-played = Tu as gardé { $held }.
hold-better = Mieux valait ne garder que { $held }
review-chance-went = Probabilité de victoire : de { $opening } à **{ $result }**
review-points-went = Score : **{ $result }** pts ; un jeu parfait fait { $opening } en moyenne
review-luck = chance { $amount }
review-cost = coups joués { $amount }
review-ungraded = coups non évalués { $amount }
review-gifts = coups adverses { $amount }
review-clock = tours manqués { $amount }
review-leaving = abandon { $amount }
review-explained = La chance, c'est ce que les dés ont donné ou pris. Les coups sont comparés au jeu parfait.
review-late-moves = La précision ignore les derniers coups, où gagner compte plus que les points.
question-chance = Quel coup gagne le plus souvent ?
question-points = Quel coup rapporte le plus, en moyenne ?
verdict-right = C'est le meilleur coup !
verdict-wrong = Il y a un meilleur coup
verdict-points = { $choice } : **{ $points }** pts
retry-progress = position { $number } sur { $count }
retry-done = C'était la dernière.
hint-best = 💡 Le mieux : { $choice }
hint-chance = { $choice } : victoire à **{ $chance }**
hint-points = { $choice } : **{ $points }** pts en moyenne
hint-if-chased = Ces chances supposent que tous ceux qui doivent encore jouer ne cherchent qu'à rattraper leur retard.
hint-seals-the-win = Ce sont les chances d'assurer la victoire dès ce tour.
hint-no-sure-losses = Les coups qui perdent à coup sûr sont omis.
review-tiny-errors = Pas de vraie erreur
