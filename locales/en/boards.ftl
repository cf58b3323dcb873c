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
dice-seeded = dice from a seed
dice-listed = dice from a list
# $wins (Text)
series = Series: { $wins }
board-moved = This game has moved.
# $link (Link)
board-moved-to = This game has moved: { $link }

## The clock. $time is such as "60 seconds", and $when such as "in 1 minute".

# $time (Text), $when (Moment)
clock-turn = { $time } per move · auto-play { $when }
# $when (Moment)
clock-forfeit = Forfeit { $when } unless you move
# Where running out of time is no loss.
# $when (Moment)
clock-ends = Ends { $when } unless you move
# $when (Moment)
clock-no-guess = Ends { $when } unless someone guesses
# $when (Moment)
clock-lobby = Closes { $when }
clock-asleep = The timer is paused
# $when (Moment), $link (Link)
reminder = It's your turn! I'll move for you { $when } if you don't. { $link }

## Endings.

# $name (Text)
wins = 🏆 { $name } wins!
# $name (Text)
computer-wins = 🤖 { $name } wins
draw = 🤝 It's a draw!
uncounted-open-ended = With no set rounds, the points count but the win doesn't.
uncounted-no-turn = This isn't counted as a win, since one side never had a turn.
uncounted-alone = This counts as a win only when others guess too.
closed-subtitle = closed
closed-stopped = The game was stopped, with no result.
closed-expired = Time ran out, so the game closed with no result.
closed-called-off = The game was called off before it began.
closed-channel-gone = I couldn't reach this channel, so the game closed with no result.
closed-out-of-dice = The list of dice has run out, or has a value that this game can't use. The game ends here.
# $name (Text)
closed-declined = { $name } declined.
# $name (Text)
closed-withdrawn = { $name } called it off.
# $names (Text)
closed-unanswered = { $names } didn't answer.
closed-everyone-left = Everyone left before the start.
closed-nobody-joined = Nobody joined in time.
closed-not-started = Nobody pressed Start in time.

## Before a game starts.

# $count (Number), $size (Number)
lobby-subtitle = { $count } of { $size } players
lobby-heading = Who's in?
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
stopped-game = { $name } stopped the game, so nobody wins or loses.

## What the bot lacks.

# $permissions (Text)
missing-permissions = I'm missing these permissions here: { $permissions }. The buttons still work, but the turn timer pauses whenever I can't update the board. A moderator can grant them.
missing-access = I couldn't write here, so the turn timer is paused. In a private thread, mention me to add me.
# $invite (Text)
missing-membership = This server has my commands but not me, so I can't always update the board when time runs out. A manager can add me: { $invite }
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
you-joined = You're in!
try-a-thread = You can also start a game in a thread.
which-to-show = Which game do you want to see?
which-to-stop = Which game do you want to end?

## Slow games, in which each whole turn has a day.

slow-game = 🐢 **Slow game:** a day for each turn
# $when (Moment)
clock-slow = A day per turn · auto-play { $when }
# $game (Text), $when (Moment), $link (Link)
slow-turn = 🎲 It's your turn in **{ $game }**! Your time runs out { $when }. { $link }
# $game (Text), $when (Moment), $link (Link)
slow-last-call = ⏰ **{ $game }** is still waiting for you! Your time runs out { $when }. { $link }

## Games that only their player sees.

# It stands in an embed, where a phone cannot tap a command.
private-game = 🔒 Private · `/board` brings it back
button-show-game = Show my game
forced-private-lobby = This server shows my answers to you alone, so nobody could join. You can still play the Computer here. To play friends, ask a moderator for the Use External Apps permission, or to add me.
forced-private-board = This server shows my answers to you alone, so the game stays where it is.
