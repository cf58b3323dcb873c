-- The last few puzzles that `/puzzle` set each player. `id` is random, and `puzzle` is JSON.
CREATE TABLE puzzles (
    guild INTEGER NOT NULL,
    player INTEGER NOT NULL,
    id INTEGER NOT NULL,
    puzzle TEXT NOT NULL,
    answer TEXT
) STRICT;
CREATE INDEX puzzles_by_player ON puzzles (guild, player);

CREATE TABLE puzzle_records (
    guild INTEGER NOT NULL,
    player INTEGER NOT NULL,
    answered INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    -- The right answers in a row: since the last wrong one, and at most.
    run INTEGER NOT NULL,
    best_run INTEGER NOT NULL,
    PRIMARY KEY (guild, player)
) STRICT, WITHOUT ROWID;
