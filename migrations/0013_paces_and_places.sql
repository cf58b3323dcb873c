-- Whether each turn has a day.
ALTER TABLE games ADD COLUMN is_slow INTEGER NOT NULL DEFAULT 0;
-- What a slow game's mover has been told in this turn: 1 that it is theirs, 2 that it is nearly over.
ALTER TABLE games ADD COLUMN pinged INTEGER;

-- Whether only its opener sees it.
ALTER TABLE games ADD COLUMN is_private INTEGER NOT NULL DEFAULT 0;

-- Whether it was played from a person's own install. Its `guild` is then 0, as a direct message's is,
-- but its `channel` is Discord's own id. `group_guild` is the server that it was in, if any.
ALTER TABLE games ADD COLUMN in_group INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN group_guild INTEGER;
CREATE INDEX group_games ON games (ended_at) WHERE in_group AND state <> 'live';

-- The players of guild 0 who are known only from groups, and when each last played there.
CREATE TABLE group_players (player INTEGER PRIMARY KEY, seen_at INTEGER NOT NULL) STRICT;
CREATE INDEX group_players_by_age ON group_players (seen_at);
