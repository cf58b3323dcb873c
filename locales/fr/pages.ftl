# Model-written, and not yet reviewed by a native speaker.

help-intro = Choisis un jeu pour affronter l'Ordi, ou tape sa commande pour défier quelqu'un.
help-embeds = Pas de plateau ? Active « Afficher les intégrations » dans les paramètres Discord, rubrique Discussion.
help-menu = Règles et commandes
help-commands = Toutes les commandes
help-seats = De 2 à { $count } joueurs. Partir après le premier dé, c'est finir à la dernière place.
help-options = Options de { $command } : { $options }
roll-rolled = { $name } a lancé
roll-total = Total : **{ $total }**
roll-rerolled = ↻ Relances, par position : { $positions }
roll-tip = Qui a lancé peut toucher un dé pour le relancer
leaderboard = Classements
menu-game = Jeu
menu-order = Tri et période
all-games = Tous les jeux
order-usual = Tri habituel
order-wins = Victoires
order-points = Points
order-rating = Cote
order-skill = Précision
period-all = depuis toujours
period-month = ce mois-ci
period-week = cette semaine
order-and-period = { $order }, { $period }
leaderboard-empty = Personne pour l'instant. Termine une partie de { $command } pour entrer au classement ; l'entraînement ne compte pas.
leaderboard-unrated = pas encore de cote
leaderboard-no-accuracy = pas encore de décisions
explain-wins = Victoires sur des humains · 🤖 sur l'Ordi
explain-finds = Nombres trouvés en jouant à plusieurs
explain-points = { $count ->
    [one] Points par manche, avec { $count } manche type en plus
   *[other] Points par manche, avec { $count } manches types en plus
}
explain-rating = Départ à 1000 · ? = cote provisoire
explain-skill = 100 % = jeu parfait · ? = moins de { $count } décisions
explain-overview = Choisis un jeu pour tout son classement
stats = Stats
stats-none = Aucune partie classée n'a encore été terminée ici.
stats-menu = Détails
stats-reviews-menu = Analyser une partie récente
stats-won = victoires { $wins }/{ $count }
stats-legend = ⭐ cote · 🎯 précision
stats-record = Victoires **{ $wins }** · défaites { $losses } · nuls { $draws }
stats-wins-over = Victoires sur humains : { $people } · sur l'Ordi : { $computer }
stats-points = Points par manche : **{ $points }** · manches : { $count }
stats-rating = Cote : **{ $rating }**
stats-accuracy = Précision : **{ $accuracy }** · décisions : { $count }
stats-luck = Chance par partie : { $luck }
stats-streak = Victoires d'affilée : { $count } · record : { $longest }
stats-against = Contre { $name } : { $wins } V · { $losses } D · { $draws } N
recent-won = victoire
recent-lost = défaite
recent-drawn = nul
review-subtitle = analyse de #{ $id }
review-by-dice = Les dés ont fait gagner { $name }.
review-by-dice-against-play = { $name } a moins bien joué, mais gagne grâce aux dés.
review-by-play = De meilleurs choix ont fait gagner { $name }, avec l'aide des dés.
review-by-play-against-dice = De meilleurs choix ont fait gagner { $name }, malgré les dés.
review-by-clock = Les tours ratés et les départs ont tout décidé.
review-level = Ça s'est fini à égalité.
review-forfeit = La partie s'est finie par un abandon.
review-closed = La partie a été close avant la fin.
review-seat = 🎯 **{ $accuracy }** · chance { $luck }
review-seat-luck = chance { $luck }
review-flawless = Aucune décision humaine n'a rien coûté.
review-mistake = **{ $number }** { $name } : { $situation }
review-better = Choix : { $choice }. Mieux : { $best } (+{ $cost }).
review-legend-chance = 🎯 précision · le reste en chances de gagner
review-legend-points = 🎯 précision · le reste en points
chart-chance = Chances de gagner au fil de la partie
chart-points = Points au fil de la partie
review-expected = attendu { $expected }, obtenu **{ $result }**
review-luck = chance { $amount }
review-cost = décisions { $amount }
review-gifts = décisions adverses { $amount }
review-clock = chrono { $amount }
review-leaving = abandon { $amount }
review-explained = La chance, c'est ce que les dés ont donné ou pris. Les décisions sont comparées au jeu parfait.
review-moves = { $count ->
    [one] La partie a duré { $count } coup.
   *[other] La partie a duré { $count } coups.
}
hint-best = 💡 Le mieux : { $choice }
hint-chance = { $choice } : **{ $chance }** de chances de gagner
hint-points = { $choice } : **{ $points }** pts en moyenne
proof-subtitle = preuve de #{ $id }
proof-holds = ✅ Dés conformes
proof-committed = Chaque dé ({ $count } en tout) découle du secret dont le plateau affichait l'empreinte avant la partie : personne n'a donc modifié les dés.
proof-seeded = Chaque dé ({ $count } en tout) découle de la graine. C'était un entraînement : qui a choisi la graine pouvait connaître les dés.
proof-listed = C'était un entraînement avec une liste de dés, ce qui ne prouve rien à leur sujet.
proof-fails = ❌ Partie non conforme
proof-limit = Ça ne prouve pas que la personne qui héberge le bot ne pouvait pas les prévoir.
proof-hash = SHA-256 { $hash }
proof-secret = Secret { $secret }
proof-salt = Sel { $salt }
proof-check = Vérifie sur ta propre machine avec { $command }
data-exported = Voici tout ce que le bot conserve sur toi.
erase-question = Supprimer ton nom, tes résultats et tes cotes sur tous les serveurs ? Tu quitteras toute partie en cours. C'est irréversible.
erase-done = Tes données sont supprimées. Si tu rejoues, tu repars de zéro.
remove-question = Retirer { $name } des classements de ce serveur ? C'est irréversible.
remove-done = Cette personne n'est plus dans les classements de ce serveur.
reset-question = Supprimer tous les résultats et toutes les cotes de ce serveur ? C'est irréversible.
reset-done = Les classements de ce serveur repartent de zéro.
nothing-changed = Rien n'a changé.
setting-clock = Temps par coup entre humains : **{ $time }**
setting-tables = Parties simultanées par salon : **{ $count }**
setting-zone = Fuseau horaire : { $zone }, où il est { $time }
usage-line = { $days ->
    [one] Depuis { $days } jour : parties **{ $games }** · joueurs **{ $players }**
   *[other] Depuis { $days } jours : parties **{ $games }** · joueurs **{ $players }**
}
period-today = aujourd'hui
period-last-week = la semaine dernière
period-last-month = le mois dernier
champion = { $count ->
    [one] 👑 **{ $names }** · { $count } victoire entre humains
   *[other] 👑 **{ $names }** · { $count } victoires entre humains
}
setting-language = Langue : **{ $language }**
