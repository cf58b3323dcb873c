# Model-written, and not yet reviewed by a native speaker.

ask-name = Come ti chiami?
ask-pig = Cosa vuoi fare ('q' per lasciare la partita, 'r' per tirare, 'h' per incassare)?
ask-roll = Cosa vuoi fare ('r' per tirare, 'q' per lasciare la partita)?
ask-quispe = Cosa vuoi fare ('1' per cambiare il primo, '2' per cambiare il secondo, '3' per tenere, 'q' per lasciare la partita)?
ask-another-round = Un altro round ('1' per continuare, '2' per smettere)?
ask-poker = { $count ->
    [one] Resta { $count } cambio (posizioni come '1 3 4' per cambiare, 'k' per segnare, 'q' per lasciare la partita)?
   *[other] Restano { $count } cambi (posizioni come '1 3 4' per cambiare, 'k' per segnare, 'q' per lasciare la partita)?
}
ask-guess = Che numero provi (da 1 a 200, 'q' per lasciare la partita)?
ask-joiners = Chi altro gioca (un nome, 'computer', niente per iniziare, 'q' per lasciare la partita)?
ask-next = E ora (un comando come /pig o /help, 'q' per uscire)?
ask-next-or = E ora ({ $keys }, un comando come /pig o /help, 'q' per uscire)?
ask-next-or-die = E ora (la posizione di un dado per cambiarlo, un comando come /pig o /help, 'q' per uscire)?
ask-answer = Quale mossa (da 1 a { $count }, un comando come /pig o /help, 'q' per uscire)?
greeting = Ciao, { $name }.
goodbye = Alla prossima.
leftover = L'ultima partita è rimasta a metà, quindi finisce ora.
bad-handicap = Valore di { $option } non valido. Deve essere un intero positivo. Si usa il solito valore di { $option }.
file-saved = Salvato come { $file }
file-not-saved = Impossibile salvare { $file } qui: { $error }
told-game = Partita { $id }
told-turn = Ora tocca a { $name }...
told-round = Round { $round }
told-scores = Punteggio: { $scores }
told-you-rolled = Hai tirato: { $dice }
told-rolled = { $name } ha tirato: { $dice }
told-wins = Vince { $name }!
told-draw = Pareggio: { $names }.
told-pig-total = Totale del turno: { $total }
told-pig-bust = { $lost ->
    [0] Un 1 chiude il turno.
   *[other] Un 1! Perso il totale del turno: { $lost }.
}
told-pig-two-ones = { $lost ->
    [0] Due 1 chiudono il turno.
   *[other] Due 1! Persi tutti i punti: { $lost }.
}
told-pig-you-held = Hai incassato **{ $points }**.
told-pig-held = { $name } ha incassato **{ $points }**.
told-quispe-you-rolled = Hai tirato: { $dice }, che vale **{ $points }**.
told-quispe-rolled = { $name } ha tirato: { $dice }, che vale **{ $points }**.
told-quispe-you-rerolled = Hai cambiato un dado: { $dice }, che vale **{ $points }**.
told-quispe-rerolled = { $name } ha cambiato un dado: { $dice }, che vale **{ $points }**.
told-quispe-you-kept = Hai tenuto: { $dice }, che vale **{ $points }**.
told-quispe-kept = { $name } ha tenuto: { $dice }, che vale **{ $points }**.
told-you-rerolled = { $count ->
    [one] Hai cambiato { $count } dado: { $dice }
   *[other] Hai cambiato { $count } dadi: { $dice }
}
told-rerolled = { $count ->
    [one] { $name } ha cambiato { $count } dado: { $dice }
   *[other] { $name } ha cambiato { $count } dadi: { $dice }
}
told-poker-you-scored = Hai fatto **{ $points }**.
told-poker-scored = { $name } ha fatto **{ $points }**.
told-race-box = Quella casella dà **{ $points }**.
told-race-end = Bandiera raggiunta.
told-guessed = { $name } ha provato **{ $guess }**.
told-guess-out-of-range = Il tuo numero è fuori intervallo. Scegline uno tra 1 e 200.
told-guess-miss = Non è questo il numero.
told-guess-higher = Non è questo il numero. Più alto.
told-guess-lower = Non è questo il numero. Più basso.
told-guess-correct = Complimenti! Hai indovinato!
told-guess-range = Il numero è tra **{ $low }** e **{ $high }**.
told-guess-tries = { $count ->
    [one] Hai indovinato in { $count } tentativo.
   *[other] Hai indovinato in { $count } tentativi.
}
did-you-mean = Questo comando non esiste. Intendevi { $command }?
help-at-prompt = In ogni momento puoi anche scrivere un comando, come /board o /stats, oppure 'help'.
hint-keys = Per la mossa migliore, scrivi '{ $keys }'.
hint-at-prompt = Quando devi scegliere, 'hint' mostra la mossa migliore.
