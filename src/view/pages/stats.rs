//! `/stats`: a line a game, and each game's details behind a menu.

use crate::games::{Best, Capacity, Ranking, Spec};
use crate::model::Person;
use crate::model::leaderboard::{PlayerRecord, RecentGame, Stats};
use crate::requests::{Action, EndedVerb, Page, Verb};
use crate::rules::Verdict;
use crate::text::{Block, Line, MenuItem, Number, row, say, words};
use crate::view::figures::{accuracy, scaled};
use crate::view::{View, people};

const REVIEWS_OFFERED: usize = 10;

/// `game` is the one whose details are shown. Only `caller`'s taps change the message itself.
pub fn stats(stats: &Stats, game: Option<&Spec>, caller: &Person) -> View {
    let [name, callers_name] =
        people::distinct([&stats.player, caller]).try_into().unwrap_or_default();
    let honours = honours(stats);
    let mut view = View::page(words::STATS, vec![Block::Subheading(name)]);
    if let Some((spec, record)) = stats.records.iter().find(|(spec, _)| Some(*spec) == game) {
        view.blocks.extend(details(spec, record, &callers_name));
    } else if !stats.records.is_empty() {
        for (spec, record) in &stats.records {
            view.blocks.push(Block::Text(summary(spec, record)));
            view.in_terminal.extend(details(spec, record, &callers_name));
        }
        view.footer = words::STATS_LEGEND.into();
    } else if honours.is_empty() {
        view.blocks.push(Block::text(words::STATS_NONE));
    }
    if game.is_none() {
        view.blocks.extend(honours);
    }
    view.with_menu(words::STATS_MENU, game_menu(stats, game, caller))
        .with_menu(words::STATS_REVIEWS_MENU, review_menu(stats))
}

fn honours(stats: &Stats) -> Vec<Block> {
    let mut blocks = Vec::new();
    if stats.daily_streak > 0 {
        blocks.push(Block::Text(say!(DailyStreak, count = stats.daily_streak)));
    }
    if stats.tournaments_won > 0 {
        blocks.push(Block::Text(say!(TournamentsWon, count = stats.tournaments_won)));
    }
    blocks
}

fn game_menu(stats: &Stats, shown: Option<&Spec>, caller: &Person) -> Vec<MenuItem<Action>> {
    let page = |game| Page::Stats { player: stats.player.id, game }.owned_by(caller.id);
    let mut items = Vec::new();
    if shown.is_some() {
        items.push(MenuItem::new(words::ALL_GAMES, page(None)));
    }
    for &(spec, _) in &stats.records {
        items.push(MenuItem::new(spec.title, page(Some(spec))).current(Some(spec) == shown));
    }
    items
}

fn review_menu(stats: &Stats) -> Vec<MenuItem<Action>> {
    let item = |recent: &RecentGame| {
        MenuItem::new(
            recent_game(recent),
            Action::of_game(recent.game, Verb::Ended(EndedVerb::Review)),
        )
    };
    stats
        .recent
        .iter()
        .filter(|recent| recent.has_review())
        .take(REVIEWS_OFFERED)
        .map(item)
        .collect()
}

/// "#12 · Pig · won".
pub fn recent_game(recent: &RecentGame) -> Line {
    let verdict = recent.verdict.map(|verdict| match verdict {
        Verdict::Win => Line::from(words::RECENT_WON),
        Verdict::Draw => words::RECENT_DRAWN.into(),
        Verdict::Loss => words::RECENT_LOST.into(),
    });
    Line::dotted([
        row!["#", Line::verbatim(recent.game.id)],
        recent.spec.title.into(),
        verdict.into(),
    ])
}

fn summary(spec: &Spec, PlayerRecord { totals, .. }: &PlayerRecord) -> Line {
    let played = match totals.contested() {
        0 => say!(Games, count = totals.games),
        count => say!(StatsWon, wins = totals.wins, count),
    };
    let rating = totals.rating.map(|rating| row![" ⭐", people::rating(rating)]);
    let skill = totals.accuracy().map(|thousandths| row![" 🎯", accuracy(thousandths)]);
    row![Line::from(spec.title).strong(), " ", played, rating, skill]
}

fn details(spec: &Spec, record: &PlayerRecord, caller: &Line) -> Vec<Block> {
    let totals = &record.totals;
    let (count, longest) = record.streaks();
    let mut lines =
        vec![Line::dotted([Line::from(spec.title).strong(), say!(Games, count = totals.games)])];
    if totals.contested() > 0 {
        lines.push(say!(
            StatsRecord,
            wins = totals.wins,
            losses = totals.losses,
            draws = totals.draws
        ));
        lines.push(say!(StatsStreak, count, longest));
    }
    if totals.wins > 0 && matches!(spec.capacity, Capacity::UpTo(_)) {
        lines.push(say!(
            StatsWinsOver,
            people = totals.wins_over_people,
            computer = totals.wins - totals.wins_over_people
        ));
    }
    if spec.ranking != Ranking::Wins {
        let mean = totals.points as f64 / f64::from(totals.rounds.max(1));
        lines.push(say!(StatsPoints, points = Number::rounded(mean, 1), count = totals.rounds));
    }
    lines.extend(totals.rating.map(|rating| say!(StatsRating, rating = people::rating(rating))));
    lines.extend(totals.accuracy().map(|thousandths| {
        say!(StatsAccuracy, accuracy = accuracy(thousandths), count = totals.decisions)
    }));
    lines.extend(
        spec.skill
            .zip(record.luck)
            .map(|(unit, luck)| say!(StatsLuck, luck = scaled(unit, luck, 1).signed())),
    );
    lines.extend(match spec.best {
        Best::Highest(line) => totals.highest.map(line),
        Best::Lowest(line) => totals.lowest.map(line),
    });
    lines.extend(spec.feats.map(|line| line(totals.feats)));
    if record.above + record.level + record.below > 0 {
        lines.push(say!(
            StatsAgainst,
            name = caller.clone(),
            wins = record.above,
            losses = record.below,
            draws = record.level
        ));
    }
    lines.into_iter().map(Block::Text).collect()
}
