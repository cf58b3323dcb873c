example = Dare
example-rules = Throw as many dice as you dare. Any 1 scores nothing, and the highest total wins.
example-ask = How many dice will you throw, from 1 to 5?
# $count (Number)
example-dice = { $count ->
    [one] One die
   *[other] { $count } dice
}
# $points (Number)
example-best = Best throw: { $points }
example-unsolved = Nobody has solved Dare yet, so it has no review.
