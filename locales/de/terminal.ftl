# Model-written, and not yet reviewed by a native speaker.

ask-name = Wie heißt du?
ask-pig = Was willst du tun ('q' Spiel verlassen, 'r' würfeln, 'h' sichern)?
ask-roll = Was willst du tun ('r' würfeln, 'q' Spiel verlassen)?
ask-quispe = Was willst du tun ('1' ersten neu werfen, '2' zweiten neu werfen, '3' halten, 'q' Spiel verlassen)?
ask-another-round = Noch eine Runde ('1' weiter, '2' aufhören)?
ask-poker = { $count ->
    [one] Noch { $count } Neuwurf (Positionen wie '1 3 4' neu werfen, 'k' werten, 'q' Spiel verlassen)?
   *[other] Noch { $count } Neuwürfe (Positionen wie '1 3 4' neu werfen, 'k' werten, 'q' Spiel verlassen)?
}
ask-guess = Welche Zahl rätst du (1 bis 200, 'q' Spiel verlassen)?
ask-joiners = Wer spielt noch mit (ein Name, 'computer', zum Starten leer lassen, 'q' Spiel verlassen)?
ask-next = Was nun (ein Befehl wie /pig oder /help, 'q' zum Beenden)?
ask-next-or = Was nun ({ $keys }, ein Befehl wie /pig oder /help, 'q' zum Beenden)?
ask-next-or-die = Was nun (die Position eines Würfels zum Neuwerfen, ein Befehl wie /pig oder /help, 'q' zum Beenden)?
ask-answer = Welcher Zug (1 bis { $count }, ein Befehl wie /pig oder /help, 'q' zum Beenden)?
greeting = Hallo, { $name }.
goodbye = Bis zum nächsten Mal.
leftover = Das letzte Spiel blieb unvollendet und endet deshalb jetzt.
bad-handicap = { $option } ist ungültig, es muss eine positive ganze Zahl sein. Für { $option } gilt der übliche Wert.
file-saved = Gespeichert als { $file }
file-not-saved = { $file } ließ sich hier nicht speichern: { $error }
told-game = Spiel { $id }
told-turn = Jetzt ist { $name } dran...
told-round = Runde { $round }
told-scores = Stand: { $scores }
told-you-rolled = Du würfelst: { $dice }
told-rolled = { $name } würfelt: { $dice }
told-wins = { $name } gewinnt!
told-draw = Unentschieden: { $names }.
told-pig-total = Zugsumme: { $total }
told-pig-bust = { $lost ->
    [0] Eine 1 beendet den Zug.
   *[other] Eine 1! Die Zugsumme von { $lost } ist weg.
}
told-pig-two-ones = { $lost ->
    [0] Zwei Einsen beenden den Zug.
   *[other] Zwei Einsen! Alle { $lost } Punkte sind weg.
}
told-pig-you-held = Du sicherst **{ $points }**.
told-pig-held = { $name } sichert **{ $points }**.
told-quispe-you-rolled = Du würfelst: { $dice }, macht **{ $points }**.
told-quispe-rolled = { $name } würfelt: { $dice }, macht **{ $points }**.
told-quispe-you-rerolled = Du wirfst einen Würfel neu: { $dice }, macht **{ $points }**.
told-quispe-rerolled = { $name } wirft einen Würfel neu: { $dice }, macht **{ $points }**.
told-quispe-you-kept = Du hältst: { $dice }, macht **{ $points }**.
told-quispe-kept = { $name } hält: { $dice }, macht **{ $points }**.
told-you-rerolled = Du wirfst { $count } Würfel neu: { $dice }
told-rerolled = { $name } wirft { $count } Würfel neu: { $dice }
told-poker-you-scored = Du holst **{ $points }**.
told-poker-scored = { $name } holt **{ $points }**.
told-race-box = Dieses Feld bringt **{ $points }**.
told-race-end = Damit ist die Flagge erreicht.
told-guessed = { $name } rät **{ $guess }**.
told-guess-out-of-range = Deine Zahl liegt nicht im Bereich. Wähl eine von 1 bis 200.
told-guess-miss = Das ist nicht die Zahl.
told-guess-higher = Daneben. Die Zahl ist größer.
told-guess-lower = Daneben. Die Zahl ist kleiner.
told-guess-correct = Glückwunsch! Richtig geraten!
told-guess-range = Die Zahl liegt im Bereich **{ $low }** bis **{ $high }**.
told-guess-tries = { $count ->
    [one] Du hast { $count } Versuch gebraucht.
   *[other] Du hast { $count } Versuche gebraucht.
}
did-you-mean = Diesen Befehl gibt es nicht. Meintest du { $command }?
help-at-prompt = Bei jeder Frage kannst du auch einen Befehl wie /board oder /stats eingeben, oder 'help'.
hint-keys = Für den besten Zug tippe '{ $keys }'.
hint-at-prompt = Wenn du die Wahl hast, zeigt dir 'hint' den besten Zug.
