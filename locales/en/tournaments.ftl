## A run: a game alone, with the same dice as everyone else. A tournament's run is a heat.

# $heat (Number)
run-heat = Heat { $heat }
# $heat (Number), $score (Number)
run-heat-score = Your score in heat { $heat }: **{ $score }**
# $points (Number)
run-over = 🏁 Your score: { $points }
# $heat (Number)
run-heat-closed = Heat { $heat } has closed
run-waiting = ⏳ Waiting for the others
# $names (Text)
run-still-playing = Still to finish: { $names }
# After "Heat 1 of 3".
# $when (Moment)
run-closes = closes { $when }
run-sealed = The review and the proof open once it's over for everyone.
# $name (Text)
runs-of = Heats played by { $name }
runs-pick-review = Pick a heat for its review.
runs-pick-proof = Pick a heat to check its dice.
run-pig-terms = Five turns. Bank as much as you can.
run-pig-rules =
    { -pig-turn }
    • **Hold** to bank the turn total. You have five turns to bank as much as you can.
run-quispe-rules =
    • Each of five rounds throws two dice. Reroll one of them, or keep both.
    { -quispe-scores }
run-poker-rules =
    { -poker-turn }
    • You play five hands, for the highest total you can make.
run-yacht-rules =
    { -yacht-turn }
    • You fill one whole sheet, for the highest total you can make.
# The best round that anyone had in a heat.
# $names (Text), $points (Number)
run-pig-moment = ✨ Biggest turn: { $names }, with { $points }
# $names (Text), $points (Number)
run-quispe-moment = ✨ Best throw: { $names }, with { $points }
# $names (Text), $points (Number)
run-poker-moment = ✨ Best hand: { $names }, with { $points }
# $names (Text), $points (Number)
run-yacht-moment = ✨ Best box: { $names }, with { $points }
button-play = Play
# $heat (Number)
button-play-heat = Play heat { $heat }
button-results = Results
button-my-place = My place

## Tournaments.

tournament = Tournament
tournament-intro = Same dice for all, and no waiting for turns. You get a point for each player you beat.
# $time (Text)
tournament-rules =
    • Everyone plays each heat alone, on the same dice. A heat lasts { $time }, or until all have finished.
    • You get a point for each player you outscore in a heat, and half a point for a tie.
    • The most points win. If they're level, the higher total score wins, and then the faster player.
    • If you miss a heat, the next ones go ahead without you, unless you press Play. If you leave, you rank below all who stay.
# $count (Number), $heats (Number)
tournament-lobby = Players: **{ $count }** · heats: **{ $heats }**
# $name (Text)
tournament-starts = Starts when { $name } presses Start
# $heat (Number), $heats (Number)
tournament-heat = Heat { $heat } of { $heats }
# $count (Number), $total (Number)
tournament-progress = Finished: **{ $count }** of { $total }
# $time (Text), $when (Moment)
tournament-heat-closes = { $time } per heat · closes { $when }
tournament-paused = The timer is paused until someone presses Play
# $heat (Number)
tournament-standings = Standings after heat { $heat }
# These three follow a name in the standings. Points are for players beaten, and the score is the
# sum of their runs.
# $points (Number)
tournament-points = { $points ->
    [1] **{ $points }** pt
   *[other] **{ $points }** pts
}
# $score (Number)
tournament-score = score { $score }
tournament-stopped-it = stopped it
# $heat (Number), $heats (Number), $link (Link)
tournament-ping = Heat { $heat } of { $heats } is open. Press Play: { $link }
# $heat (Number), $names (Text), $score (Number)
tournament-heat-winner = 🏁 Heat { $heat } went to { $names }, with { $score }
# $name (Text), $from (Number), $to (Number)
tournament-climb = 📈 { $name } climbed from place { $from } to { $to }
# $names (Text)
tournament-winner = 🏆 Tournament champion: { $names }
tournament-no-winner = The tournament ended with no winner.
tournament-by-score = Level on points, so the higher total score won.
tournament-by-time = Level on points and score, so the faster player won.
tournament-cut-short = It ended early, on the standings so far.
# $names (Text), $accuracy (Text)
tournament-accurate = 🎯 Most accurate: { $names } · { $accuracy }
# $place (Number), $count (Number), $points (Number)
tournament-your-place = Your place: **{ $place }** of { $count } · points: **{ $points }**
tournament-no-places-yet = Places are given once the first heat closes.
tournament-you-left = You've left, so nobody waits for you, and you rank below all who stay. Press Play to come back.
tournament-joined-late = You're in, starting with the next heat.
# $count (Number)
tournaments-won = 🏆 Tournaments won: **{ $count }**
# How often someone was in a tournament's first three.
# $count (Number)
leaderboard-podiums = { $count ->
    [one] { $count } podium
   *[other] { $count } podiums
}
explain-podiums = Tournaments won, then places in the top three

## Leaving and stopping.

# $name (Text)
tournament-left-by = { $name } left the tournament.
tournament-ask-call-off = Call off this tournament for everyone?
tournament-ask-end = End the tournament for everyone? The standings so far count, and **you take last place**. To let the others play on, press Leave instead.
tournament-ask-end-or-void = Stop the tournament? You can end it on the standings so far, or void it so that nobody wins.
tournament-ask-leave = Only one player would be left, so **they would take first place**. Leave anyway?
# It stands beside Cancel, which keeps the tournament, so the two must differ.
button-call-off = Call it off
button-end-now = End now
button-void = Void it
# $name (Text)
tournament-ended-by = { $name } ended the tournament early.
# $name (Text)
tournament-voided-by = { $name } ended the tournament with no winner.

## Refusals and commands.

refusal-may-not-stop-tournament = Only whoever opened this tournament can stop it, or someone with Manage Messages.
refusal-next-heat = You start with the next heat.
refusal-nothing-left-to-play = You have nothing left to play, so there's no need to leave. You keep your place.
# $count (Number)
refusal-tournament-full = This tournament is full, with { $count } players.
refusal-tournament-running = There's already a tournament in this channel.
refusal-tournament-needs-server = A tournament needs a server's channel.
refusal-tournament-too-few = A tournament needs two players. Wait for someone to join.

command-tournament = Same dice, up to 100 players
option-tournament-game = Which game (pig)
option-heats = How many heats (3, or 1 in Yacht)
