## On every board. A line has about 42 characters on a phone, and a heading about 20.

roll-to-start = 🎲 Time to roll
your-roll = Your roll.
# $name (Text)
named-roll = **{ $name }**, your roll.
# $round (Number), $rounds (Number)
round-of = round { $round } of { $rounds }
# $round (Number)
round-open = round { $round }
# After the score of a seat whose player has gone.
seat-left = left
# $name (Text)
missed-turn = ⏰ Time ran out for { $name }.
# $name (Text)
left-game = { $name } left the game.
# $name (Text)
left-idle = { $name } ran out of time and left.
# $name (Text)
left-missed = { $name } missed three turns and left.
practice = Practice
computer-casual = casual Computer
computer-perfect = perfect Computer
dice-seeded = seeded dice
dice-listed = listed dice
# $wins (Text)
series = Series: { $wins }
board-moved = This game has moved.
# $link (Link)
board-moved-to = This game has moved: { $link }

## The clock. $time is such as "60 seconds", and $when such as "in 1 minute".

# $time (Text), $when (Moment)
clock-turn = { $time } a move · auto-plays { $when }
# $time (Text), $when (Moment)
clock-idle = { $time } a move · ends { $when }
# $when (Moment)
clock-lobby = Closes { $when }
clock-asleep = The clock is stopped
# $when (Moment), $link (Link)
reminder = It is your turn. The clock moves for you { $when }. { $link }

## Endings.

# $name (Text)
wins = 🏆 { $name } wins!
# $name (Text)
computer-wins = 🤖 { $name } wins
draw = 🤝 It is a draw
uncounted-open-ended = An open-ended game counts for points, not wins.
uncounted-no-turn = Not counted as a win: one side never had a turn.
uncounted-alone = A find counts as a win only if others guessed too.
closed-subtitle = closed
closed-stopped = The game was stopped, with no result.
closed-expired = Time ran out, so the game closed with no result.
closed-called-off = The game was called off before it began.
closed-channel-gone = The channel was out of reach, so the game closed with no result.
closed-out-of-dice = The list of dice has run out, or holds a value that this game cannot use. The game ends here.
# $name (Text)
closed-declined = { $name } declined.
# $name (Text)
closed-withdrawn = { $name } called it off.
# $names (Text)
closed-unanswered = No answer came from { $names }.
closed-everyone-left = Everyone left before the start.
closed-nobody-joined = Nobody joined in time.
closed-not-started = Nobody pressed Start in time.

## Before a game starts.

# $count (Number), $size (Number)
lobby-subtitle = { $count } of { $size } seats
lobby-heading = Who is in?
lobby-only-computers = Only Computers can join here. To play friends, use a server's channel.
# $name (Text)
lobby-starts = Starts when full, or when { $name } presses Start
challenge-subtitle = challenge
# $name (Text), $other (Text)
challenge-asks = ⚔️ { $name } challenges { $other }
rematch-subtitle = rematch
# $name (Text), $names (Text)
rematch-asks = 🔁 { $name } wants a rematch with { $names }
rematch-accepted = You accepted the rematch.

## Leaving.

quit-question = Leaving now counts as a loss. Are you sure?
you-left = You left the game.
# $name (Text)
stopped-game = { $name } stopped the game. It has no result.

## What the bot lacks.

# $permissions (Text)
missing-permissions = I lack these permissions here: { $permissions }. The buttons still work, but the clock stops whenever I cannot show its moves. A moderator can grant them.
missing-access = I could not write here, so the clock stopped. In a private thread, mention me to add me.
# $invite (Text)
missing-membership = This server has my commands but not me, so I cannot always show the clock's moves. A manager can add me: { $invite }
permission-view = View Channel
permission-send = Send Messages
permission-send-in-threads = Send Messages in Threads
permission-embed = Embed Links

## Several tables in a channel.

lobby-rematch-heading = 🔁 Rematch?
# $name (Text)
lobby-rematch-starts = Starts when all are back, or when { $name } presses Start
# $when (Moment), $link (Link)
lobby-warning = Your lobby closes { $when }. Press Start to play. { $link }
you-joined = You have joined.
try-a-thread = A thread has tables of its own.
which-to-show = Which game do you want to see?
which-to-stop = Which game do you want to end?
