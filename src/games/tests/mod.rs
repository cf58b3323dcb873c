//! Laws that every game in the list inherits.

mod last_move;

use proptest::prelude::*;

use super::{ALL, Capacity, Opponents, Play, Spec, Unit};
use crate::games::review::{self, Review};
use crate::rules::{
    Dice, DiceSource, Entry, Level, Mover, Options, Outcome, Role, Seat, Setup, Step, Verdict,
};
use crate::seeded;

/// A game played at random from a seed, with the odd timeout and leaver.
struct Playout {
    setup: Setup,
    entries: Vec<Entry>,
    play: Box<dyn Play>,
    dice: DiceSource,
}

/// Which game is played, and how.
#[derive(Clone, Copy, Debug)]
enum Mode {
    Table(&'static Spec),
    Run(super::RunGame),
}

fn table_setup(spec: &Spec, seed: i64, dice: &mut DiceSource) -> Setup {
    let count = match spec.capacity {
        Capacity::UpTo(_) if seed % 2 == 0 => 2,
        Capacity::UpTo(most) => 2 + below(dice, most - 1),
        Capacity::Open { .. } => 0,
    };
    let role = |seat| if seat > 0 && below(dice, 3) == 0 { Role::Computer } else { Role::Person };
    let seats: Vec<Role> = (0..count).map(role).collect();
    let is_solo = seats == [Role::Person, Role::Computer];
    let opponents = if is_solo { Opponents::Computer } else { Opponents::People };
    Setup {
        computer: if seed % 3 == 0 { Level::Perfect } else { Level::Casual },
        ..Setup::new(spec.name, (spec.defaults)(Options::default(), opponents), seats)
    }
}

impl Playout {
    fn new(mode: Mode, seed: i64) -> Self {
        let mut dice = DiceSource::seeded(seed);
        let mut setup = match mode {
            Mode::Table(spec) => table_setup(spec, seed, &mut dice),
            Mode::Run(game) => game.setup(),
        };
        setup.dice = Dice::Seed(seed);
        Self { play: super::start(&setup).unwrap(), setup, entries: Vec::new(), dice }
    }

    fn next_entry(&mut self) -> Option<Entry> {
        let Self { play, dice, setup, entries } = self;
        if let Some(round) = play.round_to_begin() {
            return Some(Entry::Round(round));
        }
        let seats = play.roster().seats().count();
        let seat = match play.step() {
            Step::Over => return None,
            Step::Roll(throw) => return Some(Entry::Dice(dice.throw(throw).unwrap())),
            Step::Decide(Mover::Anyone) if seats < 3 => {
                return Some(Entry::Join(Seat(seats as u16)));
            }
            Step::Decide(Mover::Anyone) => Seat(below(dice, seats) as u16),
            Step::Decide(Mover::Seat(seat) | Mover::AnySeat(seat)) => seat,
        };
        if play.roster().is_computer(seat) {
            return Some(Entry::Move(seat, play.computer_move(setup.computer).unwrap()));
        }
        if entries.last() == Some(&Entry::Timeout(seat)) {
            return Some(Entry::Clock(seat, play.clock_moves().remove(0)));
        }
        let has_turns = play.step().on_turn().is_some();
        let anyone = Seat(below(dice, seats) as u16);
        let moves = play.moves();
        Some(match below(dice, 200) {
            0..10 if has_turns => Entry::Timeout(seat),
            10 if has_turns && play.roster().is_playing(anyone) => Entry::Leave(anyone),
            _ => Entry::Move(seat, moves[below(dice, moves.len())].clone()),
        })
    }

    /// Plays to the end, showing `visit` each position.
    fn finish(mut self, mut visit: impl FnMut(&dyn Play)) -> Self {
        while let Some(entry) = self.next_entry() {
            visit(self.play.as_ref());
            self.play.apply(&entry).unwrap_or_else(|why| panic!("{entry}: {why}"));
            self.entries.push(entry);
            assert!(self.entries.len() < 100_000, "the game does not end");
        }
        self
    }
}

fn below(dice: &mut DiceSource, bound: usize) -> usize {
    usize::from(dice.throw(crate::rules::Throw { count: 1, sides: bound as u8 }).unwrap()[0] - 1)
}

fn worth(play: &dyn Play, seat: Seat) -> f64 {
    review::worth(play, play.adviser().unwrap(), seat)
}

/// A draw is half a win.
fn share_of_the_win(outcome: &Outcome, seat: Seat) -> f64 {
    match outcome.winner() {
        Some(winner) => f64::from(winner.seat == seat),
        None => 0.5 * f64::from(outcome.leaders().any(|leader| leader.seat == seat)),
    }
}

fn after(play: &dyn Play, entry: Entry) -> Box<dyn Play> {
    let mut after = play.boxed_clone();
    after.apply(&entry).unwrap();
    after
}

/// The mean over every way in which the dice in the air can fall.
fn mean_over_throws(play: &dyn Play, of: impl Fn(&dyn Play) -> Option<f64>) -> Option<f64> {
    let Step::Roll(throw) = play.step() else { return None };
    let ways = 6_usize.pow(throw.count as u32);
    let mut sum = 0.0;
    for way in 0..ways {
        let dice = (0..throw.count as u32).map(|die| (way / 6_usize.pow(die) % 6 + 1) as u8);
        sum += of(after(play, Entry::Dice(dice.collect())).as_ref())?;
    }
    Some(sum / ways as f64)
}

fn playouts() -> impl Strategy<Value = (Mode, i64)> {
    let tables = ALL.iter().map(|spec| Mode::Table(spec));
    let runs = super::with_runs().map(Mode::Run);
    (proptest::sample::select(tables.chain(runs).collect::<Vec<_>>()), any::<i64>())
}

proptest! {
    #![proptest_config(seeded::config(300))]

    #[test]
    fn playouts_end_with_sound_places((mode, seed) in playouts()) {
        let standings = Playout::new(mode, seed).finish(|_| {}).play.outcome().unwrap().standings;
        let with = |verdict| standings.iter().filter(|standing| standing.verdict == Some(verdict)).count();
        prop_assert!(standings.is_empty() || standings.iter().any(|standing| standing.place == 1));
        prop_assert!(with(Verdict::Win) + with(Verdict::Draw).min(1) <= 1 && with(Verdict::Draw) != 1);
    }

    #[test]
    fn an_illegal_entry_changes_nothing((mode, seed) in playouts()) {
        let wrong = [
            "move 0 nonsense", "move 9 roll", "move 0 pass", "move 1 hold", "move 0 keep", "move 1 roll", "move 0 stop",
            "move 0 reroll 6", "clock 1 hold", "dice 0", "dice 1 1 1", "dice 201", "timeout 7", "leave 8", "join 9",
        ];
        let mut positions = 0;
        let mut refused = 0;
        Playout::new(mode, seed).finish(|play| {
            positions += 1;
            if positions >= 40 {
                return;
            }
            for entry in wrong {
                let mut tried = play.boxed_clone();
                if tried.apply(&entry.parse().unwrap()).is_err() {
                    assert_eq!(format!("{tried:?}"), format!("{play:?}"), "{entry}");
                    refused += 1;
                }
            }
        });
        prop_assert!(refused >= 7);
    }

    #[test]
    fn replaying_the_stored_record_gives_the_same_state((mode, seed) in playouts()) {
        let played = Playout::new(mode, seed).finish(|_| {});
        let mut replayed = super::start(&serde_json::from_str(&serde_json::to_string(&played.setup)?)?)?;
        for entry in &played.entries {
            replayed.apply(&entry.to_string().parse()?)?;
        }
        prop_assert_eq!(format!("{replayed:?}"), format!("{:?}", played.play));
    }

    /// The salt is the id of a message, so one must exist before a seated game throws a die.
    #[test]
    fn a_seated_game_opens_with_a_decision((mode, seed) in playouts()) {
        let Playout { play, setup, .. } = Playout::new(mode, seed);
        prop_assert!(!matches!(play.step(), Step::Roll(_)) || setup.seats.is_empty());
    }

    #[test]
    fn the_opening_the_luck_and_the_costs_add_up_to_the_result((mode, seed) in playouts()) {
        let played = Playout::new(mode, seed).finish(|_| {});
        let Ok(review) = Review::of(&played.setup, &played.entries) else { return Ok(()) };
        let outcome = played.play.outcome().unwrap();
        let fresh = super::start(&played.setup)?;
        let has = |kind: fn(&Entry) -> bool| played.entries.iter().any(kind);
        let undisturbed = !has(|entry| matches!(entry, Entry::Timeout(_) | Entry::Leave(_)));
        for ledger in &review.ledgers {
            let result = match review.unit {
                Unit::WinChance => share_of_the_win(&outcome, ledger.seat),
                Unit::Points => played.play.tally(ledger.seat).score as f64,
            };
            let sum = ledger.opening + ledger.luck - ledger.graded.cost + ledger.ungraded + ledger.gifts + ledger.clock + ledger.leaving;
            prop_assert!(outcome.standings.is_empty() || (sum - result).abs() < 1e-6, "{ledger:?}");
            prop_assert!(ledger.graded.cost > -1e-9);
            prop_assert!(!undisturbed || (ledger.clock, ledger.leaving) == (0.0, 0.0));
            prop_assert!(fresh.is_open_ended() || (ledger.opening - worth(fresh.as_ref(), ledger.seat)).abs() < 1e-9);
            if played.setup.computer == Level::Perfect && fresh.roster().is_computer(ledger.seat) {
                prop_assert!(ledger.graded.cost < 1e-9);
            }
        }
    }

    /// Luck is fair: before any throw, what a seat can expect is the mean of what it can get.
    #[test]
    fn luck_averages_to_nothing((mode, seed) in playouts()) {
        let mut throws = 0;
        Playout::new(mode, seed).finish(|play| {
            let (Step::Roll(throw), Ok(_)) = (play.step(), play.adviser()) else { return };
            throws += 1;
            if throw.count > 3 || throws > 12 || play.round_to_begin().is_some() {
                return;
            }
            let mean = mean_over_throws(play, |after| Some(worth(after, Seat(0)))).unwrap();
            assert!((mean - worth(play, Seat(0))).abs() < 1e-8);
        });
    }
}

#[test]
fn a_game_that_moves_on_to_new_rules_still_starts_under_its_old_ones() {
    use super::race::{Event, Move, Race};
    use crate::rules::{BadSetup, Game, Illegal, Playthrough, Tally};

    #[derive(Clone, Debug, PartialEq)]
    struct Revised;
    #[rustfmt::skip]
    impl Game for Revised {
        type Move = Move;
        type Event = Event;
        const RULES: std::ops::RangeInclusive<u32> = 1..=2;
        fn start(_: &Setup) -> Result<Self, BadSetup> { Ok(Self) }
        fn step(&self) -> Step { Step::Over }
        fn moves(&self) -> Vec<Move> { Vec::new() }
        fn play(&mut self, _: Seat, _: Move) -> Result<Vec<Event>, Illegal> { Err(Illegal::Over) }
        fn roll(&mut self, _: &[u8]) -> Result<Vec<Event>, Illegal> { Err(Illegal::Over) }
        fn leave(&mut self, _: Seat) -> Vec<Event> { Vec::new() }
        fn stop(&mut self) -> Vec<Event> { Vec::new() }
        fn clock_moves(&self) -> Vec<Move> { Vec::new() }
        fn tally(&self, _: Seat) -> Tally { Tally::default() }
    }

    let setup =
        |rules| Setup { rules, ..Setup::new("race", Options::default(), vec![Role::Person; 2]) };
    assert_eq!(
        [0, 1, 2, 3].map(|rules| Playthrough::<Revised>::new(&setup(rules)).is_ok()),
        [false, true, true, false]
    );
    assert_eq!(Playthrough::<Race>::new(&setup(2)), Err(BadSetup::Rules(2)));
}
