-- Whether each turn has a day.
ALTER TABLE games ADD COLUMN is_slow INTEGER NOT NULL DEFAULT 0;
