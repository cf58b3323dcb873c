## A puzzle: a position, a few moves, and one that is best.

# The two players of a puzzle, as their names on its board.
puzzle-you = You
puzzle-rival = Rival
button-next-puzzle = Next
puzzle-you-first = Your rival plays after you this round.
puzzle-you-last = Your rival has played this round.
puzzle-points-to-come = Points still to come on this sheet, on average
# In the terminal. The word in quotes is the label of the Rules button.
puzzle-type-a-number = Type an answer's number, or 'rules' for the game's rules.
puzzle-after-game = Finish this game first, or type 'q' to quit it.
# $solved (Number), $count (Number)
puzzle-tally = Right so far: { $solved } of { $count }
# $count (Number)
puzzle-run = { $count } in a row
puzzle-gone = That puzzle has made way for newer ones.
# $share (Text), $count (Number)
stats-puzzles = 🧩 **Puzzles** · { $share } right · best run { $count }

command-puzzle = Find the best move
option-puzzle-game = Which game (any)
