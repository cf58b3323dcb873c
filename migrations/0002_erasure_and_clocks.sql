-- SQLite can leave stale copies of a row that it moves between pages. So what identifies a person
-- lives only in rows that never move: they are appended, keep their size, and are overwritten in
-- place, never deleted. Names are padded to 128 bytes, and an erased row has a negative id in it.
-- An index would copy the id, so each holds only a remainder that many people share.
CREATE TABLE players_in_place (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    name TEXT NOT NULL
) STRICT;
-- The one move that an appended row can make is out of the root page, so two blanks outgrow it now.
INSERT INTO players_in_place SELECT -column1, -1, -1, printf('%3000s', '') FROM (VALUES (2), (1));
INSERT INTO players_in_place SELECT id, user, guild, printf('%-128s', name) FROM players ORDER BY id;
DELETE FROM sqlite_sequence WHERE name = 'players_in_place';
UPDATE sqlite_sequence SET name = 'players_in_place' WHERE name = 'players';
DROP TABLE players;
ALTER TABLE players_in_place RENAME TO players;
CREATE INDEX players_by_guild ON players (guild);
CREATE INDEX players_by_remainder ON players (user % 4093);

-- A direct message's channel identifies a person too. Its games hold minus this row's id instead.
CREATE TABLE direct_channels (
    id INTEGER PRIMARY KEY,
    player INTEGER NOT NULL,
    channel INTEGER NOT NULL
) STRICT;
CREATE INDEX direct_channels_by_player ON direct_channels (player);
CREATE INDEX direct_channels_by_remainder ON direct_channels (channel % 4093);
INSERT INTO direct_channels (player, channel)
SELECT max(opener), channel FROM games WHERE guild = 0 AND opener IN (SELECT id FROM players) GROUP BY channel;
UPDATE games SET state = 'set aside'
WHERE guild = 0 AND state = 'live' AND channel NOT IN (SELECT channel FROM direct_channels);
UPDATE games SET channel = coalesce((
    SELECT -id FROM direct_channels AS known
    WHERE known.channel % 4093 = games.channel % 4093 AND known.channel = games.channel), 0)
WHERE guild = 0;

-- Whether the bot is a member. A server can have its commands without it.
ALTER TABLE guilds ADD COLUMN joined INTEGER NOT NULL DEFAULT 0;
UPDATE guilds SET joined = removed_at IS NULL;

-- In milliseconds, for a wait that is too long to start afresh at every restart.
ALTER TABLE games ADD COLUMN time_left INTEGER;
