## /help. It is plain text, so that it shows where embeds are turned off.

help-intro = Tap a button to play now.
# The names of options stay in English.
help-friends = To challenge a friend, tap a game's command and add `opponent`.
help-slow = Add `pace` too, for a slow game with a day per turn.
help-practice = Add `practice` for hints, or `computer` for a stronger opponent.
button-puzzles = Puzzles
help-embeds = No board showing? Turn on "Show embeds" in Discord's Settings, under Chat.
help-menu = Rules and commands
help-more-commands = More commands
help-for-managers = For server managers
# $count (Number)
help-seats = For 2 to { $count } players. If you leave once the dice are rolling, you come last.
# $command (Text), $options (Text)
help-options = Options of { $command }: { $options }

## /roll.

# $name (Text)
roll-rolled = { $name } rolled
# $total (Number)
roll-total = Total: **{ $total }**
# $positions (Text)
roll-rerolled = ↻ Rerolled the dice in these places: { $positions }
roll-tip = Whoever rolled can tap a die to roll it again

## /leaderboard.

leaderboard = Leaderboards
menu-game = Game
menu-order = Order and period
all-games = All games
order-usual = Usual order
order-wins = Wins
order-points = Points
order-rating = Rating
order-skill = Accuracy
period-all = all time
period-month = this month
period-week = this week
# An item of a menu: "Wins, this week".
# $order (Text), $period (Text)
order-and-period = { $order }, { $period }
leaderboard-nobody = Nobody's here yet. Practice games don't count.
# $command (Text)
leaderboard-invite = Finish a game of { $command } to be the first.
# These follow a name.
# $count (Number)
leaderboard-wins = { $count ->
    [one] **{ $count }** win
   *[other] **{ $count }** wins
}
# $count (Number)
leaderboard-computer-wins = { $count ->
    [one] **{ $count }** win vs Computer
   *[other] **{ $count }** wins vs Computer
}
# After the wins over people.
# $count (Number)
leaderboard-more-wins = +{ $count } vs Computer
leaderboard-no-wins = no wins yet
# $points (Number)
leaderboard-mean = **{ $points }** pts
# A rating from only a few games.
# $rating (Number)
leaderboard-new-rating = **{ $rating }** · still settling
# The best score ever made in this server.
# $points (Number), $name (Text)
leaderboard-record = 🏅 Record: **{ $points }** pts, by { $name }
leaderboard-unrated = no rating yet
leaderboard-no-accuracy = no moves graded yet
explain-finds = Only games where others guessed too count
explain-people-first = Wins over people rank first
# $count (Number)
explain-mean = Points per round · ranked after { $count } rounds
# $count (Number)
explain-mean-sheet = Average score · ranked after { $count } games
explain-rating-start = Everyone's rating starts at 1000
# $count (Number)
explain-accuracy = 100% is perfect play · ranked after { $count } moves
explain-overview = Pick a game to see everyone

## /stats.

stats = Stats
stats-none = No finished games here yet. Practice doesn't count.
stats-menu = Details
stats-reviews-menu = Review a recent game
# $wins (Number), $count (Number)
stats-won = won { $wins } of { $count }
# $wins (Number), $losses (Number), $draws (Number)
stats-record = Won **{ $wins }** · lost { $losses } · drawn { $draws }
# $people (Number), $computer (Number)
stats-wins-over = Wins over people: { $people } · over the Computer: { $computer }
# $points (Number), $count (Number)
stats-points = Points per round: **{ $points }** · rounds: { $count }
# $points (Number), $count (Number)
stats-sheets = Average score: **{ $points }** · games counted: { $count }
# $rating (Text)
stats-rating = Rating: **{ $rating }**
# $accuracy (Text), $count (Number)
stats-accuracy = Accuracy: **{ $accuracy }** · moves graded: { $count }
# $recent (Text), $count (Number), $all (Text)
stats-form = Accuracy is **{ $recent }** in the last { $count } games, and { $all } overall.
# The habit that costs this player most. They may not be the reader.
stats-cautious = Stopping too soon costs more than throwing too often.
stats-bold = Throwing too often costs more than stopping too soon.
# $luck (Text)
stats-luck = Luck per game: { $luck }
# $count (Number), $longest (Number)
stats-streak = Winning streak: { $count } · longest: { $longest }
# $name (Text), $wins (Number), $losses (Number), $draws (Number)
stats-against = Against { $name }: won { $wins } · lost { $losses } · drawn { $draws }
# Beside a game's number in a list.
recent-won = won
recent-lost = lost
recent-drawn = drawn

## /verify.

# $id (Text)
proof-subtitle = proof of #{ $id }
proof-holds = ✅ The dice check out
# $count (Number)
proof-committed = Every die ({ $count } in all) comes from a secret whose fingerprint the board showed before play, so nobody altered the dice.
# $count (Number)
proof-seeded = Every die ({ $count } in all) comes from the seed. This was practice, and whoever chose the seed could know the dice.
proof-listed = This was practice with a list of dice, which proves nothing about them.
proof-fails = ❌ The dice don't check out
proof-limit = Whoever runs the bot could still have known the dice in advance.
# $hash (Text)
proof-hash = SHA-256 { $hash }
# $secret (Text)
proof-secret = Secret { $secret }
# $salt (Text)
proof-salt = Salt { $salt }
# $command (Text)
proof-check = Check it on your own machine with { $command }

## /mydata and /manage.

data-exported = Here's everything I have on you.
erase-question = Delete your name, results and ratings in every server? You'll leave any running game. This can't be undone.
erase-done = Your data is deleted. Playing again starts a new record.
# $name (Text)
remove-question = Take { $name } off this server's leaderboards? This can't be undone.
remove-done = That player is off this server's leaderboards.
reset-question = Delete every result and rating in this server? This can't be undone.
reset-done = This server's leaderboards start afresh.
nothing-changed = Nothing changed.
# $time (Text)
setting-clock = Time per move between people: **{ $time }**
# $count (Number)
setting-tables = Games at once in a channel: **{ $count }**
# $zone (Text), $time (Text)
setting-zone = Time zone: { $zone }, where it's now { $time }
# $days (Number), $games (Number), $players (Number)
usage-line = { $days ->
    [one] Last day: games **{ $games }** · players **{ $players }**
   *[other] Last { $days } days: games **{ $games }** · players **{ $players }**
}

period-today = today
period-last-week = last week
period-last-month = last month
# Whoever has the most wins over people, in all games together.
# $count (Number), $names (Text)
champion = { $count ->
    [one] 👑 **{ $names }** · { $count } win over people
   *[other] 👑 **{ $names }** · { $count } wins over people
}
# $language (Text)
setting-language = Language: **{ $language }**

## /games.

own-games = Your games
own-games-you = 🔔 Waiting for you
own-games-others = ⏳ Waiting for others
# $when (Moment)
own-games-deadline = Time runs out { $when }
# $count (Number)
own-games-more = Games not shown: { $count }
own-games-none = You have no games running. { COMMAND("help") } starts one.
