//! Whole sheets, played through the rules.

use super::{Category, Move, Positions, Solver, Stage, Yacht};
use crate::games::five_dice::DICE;
use crate::games::{Explained, Hosted, Severity, Unit};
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

/// Seat 1's last throw of round 11, with Sixes and Yacht open. Seat 0 has only Ones left, and has
/// put the dice `rivals_yacht` in Yacht. Otherwise the sheets are level.
fn with_two_boxes_left(rivals_yacht: [u8; 5], dice: [u8; 5]) -> Yacht {
    use Category::{
        Choice, Fives, FourOfAKind, Fours, FullHouse, LargeStraight, Ones, Sixes, SmallStraight,
        Threes, Twos,
    };
    let setup = Setup::new("yacht", Options::default(), vec![Role::Person; 2]);
    let mut yacht = Yacht::start(&setup).unwrap();
    let mut turn = |seat, dice: [u8; 5], category| {
        yacht.play(Seat(seat), Move::Roll).unwrap();
        yacht.roll(&dice).unwrap();
        yacht.play(Seat(seat), Move::Score(category)).unwrap();
    };
    let poor = [2, 2, 3, 4, 4];
    let shared = [Twos, Threes, Fours, Fives, Choice, FourOfAKind, FullHouse, SmallStraight];
    for category in shared.into_iter().chain([LargeStraight]) {
        turn(0, poor, category);
        turn(1, poor, category);
    }
    turn(0, poor, Sixes);
    turn(1, poor, Ones);
    turn(0, rivals_yacht, Category::Yacht);
    for chosen in ["roll", "reroll 12345", "reroll 12345"] {
        yacht.play(Seat(1), chosen.parse().unwrap()).unwrap();
        yacht.roll(&dice).unwrap();
    }
    yacht
}

#[test]
fn a_box_that_wins_the_match_or_alone_keeps_it_open_is_best_though_it_scores_less() {
    // Level, 6 points win for sure. With 50 to make up, only an open Yacht box can.
    for (rivals_yacht, dice) in [([2, 2, 3, 4, 4], [6, 1, 2, 3, 3]), ([2; 5], [1, 2, 3, 3, 5])] {
        let yacht = with_two_boxes_left(rivals_yacht, dice);
        let adviser = yacht.adviser().unwrap();
        assert_eq!(adviser.choices(Unit::Points)[0].text, "score yacht");
        assert_eq!(yacht.computer_move(Level::Perfect), Some(Move::Score(Category::Sixes)));
        assert_eq!(adviser.grade("score sixes").and_then(|grade| Severity::of(grade.slips)), None);
        assert!(adviser.is_best("score sixes") && !adviser.is_best("score yacht"));
    }
}
