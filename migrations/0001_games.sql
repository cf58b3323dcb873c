-- Moments are milliseconds since 1970. Guild 0 stands for direct messages.

-- The only table that holds a person's Discord id or name.
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    name TEXT NOT NULL,
    UNIQUE (user, guild)
) STRICT;
CREATE INDEX players_by_guild ON players (guild);

CREATE TABLE guilds (
    id INTEGER PRIMARY KEY,
    turn_seconds INTEGER,
    removed_at INTEGER
) STRICT;

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    state TEXT NOT NULL CHECK (state IN ('live', 'ended', 'set aside')),
    stage TEXT NOT NULL,
    setup TEXT NOT NULL,
    secret BLOB NOT NULL,
    salt TEXT,
    message INTEGER,
    reminder INTEGER,
    picks INTEGER NOT NULL,
    asleep INTEGER NOT NULL,
    opener INTEGER,
    previous INTEGER,
    ended_at INTEGER,
    unpriced INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE UNIQUE INDEX one_live_game_per_channel ON games (channel) WHERE state = 'live';
CREATE INDEX games_by_channel ON games (guild, channel);
CREATE INDEX games_to_price ON games (id) WHERE unpriced = 1;

-- A person's seat with no player belongs to someone who deleted their data.
CREATE TABLE seats (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    computer INTEGER NOT NULL,
    player INTEGER,
    agreed INTEGER NOT NULL,
    series INTEGER NOT NULL,
    rating_change INTEGER,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player) WHERE player IS NOT NULL;

CREATE TABLE entries (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    n INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (game, n)
) STRICT, WITHOUT ROWID;

-- One row per person and ranked game, clustered so that a leaderboard reads one range.
-- Decisions, cost and luck are filled in once the game is priced.
CREATE TABLE results (
    guild INTEGER NOT NULL,
    kind TEXT NOT NULL,
    player INTEGER NOT NULL,
    game INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    place INTEGER NOT NULL,
    verdict TEXT CHECK (verdict IN ('win', 'draw', 'loss')),
    between_people INTEGER NOT NULL,
    points INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    feats INTEGER NOT NULL,
    best INTEGER,
    decisions INTEGER NOT NULL DEFAULT 0,
    cost REAL NOT NULL DEFAULT 0,
    luck REAL,
    PRIMARY KEY (guild, kind, player, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE ratings (
    guild INTEGER NOT NULL,
    kind TEXT NOT NULL,
    player INTEGER NOT NULL,
    mean REAL NOT NULL,
    uncertainty REAL NOT NULL,
    shown INTEGER NOT NULL,
    PRIMARY KEY (guild, kind, player)
) STRICT, WITHOUT ROWID;

-- Servers that may hold commands of their own, which must go when DISCORD_GUILD_ID changes.
CREATE TABLE command_guilds (id INTEGER PRIMARY KEY) STRICT;
