## Moves that the rules refuse.

illegal-no-such-move = I don't understand...
illegal-out-of-turn = It is not your turn.
illegal-not-rolled = You have not rolled the dice yet.
illegal-already-rolled = The dice are already rolled.
illegal-not-now = That move is not open now.
illegal-nothing-picked = Pick at least one die to reroll, or keep them all.
illegal-no-rerolls-left = You have no rerolls left.
# $count (Number)
illegal-no-such-die = The dice are numbered 1 to { $count }.
illegal-not-a-number = That is not a whole number, so it does not count as a try.
illegal-no-room = This game has no room for another player.
illegal-over = The game is over.

## Commands that make no sense. $option and $other are the English names of options.

bad-command = There is no such command. { COMMAND("help") } lists them.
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
bad-contradiction = { $option } and { $other } contradict each other. Give only one.
bad-yourself = You cannot challenge yourself. Leave out `opponent` to play the Computer.
bad-other-bot = Other bots cannot press buttons. Challenge a person, or leave out `opponent` to play the Computer.
bad-nobody = Say who: give `player`, or the `name` on the leaderboard.

## Everything else.

# $name (Text)
refusal-out-of-turn = It is not your turn. On turn: { $name }.
refusal-no-game = No game is running here. { COMMAND("help") } lists the games.
refusal-spectator = You are not playing in this game.
refusal-already-left = You have left this game.
refusal-already-seated = You have already joined.
refusal-already-agreed = You have already agreed. The others have yet to accept.
refusal-already-started = Too late: the table is full, or the game has already started.
refusal-not-invited = This invitation is for someone else.
refusal-not-opener = Only the person who opened the lobby can do that.
refusal-too-few-seats = A game needs two players. Wait for someone to join, or add the Computer.
refusal-may-not-stop = Only whoever opened this game, or someone with Manage Messages who has no seat in it, can stop it.
refusal-no-hint = Hints are for practice games, when you have a choice to make.
refusal-nobody-to-rematch = Nobody from that game is left to play again.
refusal-not-your-button = That button belongs to someone else.
refusal-unknown-button = I do not know that button. { COMMAND("board") } shows the running game.
refusal-still-running = That game is still running. Ask again when it is over.
refusal-unknown-game = There is no such finished game here. A game's number is at the foot of its board.
refusal-nothing-played = That game ended before its first die, so there is nothing to show.
refusal-set-aside = That game's record is damaged, so it was set aside. You can start a new game.
refusal-not-in-server = That works only in a server. Games in a direct message are on no leaderboard, but { COMMAND("stats") } shows them.
refusal-not-manager = You need the Manage Server permission for that.
refusal-no-such-player = That player has not played in this server.
refusal-ambiguous-name = More than one player has that name. Pick one from the list that appears as you type.
refusal-no-clocks = The terminal has no clocks, and only one table.
refusal-just-found = Too late: the number has just been found. { COMMAND("guess") } starts a new game.
refusal-already-exporting = Your export is already on its way.
# $game (Text)
refusal-no-points = **{ $game }** has no points per round: it is won or lost. Try `by:wins`.
# $game (Text)
refusal-no-rating = **{ $game }** has no decisions, so it has no rating. Try `by:wins`.
# $game (Text)
refusal-no-skill = **{ $game }** has no decisions that can be weighed, so it has no accuracy. Try `by:wins`.
refusal-rating-has-no-period = A rating runs over all of a player's games, so it has no week or month. Leave out `period`.
refusal-disk-full = That could not be saved, because the disk is full or failing. Nothing changed, and the clocks are stopped. Try again soon.
refusal-database-locked = That could not be saved, because the database is locked by another program. Nothing changed, and the clocks are stopped. Try again soon.
refusal-not-saved = That could not be saved, because the database failed. Nothing changed, and the clocks are stopped. Try again soon.
refusal-not-read = That could not be read, because the database failed. Try again soon.
refusal-crashed = Something went wrong inside the bot, and it is in the log. Nothing changed.
refusal-no-randomness = The system gave no random numbers, so no fair game can start. Try again soon.
refusal-flooding = You are going too fast. Wait a moment and try again.
refusal-overloaded = The bot is too busy just now. Nothing changed; try again in a moment.
refusal-shutting-down = The bot is shutting down. Nothing changed; try again when it is back.
refusal-file-too-large = The file is larger than Discord allows here. Ask whoever runs the bot for it.
file-not-attached = Discord did not take the file that goes with this. Try again later.
answer-rejected = Discord did not take the answer to this. If that happens again, tell whoever runs the bot.

## Tables.

bad-zone = There is no such time zone. Pick one from the list that appears as you type, such as `Europe/Berlin`.
refusal-nobody-else-here = Nobody else can see this chat. To play a friend, type the command in a channel of a server that has this bot.
refusal-lost-game = That button belongs to a game that this bot no longer has. { COMMAND("help") } starts a new one.
refusal-already-playing = You already sit at a table here. Before its first die { COMMAND("stop") } leaves it freely; after that, leaving is a forfeit.
refusal-already-playing-forfeit = You already sit at a table here, and leaving it with { COMMAND("stop") } would be a forfeit.
refusal-already-opened = A table that you opened here is still running. You can join another, or wait for it to end.
refusal-guess-running = Guess the Number is already running here, and anyone may guess.
refusal-channel-full = Every table in this channel has a game running.
refusal-last-table = The last table in this channel is kept for people playing each other.
refusal-not-here = No game with that number is running in this channel.
refusal-places-kept = The other seats are kept for the last game's players.
