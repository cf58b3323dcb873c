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
why-to-draw = It takes { $points } pts to draw. The best move gets there { $best } of the time, not { $other }.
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
quispe-played-first = You rerolled the first die.
quispe-played-second = You rerolled the second die.
quispe-played-keep = You kept both.
quispe-better-first = Rerolling the first die was better
quispe-better-second = Rerolling the second die was better
quispe-better-keep = Keeping both was better
poker-played-keep = You kept all five.
poker-better-keep = Keeping all five was better
hold-played-none = You rerolled all five.
hold-better-none = Rerolling all five was better
# $held (Dice), $thrown (Dice)
hold-label = Hold { $held }, reroll { $thrown }
# $held (Dice)
hold-played = You held { $held }.
# $held (Dice)
hold-better = Holding only { $held } was better
# Reviews show it too, so the reader may be an onlooker.
hint-if-chased = These chances assume that everyone still to move plays only to catch up.
hint-seals-the-win = These are the chances of making the win certain in this turn.
