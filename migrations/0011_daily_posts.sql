-- Where and when a server has the daily posted. The row stays when that stops, to say why.
CREATE TABLE daily_posts (
    guild INTEGER PRIMARY KEY REFERENCES guilds ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    hour INTEGER NOT NULL CHECK (hour BETWEEN 0 AND 23),
    -- The server's own id stands for @everyone.
    role INTEGER,
    language TEXT NOT NULL,
    set_at INTEGER NOT NULL,
    state TEXT NOT NULL CHECK (state IN ('on', 'off', 'no-players', 'lost-channel')),
    -- The end of the last day that was posted. It is saved before the post is sent.
    posted_until INTEGER NOT NULL DEFAULT 0,
    -- When that post was first tried, until it is known how it went.
    sending_since INTEGER
) STRICT;
