## Pig. $count is the number of dice, 1 or 2. A summary should fit a line of /help: about 30 characters.

pig = Pig
pig-summary = Roll on, or bank before a 1
-pig-turn =
    • On your turn, roll two dice as often as you dare. Their sum joins your turn total.
    • **One 1** loses the turn total. **Two 1s** lose your whole score too. Either ends your turn.
pig-rules =
    { -pig-turn }
    • **Hold** to bank the turn total. The first to bank the target wins.
    • In one-die Pig you roll a single die, and a 1 loses only the turn total.
# $count (Number), $target (Number)
pig-terms = { $count ->
    [1] First to { $target }, one die
   *[other] First to { $target }, two dice
}
# $count (Number), $target (Number)
pig-subtitle = { $count ->
    [1] one die, first to { $target }
   *[other] first to { $target }
}
# $count (Number)
pig-tip = { $count ->
    [1] Hold to bank, before a 1 loses the turn.
   *[other] A 1 loses the turn. Two 1s lose it all.
}
# $lost (Number), $dice (Dice)
pig-bust = { $lost ->
    [0] { $dice } Bust!
   *[other] { $dice } Bust! −{ $lost }
}
# $lost (Number), $dice (Dice)
pig-wiped = { $lost ->
    [0] { $dice } Bust!
   *[other] { $dice } All lost! −{ $lost }
}
# $points (Number)
pig-banked = 💰 Banked { $points }
pig-passed = Turn skipped
# $points (Number)
pig-hold-makes = Roll again, or hold to make **{ $points }**.
# $name (Text), $points (Number)
pig-named-hold-makes = **{ $name }**, roll or hold for **{ $points }**.
pig-hold-wins = Hold to win!
# $name (Text)
pig-named-hold-wins = **{ $name }**, hold to win!
# In these three, $name may be followed by the dice of the turn.
# $name (Text), $points (Number)
pig-recap-banked = { $name } banked **{ $points }**
# $name (Text)
pig-recap-bust = { $name } went bust
# $name (Text)
pig-recap-wiped = { $name } lost it all
# $points (Number)
pig-best = Best turn: { $points }
pig-unsolved = I know the best move in Pig only for two players, so this game has no review.

## Quispe. The name stays, in the language's own script.

quispe = Quispe
quispe-summary = Two dice; a 1 and a 2 is 1000
-quispe-scores =
    • A 1 and a 2 is a Quispe and scores **1000**. A double scores **100** times its face.
    • Anything else reads as a number, first die first: 6 1 is **61**, and 1 6 is **16**.
quispe-rules =
    • Each round throws two dice for everyone. Then each in turn rerolls one die, or keeps both.
    { -quispe-scores }
    • The highest total wins. Against the Computer you stop when you like, unless you set rounds.
quispe-open-ended = Stop when you like
quispe-cry = Quispe!
quispe-tip = 1 and 2 is 1000 · a double is 100 × its face
quispe-tip-number = Other dice read as a number: 6 then 1 is 61
quispe-decide = Reroll one die, or keep both.
# $name (Text)
quispe-named-decide = **{ $name }**, reroll a die or keep.
quispe-another = Another round?
# It asks for the dice that begin a round.
# $round (Number)
quispe-open-round = Roll for round { $round }. Top score wins.
# $round (Number)
quispe-anyone-opens = Anyone can roll for round { $round }.
# $count (Number)
quispe-feats = Quispes: { $count }
# $points (Number)
quispe-best = Best round: { $points }

## Poker dice.

poker = Poker dice
poker-summary = Five dice, best hand wins
-poker-turn =
    • Throw five dice. Hold the ones you like and reroll the rest, up to twice. Your best hand is scored.
    • Five of a kind **50**, straight **45**, four of a kind **40**, full house **35**, three of a kind **30**.
    • Anything less scores the largest sum of one face: a pair of 4s is **8**.
poker-rules =
    { -poker-turn }
    • The highest total after the last round wins.
poker-tip = Make a poker hand, with two rerolls.
# Two lines of small print, of about 48 characters each.
poker-tip-low = Three alike 30 · full house 35 · four alike 40
poker-tip-high = Straight 45 · five alike 50 · a pair adds up
poker-five = Five of a kind
poker-straight = Straight
poker-four = Four of a kind
poker-full-house = Full house
poker-three = Three of a kind
# $face (Number)
poker-pair = Pair of { $face }s
# Only the higher pair scores.
# $face (Number)
poker-two-pairs = Two pairs; the { $face }s count
# $face (Number), $high (Number)
poker-low-pair = Pair of { $face }s; the { $high } scores more
# $high (Number)
poker-low-pairs = Two pairs; the { $high } scores more
# $high (Number)
poker-no-pair = No pair; the { $high } counts
# $hand (Text), $points (Number)
poker-hand-points = { $hand }: **{ $points }** pts
# In Yacht the count can be 0.
# $count (Number)
rerolls-left = { $count ->
    [one] { $count } reroll left
   *[other] { $count } rerolls left
}
# To hold a die is to keep it out of the next throw. These three may follow a name.
hold-none = Tap dice to hold, then reroll.
# $count (Number)
hold-some = { $count ->
    [one] Reroll throws the other die.
   *[other] Reroll throws the other { $count }.
}
hold-all = All five are held.
# $points (Number)
poker-best = Best hand: { $points }

## The race.

race = Race
race-summary = One die, first to the flag
race-rules =
    • Roll one die and move that many boxes. The first to reach or pass the flag, 18 steps away, wins.
    • If nobody is there after six turns each, it's a draw.
    • The box that you land on gives points, which don't decide the race.
    • From the start, the boxes give `3 8 1 12 5 9 2 15 6 10 4 18 7 11 1 20 13`.
race-terms = First to the flag
# $turn (Number), $turns (Number)
race-subtitle = turn { $turn } of { $turns }
race-tip = Roll and move. First to the flag wins.
race-points-tip = Points are just for fun: only the flag wins
# $count (Number), $dice (Dice)
race-steps = { $count ->
    [one] { $dice } { $count } step
   *[other] { $dice } { $count } steps
}
# After a name.
# $steps (Number), $points (Text)
race-progress = { $steps ->
    [0] 🏁 · { $points }
   *[other] · **{ $steps }** to go · { $points }
}
race-out-of-turns = Nobody reached the flag in six turns.
# $points (Number)
race-best = Most points: { $points }
race-unsolved = A race has no choices to make, so it's all luck.

## Guess the Number.

guess = Guess the Number
guess-summary = Find the secret number first
guess-rules =
    • There is a secret number from 1 to 200. Anyone may guess, at any time.
    • After a miss you're told to go higher or lower, unless hints are off.
    • Whoever guesses it wins. The leaderboard counts it only if someone else guessed too.
# At most 45 characters.
guess-form = Your guess, from 1 to 200
# $low (Number), $high (Number)
guess-range = 🔢 { $low } to { $high }
guess-tip = Anyone may guess. First to find it wins.
guess-tip-no-hints = Anyone may guess, and there are no hints.
guess-too-low = too low ⬆️
guess-too-high = too high ⬇️
guess-miss = no
guess-out-of-range = out of range
guess-correct = correct
# $number (Number)
guess-revealed = The number was **{ $number }**.
# $count (Number)
guess-best = Fewest tries: { $count }
guess-unsolved = Guess the Number has no turns, so there are no moves to review.
