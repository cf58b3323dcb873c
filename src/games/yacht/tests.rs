//! Whole sheets, played through the rules.

use super::{Move, Positions, Solver, Stage, Yacht};
use crate::games::five_dice::DICE;
use crate::games::{Explained, Hosted};
use crate::rules::{DiceSource, Game, Level, Options, Role, Seat, Setup, Step};

const SHEETS: u32 = 2000;

/// Plays a game at `level`, and shows `visit` each move before it is made.
fn play(
    seats: [Role; 2],
    level: Level,
    dice: &mut DiceSource,
    mut visit: impl FnMut(&Yacht, Seat, Move),
) -> Yacht {
    let mut yacht = Yacht::start(&Setup::new("yacht", Options::default(), seats.into())).unwrap();
    loop {
        match (yacht.step(), yacht.step().on_turn()) {
            (Step::Roll(throw), _) => yacht.roll(&dice.throw(throw).unwrap()),
            (_, Some(seat)) => {
                let chosen = yacht.computer_move(level).unwrap();
                visit(&yacht, seat, chosen);
                yacht.play(seat, chosen)
            }
            _ => return yacht,
        }
        .unwrap();
    }
}

/// The mean total of the Computer's sheets, and its standard error.
fn mean_sheet(level: Level) -> (f64, f64) {
    let mut dice = DiceSource::seeded(1);
    let mut totals = Vec::new();
    for _ in 0..SHEETS / 2 {
        let yacht = play([Role::Computer; 2], level, &mut dice, |_, _, _| {});
        totals.extend([Seat(0), Seat(1)].map(|seat| f64::from(yacht.sheet(seat).total())));
    }
    let count = f64::from(SHEETS);
    let mean = totals.iter().sum::<f64>() / count;
    let variance = totals.iter().map(|total| (total - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, (variance / count).sqrt())
}

#[test]
fn the_perfect_computer_averages_the_optimum() {
    let (mean, error) = mean_sheet(Level::Perfect);
    let optimum = Solver::shared().to_come(Stage::default());
    assert!((mean - optimum).abs() < 3.0 * error, "{mean} ± {error}");
}

#[test]
fn the_casual_computer_averages_about_162() {
    // How equal choices are settled moves the mean by a point or two.
    let (mean, error) = mean_sheet(Level::Casual);
    assert!((mean - 162.0).abs() < 2.0 + 3.0 * error, "{mean} ± {error}");
}

/// The fewest dice to tap, for a reroll that comes to the same as `chosen`.
fn taps_for(yacht: &Yacht, chosen: Move) -> usize {
    let is_held = |index| yacht.cup.last_reroll.is_some_and(|thrown| !thrown.has(index));
    let taps = |reroll: Positions| (0..DICE).filter(|&die| is_held(die) == reroll.has(die)).count();
    let is_alike =
        |&reroll: &Positions| yacht.wording(Move::Reroll(reroll)) == yacht.wording(chosen);
    yacht.cup.rerolls().into_iter().filter(is_alike).map(taps).min().unwrap_or(0)
}

#[test]
fn best_play_against_the_computer_takes_under_eighty_presses() {
    const GAMES: usize = 100;
    let mut dice = DiceSource::seeded(1);
    let mut presses = 0;
    for _ in 0..GAMES {
        play([Role::Person, Role::Computer], Level::Perfect, &mut dice, |yacht, seat, chosen| {
            if seat == Seat(0) {
                presses += 1 + taps_for(yacht, chosen);
            }
        });
    }
    assert!((60 * GAMES..80 * GAMES).contains(&presses), "{presses}");
}
