-- When a reset of the server's leaderboards was asked for, until all its steps are done.
ALTER TABLE guilds ADD COLUMN reset_at INTEGER;
