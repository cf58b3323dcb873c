## The terminal. The keys in quotes are the same in every language.

ask-name = What is your name?
ask-pig = What do you want to do ('q' to quit game, 'r' to roll, 'h' to hold)?
ask-roll = What do you want to do ('r' to roll, 'q' to quit game)?
ask-quispe = What do you want to do ('1' to reroll first, '2' to reroll second, '3' to keep, 'q' to quit game)?
ask-another-round = Another round ('1' to continue, '2' to stop)?
# $count (Number)
ask-poker = { $count ->
    [one] { $count } reroll left (positions such as '1 3 4' to reroll, 'k' to keep, 'q' to quit game)?
   *[other] { $count } rerolls left (positions such as '1 3 4' to reroll, 'k' to keep, 'q' to quit game)?
}
ask-guess = What is your guess (1 to 200, 'q' to quit game)?
ask-joiners = Who else plays (a name, 'computer', nothing to start, 'q' to quit game)?
ask-next = What next (a command such as /pig or /help, 'q' to leave)?
# $keys (Text)
ask-next-or = What next ({ $keys }, a command such as /pig or /help, 'q' to leave)?
ask-next-or-die = What next (a die's position to reroll it, a command such as /pig or /help, 'q' to leave)?
# $count (Number)
ask-answer = Which move (1 to { $count }, a command such as /pig or /help, 'q' to leave)?
# $name (Text)
greeting = Hi, { $name }.
goodbye = See you again.
leftover = The last game was left unfinished, so it ends now.
# $option (Text)
bad-handicap = Invalid { $option }. Must be positive integer. The usual { $option } applies.
# $file (Text)
file-saved = Saved as { $file }
# $file (Text), $error (Text)
file-not-saved = { $file } could not be saved here: { $error }

## A game, event by event.

# $id (Text)
told-game = Game { $id }
# $name (Text)
told-turn = It is now { $name }'s turn...
# $round (Number)
told-round = Round { $round }
# $scores (Text)
told-scores = Score: { $scores }
# $dice (Dice)
told-you-rolled = You have rolled: { $dice }
# $name (Text), $dice (Dice)
told-rolled = { $name } rolled: { $dice }
# $name (Text)
told-wins = { $name } wins!
# $names (Text)
told-draw = It is a draw: { $names }.
# $total (Number)
told-pig-total = Turn total: { $total }
# $lost (Number)
told-pig-bust = { $lost ->
    [0] A 1 ends the turn.
   *[other] A 1! The turn total of { $lost } is lost.
}
# $lost (Number)
told-pig-two-ones = { $lost ->
    [0] Two 1s end the turn.
   *[other] Two 1s! All { $lost } points are lost.
}
# $points (Number)
told-pig-you-held = You held and banked **{ $points }**.
# $name (Text), $points (Number)
told-pig-held = { $name } held and banked **{ $points }**.
# $dice (Dice), $points (Number)
told-quispe-you-rolled = You have rolled: { $dice } for **{ $points }**.
# $name (Text), $dice (Dice), $points (Number)
told-quispe-rolled = { $name } rolled: { $dice } for **{ $points }**.
# $dice (Dice), $points (Number)
told-quispe-you-rerolled = You rerolled a die: { $dice } for **{ $points }**.
# $name (Text), $dice (Dice), $points (Number)
told-quispe-rerolled = { $name } rerolled a die: { $dice } for **{ $points }**.
# $dice (Dice), $points (Number)
told-quispe-you-kept = You kept: { $dice } for **{ $points }**.
# $name (Text), $dice (Dice), $points (Number)
told-quispe-kept = { $name } kept: { $dice } for **{ $points }**.
# $count (Number), $dice (Dice)
told-you-rerolled = { $count ->
    [one] You rerolled { $count } die: { $dice }
   *[other] You rerolled { $count } dice: { $dice }
}
# $count (Number), $name (Text), $dice (Dice)
told-rerolled = { $count ->
    [one] { $name } rerolled { $count } die: { $dice }
   *[other] { $name } rerolled { $count } dice: { $dice }
}
# $points (Number)
told-poker-you-scored = You scored **{ $points }**.
# $name (Text), $points (Number)
told-poker-scored = { $name } scored **{ $points }**.
# $points (Number)
told-race-box = That box gives **{ $points }**.
told-race-end = That reaches the flag.

## Guesses. Discord shows these too, in answer to a guess typed as a command.

# $name (Text), $guess (Text)
told-guessed = { $name } guessed **{ $guess }**.
told-guess-out-of-range = Your guess is out of range. Pick a number between 1 and 200.
told-guess-miss = That is not the number.
told-guess-higher = That is not the number. Go higher.
told-guess-lower = That is not the number. Go lower.
told-guess-correct = Congratulations! Your guess was correct!
# $low (Number), $high (Number)
told-guess-range = The number is from **{ $low }** to **{ $high }**.
# $count (Number)
told-guess-tries = { $count ->
    [one] You guessed it in { $count } try.
   *[other] You guessed it in { $count } tries.
}

## Help at a prompt.

# $command (Text)
did-you-mean = There's no such command. Did you mean { $command }?
help-at-prompt = At any prompt you can also type a command, such as /board or /stats, or 'help'.
# $keys (Text)
hint-keys = For the best move, type '{ $keys }'.
hint-at-prompt = When you have a choice to make, 'hint' shows the best move.
