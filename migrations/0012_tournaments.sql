-- A tournament keeps its reminder and its clock as a game does, and `asleep` has a game's numbers.
ALTER TABLE contests ADD COLUMN reminder INTEGER;
ALTER TABLE contests ADD COLUMN time_left INTEGER;
ALTER TABLE contests ADD COLUMN time_kept INTEGER;
