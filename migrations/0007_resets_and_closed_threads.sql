-- When a reset of the server's leaderboards was asked for, until all its steps are done.
ALTER TABLE guilds ADD COLUMN reset_at INTEGER;

-- A reset keeps the contests that close after it was asked for. Null for those of older formats.
ALTER TABLE contests ADD COLUMN closed_at INTEGER;

-- While a game's thread is closed, what was left of the wait for a move, in milliseconds.
ALTER TABLE games ADD COLUMN time_kept INTEGER;
