-- What several statements share. Each connection makes these for itself, so they are no part of
-- the file's format.

-- The seal. A run's secret is its tournament's, so while that is open the run's `shown_state` is
-- 'sealed'. A record or a secret is handed out only where `shown_state` is 'ended'.
CREATE TEMP VIEW shown_games AS
SELECT
    *,
    iif(EXISTS (SELECT 1 FROM contests WHERE contests.id = games.contest AND contests.is_open),
        'sealed', state) AS shown_state
FROM games;

-- A game with all that is needed to replay it. A direct message's `channel` is minus the id of a
-- row of direct_channels, and `channel_id` is always Discord's own.
CREATE TEMP VIEW saved_games AS
SELECT
    games.*,
    coalesce(direct.channel, games.channel) AS channel_id,
    opener.user AS opener_user,
    opener.name AS opener_name,
    (SELECT json_group_array(json_object(
                'computer', computer, 'user', user, 'name', name, 'agreed', agreed,
                'series', series, 'rating_change', rating_change, 'mean', mean,
                'uncertainty', uncertainty) ORDER BY seat)
     FROM seats LEFT JOIN players ON players.id = seats.player
     WHERE seats.game = games.id) AS seats,
    (SELECT json_group_array(entry ORDER BY n) FROM entries WHERE game = games.id) AS entries,
    (SELECT coalesce(max(n) + 1, 0) FROM entries WHERE game = games.id) AS next_entry
FROM shown_games AS games
LEFT JOIN direct_channels AS direct ON direct.id = -games.channel
LEFT JOIN players AS opener ON opener.id = games.opener AND opener.user > 0;

CREATE TEMP VIEW saved_contests AS
SELECT
    contests.*,
    contests.channel AS channel_id,
    opener.user AS opener_user,
    opener.name AS opener_name,
    (SELECT json_group_array(json_object(
                'user', user, 'name', name, 'first_heat', first_heat, 'presence', presence,
                'runs', json(runs), 'won', won, 'podium', podium))
     FROM entrants JOIN players ON players.id = entrants.player
     WHERE entrants.contest = contests.id) AS entrants
FROM contests
LEFT JOIN players AS opener ON opener.id = contests.opener AND opener.user > 0;

-- The days of the calendar, without their puzzles, which are most of a row.
CREATE TEMP VIEW day_plans AS
SELECT id, guild, owner, number, closes_at, closed_at, excused, streaks_from FROM days
WHERE NOT misdated;
