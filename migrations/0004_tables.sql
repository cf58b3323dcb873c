-- A channel holds several games at once.
DROP INDEX one_live_game_per_channel;
CREATE INDEX live_games ON games (id) WHERE state = 'live';

-- Added to the number of entries on a game's buttons, once Play with friends has restarted it.
ALTER TABLE games ADD COLUMN restarts INTEGER NOT NULL DEFAULT 0;

-- NULL stands for the default. From here on, seats.agreed is 2 for a place kept but not waited for.
ALTER TABLE guilds ADD COLUMN tables INTEGER;
ALTER TABLE guilds ADD COLUMN zone TEXT;
