## Yacht. Every language keeps that name, in its own letters: the better-known one is a trademark.

yacht = Yacht
yacht-summary = Five dice and a score sheet
-yacht-turn =
    • Throw five dice. Hold the ones you like and reroll the rest, up to twice.
    • Then score them in one of your 12 boxes. Each box is used once, and dice that don't fit it score 0.
    • **Ones** to **Sixes** add up that face. Reach 63 in those six for a **35** bonus.
    • **Choice** adds up any dice. **Four of a kind** and **Full house** (three and two alike, or five) add up all five.
    • **Small straight** (four in a row) is **15**, **Large straight** (five in a row) **30**, and **Yacht** (five alike) **50**.
yacht-rules =
    { -yacht-turn }
    • The highest total after 12 rounds wins.
# $count (Number)
yacht-feats = Yachts: { $count }
# $points (Number)
yacht-best = Best score: { $points }

## The boxes. With a score each, three of the first six share a line of about 40 characters, and
## two of the others do. So the first six should have at most 8 letters, and the others 14.

box-ones = Ones
box-twos = Twos
box-threes = Threes
box-fours = Fours
box-fives = Fives
box-sixes = Sixes
box-choice = Choice
box-four-of-a-kind = Four of a kind
box-full-house = Full house
box-small-straight = Small straight
box-large-straight = Large straight
box-yacht = Yacht
box-bonus = Bonus
# Beside the numbers that head the columns of the full sheet.
sheet-player = Player

## The menu of boxes. $name is a box.

yacht-menu = Score these dice in a box
# The points are such as "12 pts".
# $name (Text), $points (Text)
yacht-offer = { $name }: { $points }
# $name (Text), $points (Number), $bonus (Number)
yacht-offer-bonus = { $name }: { $points } pts, plus the { $bonus } bonus!
# $name (Text)
yacht-offer-zero = ❌ Cross out { $name } (no points)
# These stand under each box's name.
# $face (Number)
box-takes-face = Adds up your { $face }s, and counts towards the bonus
box-takes-choice = Adds up any five dice
box-takes-four-of-a-kind = Four alike: adds up all five dice
box-takes-full-house = Three alike and two alike: adds up all five dice
box-takes-small-straight = Four in a row, such as 2 3 4 5: 15 pts
box-takes-large-straight = Five in a row, such as 2 3 4 5 6: 30 pts
box-takes-yacht = Five alike: 50 pts

## The board. Each of these has one line.

yacht-tip = Fill each box once. Top total wins.
# These two may follow a name.
yacht-hold-or-score = Tap dice to hold, or pick a box.
yacht-pick-a-box = Pick a box from the menu.
yacht-in-hand = ⛵ Five alike: that's a Yacht!
# $name (Text), $points (Number)
yacht-moment = ⛵ Yacht for { $name }! +{ $points }
# $name (Text), $points (Number)
yacht-bonus-moment = 🎉 Bonus for { $name }! +{ $points }
# Under the first six boxes, which it adds up.
# $points (Number), $target (Number), $bonus (Number)
yacht-bonus-progress = ↳ **{ $points }** of { $target } for a { $bonus } bonus
# $bonus (Number)
yacht-bonus-earned = ↳ Bonus earned: **{ $bonus }** 🎉
yacht-bonus-missed = ↳ The bonus is out of reach
# On the final board: where the winner gained most on the runner-up, such as "Yacht +50".
# $boxes (Text)
yacht-won-on = The winner gained most in: { $boxes }

## A position in a review. $name is a box.

yacht-all-open = All boxes are open
# $boxes (Text)
yacht-open = Open: { $boxes }
# $boxes (Text)
yacht-open-except = All open except { $boxes }
# $points (Number)
yacht-bonus-needs = Bonus needs { $points } more
# $points (Number), $name (Text)
yacht-score = Score { $points } in { $name }
# $name (Text)
yacht-zero = Cross out { $name }
# $points (Number), $name (Text)
yacht-played-score = You scored { $points } in { $name }.
# $name (Text)
yacht-played-zero = You crossed out { $name }.
# $points (Number), $name (Text)
yacht-better-score = Scoring { $points } in { $name } was better
# $name (Text)
yacht-better-zero = Crossing out { $name } was better
# How the best move differs from the other, on average. Each figure shows its sign.
# $now (Text), $later (Text)
yacht-why = What the best move gains: { $now } pts this turn, and { $later } later from its open boxes.
# $now (Text), $later (Text), $bonus (Text)
yacht-why-with-bonus = What the best move gains: { $now } pts this turn, { $later } later from its open boxes, and { $bonus } from the bonus.

## The terminal. The keys in quotes are the same in every language.

# $count (Number)
ask-yacht = { $count ->
    [one] { $count } reroll left (positions such as '1 3 4' to reroll, a box's key to score, 'sheet', 'q' to quit game)?
   *[other] { $count } rerolls left (positions such as '1 3 4' to reroll, a box's key to score, 'sheet', 'q' to quit game)?
}
ask-yacht-box = Which box (its key to score, 'sheet', 'q' to quit game)?
# $player (Text), $points (Number), $name (Text), $dice (Dice)
told-yacht-scored = { $player } scored **{ $points }** in { $name }, with { $dice }.
