# Model-written, and not yet reviewed by a native speaker.

run-heat = Ronde { $heat }
run-heat-score = Ton score à la ronde { $heat } : **{ $score }**
run-over = 🏁 Ton score : { $points }
run-heat-closed = La ronde { $heat } est terminée
run-waiting = ⏳ On attend les autres
run-still-playing = Pas encore fini : { $names }
run-closes = fin : { $when }
run-sealed = L'analyse et la preuve s'ouvrent quand c'est fini pour tout le monde.
runs-of = Rondes jouées par { $name }
runs-pick-review = Choisis une ronde pour voir son analyse.
runs-pick-proof = Choisis une ronde pour vérifier ses dés.
run-pig-terms = Cinq tours. Encaisse un maximum.
run-pig-rules =
    { -pig-turn }
    • **Banque** encaisse le total du tour. Tu as cinq tours pour encaisser un maximum.
run-quispe-rules =
    • À chacune des cinq manches, tu reçois deux dés. Relances-en un, ou garde les deux.
    { -quispe-scores }
run-poker-rules =
    { -poker-turn }
    • Tu joues cinq mains, pour le meilleur total possible.
run-yacht-rules =
    { -yacht-turn }
    • Tu remplis une fiche entière, pour le meilleur total possible.
run-pig-moment = ✨ Meilleur tour : { $names }, avec { $points }
run-quispe-moment = ✨ Meilleur lancer : { $names }, avec { $points }
run-poker-moment = ✨ Meilleure main : { $names }, avec { $points }
run-yacht-moment = ✨ Meilleure case : { $names }, avec { $points }
button-play = Jouer
button-play-heat = Jouer la ronde { $heat }
button-results = Résultats
button-my-place = Mon rang
tournament = Tournoi
tournament-intro = Mêmes dés pour tous, sans attendre son tour. Tu marques un point par adversaire battu.
tournament-rules =
    • Chaque ronde se joue en solo, avec les mêmes dés pour tous. Elle dure { $time }, ou jusqu'à ce que tout le monde ait fini.
    • Tu marques un point par adversaire battu dans une ronde, et un demi-point par égalité.
    • Qui a le plus de points gagne. En cas d'égalité, le score total départage, puis la rapidité.
    • Si tu manques une ronde, personne ne t'attend tant que tu n'as pas réappuyé sur Jouer. Si tu pars, tu passes derrière tous ceux qui restent.
tournament-lobby = Joueurs : **{ $count }** · rondes : **{ $heats }**
tournament-starts = Débute quand { $name } appuie sur Démarrer
tournament-heat = Ronde { $heat } sur { $heats }
tournament-progress = Parties finies : **{ $count }** sur { $total }
tournament-heat-closes = { $time } par ronde · fin : { $when }
tournament-paused = Le chrono est en pause jusqu'à ce que quelqu'un appuie sur Jouer
tournament-standings = Classement après la ronde { $heat }
tournament-points = { $points ->
    [one] **{ $points }** pt
   *[other] **{ $points }** pts
}
tournament-score = score { $score }
tournament-stopped-it = a tout arrêté
tournament-ping = La ronde { $heat } sur { $heats } est ouverte. Appuie sur Jouer : { $link }
tournament-heat-winner = 🏁 La ronde { $heat } revient à { $names }, avec { $score }
tournament-climb = 📈 { $name } grimpe du rang { $from } au rang { $to }
tournament-winner = 🏆 Tournoi gagné par { $names }
tournament-no-winner = Le tournoi s'achève sans vainqueur.
tournament-by-score = Égalité de points : le score total a tranché.
tournament-by-time = Points et score égaux : la rapidité a tranché.
tournament-cut-short = Tournoi écourté, sur le classement du moment.
tournament-accurate = 🎯 Meilleure précision : { $names } · { $accuracy }
tournament-your-place = Ton rang : **{ $place }** sur { $count } · points : **{ $points }**
tournament-no-places-yet = Le classement arrive à la fin de la première ronde.
tournament-you-left = Tu as quitté le tournoi : personne ne t'attend, et tu passes derrière tous ceux qui restent. Appuie sur Jouer pour revenir.
tournament-joined-late = Tu es dans le tournoi, dès la prochaine ronde.
tournaments-won = 🏆 Tournois gagnés : **{ $count }**
leaderboard-podiums = { $count ->
    [one] { $count } podium
   *[other] { $count } podiums
}
explain-podiums = Tournois gagnés, puis places dans le top 3
tournament-left-by = { $name } a quitté le tournoi.
tournament-ask-call-off = Supprimer ce tournoi pour tout le monde ?
tournament-ask-end = Terminer le tournoi pour tout le monde ? Le classement actuel compte, et **tu prends la dernière place**. Pour laisser les autres continuer, appuie plutôt sur Partir.
tournament-ask-end-or-void = Arrêter le tournoi ? Tu peux le terminer sur le classement actuel, ou l'invalider pour que personne ne gagne.
tournament-ask-leave = Il ne resterait qu'une personne, et **elle prendrait la première place**. Partir quand même ?
button-call-off = Supprimer
button-end-now = Terminer
button-void = Invalider
tournament-ended-by = { $name } a écourté le tournoi.
tournament-voided-by = { $name } a annulé le tournoi : personne ne gagne.
refusal-may-not-stop-tournament = Pour arrêter ce tournoi, il faut l'avoir ouvert, ou avoir la permission Gérer les messages.
refusal-next-heat = Tu commences à la prochaine ronde.
refusal-nothing-left-to-play = Tu n'as plus rien à jouer : tu peux t'en aller et garder ton rang.
refusal-tournament-full = Ce tournoi est complet, avec { $count } joueurs.
refusal-tournament-running = Il y a déjà un tournoi dans ce salon.
refusal-tournament-needs-server = Un tournoi se joue dans un salon de serveur.
refusal-tournament-too-few = Il faut être deux pour un tournoi. Attends que quelqu'un te rejoigne.
command-tournament = Mêmes dés, jusqu'à 100 joueurs
option-tournament-game = Quel jeu (Cochon)
option-heats = Combien de rondes (3, ou 1 au Yacht)
