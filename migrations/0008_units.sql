-- What `cost`, `stake` and `luck` are in: 'chance' or 'points'. NULL until the game is analysed.
ALTER TABLE results ADD COLUMN unit TEXT;
UPDATE results SET unit = iif(kind = 'pig', 'chance', 'points') WHERE luck IS NOT NULL;

-- The parts of `cost` that came of stopping when it was better to throw, and of the opposite.
ALTER TABLE results ADD COLUMN cautious REAL NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN bold REAL NOT NULL DEFAULT 0;

-- Duels are graded by win chance, so every game is analysed again. Its figures stand until then.
UPDATE games SET unpriced = 1 WHERE id IN (SELECT game FROM results WHERE luck IS NOT NULL);
