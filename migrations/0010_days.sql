-- One day of the daily: a server's, or with guild 0 that of the player `owner` alone.
CREATE TABLE days (
    -- Ids grow with time, and are never used again, even after a restore.
    id INTEGER PRIMARY KEY,
    guild INTEGER NOT NULL,
    owner INTEGER,
    -- Day 1 is 1 January 2026.
    number INTEGER NOT NULL,
    opened_at INTEGER NOT NULL,
    closes_at INTEGER NOT NULL,
    closed_at INTEGER,
    -- Missing it costs no streak, since it was cut short or took the place of one that was.
    excused INTEGER NOT NULL DEFAULT 0,
    -- A wrong clock dated it, so it counts on the leaderboard and for nothing else.
    misdated INTEGER NOT NULL DEFAULT 0,
    -- A streak goes on here if the last day that it counted has this number or a later one.
    streaks_from INTEGER NOT NULL,
    -- Whether anyone answered, even if their answers have been erased since.
    was_played INTEGER NOT NULL DEFAULT 0,
    -- JSON. NULL for a day that was played as runs, whose games have its id as their `contest`.
    puzzles TEXT
) STRICT;
CREATE INDEX days_by_owner ON days (guild, owner);
CREATE INDEX open_days ON days (closes_at) WHERE closed_at IS NULL;

CREATE TABLE day_players (
    day INTEGER NOT NULL REFERENCES days ON DELETE CASCADE,
    player INTEGER NOT NULL,
    -- Each answer's move, as JSON, and a 1 or a 0 for whether it was right.
    answers TEXT NOT NULL,
    marks TEXT NOT NULL,
    answered_at INTEGER NOT NULL,
    -- In thousandths: the share of all the day's puzzles that were right, or a run's accuracy.
    share INTEGER,
    -- The days in a row, this one included. NULL unless they finished.
    streak INTEGER,
    won INTEGER NOT NULL DEFAULT 0,
    has_shared INTEGER NOT NULL DEFAULT 0,
    -- On a day of runs, their run's game and its result, as JSON.
    run TEXT,
    PRIMARY KEY (day, player)
) STRICT, WITHOUT ROWID;

-- Those whom a manager took off an open day. They have seen its answers, so they cannot play it again.
CREATE TABLE day_removals (
    player INTEGER NOT NULL,
    day INTEGER NOT NULL REFERENCES days ON DELETE CASCADE,
    PRIMARY KEY (player, day)
) STRICT, WITHOUT ROWID;

-- The public messages that are kept current. A direct message's channel is held as in `games`.
CREATE TABLE day_messages (
    day INTEGER NOT NULL REFERENCES days ON DELETE CASCADE,
    message INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    language TEXT NOT NULL,
    used_at INTEGER NOT NULL,
    PRIMARY KEY (day, message)
) STRICT, WITHOUT ROWID;

-- When the hosted bot was last known to be up, and the long spells in which it was not.
CREATE TABLE last_up (at INTEGER) STRICT;
INSERT INTO last_up
SELECT max(at) FROM (
    SELECT max(ended_at) AS at FROM games
    UNION ALL SELECT max(coalesce(closed_at, opened_at)) FROM contests);
CREATE TABLE outages (since INTEGER NOT NULL, until INTEGER NOT NULL) STRICT;

-- The rest moves the dailies out of `contests`. One that is open closes as it stands.
CREATE TEMP TABLE cut_runs AS
SELECT id FROM games
WHERE state = 'live' AND contest IN (SELECT id FROM contests WHERE day IS NOT NULL);
INSERT INTO entries
SELECT id, (SELECT coalesce(max(n) + 1, 0) FROM entries WHERE game = id), 'close expired'
FROM cut_runs;
UPDATE games SET state = 'ended', ended_at = (SELECT opened_at FROM contests WHERE id = contest)
WHERE id IN cut_runs;
DROP TABLE cut_runs;

UPDATE entrants SET won = 1
WHERE finished AND (contest, accuracy) IN (
    SELECT id, max(accuracy) FROM contests CROSS JOIN entrants ON contest = id
    WHERE is_open AND day IS NOT NULL GROUP BY id HAVING sum(finished) >= 2);

INSERT INTO days (id, guild, owner, number, opened_at, closes_at, closed_at, excused, streaks_from)
SELECT contests.id, guild, direct.player, day, opened_at,
       iif(json_valid(format), coalesce(format ->> '$.daily.closes_at', opened_at), opened_at),
       coalesce(closed_at, opened_at), is_open, day - 1
FROM contests LEFT JOIN direct_channels AS direct ON guild = 0 AND direct.id = -contests.channel
WHERE day IS NOT NULL;

INSERT INTO day_players (day, player, answers, marks, answered_at, share, streak, won, run)
SELECT id, player, '[]', '', opened_at, accuracy, iif(finished, streak + 1, NULL), won,
       iif(json_valid(runs), runs -> 0, NULL)
FROM days CROSS JOIN entrants ON contest = id;
UPDATE days SET was_played = 1 WHERE id IN (SELECT day FROM day_players);
CREATE INDEX day_players_by_player ON day_players (player);
CREATE INDEX day_players_by_marks ON day_players (day, marks);

DELETE FROM entrants WHERE contest IN (SELECT id FROM days);
DELETE FROM contests WHERE day IS NOT NULL;
ALTER TABLE contests DROP COLUMN day;
ALTER TABLE entrants DROP COLUMN streak;
ALTER TABLE entrants DROP COLUMN finished;
ALTER TABLE entrants DROP COLUMN accuracy;
