# Model-written, and not yet reviewed by a native speaker.

list-separator = ,{" "}
sentence-separator = {" "}
throw-separator = {"\u2009·\u2009"}
seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
}
minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
hours = { $count ->
    [one] { $count } heure
   *[other] { $count } heures
}
rounds = { $count ->
    [one] { $count } manche
   *[other] { $count } manches
}
tries = { $count ->
    [one] { $count } essai
   *[other] { $count } essais
}
games = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
points = { $count ->
    [one] { $count } pt
   *[other] { $count } pts
}
percent = { $number }{"\u00A0"}%
percent-change = { $number }{"\u00A0"}%
chance-change = { $number }{"\u00A0"}% d'une victoire
points-change = { $number } pts
accuracy = { $accuracy } de précision
rating = cote { $rating }
rating-change = cote { $rating } ({ $change })
and-more = { $count ->
    [one] et { $count } autre
   *[other] et { $count } autres
}
computer = CPU
computer-numbered = CPU { $number }
former-player = une personne anonyme
nameless = Anonyme
button-roll = Lancer
button-hold = Banque
button-reroll = Relancer
button-reroll-rest = Relancer
button-keep = Garder
button-keep-all = Stop
button-continue = Continuer
button-stop = Arrêter
button-guess = Deviner
button-rules = Règles
button-quit = Sortir
button-hint = Conseil
button-sheet = Fiche
button-forfeit = Abandonner
button-play-on = Continuer
button-join = Rejoindre
button-leave = Partir
button-start = Démarrer
button-add-computer = + CPU
button-accept = Accepter
button-decline = Refuser
button-rematch = Revanche
button-review = Analyse
button-try-again = Réessayer
button-verify = Vérifier
button-details = Détails
button-previous = Précédent
button-next = Suivant
button-cancel = Annuler
button-erase = Supprimer mes données
button-remove = Retirer
button-reset = Remettre à zéro
dicehall = Dicehall
button-friends = Jouer entre amis
button-own-game = Lancer ma partie
button-join-game = Rejoindre #{ $id }
language-name = Français
