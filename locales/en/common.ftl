## How this language writes lists.

list-separator = ,{" "}
# Between two sentences on one line.
sentence-separator = {" "}
# Between the throws of one turn.
throw-separator = {"\u2009·\u2009"}

# $count (Number)
seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}
# $count (Number)
minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
# $count (Number)
hours = { $count ->
    [one] { $count } hour
   *[other] { $count } hours
}
# $count (Number)
rounds = { $count ->
    [one] { $count } round
   *[other] { $count } rounds
}
# $count (Number)
tries = { $count ->
    [one] { $count } try
   *[other] { $count } tries
}
# $count (Number)
games = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
# $count (Number)
points = { $count ->
    [one] { $count } pt
   *[other] { $count } pts
}
# $number (Number)
percent = { $number }%
# A change in the chance of winning. In these three, $number shows its sign.
# $number (Text)
percent-change = { $number }%
# $number (Text)
chance-change = { $number }% of a win
# $number (Text)
points-change = { $number } pts
# $accuracy (Text)
accuracy = { $accuracy } accuracy
# $rating (Number)
rating = rating { $rating }
# $rating (Number), $change (Text)
rating-change = rating { $rating } ({ $change })
# After some names. It always counts people.
# $count (Number)
and-more = and { $count } more

## Who sits in a seat.

# It stands wherever a name does, so it must need no article.
computer = Computer
# $number (Number)
computer-numbered = Computer { $number }
# Someone who deleted their data.
former-player = a former player
# Someone whose name shows as blank.
nameless = Player

## Buttons. Up to four share a row on a phone, so these must be short.

button-roll = Roll
button-hold = Hold
# Beside a die, which is thrown again. It must differ from button-roll.
button-reroll = Reroll
# Throws the dice that are not held. It must differ from button-roll.
button-reroll-rest = Reroll
button-keep = Keep
# Scores all five dice as they are. It must not read as "hold these".
button-keep-all = Keep all
button-continue = Continue
# Ends open-ended Quispe, and also a tournament for everyone.
button-stop = Stop
button-guess = Guess
button-rules = Rules
button-quit = Quit
button-hint = Hint
# Shows every player's score sheet.
button-sheet = Sheet
button-forfeit = Forfeit
button-play-on = Play on
button-join = Join
button-leave = Leave
button-start = Start
button-add-computer = Add Computer
button-accept = Accept
button-decline = Decline
button-rematch = Rematch
button-review = Review
# Replays the positions in which a player went wrong.
button-try-again = Try again
button-verify = Verify
button-details = Details
button-previous = Previous
button-next = Next
button-cancel = Cancel
button-erase = Delete my data
button-remove = Remove
button-reset = Reset

dicehall = Dicehall
button-friends = Play with friends
button-own-game = Start my own game
# $id (Text)
button-join-game = Join #{ $id }

# This language's name, in this language.
language-name = English
