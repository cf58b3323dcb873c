## A run: five rounds alone, with the same dice as everyone else. A tournament's run is a heat.

run-heat = Heat { $heat }
run-over = 🏁 Your score: { $points }
run-sealed = The review and the proof open at the close.
run-pig-terms = Five turns. Bank as much as you can.
review-run = Score { $points }, where perfect play expects { $expected }.
button-play = Play
button-yesterday = Yesterday
button-my-place = My place

## The daily challenge. $id is its number.

daily = Daily
daily-title = Daily #{ $id }
daily-intro = Same dice for everyone. One try.
daily-explain = Ranked by accuracy, not by luck
daily-closes = Closes { $when }
daily-closed = This day is closed
daily-nobody = Nobody has finished yet.
daily-winners = 🏆 { $names }
daily-no-winner = No winner: a day needs two finished runs.
daily-score = { $name }: score **{ $points }**
daily-perfect = Perfect play scored **{ $points }** with these dice.
daily-streak = 🔥 Daily streak: **{ $count }**
explain-daily = Days won · mean accuracy

## Tournaments.

tournament = Tournament
tournament-intro = Same dice for all, and no turns to wait for. A point for each player you beat.
tournament-lobby = Players: **{ $count }** · heats: **{ $heats }**
tournament-starts = Starts when { $name } presses Start
tournament-heat = Heat { $heat } of { $heats }
tournament-progress = Finished: **{ $count }** of { $total }
tournament-heat-closes = { $time } a heat · closes { $when }
tournament-last-heat = In brackets: the score in heat { $heat }
tournament-ping = Heat { $heat } of { $heats } is open. Press Play: { $link }
tournament-winner = 🏆 Tournament champion: { $names }
tournament-no-winner = The tournament ended with no winner.
tournament-accurate = 🎯 Most accurate: { $names } · { $text }
tournament-your-place = Your place: **{ $place }** of { $count } · points: **{ $points }**
tournament-joined-late = You have joined, and begin with the next heat.
tournaments-won = 🏆 Tournaments won: **{ $count }**

refusal-already-played = You have had your one try at these dice.
refusal-day-over = That day's challenge has closed. { COMMAND("daily") } shows today's.
refusal-heat-over = That heat has closed.
refusal-next-heat = You begin with the next heat.
refusal-no-yesterday = No earlier day was played here.
refusal-tournament-full = This tournament has its { $count } players.
refusal-tournament-running = This channel has a tournament already.
refusal-tournament-needs-server = A tournament needs a server's channel.
refusal-tournament-too-few = A tournament needs two players. Wait for someone to join.

command-daily = Today's challenge: the same dice for everyone, and one try
command-tournament = A tournament for up to 100, with the same dice for all
option-tournament-game = Which game (pig)
option-heats = How many heats (3)
