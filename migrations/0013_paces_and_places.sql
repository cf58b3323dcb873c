-- Whether each turn has a day.
ALTER TABLE games ADD COLUMN is_slow INTEGER NOT NULL DEFAULT 0;
-- What a slow game's mover has been told in this turn: 1 that it is theirs, 2 that it is nearly over.
ALTER TABLE games ADD COLUMN pinged INTEGER;

-- Whether only its opener sees it.
ALTER TABLE games ADD COLUMN is_private INTEGER NOT NULL DEFAULT 0;
