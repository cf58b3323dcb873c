# Model-written, and not yet reviewed by a native speaker.

ask-name = Comment tu t'appelles ?
ask-pig = Que fais-tu ('q' pour quitter la partie, 'r' pour lancer, 'h' pour encaisser) ?
ask-roll = Que fais-tu ('r' pour lancer, 'q' pour quitter la partie) ?
ask-quispe = Que fais-tu ('1' pour relancer le premier, '2' le second, '3' pour garder, 'q' pour quitter la partie) ?
ask-another-round = Encore une manche ('1' pour continuer, '2' pour arrêter) ?
ask-poker = { $count ->
    [one] Encore { $count } relance (positions à relancer comme '1 3 4', 'k' pour garder, 'q' pour quitter la partie) ?
   *[other] Encore { $count } relances (positions à relancer comme '1 3 4', 'k' pour garder, 'q' pour quitter la partie) ?
}
ask-guess = Que proposes-tu (1 à 200, 'q' pour quitter la partie) ?
ask-joiners = Qui d'autre joue (un nom, 'computer', rien pour démarrer, 'q' pour quitter la partie) ?
ask-next = Et maintenant (une commande comme /pig ou /help, 'q' pour sortir) ?
ask-next-or = Et maintenant ({ $keys }, une commande comme /pig ou /help, 'q' pour sortir) ?
ask-next-or-die = Et maintenant (la position d'un dé à relancer, une commande comme /pig ou /help, 'q' pour sortir) ?
ask-answer = Quel coup (1 à { $count }, une commande comme /pig ou /help, 'q' pour sortir) ?
greeting = Salut, { $name }.
goodbye = À la prochaine.
leftover = La dernière partie est restée inachevée, elle se termine donc maintenant.
bad-handicap = { $option } invalide : il faut un entier positif. { $option } garde sa valeur habituelle.
file-saved = Enregistré sous { $file }
file-not-saved = Impossible d'enregistrer { $file } ici : { $error }
told-game = Partie { $id }
told-turn = C'est à { $name } de jouer...
told-round = Manche { $round }
told-scores = Score : { $scores }
told-you-rolled = Tu as obtenu : { $dice }
told-rolled = { $name } a obtenu : { $dice }
told-wins = { $name } gagne !
told-draw = Match nul : { $names }.
told-pig-total = Total du tour : { $total }
told-pig-bust = { $lost ->
    [0] Un 1 met fin au tour.
   *[other] Un 1 ! Le total du tour ({ $lost }) est perdu.
}
told-pig-two-ones = { $lost ->
    [0] Deux 1 mettent fin au tour.
   *[other] Deux 1 ! Les { $lost } points sont perdus.
}
told-pig-you-held = Tu as encaissé **{ $points }**.
told-pig-held = { $name } a encaissé **{ $points }**.
told-quispe-you-rolled = Tu as obtenu : { $dice }, soit **{ $points }**.
told-quispe-rolled = { $name } a obtenu : { $dice }, soit **{ $points }**.
told-quispe-you-rerolled = Tu as relancé un dé : { $dice }, soit **{ $points }**.
told-quispe-rerolled = { $name } a relancé un dé : { $dice }, soit **{ $points }**.
told-quispe-you-kept = Tu as gardé : { $dice }, soit **{ $points }**.
told-quispe-kept = { $name } a gardé : { $dice }, soit **{ $points }**.
told-you-rerolled = { $count ->
    [one] Tu as relancé { $count } dé : { $dice }
   *[other] Tu as relancé { $count } dés : { $dice }
}
told-rerolled = { $count ->
    [one] { $name } a relancé { $count } dé : { $dice }
   *[other] { $name } a relancé { $count } dés : { $dice }
}
told-poker-you-scored = Tu as marqué **{ $points }**.
told-poker-scored = { $name } a marqué **{ $points }**.
told-race-box = Cette case rapporte **{ $points }**.
told-race-end = Le drapeau est atteint.
told-guessed = { $name } a proposé **{ $guess }**.
told-guess-out-of-range = Ta proposition est hors limites. Choisis un nombre entre 1 et 200.
told-guess-miss = Ce n'est pas le bon nombre.
told-guess-higher = Ce n'est pas le bon nombre. C'est plus.
told-guess-lower = Ce n'est pas le bon nombre. C'est moins.
told-guess-correct = Bravo ! Tu as trouvé !
told-guess-range = Le nombre est entre **{ $low }** et **{ $high }**.
told-guess-tries = { $count ->
    [one] Tu as trouvé en { $count } essai.
   *[other] Tu as trouvé en { $count } essais.
}
did-you-mean = Cette commande n'existe pas. Tu voulais dire { $command } ?
help-at-prompt = À chaque question, tu peux aussi taper une commande, comme /board ou /stats, ou 'help'.
hint-keys = Pour le meilleur coup, tape '{ $keys }'.
hint-at-prompt = Quand tu as un choix à faire, 'hint' montre le meilleur coup.
