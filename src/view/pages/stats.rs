//! `/stats`: a line a game, and each game's details behind a menu.

use crate::games::{self, Best, Capacity, Leaning, Per, Ranking, Spec};
use crate::model::Person;
use crate::model::leaderboard::{DailyRecord, PlayerRecord, RECENT_GAMES, RecentGame, Stats};
use crate::model::ranking::SETTLED_DECISIONS;
use crate::requests::{Action, EndedVerb, Page, Verb};
use crate::rules::Verdict;
use crate::text::{Block, Button, Line, MenuItem, Number, Style, row, say, words};
use crate::view::figures::{accuracy, change_shown, game_number, named_accuracy};
use crate::view::{View, people};

const REVIEWS_OFFERED: usize = 10;

/// `game` is the one whose details are shown. Only `caller`'s taps change the message itself.
pub fn stats(stats: &Stats, game: Option<&Spec>, caller: &Person) -> View {
    let [name, callers_name] =
        people::distinct([&stats.player, caller]).try_into().unwrap_or_default();
    let honours = honours(stats);
    let mut view = View::page(words::STATS, vec![Block::Text(name.strong())]);
    if let Some((spec, record)) = stats.records.iter().find(|(spec, _)| Some(*spec) == game) {
        view.blocks.extend(details(spec, record, &callers_name));
    } else if !stats.records.is_empty() {
        for (spec, record) in &stats.records {
            view.blocks.push(Block::Text(summary(spec, record)));
            view.in_terminal.extend(details(spec, record, &callers_name));
        }
        view.blocks.extend(lesson(stats));
    } else if honours.is_empty() {
        view.blocks.push(Block::text(words::STATS_NONE));
        let first = games::ALL[0];
        view = view.with_buttons(vec![Button::new(
            words::BUTTON_PLAY,
            Style::Main,
            Action::Play(first),
        )]);
    }
    if game.is_none() {
        view.blocks.extend(honours);
    }
    view.with_menu(words::STATS_MENU, game_menu(stats, game, caller))
        .with_menu(words::STATS_REVIEWS_MENU, review_menu(stats))
}

fn honours(stats: &Stats) -> Vec<Block> {
    let mut blocks = Vec::new();
    let DailyRecord { played, won, streak, best_streak } = stats.daily;
    if played > 0 {
        let won = say!(StatsWon, wins = won, count = played);
        let streaks = say!(StatsDailyStreak, count = streak, best = best_streak);
        blocks.push(Block::Text(Line::dotted([Line::from(words::DAILY).strong(), won, streaks])));
    }
    if let Some(share) = stats.puzzles.share_right() {
        let count = stats.puzzles.best_run;
        blocks.push(Block::Text(say!(StatsPuzzles, share = accuracy(share), count)));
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
    Line::dotted([game_number(recent.game.id), recent.spec.title.into(), verdict.into()])
}

fn summary(spec: &Spec, record: &PlayerRecord) -> Line {
    let totals = &record.totals;
    let played = match totals.contested() {
        0 => say!(Games, count = totals.games),
        count => say!(StatsWon, wins = totals.wins, count),
    };
    let skill = record.skill.accuracy().map(named_accuracy);
    let rating = totals.rating.map(|rating| say!(Rating, rating = rating.shown()));
    // A line has room for one of the two.
    Line::dotted([Line::from(spec.title).strong(), played, skill.or(rating).into()])
}

/// What to work on, in the game with the most decisions. The terminal has it for every game.
fn lesson(stats: &Stats) -> Option<Block> {
    let (spec, record) = stats.records.iter().max_by_key(|(_, record)| record.skill.decisions())?;
    let sentences = form(record);
    if sentences.is_empty() {
        return None;
    }
    let title = row!["💡 ", Line::from(spec.title).strong()];
    Some(Block::OnDiscord(Line::dotted([title, Line::join(sentences, words::SENTENCE_SEPARATOR)])))
}

/// Present form and the costlier habit, once there are enough decisions to tell.
fn form(record: &PlayerRecord) -> Vec<Line> {
    if record.skill.decisions() < SETTLED_DECISIONS {
        return Vec::new();
    }
    let recent =
        record.recent_skill.accuracy().zip(record.skill.accuracy()).map(|(recent, all)| {
            say!(StatsForm, recent = accuracy(recent), count = RECENT_GAMES, all = accuracy(all))
        });
    let habit = record.skill.leaning().map(|leaning| match leaning {
        Leaning::Cautious => Line::from(words::STATS_CAUTIOUS),
        Leaning::Bold => Line::from(words::STATS_BOLD),
    });
    let has_earlier_games = record.recent_skill.decisions() < record.skill.decisions();
    if has_earlier_games {
        recent.into_iter().chain(habit).collect()
    } else {
        Vec::from_iter(habit)
    }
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
    if let Ranking::Points(per) = spec.ranking
        && totals.rounds > 0
    {
        let mean = totals.points as f64 / f64::from(totals.rounds);
        let points = Number::rounded(mean, 1);
        lines.push(match per {
            Per::Round => say!(StatsPoints, points, count = totals.rounds),
            Per::Sheet => say!(StatsSheets, points, count = totals.rounds),
        });
    }
    lines.extend(
        totals.rating.map(|rating| say!(StatsRating, rating = Line::number(rating.shown()))),
    );
    lines.extend(record.skill.accuracy().map(|share| {
        say!(StatsAccuracy, accuracy = accuracy(share), count = record.skill.decisions())
    }));
    lines.extend(form(record));
    for &(unit, luck) in &record.luck {
        lines.push(say!(StatsLuck, luck = change_shown(unit, luck, 1)));
    }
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
