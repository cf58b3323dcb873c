## /review. It opens with its accuracy, in a heading of about 32 characters.

# $id (Text)
review-subtitle = review of #{ $id }
# $accuracy (Text)
review-perfect = 🎯 Perfect: { $accuracy } accuracy
# $accuracy (Text)
review-excellent = 🎯 Excellent: { $accuracy } accuracy
# $accuracy (Text)
review-good = 🎯 Well played: { $accuracy } accuracy
# $accuracy (Text)
review-fair = 🎯 Not bad: { $accuracy } accuracy
# $accuracy (Text)
review-rough = 🎯 Room to grow: { $accuracy } accuracy
review-nothing-at-stake = 🎯 No moves to grade
review-perfect-until-late = 🎯 Perfect until the last moves
review-room-to-grow = 🎯 Room to grow
# In Yacht it opens with the points given away, against perfect play.
review-gave-nothing = 🎯 Perfect: no points given away
# $points (Number)
review-cost-excellent = 🎯 Excellent: { $points } pts given away
# $points (Number)
review-cost-good = 🎯 Good: { $points } pts given away
# $points (Number)
review-cost-fair = 🎯 Not bad: { $points } pts given away
# $points (Number)
review-gave-away = 🎯 { $points } pts given away

# $name (Text)
review-won = { $name } won
# $name (Text)
review-lost = { $name } lost
# $name (Text)
review-drew = { $name } drew
# $name (Text), $points (Number)
review-scored = { $name } scored { $points }
review-no-mistakes = No mistakes!
# None was large enough to show, but together they cost some accuracy.
review-tiny-errors = No real mistakes
# A slip is the smallest of the three, and a blunder the worst.
# $count (Number)
review-slips = { $count ->
    [one] { $count } slip
   *[other] { $count } slips
}
# $count (Number)
review-mistakes = { $count ->
    [one] { $count } mistake
   *[other] { $count } mistakes
}
# $count (Number)
review-blunders = { $count ->
    [one] { $count } blunder
   *[other] { $count } blunders
}
# The amount is such as "−12 pts".
# $amount (Text)
review-your-luck = 🎲 Luck: { $amount }
# $name (Text), $accuracy (Text)
review-rival = { $name } played with { $accuracy } accuracy
# $points (Text)
review-perfect-mean = Perfect play averages { $points } pts
review-forfeit = The game ended by forfeit.
review-closed = The game was closed before its end.
# Above the chart.
# $name (Text)
chart-chance-of = Chance to win, move by move: { $name }
# $names (Text)
chart-points-of = Total points: { $names }
# $count (Number)
review-moves = { $count ->
    [one] The game took { $count } move.
   *[other] The game took { $count } moves.
}

## A costly move.

severity-slip = Slip
severity-mistake = Mistake
severity-blunder = Blunder
# For someone else's move. The choice is a move's label.
# $name (Text), $choice (Text)
review-chose = { $name } chose “{ $choice }”.
# It begins with one of the clauses below, such as "Holding was better".
# $better (Text), $best (Text), $made (Text)
review-better-chance = { $better }: **{ $best }** to win, not { $made }.
# The figures are the final score to expect.
# $better (Text), $best (Text), $made (Text)
review-better-points = { $better }: **{ $best }** pts on average, not { $made }.
# $points (Number)
standing-ahead = { $points ->
    [one] { $points } pt ahead
   *[other] { $points } pts ahead
}
# $points (Number)
standing-behind = { $points ->
    [one] { $points } pt behind
   *[other] { $points } pts behind
}
standing-level = scores level

## Why the best move beats another. Each chance is such as "31%". The reader may be an onlooker.

# $points (Number), $best (Text), $other (Text)
why-to-win = It takes { $points } pts to win. The best move gets there { $best } of the time, not { $other }.
# $points (Number), $best (Text), $other (Text)
why-to-draw = It takes { $points } pts to draw level. The best move gets that or more { $best } of the time, not { $other }.
# $points (Number), $best (Text), $other (Text)
why-reaches = The best move scores { $points } pts or more { $best } of the time, not { $other }.
# $points (Number), $chance (Text)
why-at-risk = The reroll risks a sure { $points } pts, and ends with less { $chance } of the time.

## Pig's moves. $total is the turn total.

# $score (Number), $rival (Number), $total (Number)
pig-behind = behind { $score }–{ $rival }, with { $total } at risk
# $score (Number), $rival (Number), $total (Number)
pig-ahead = ahead { $score }–{ $rival }, with { $total } at risk
# $score (Number), $total (Number)
pig-level = level at { $score }, with { $total } at risk
# $score (Number), $total (Number)
pig-alone = { $score } pts banked, with { $total } at risk
pig-played-roll = You rolled.
pig-played-hold = You held.
pig-better-roll = Rolling was better
pig-better-hold = Holding was better
# $chance (Text)
pig-why-hold-wins = Holding wins at once, and a roll goes bust { $chance } of the time.
# $lead (Number), $chance (Text)
pig-why-hold-lead = Holding secures a { $lead }-point lead, and a roll goes bust { $chance } of the time.
# $points (Number), $chance (Text)
pig-why-hold = A roll loses those { $points } pts { $chance } of the time, which outweighs what it adds.
# $points (Number), $chance (Text), $banked (Number)
pig-why-hold-banked = A roll loses those { $points } pts { $chance } of the time, and two 1s take the banked { $banked } too.
# $points (Number), $chance (Text)
pig-why-roll-on = A roll adds to those { $points } pts { $chance } of the time, which outweighs the risk.
# $needed (Number), $chance (Text)
pig-why-roll-near = The win is only { $needed } more away, and a roll is safe { $chance } of the time.
# $needed (Number), $chance (Text)
pig-why-roll-closer = Holding leaves { $needed } pts to go, more than one turn usually makes. A roll gets closer { $chance } of the time.
# $needed (Number), $rival (Number)
pig-why-roll-race = Holding leaves { $needed } pts to go, while the opponent needs { $rival } and rolls next.

## Quispe's moves.

# $dice (Dice), $rival (Dice)
quispe-against = { $dice }, against the opponent's { $rival }
quispe-reroll-first = Reroll the first die
quispe-reroll-second = Reroll the second die
quispe-keep-both = Keep both
quispe-played-first = You rerolled the first die.
quispe-played-second = You rerolled the second die.
quispe-played-keep = You kept both.
quispe-better-first = Rerolling the first die was better
quispe-better-second = Rerolling the second die was better
quispe-better-keep = Keeping both was better

## Moves with five dice.

poker-keep-all = Keep all five
poker-played-keep = You kept all five.
poker-better-keep = Keeping all five was better
hold-label-none = Reroll all five
hold-played-none = You rerolled all five.
hold-better-none = Rerolling all five was better
# $held (Dice), $thrown (Dice)
hold-label = Hold { $held }, reroll { $thrown }
# $held (Dice)
hold-played = You held { $held }.
# $held (Dice)
hold-better = Holding only { $held } was better

## Details. Each $amount shows its sign and its unit.

# $opening (Text), $result (Text)
review-chance-went = Chance to win: from { $opening } to **{ $result }**
# $opening (Text), $result (Text)
review-points-went = Scored **{ $result }** pts; perfect play averages { $opening }
# $amount (Text)
review-luck = luck { $amount }
# $amount (Text)
review-cost = own moves { $amount }
# $amount (Text)
review-ungraded = ungraded moves { $amount }
# $amount (Text)
review-gifts = opponent's moves { $amount }
# $amount (Text)
review-clock = missed turns { $amount }
# $amount (Text)
review-leaving = leaving { $amount }
review-explained = Luck is what the dice gave or took. Moves are compared with perfect play.
review-late-moves = Accuracy leaves out the last moves, where winning matters more than points.

## A position as a question, in Try again.

question-chance = Which move wins most often?
question-points = Which move scores most, on average?
verdict-right = That's the best move!
verdict-wrong = There's a better move
# $choice (Text), $points (Text)
verdict-points = { $choice }: **{ $points }** pts
# $number (Number), $count (Number)
retry-progress = position { $number } of { $count }
retry-done = That was the last one.

## A hint, in practice.

# $choice (Text)
hint-best = 💡 Best: { $choice }
# $choice (Text), $chance (Text)
hint-chance = { $choice }: **{ $chance }** to win
# $choice (Text), $points (Text)
hint-points = { $choice }: **{ $points }** pts expected
# Reviews show it too, so the reader may be an onlooker.
hint-if-chased = These chances assume that everyone still to move plays only to catch up.
hint-seals-the-win = These are the chances of making the win certain in this turn.
hint-no-sure-losses = Moves that are sure to lose are left out.
