//! Finding a puzzle: its kind is drawn first, and games are played until one has such a position.

use std::ops::RangeInclusive;

use super::stored::Puzzle;
use crate::games::ranked::{NEGLIGIBLE, Weighed, ranked};
use crate::games::{Opponents, Solved, Spec, Unit, best_move};
use crate::rules::{DiceSource, Entry, Options, Role, Step, Throw};

/// A game that is all but won or lost makes a dull puzzle.
const STILL_OPEN: RangeInclusive<f64> = 0.05..=0.95;

/// Getting to a stage is most of the work, so the stage itself is played this often, with fresh dice.
const TRIES_PER_GAME: usize = 6;

/// What makes a puzzle of one game's positions.
pub trait Puzzling: Solved {
    const ANSWERS: usize;
    /// By how much the best answer leads each of the others, in the game's unit.
    const LEAD: RangeInclusive<f64>;
    /// Each is as likely as any other, for traps and for the rest alike. Every kind of puzzle must
    /// be common at each, since games are played until one turns up.
    const STAGES: RangeInclusive<u8>;
    /// Stopping is right in one puzzle of so many, where a game's few moves make that worth fixing.
    const STOPS_ONE_IN: Option<u8> = None;

    /// How far the game has come, such as its round.
    fn stage(&self) -> u32;

    /// What the rule of thumb makes of each of the choices. It takes the highest.
    fn by_rule_of_thumb(&self) -> Vec<f64>;
}

/// What is looked for.
#[derive(Clone, Copy, Debug)]
struct Kind {
    stage: u32,
    /// Whether the rule of thumb is wrong.
    is_trap: bool,
    /// Whether stopping is right, if that matters.
    stops: Option<bool>,
}

impl Kind {
    fn draw<G: Puzzling>(dice: &mut DiceSource) -> Option<Self> {
        let mut below = |sides| Some(dice.throw(Throw { count: 1, sides }).ok()?.first()? - 1);
        let stage = G::STAGES.start() + below(G::STAGES.end() - G::STAGES.start() + 1)?;
        Some(Self {
            stage: stage.into(),
            is_trap: below(2)? == 0,
            stops: G::STOPS_ONE_IN.and_then(below).map(|drawn| drawn == 0),
        })
    }
}

/// The same seed gives the same puzzle. `None` only if the game refuses its own best moves.
pub fn make<G: Puzzling>(spec: &Spec, seed: i64) -> Option<Puzzle> {
    let setup = spec.setup(Options::default(), Opponents::People, vec![Role::Person; 2]);
    let mut dice = DiceSource::seeded(seed);
    let kind = Kind::draw::<G>(&mut dice)?;
    loop {
        let mut game = G::start(&setup).ok()?;
        let mut entries = Vec::new();
        while game.step() != Step::Over && game.stage() < kind.stage {
            let best = best_move(&game);
            entries.push(advance(&mut game, best, &mut dice)?);
        }
        for _ in 0..TRIES_PER_GAME {
            let mut game = game.clone();
            let mut entries = entries.clone();
            while game.step() != Step::Over && game.stage() == kind.stage {
                let ranked = ranked(&game, game.unit()).unwrap_or_default();
                if let Some(answers) = answers(&game, &ranked, kind) {
                    let answers = answers.iter().map(ToString::to_string).collect();
                    return Some(Puzzle { setup, entries, answers });
                }
                let best = ranked.first().map(|best| best.chosen).or_else(|| best_move(&game));
                entries.push(advance(&mut game, best, &mut dice)?);
            }
        }
    }
}

/// Throws the dice that the game waits for, or else makes the move `chosen`. Gives the entry.
fn advance<G: Solved>(
    game: &mut G,
    chosen: Option<G::Move>,
    dice: &mut DiceSource,
) -> Option<Entry> {
    if let Step::Roll(throw) = game.step() {
        let values = dice.throw(throw).ok()?;
        game.roll(&values).ok()?;
        return Some(Entry::Dice(values));
    }
    let seat = game.step().on_turn()?;
    let chosen = chosen?;
    game.play(seat, chosen).ok()?;
    Some(Entry::Move(seat, chosen.to_string()))
}

/// The best move and then the other answers, if this position is a puzzle of that kind.
fn answers<G: Puzzling>(game: &G, ranked: &[Weighed<G::Move>], kind: Kind) -> Option<Vec<G::Move>> {
    let best = *ranked.first()?;
    if game.unit() == Unit::WinChance && !STILL_OPEN.contains(&best.worth) {
        return None;
    }
    let thumb = rule_of_thumbs_move(game, ranked)?;
    let is_trap = best.worth - thumb.worth >= NEGLIGIBLE;
    let stops = !G::throws(best.chosen);
    if is_trap != kind.is_trap || kind.stops.is_some_and(|wanted| wanted != stops) {
        return None;
    }

    let mut answers = if is_trap { vec![best, thumb] } else { vec![thumb] };
    for &next_best in ranked {
        // Moves of equal worth come to the same thing.
        let is_new =
            answers.iter().all(|listed| (listed.worth - next_best.worth).abs() >= NEGLIGIBLE);
        if is_new && answers.len() < G::ANSWERS {
            answers.push(next_best);
        }
    }
    let is_close = |other: &Weighed<G::Move>| G::LEAD.contains(&(best.worth - other.worth));
    let fits = answers.len() == G::ANSWERS && answers[1..].iter().all(is_close);
    fits.then(|| answers.iter().map(|answer| answer.chosen).collect())
}

/// The rule of thumb's move, unless it is torn between moves of different worth.
fn rule_of_thumbs_move<G: Puzzling>(
    game: &G,
    ranked: &[Weighed<G::Move>],
) -> Option<Weighed<G::Move>> {
    let figures = game.by_rule_of_thumb();
    let highest = figures.iter().copied().fold(f64::MIN, f64::max);
    let mut favoured = ranked.iter().filter(|each| highest - figures[each.order] < NEGLIGIBLE);
    let first = *favoured.next()?;
    favoured.all(|other| first.worth - other.worth < NEGLIGIBLE).then_some(first)
}
