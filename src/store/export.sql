-- Everything held on the person ?1, whose rows of `players` are the JSON list ?2. Ids are strings,
-- since JSON numbers lose their last digits. A game's entries are left out while it runs, since
-- they may hold its secret number, and while its contest is open.
SELECT json_object('format', 1, 'user', CAST(?1 AS TEXT), 'servers', json((
    SELECT json_group_array(json_object(
        'server', nullif(CAST(p.guild AS TEXT), '0'),
        'name', rtrim(p.name),
        'ratings', json((
            SELECT json_group_array(json_object(
                'game', kind, 'rating', shown, 'mean', mean, 'uncertainty', uncertainty))
            FROM ratings WHERE guild = p.guild AND player = p.id)),
        'results', json((
            SELECT json_group_array(json_object(
                'number', game, 'game', kind, 'ended_at', ended_at, 'place', place,
                'verdict', verdict, 'between_people', json(iif(between_people, 'true', 'false')),
                'points', points, 'rounds', rounds, 'feats', feats, 'best', best,
                'decisions', decisions, 'cost', cost, 'stake', stake, 'luck', luck))
            FROM results WHERE guild = p.guild AND player = p.id)),
        'contests', json((
            SELECT json_group_array(json_object(
                'number', id, 'game', kind, 'day', day, 'streak', streak, 'accuracy', accuracy,
                'won', json(iif(won, 'true', 'false')), 'runs', json(iif(is_open, NULL, runs))))
            FROM entrants JOIN contests ON id = contest WHERE player = p.id)),
        'opened', json((
            SELECT json_group_array(id) FROM games WHERE guild = p.guild AND opener = p.id)),
        'games', json((
            SELECT json_group_array(json_object(
                'number', g.id, 'channel', CAST(channel_id AS TEXT), 'state', state,
                'ended_at', ended_at, 'seat', seat, 'series_wins', series,
                'rating_change', rating_change, 'mean', mean, 'uncertainty', uncertainty,
                'setup', json(iif(json_valid(setup), setup, NULL)),
                'entries', json(iif(state = 'ended' AND NOT is_sealed, g.entries, '[]'))))
            FROM seats CROSS JOIN saved_games AS g ON g.id = game WHERE player = p.id))))
    FROM players AS p WHERE p.id IN (SELECT value FROM json_each(?2)))))
