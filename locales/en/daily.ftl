## The daily: five puzzles, the same for a whole server. $id is the day's number.

daily = Daily
# $id (Text)
daily-title = Daily #{ $id }
# $names (Text)
daily-winners = 🏆 { $names }
button-yesterday = Yesterday
refusal-no-yesterday = No earlier day was played here.
button-share = Share
button-more-puzzles = More puzzles
daily-pitch = Find the best moves. Most right wins!
daily-unplayed = Nobody has played yet.
# $when (Moment)
daily-deadline = Five puzzles, one try · closes { $when }
# $when (Moment)
daily-next-day = New puzzles { $when }
day-over = This day has closed. Press Play for today's puzzles.
day-over-midway = This day closed before you finished, but your answers count. Press Play for today's puzzles.
# $number (Number), $count (Number)
daily-progress = puzzle { $number } of { $count }
daily-first-to-answer = You're the first here to answer.
# $solved (Number), $count (Number)
daily-turnout = **{ $solved }** of { $count } here got it right.
# $solved (Number), $count (Number)
daily-hardest = The hardest puzzle: **{ $solved }** of { $count } got it right.
daily-no-answers = You haven't answered any of these puzzles.
# $place (Number), $count (Number)
daily-place = Your place: **{ $place }** of { $count }
# $place (Number), $count (Number)
daily-place-so-far = Your place so far: **{ $place }** of { $count }
# $count (Number)
daily-in-a-row = { $count ->
    [one] 🔥 Streak: **{ $count }** day
   *[other] 🔥 Streak: **{ $count }** days
}
daily-unwon = No winner: two people have to finish.
# $share (Text)
share-right = { $share } right
explain-days-won = Days won, then the share of right answers
# The days in a row: now, and at best.
# $count (Number), $best (Number)
stats-daily-streak = streak { $count } (best { $best })
refusal-already-shared = You've already shared this day's squares.
refusal-removed-today = A manager took you off this day's standings. You can play again tomorrow.

command-daily-puzzles = Today's five puzzles, and who's on top
# $option (Text)
bad-role = { $option } must be a role.
