## What Discord shows beside each command and option: at most 100 characters, with no markup.
## A default is in brackets. Commands' and options' own names stay in English.

command-roll = Just roll some dice
command-games = List your running games
command-board = Bring your game to the bottom of the channel
command-stop = Leave your game, or end one as a moderator
command-leaderboard = See who's on top
command-stats = See a player's wins, rating and accuracy
command-review = See how well you played a game, and what to do better
command-verify = Check that nobody altered a finished game's dice
command-help = Rules and commands
command-mydata = Export or delete your own data
command-export = Get a copy of everything I have on you
command-delete = Erase everything I have on you
command-manage = This server's settings and leaderboards
command-clock = Set how long a move may take between people
command-remove = Take a player off this server's leaderboards
command-reset = Start this server's leaderboards afresh

option-opponent = Challenge someone
option-players = Open a lobby for this many players
option-pace = Live, or slow with a day for each turn (live)
option-computer = How the Computer plays (casual)
option-practice = Play with hints, off the leaderboard
option-seed = The same number always gives the same dice. Counts as practice
option-limit = The casual Computer holds once it has this many points in a turn (15). Counts as practice
option-variant = How many dice (two)
option-target = The score that wins (100)
option-quispe-rounds = How many rounds (5 with friends; against the Computer, stop when you like)
option-poker-rounds = How many rounds (3)
option-number = Your guess
option-hints = Say higher or lower after a miss (on)
option-count = How many dice (2)
option-finished-game = The game's number (this channel's last)
option-leaderboard = Which game (the best of each)
option-period = Which results count (all)
option-by = What to rank by
option-whose = Whose record (yours)
option-rules = Whose rules to show
option-seconds = From 15 to 86400, which is a day
option-player = Who
option-name = Their name on the leaderboard, if they have left
command-tables = Set how many games can run at once in a channel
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
choice-live = live
choice-slow = slow
choice-two-dice = two dice
choice-one-die = one die
choice-auto = automatic
