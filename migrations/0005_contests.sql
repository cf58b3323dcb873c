-- A daily challenge or a tournament. It takes its number from the same count as games.
-- `format`, `status` and `runs` are JSON. A direct message's channel is held as in `games`.
CREATE TABLE contests (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    kind TEXT NOT NULL,
    format TEXT NOT NULL,
    status TEXT NOT NULL,
    secret BLOB NOT NULL,
    salt TEXT,
    message INTEGER,
    heat INTEGER NOT NULL,
    asleep INTEGER NOT NULL,
    opener INTEGER,
    opened_at INTEGER NOT NULL,
    -- A daily's day, and NULL for a tournament.
    day INTEGER,
    is_open INTEGER NOT NULL
) STRICT;
CREATE INDEX contests_by_guild ON contests (guild, opened_at);
CREATE INDEX open_contests ON contests (id) WHERE is_open;

CREATE TABLE entrants (
    contest INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
    player INTEGER NOT NULL,
    first_heat INTEGER NOT NULL,
    runs TEXT NOT NULL,
    -- The days in a row before this one.
    streak INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    -- A daily's, in thousandths.
    accuracy INTEGER,
    won INTEGER NOT NULL,
    PRIMARY KEY (contest, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_player ON entrants (player);

-- The contest that a run belongs to. Until that closes, the run's record is shown to nobody.
ALTER TABLE games ADD COLUMN contest INTEGER;
