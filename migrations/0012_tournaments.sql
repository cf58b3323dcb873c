-- A tournament keeps its reminder and its clock as a game does, and `asleep` has a game's numbers.
ALTER TABLE contests ADD COLUMN reminder INTEGER;
ALTER TABLE contests ADD COLUMN time_left INTEGER;
ALTER TABLE contests ADD COLUMN time_kept INTEGER;

-- Whether Discord has yet to show the heat that is open, or the end.
ALTER TABLE contests ADD COLUMN owes_announcement INTEGER NOT NULL DEFAULT 0;
DROP INDEX open_contests;
CREATE INDEX unfinished_contests ON contests (id) WHERE is_open OR owes_announcement;

-- 0 playing, 1 away, 2 left, 3 stopped it.
ALTER TABLE entrants ADD COLUMN presence INTEGER NOT NULL DEFAULT 0;

-- Whether they won, or came second or third with points. In the tournaments that have already
-- finished, level entrants shared a place, and they still do.
ALTER TABLE entrants ADD COLUMN podium INTEGER NOT NULL DEFAULT 0;
WITH scores AS (
    SELECT contest, player, run.value ->> 'heat' AS heat, run.value ->> '$.result.score' AS score
    FROM contests
    JOIN entrants ON contest = contests.id
    JOIN json_each(iif(json_valid(runs), runs, '[]')) AS run
    WHERE status = '"finished"' AND score IS NOT NULL),
heats AS (
    SELECT contest, player,
           2 * (rank() OVER (PARTITION BY contest, heat ORDER BY score) - 1)
               + count(*) OVER (PARTITION BY contest, heat, score) - 1 AS half_points
    FROM scores),
places AS (
    SELECT contest, player, sum(half_points) AS total,
           rank() OVER (PARTITION BY contest ORDER BY sum(half_points) DESC) AS place
    FROM heats GROUP BY contest, player)
UPDATE entrants SET podium = 1
WHERE won OR (contest, player) IN (SELECT contest, player FROM places WHERE place <= 3 AND total > 0);
