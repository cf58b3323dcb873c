## What Discord shows beside each command and option: at most 100 characters, with no markup.
## A default is in brackets. Commands' and options' own names stay in English.

command-roll = Roll some dice, beside any game
command-board = Bring your game to the bottom of the channel
command-stop = Leave your game, or end one as a moderator
command-leaderboard = This server's tables
command-stats = One player's record
command-review = How much of a finished game was luck, and how much skill
command-verify = Prove that a finished game's dice were not altered
command-help = Rules and commands
command-mydata = Export or delete your own data
command-export = Get everything that the bot holds on you
command-delete = Erase everything that the bot holds on you
command-manage = This server's settings and leaderboards
command-clock = Set how long a move may take between people
command-remove = Take a player off this server's leaderboards
command-reset = Start this server's leaderboards afresh

option-opponent = Challenge someone
option-players = Open a lobby with this many seats
option-computer = How the Computer plays (casual)
option-practice = Play with hints, off the leaderboard
option-seed = Fix the dice with this number. Makes the game practice
option-limit = The turn total at which the casual Computer holds (15). Makes the game practice
option-variant = How many dice (two)
option-target = The score that wins (100)
option-quispe-rounds = How many rounds (5 between people, open-ended against the Computer)
option-poker-rounds = How many rounds (3)
option-number = Your guess
option-hints = Say higher or lower after a miss (on)
option-count = How many dice (2)
option-finished-game = The game's number (this channel's last)
option-leaderboard = Which game (the top of each)
option-period = Which results count (all)
option-by = What to order by
option-whose = Whose record (yours)
option-rules = Whose rules to show
option-seconds = From 15 to 86400, which is a day
option-player = Who
option-name = Their name on the leaderboard, if they have left
command-tables = Set how many games a channel holds at once
command-timezone = Set where this server's days, weeks and months begin
command-overview = Show the settings, and how much the bot is used
option-running-game = The game's number (your own)
option-tables = From 1 to 25 (5)
option-zone = A time zone, such as Europe/Berlin (UTC)
command-language = Set the language of messages that everyone sees
option-language = The language, or auto (auto)

## The names of choices. Games, orders and periods take theirs from the other files.

choice-casual = casual
choice-perfect = perfect
choice-two-dice = two dice
choice-one-die = one die
choice-auto = automatic
