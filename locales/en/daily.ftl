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

command-daily-puzzles = Today's five puzzles

## What the bot says above the standings, when it posts them by itself.

post-greeting = Today's puzzles are here!
# $names (Text)
post-winners = 🏆 Yesterday: { $names }
# $names (Text)
post-champion = 👑 Last week's champion: { $names }
# $count (Number)
post-streak = { $count ->
    [one] 🔥 This server's streak: **{ $count }** day
   *[other] 🔥 This server's streak: **{ $count }** days
}

## What a manager is told of those posts.

# $channel (Text), $time (Text), $zone (Text)
posting-on = I post the daily in { $channel } at **{ $time }** ({ $zone }).
# $when (Moment)
posting-next = Next post: { $when }
posting-now = Today's post is on its way.
# $role (Text)
posting-ping = Each post pings { $role }.
posting-off = I don't post the daily by myself. { COMMAND("manage daily") } starts that.
# $count (Number)
posting-no-players = I stopped posting the daily, because nobody played for { $count } days. { COMMAND("manage daily") } starts it again.
# $channel (Text)
posting-lost-channel = I stopped posting the daily, because I can't write in { $channel } any more. { COMMAND("manage daily") } starts it again.
posting-cannot-post = ⚠️ I can't post here yet. I need to be a member of this server, with View Channel, Send Messages and Embed Links in this channel. Once I have those, run { COMMAND("manage daily") } again.
posting-cannot-ping = ⚠️ I can't ping that role yet. In the role's settings, allow anyone to mention it, or give me the permission to mention @everyone and all roles.
refusal-no-posts-here = The terminal has no channel to post in.
# $option (Text)
bad-role = { $option } must be a role.

command-post-daily = Have the daily posted in this channel every day
option-hour = At which hour, in the server's time zone (9)
option-ping = A role to ping with each post
option-off = Stop posting it
