## Moves that the rules refuse.

illegal-no-such-move = I don't understand...
illegal-out-of-turn = It's not your turn.
illegal-not-rolled = You have not rolled the dice yet.
illegal-already-rolled = The dice are already rolled.
illegal-not-now = You can't make that move right now.
illegal-nothing-picked = Choose at least one die to reroll, or keep them all.
illegal-no-rerolls-left = You have no rerolls left.
illegal-box-filled = That box is already filled. Pick an open one.
# $count (Number)
illegal-no-such-die = The dice are numbered 1 to { $count }.
illegal-not-a-number = That's not a whole number, so it doesn't count as a try.
illegal-no-room = This game is full.
illegal-over = The game is over.

## Commands that make no sense. $option and $other are the English names of options.

bad-command = There's no such command. { COMMAND("help") } lists them.
# $command (Text), $options (Text)
bad-subcommand = { $command } needs one of these after it: { $options }.
# $options (Text)
bad-option = That command has no such option. Its options are: { $options }.
bad-no-options = That command takes no options.
# $option (Text)
bad-flag = { $option } must be true or false.
# $option (Text)
bad-integer = { $option } must be a whole number.
# $option (Text), $low (Number), $high (Number)
bad-range = { $option } must be a whole number from { $low } to { $high }.
# $option (Text)
bad-positive = { $option } must be a positive whole number.
# $option (Text), $options (Text)
bad-choice = { $option } must be one of { $options }.
# $option (Text)
bad-text = { $option } must be text.
# $option (Text)
bad-user = { $option } must be a person.
# $option (Text), $other (Text)
bad-contradiction = { $option } and { $other } don't go together. Give only one.
bad-yourself = You can't challenge yourself. Leave out `opponent` to play the Computer.
bad-other-bot = Other bots can't press buttons. Challenge a person, or leave out `opponent` to play the Computer.
bad-nobody = Say who: give `player`, or the `name` on the leaderboard.

## Everything else.

# $name (Text)
refusal-out-of-turn = It's not your turn. We're waiting for { $name }.
refusal-no-game = No game is running here. { COMMAND("help") } lists the games.
refusal-spectator = You're not playing in this game.
refusal-already-left = You've left this game.
refusal-already-seated = You've already joined.
refusal-already-agreed = You've already agreed. We're waiting for the others.
refusal-already-started = Too late: the game is full, or has already started.
refusal-not-invited = This invitation is for someone else.
refusal-not-opener = Only the person who opened the lobby can do that.
refusal-too-few-seats = A game needs two players. Wait for someone to join, or add the Computer.
refusal-may-not-stop = Only whoever opened this game can stop it, or someone with Manage Messages who isn't playing in it.
refusal-no-hint = Hints are for practice games, when you have a choice to make.
refusal-nobody-to-rematch = Nobody from that game is left to play again.
refusal-not-your-button = That button belongs to someone else.
refusal-unknown-button = I don't know that button. { COMMAND("board") } shows the running game.
refusal-still-running = That game is still running. Ask again when it's over.
refusal-unknown-game = There's no such finished game here. A game's number is at the bottom of its board.
refusal-nothing-played = That game ended before any dice were rolled, so there's nothing to show.
refusal-set-aside = That game's record is damaged, so it can't go on. You can start a new game.
refusal-not-in-server = That works only in a server. Games in a direct message aren't on any leaderboard, but { COMMAND("stats") } shows them.
refusal-not-manager = You need the Manage Server permission for that.
refusal-no-such-player = That player hasn't played in this server.
refusal-ambiguous-name = More than one player has that name. Pick one from the list that appears as you type.
refusal-no-clocks = The terminal has no turn timer, and one game at a time.
refusal-just-found = Too late: the number has just been found. { COMMAND("guess") } starts a new game.
refusal-already-exporting = Your export is already on its way.
# $game (Text)
refusal-no-points = **{ $game }** is simply won or lost, so it has no points per round. Try `by:wins`.
# $game (Text)
refusal-no-rating = **{ $game }** is all luck, so it has no rating. Try `by:wins`.
# $game (Text)
refusal-no-skill = **{ $game }** has no moves to grade, so it has no accuracy. Try `by:wins`.
refusal-rating-has-no-period = A rating covers all of a player's games, so it has no week or month. Leave out `period`.
refusal-disk-full = I couldn't save that, because the disk is full or failing. Nothing changed, and nobody will run out of time. Try again soon.
refusal-database-locked = I couldn't save that, because the database is locked by another program. Nothing changed, and nobody will run out of time. Try again soon.
refusal-not-saved = I couldn't save that, because the database failed. Nothing changed, and nobody will run out of time. Try again soon.
refusal-not-read = I couldn't look that up, because the database failed. Try again soon.
refusal-crashed = Something went wrong on my side, and it's in the log. Nothing changed.
refusal-no-randomness = I couldn't get random numbers, so I can't start a fair game. Try again soon.
refusal-flooding = You're going too fast. Wait a moment and try again.
refusal-overloaded = I'm too busy just now. Nothing changed; try again in a moment.
refusal-shutting-down = I'm shutting down. Nothing changed; try again when I'm back.
refusal-file-too-large = The file is larger than Discord allows here. Ask whoever runs the bot for it.
file-not-attached = Discord didn't take the file that goes with this. Try again later.
answer-rejected = Discord didn't take my answer. If that happens again, tell whoever runs the bot.

## Tables.

bad-zone = There's no such time zone. Pick one from the list that appears as you type, such as `Europe/Berlin`.
refusal-nobody-else-here = Nobody else can see this chat. To play a friend, type the command in a channel of a server that has this bot.
refusal-lost-game = That button belongs to a game that I no longer have. { COMMAND("help") } starts a new one.
refusal-already-playing = You're already in a game here. { COMMAND("stop") } leaves it, which is free until the dice are rolled, and a forfeit after that.
refusal-already-playing-forfeit = You're already in a game here, and leaving it with { COMMAND("stop") } would be a forfeit.
refusal-already-opened = A game that you opened here is still running. You can join another, or wait for it to end.
refusal-guess-running = Guess the Number is already running here, and anyone may guess.
refusal-channel-full = This channel has as many games running as it can hold.
refusal-last-table = This channel has room for one more game, and that's kept for people playing each other.
refusal-not-here = No game with that number is running in this channel.
refusal-places-kept = The other places are kept for the last game's players.
# $count (Number)
refusal-too-many-slow = You already have { $count } slow games here, which is the most. { COMMAND("games") } lists them.
refusal-no-slow-here = A slow game needs a server that has added me. Here I can write for only 15 minutes after a press, so I couldn't tell anyone that it's their turn.
refusal-only-own-stats = Here you can see only your own record. Others' records are shown in a server that has added me.
# $name (Text), $when (Moment)
refusal-challenge-too-soon = Your last challenge to { $name } wasn't accepted, so you can ask again { $when }. They can challenge you at any time.
