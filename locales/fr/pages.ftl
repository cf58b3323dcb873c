# Model-written, and not yet reviewed by a native speaker.

help-intro = Touche un bouton pour jouer.
help-embeds = Pas de plateau ? Active « Afficher les intégrations » dans les paramètres Discord, rubrique Discussion.
help-menu = Règles et commandes
help-more-commands = Autres commandes
help-for-managers = Pour les admins du serveur
help-seats = De 2 à { $count } joueurs. Si tu pars une fois les dés lancés, tu finis à la dernière place.
help-options = Options de { $command } : { $options }
roll-rolled = { $name } a lancé
roll-total = Total : **{ $total }**
roll-rerolled = ↻ Dés relancés à ces positions : { $positions }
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
leaderboard-nobody = Personne pour l'instant. L'entraînement ne compte pas.
leaderboard-invite = Termine une partie de { $command } pour ouvrir le bal.
leaderboard-wins = { $count ->
    [one] **{ $count }** victoire
   *[other] **{ $count }** victoires
}
leaderboard-computer-wins = { $count ->
    [one] **{ $count }** victoire vs CPU
   *[other] **{ $count }** victoires vs CPU
}
leaderboard-more-wins = +{ $count } vs CPU
leaderboard-no-wins = pas encore de victoire
leaderboard-mean = **{ $points }** pts
leaderboard-new-rating = **{ $rating }** · encore provisoire
leaderboard-record = 🏅 Record : **{ $points }** pts, par { $name }
leaderboard-unrated = pas encore de cote
leaderboard-no-accuracy = pas encore de coup évalué
explain-finds = Seules les parties à plusieurs comptent
explain-people-first = Les victoires sur des humains passent avant
explain-mean = Points par manche · classement dès { $count } manches
explain-mean-sheet = Score moyen · classement dès { $count } parties
explain-rating-start = Tout le monde débute avec une cote de 1000
explain-accuracy = 100{"\u00A0"}% = jeu parfait · classement dès { $count } coups
explain-overview = Choisis un jeu pour voir tout le monde
stats = Stats
stats-none = Pas encore de partie terminée ici. L'entraînement ne compte pas.
stats-menu = Détails
stats-reviews-menu = Analyser une partie récente
stats-won = victoires { $wins }/{ $count }
stats-record = Victoires **{ $wins }** · défaites { $losses } · nuls { $draws }
stats-wins-over = Victoires sur des humains : { $people } · sur le CPU : { $computer }
stats-points = Points par manche : **{ $points }** · manches : { $count }
stats-sheets = Score moyen : **{ $points }** · parties comptées : { $count }
stats-rating = Cote : **{ $rating }**
stats-accuracy = Précision : **{ $accuracy }** · coups évalués : { $count }
stats-form = La précision est de **{ $recent }** sur les { $count } dernières parties, et de { $all } en tout.
stats-cautious = S'arrêter trop tôt coûte plus que lancer trop souvent.
stats-bold = Lancer trop souvent coûte plus que s'arrêter trop tôt.
stats-luck = Chance par partie : { $luck }
stats-streak = Victoires d'affilée : { $count } · record : { $longest }
stats-against = Contre { $name } : victoires { $wins } · défaites { $losses } · nuls { $draws }
recent-won = victoire
recent-lost = défaite
recent-drawn = nul
proof-subtitle = preuve de #{ $id }
proof-holds = ✅ Dés conformes
proof-committed = Chaque dé ({ $count } en tout) vient d'un secret dont le plateau affichait l'empreinte avant la partie : personne n'a donc modifié les dés.
proof-seeded = Chaque dé ({ $count } en tout) vient du nombre donné à `seed`. C'était un entraînement, et qui a choisi ce nombre pouvait connaître les dés.
proof-listed = C'était un entraînement avec une liste de dés, ce qui ne prouve rien à leur sujet.
proof-fails = ❌ Dés non conformes
proof-limit = La personne qui héberge le bot a quand même pu connaître les dés à l'avance.
proof-hash = SHA-256 { $hash }
proof-secret = Secret { $secret }
proof-salt = Sel { $salt }
proof-check = Vérifie sur ta propre machine avec { $command }
data-exported = Voici tout ce que j'ai sur toi.
erase-question = Supprimer ton nom, tes résultats et tes cotes sur tous les serveurs ? Tu quitteras toute partie en cours. C'est irréversible.
erase-done = Tes données sont supprimées. Si tu rejoues, tu repars de zéro.
remove-question = Retirer { $name } des classements de ce serveur ? C'est irréversible.
remove-done = Cette personne n'est plus dans les classements de ce serveur.
reset-question = Supprimer tous les résultats et toutes les cotes de ce serveur ? C'est irréversible.
reset-done = Les classements de ce serveur repartent de zéro.
nothing-changed = Rien n'a changé.
setting-clock = Temps par coup entre humains : **{ $time }**
setting-tables = Parties simultanées par salon : **{ $count }**
setting-zone = Fuseau horaire : { $zone }, où il est { $time }
usage-line = { $days ->
    [one] Depuis { $days } jour : parties **{ $games }** · joueurs **{ $players }**
   *[other] Depuis { $days } jours : parties **{ $games }** · joueurs **{ $players }**
}
period-today = aujourd'hui
period-last-week = la semaine dernière
period-last-month = le mois dernier
champion = { $count ->
    [one] 👑 **{ $names }** · { $count } victoire sur des humains
   *[other] 👑 **{ $names }** · { $count } victoires sur des humains
}
setting-language = Langue : **{ $language }**
own-games = Tes parties
own-games-you = 🔔 À toi de jouer
own-games-others = ⏳ Aux autres de jouer
own-games-deadline = Le temps expire : { $when }
own-games-more = Parties non affichées : { $count }
own-games-none = Tu n'as aucune partie en cours. { COMMAND("help") } en lance une.
help-friends = Pour défier quelqu'un, touche la commande d'un jeu et ajoute `opponent`.
help-slow = Ajoute aussi `pace` pour une partie lente, avec un jour par tour.
help-practice = Ajoute `practice` pour des indices, ou `computer` pour un adversaire plus fort.
button-puzzles = Énigmes
