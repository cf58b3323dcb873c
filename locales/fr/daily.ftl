# Model-written, and not yet reviewed by a native speaker.

daily = Défi du jour
daily-title = Défi du jour #{ $id }
daily-winners = 🏆 { $names }
button-yesterday = Hier
refusal-no-yesterday = Aucun défi précédent n'a été joué ici.
button-share = Partager
button-more-puzzles = Autres énigmes
daily-pitch = Trouve les meilleurs coups. Qui a le plus de bonnes réponses gagne !
daily-unplayed = Personne n'a encore joué.
daily-deadline = 5 énigmes, 1 essai · fin : { $when }
daily-next-day = Nouvelles énigmes : { $when }
day-over = Ce défi est terminé. Appuie sur Jouer pour les énigmes d'aujourd'hui.
day-over-midway = Ce défi s'est terminé avant que tu aies fini, mais tes réponses comptent. Appuie sur Jouer pour les énigmes d'aujourd'hui.
daily-progress = énigme { $number } sur { $count }
daily-first-to-answer = Tu es la première personne à répondre ici.
daily-turnout = { $solved ->
    [one] Ici, **{ $solved }** personne sur { $count } a trouvé.
   *[other] Ici, **{ $solved }** personnes sur { $count } ont trouvé.
}
daily-hardest = { $solved ->
    [one] L'énigme la plus dure : **{ $solved }** personne sur { $count } a trouvé.
   *[other] L'énigme la plus dure : **{ $solved }** personnes sur { $count } ont trouvé.
}
daily-no-answers = Tu n'as répondu à aucune de ces énigmes.
daily-place = Ton rang : **{ $place }** sur { $count }
daily-place-so-far = Ton rang pour l'instant : **{ $place }** sur { $count }
daily-in-a-row = { $count ->
    [one] 🔥 Série : **{ $count }** jour
   *[other] 🔥 Série : **{ $count }** jours
}
daily-unwon = Pas de vainqueur : il faut que deux personnes terminent.
share-right = { $share } justes
explain-days-won = Jours gagnés, puis taux de réussite
stats-daily-streak = série { $count } (record { $best })
refusal-already-shared = Tu as déjà partagé tes carrés de ce défi.
refusal-removed-today = Un admin a retiré ton nom du classement de ce défi. Tu pourras rejouer demain.
command-daily-puzzles = Les cinq énigmes du jour
post-greeting = Les énigmes du jour sont là !
post-winners = 🏆 Hier : { $names }
post-champion = 👑 En tête la semaine dernière : { $names }
post-streak = { $count ->
    [one] 🔥 Série du serveur : **{ $count }** jour
   *[other] 🔥 Série du serveur : **{ $count }** jours
}
posting-on = Je publie le défi du jour dans { $channel } à **{ $time }** ({ $zone }).
posting-next = Prochaine publication : { $when }
posting-now = La publication d'aujourd'hui arrive.
posting-ping = Chaque publication mentionne { $role }.
posting-off = Je ne publie pas le défi du jour automatiquement. Active ça avec { COMMAND("manage daily") }.
posting-no-players = { $count ->
    [one] Je ne publie plus le défi du jour, car personne n'a joué pendant { $count } jour. Réactive ça avec { COMMAND("manage daily") }.
   *[other] Je ne publie plus le défi du jour, car personne n'a joué pendant { $count } jours. Réactive ça avec { COMMAND("manage daily") }.
}
posting-lost-channel = Je ne publie plus le défi du jour, car je ne peux plus écrire dans { $channel }. Réactive ça avec { COMMAND("manage daily") }.
posting-cannot-post = ⚠️ Je ne peux pas encore publier ici. Je dois être membre de ce serveur, avec les permissions Voir le salon, Envoyer des messages et Intégrer des liens dans ce salon. Ensuite, relance { COMMAND("manage daily") }.
posting-cannot-ping = ⚠️ Je ne peux pas encore mentionner ce rôle. Dans ses paramètres, autorise tout le monde à le mentionner, ou donne-moi la permission de mentionner @everyone et tous les rôles.
refusal-no-posts-here = Le terminal n'a pas de salon où publier.
bad-role = { $option } doit être un rôle.
command-post-daily = Faire publier le défi du jour dans ce salon, tous les jours
option-hour = À quelle heure, dans le fuseau horaire du serveur (9)
option-ping = Un rôle à mentionner à chaque publication
option-off = Arrêter de le publier
