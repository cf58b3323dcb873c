-- What a player's decisions would have cost at random. Accuracy is 1 - cost / stake, so every game
-- that was analysed without it is analysed again.
ALTER TABLE results ADD COLUMN stake REAL NOT NULL DEFAULT 0;
UPDATE games SET unpriced = 1 WHERE id IN (SELECT game FROM results WHERE decisions > 0);

-- A rating is shown by its mean alone. Means and uncertainties carry over as they are.
UPDATE ratings SET shown = round(1000 + 40 * (mean - 25));

-- The rating that a game left a seat with. Earlier changes were on another scale, and are not shown.
ALTER TABLE seats ADD COLUMN mean REAL;
ALTER TABLE seats ADD COLUMN uncertainty REAL;
