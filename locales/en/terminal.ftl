## The terminal. The keys in quotes are the same in every language.

ask-name = What is your name?
ask-pig = What do you want to do ('q' to quit game, 'r' to roll, 'h' to hold)?
ask-roll = What do you want to do ('r' to roll, 'q' to quit game)?
ask-quispe = What do you want to do ('1' to reroll first, '2' to reroll second, '3' to keep, 'q' to quit game)?
ask-another-round = Another round ('1' to continue, '2' to stop)?
ask-poker = { $count ->
    [one] { $count } reroll left (positions such as '1 3 4' to reroll, 'k' to keep, 'q' to quit game)?
   *[other] { $count } rerolls left (positions such as '1 3 4' to reroll, 'k' to keep, 'q' to quit game)?
}
ask-guess = What is your guess (1 to 200, 'q' to quit game)?
ask-joiners = Who else plays (a name, 'computer', nothing to start, 'q' to quit game)?
ask-next = What next (a command such as /pig or /help, 'q' to leave)?
ask-next-or = What next ({ $keys }, a command such as /pig or /help, 'q' to leave)?
ask-next-or-die = What next (a die's position to reroll it, a command such as /pig or /help, 'q' to leave)?
greeting = Hi, { $name }.
goodbye = See you again.
leftover = The last game was left unfinished, so it ends now.
bad-handicap = Invalid { $option }. Must be positive integer. The usual { $option } applies.
file-saved = Saved as { $text }
file-not-saved = { $name } could not be saved here: { $text }

## A game, event by event.

told-game = Game { $id }
told-turn = It is now { $name }'s turn...
told-round = Round { $round }
told-scores = Score: { $text }
told-you-rolled = You have rolled: { $dice }
told-rolled = { $name } rolled: { $dice }
told-wins = { $name } wins!
told-draw = It is a draw: { $names }.
told-ratings = Rating: { $text }
told-pig-total = Turn total: { $total }
told-pig-bust = { $lost ->
    [0] A 1 ends the turn.
   *[other] A 1! The turn total of { $lost } is lost.
}
told-pig-wiped = { $lost ->
    [0] Two 1s end the turn.
   *[other] Two 1s! The whole score of { $lost } is lost.
}
told-pig-you-held = You held and banked **{ $points }**.
told-pig-held = { $name } held and banked **{ $points }**.
told-quispe-you-rolled = You have rolled: { $dice } for **{ $points }**.
told-quispe-rolled = { $name } rolled: { $dice } for **{ $points }**.
told-quispe-you-rerolled = You rerolled a die: { $dice } for **{ $points }**.
told-quispe-rerolled = { $name } rerolled a die: { $dice } for **{ $points }**.
told-quispe-you-kept = You kept: { $dice } for **{ $points }**.
told-quispe-kept = { $name } kept: { $dice } for **{ $points }**.
told-poker-you-rerolled = { $count ->
    [one] You rerolled { $count } die: { $dice }
   *[other] You rerolled { $count } dice: { $dice }
}
told-poker-rerolled = { $count ->
    [one] { $name } rerolled { $count } die: { $dice }
   *[other] { $name } rerolled { $count } dice: { $dice }
}
told-poker-you-scored = You scored **{ $points }**.
told-poker-scored = { $name } scored **{ $points }**.
told-race-box = That box gives **{ $points }**.
told-race-end = That reaches the flag.

## Guesses. Discord shows these too, in answer to a guess typed as a command.

told-guessed = { $name } guessed **{ $text }**.
told-guess-out-of-range = Your guess is out of range. Pick a number between 1 and 200.
told-guess-miss = That is not the number.
told-guess-higher = That is not the number. Go higher.
told-guess-lower = That is not the number. Go lower.
told-guess-correct = Congratulations! Your guess was correct!
told-guess-range = The number is from **{ $low }** to **{ $high }**.
told-guess-tries = { $count ->
    [one] You guessed it in { $count } try.
   *[other] You guessed it in { $count } tries.
}

## Help at a prompt.

did-you-mean = There is no such command. Did you mean { $command }?
help-at-prompt = At any prompt you can also type a command, such as /board or /stats, or 'help'.
hint-keys = For the best move, type '{ $keys }'.
hint-at-prompt = When you have a choice to make, 'hint' weighs it.
