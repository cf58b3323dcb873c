# Model-written, and not yet reviewed by a native speaker.

list-separator = ,{" "}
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
percent = { $number }{"\u00A0"}%
and-more = et { $count } de plus
computer = Ordi
computer-numbered = Ordi { $number }
former-player = une personne anonyme
nameless = Anonyme
button-roll = Lancer
button-hold = Stop
button-reroll = Lancer
button-keep = Garder
button-continue = Continuer
button-stop = Arrêter
button-guess = Deviner
button-rules = Aide
button-quit = Quitter
button-hint = Conseil
button-forfeit = Abandonner
button-play-on = Continuer
button-join = Rejoindre
button-leave = Partir
button-start = Démarrer
button-add-computer = + Ordi
button-accept = Accepter
button-decline = Refuser
button-rematch = Revanche
button-review = Analyse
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
