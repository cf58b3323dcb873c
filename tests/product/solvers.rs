//! Scoring and solvers against independently computed values, through the public library.

use std::collections::BTreeMap;

use dicehall::games::pig::{self, Pig, Solver, Target, Variant};
use dicehall::games::race::{self, Race};
use dicehall::games::yacht::{self, Category, Stage};
use dicehall::games::{poker, quispe};
use dicehall::rules::{DiceSet, DiceSource, Face, Game, Options, Role, Seat, Setup, Step, scoring};

fn rows(csv: &str, expected: usize) -> Vec<Vec<&str>> {
    let rows: Vec<Vec<&str>> = csv.lines().skip(1).map(|row| row.split(',').collect()).collect();
    assert_eq!(rows.len(), expected);
    rows
}

#[track_caller]
fn close(value: f64, expected: &str, tolerance: f64) {
    assert!(
        (value - expected.parse::<f64>().unwrap()).abs() <= tolerance,
        "{value} is not {expected}"
    );
}

/// Every way that `count` dice can fall.
fn throws(count: u32) -> impl Iterator<Item = Vec<u8>> {
    (0..6_u32.pow(count))
        .map(move |n| (0..count).map(|die| (n / 6_u32.pow(die) % 6 + 1) as u8).collect())
}

fn pig(variant: &str, target: i64) -> Pig {
    let options = Options::default().or("variant", variant).or("target", target).or("limit", 15);
    Pig::start(&Setup::new("pig", options, vec![Role::Person; 2])).unwrap()
}

fn odds(solver: &Solver, game: &Pig, seat: Seat) -> pig::Odds {
    solver.odds(game.score(seat), game.score(Seat(1 - seat.0)), game.turn_total()).unwrap()
}

#[test]
fn pig_matches_the_reference_rows_and_the_known_values() {
    for (variant, csv, long, short) in [
        (
            Variant::OneDie,
            include_str!("../reference/pig-one-die.csv"),
            "0.530592725",
            "0.546150844",
        ),
        (
            Variant::TwoDice,
            include_str!("../reference/pig-two-dice.csv"),
            "0.519558894",
            "0.537558982",
        ),
    ] {
        let solver = Solver::shared(variant, Target::Hundred);
        for row in rows(csv, 100) {
            let odds = solver
                .odds(row[0].parse().unwrap(), row[1].parse().unwrap(), row[2].parse().unwrap())
                .unwrap();
            close(odds.roll, row[3], 1e-9);
            close(odds.hold, row[4], 1e-9);
        }
        close(solver.odds(0, 0, 0).unwrap().roll, long, 5e-10);
        close(Solver::shared(variant, Target::Fifty).odds(0, 0, 0).unwrap().roll, short, 5e-10);
    }
}

/// The first player's exact chance when playing perfectly against holding at `limit`.
fn against_holding_at(variant: Variant, limit: usize) -> f64 {
    let solver = Solver::shared(variant, Target::Hundred);
    let all: Vec<Vec<u8>> = throws(if variant == Variant::OneDie { 1 } else { 2 }).collect();
    // For a turn from `score`: the chance of ending on each score, with 100 for a win.
    let turn = |score: usize, holds: &dyn Fn(usize) -> bool| {
        let mut reaches = [0.0; 113];
        let mut ends = [0.0; 101];
        reaches[score] = 1.0;
        for at in score..113 {
            if at >= 100 || (at > score && holds(at - score)) {
                ends[at.min(100)] += reaches[at];
                continue;
            }
            for dice in &all {
                let chance = reaches[at] / all.len() as f64;
                match dice.iter().filter(|&&die| die == 1).count() {
                    0 => reaches[at + usize::from(dice.iter().sum::<u8>())] += chance,
                    1 => ends[score] += chance,
                    _ => ends[0] += chance,
                }
            }
        }
        (0..).zip(ends).filter(|&(_, chance)| chance > 0.0).collect::<Vec<(usize, f64)>>()
    };
    let perfect = |n: usize| {
        let odds =
            |total: usize| solver.odds(n as u32 / 100, n as u32 % 100, total as u32).unwrap();
        turn(n / 100, &|total| odds(total).hold >= odds(total).roll)
    };
    let ours: Vec<_> = (0..10_000).map(perfect).collect();
    let theirs: Vec<_> = (0..100).map(|score| turn(score, &|total| total >= limit)).collect();
    let mut on_turn = vec![[0.0; 101]; 100];
    let mut waiting = vec![[1.0; 100]; 101];
    for _ in 0..200 {
        for (us, them) in (0..10_000).rev().map(|n| (n / 100, n % 100)) {
            waiting[us][them] =
                theirs[them].iter().map(|&(end, chance)| chance * on_turn[us][end]).sum();
            on_turn[us][them] = ours[us * 100 + them]
                .iter()
                .map(|&(end, chance)| chance * waiting[end][them])
                .sum();
        }
    }
    on_turn[0][0]
}

#[test]
fn perfect_pig_beats_fixed_limits_by_the_known_margins() {
    close(against_holding_at(Variant::OneDie, 15), "0.620362", 5e-7);
    close(against_holding_at(Variant::OneDie, 20), "0.571498", 5e-7);
    close(against_holding_at(Variant::TwoDice, 15), "0.566374", 5e-7);
    close(against_holding_at(Variant::TwoDice, 20), "0.553243", 5e-7);
}

/// Plays perfect Pig through the real rules, showing `visit` each decision. Gives the winner.
fn perfect_match(
    mut game: Pig,
    solver: &Solver,
    dice: &mut DiceSource,
    mut visit: impl FnMut(&Pig, Seat),
) -> Seat {
    loop {
        match (game.step(), game.step().on_turn()) {
            (Step::Roll(throw), _) => game.roll(&dice.throw(throw).unwrap()),
            (_, Some(seat)) => {
                visit(&game, seat);
                let odds = odds(solver, &game, seat);
                game.play(
                    seat,
                    if game.turn_total() > 0 && odds.hold >= odds.roll {
                        pig::Move::Hold
                    } else {
                        pig::Move::Roll
                    },
                )
            }
            _ => return Seat(u16::from(game.score(Seat(1)) > game.score(Seat(0)))),
        }
        .unwrap();
    }
}

#[test]
fn the_pig_solver_agrees_with_one_step_through_the_real_rules() {
    for (name, count) in [("one-die", 1), ("two-dice", 2)] {
        let solver = Solver::shared(Variant::named(name).unwrap(), Target::Fifty);
        let worth = |game: &Pig, seat: Seat| {
            let Some(mover) = game.step().on_turn() else { return 1.0 };
            let odds = odds(solver, game, mover);
            let best = if game.turn_total() > 0 { odds.roll.max(odds.hold) } else { odds.roll };
            if mover == seat { best } else { 1.0 - best }
        };
        let check = |game: &Pig, seat: Seat| {
            let after = |chosen, dice: Option<Vec<u8>>| {
                let mut next = game.clone();
                next.play(seat, chosen).ok()?;
                dice.map(|dice| next.roll(&dice).unwrap());
                Some(worth(&next, seat))
            };
            let roll =
                throws(count).filter_map(|dice| after(pig::Move::Roll, Some(dice))).sum::<f64>()
                    / 6_f64.powi(count as i32);
            assert!((roll - odds(solver, game, seat).roll).abs() < 1e-11);
            assert!(
                after(pig::Move::Hold, None)
                    .is_none_or(|hold| (hold - odds(solver, game, seat).hold).abs() < 1e-11)
            );
        };
        let mut dice = DiceSource::seeded(1);
        (0..50).for_each(|_| _ = perfect_match(pig(name, 50), solver, &mut dice, check));
    }
}

#[test]
fn a_simulated_match_agrees_with_the_solver_within_its_sampling_error() {
    const GAMES: u32 = 40_000;
    let solver = Solver::shared(Variant::TwoDice, Target::Fifty);
    let mut dice = DiceSource::committed(dicehall::rules::Secret::new([3; 32]), "");
    let wins = (0..GAMES)
        .filter(|_| perfect_match(pig("two-dice", 50), solver, &mut dice, |_, _| {}) == Seat(0))
        .count();
    let error = wins as f64 / f64::from(GAMES) - solver.odds(0, 0, 0).unwrap().roll;
    assert!(error.abs() < 3.0 * (0.25 / f64::from(GAMES)).sqrt(), "{error}");
}

#[test]
fn quispe_matches_the_reference_rows_and_means() {
    let mut sum = 0.0;
    for row in rows(include_str!("../reference/quispe.csv"), 36) {
        let [first, second] =
            [row[0], row[1]].map(|pips| Face::try_from(pips.parse::<u8>().unwrap()).unwrap());
        assert_eq!(scoring::quispe(first, second).to_string(), row[2]);
        let prospects = quispe::prospects(first, second);
        close(prospects.keep, row[3], 1e-9);
        close(prospects.reroll_first, row[4], 1e-9);
        close(prospects.reroll_second, row[5], 1e-9);
        sum += prospects.keep;
    }
    close(sum / 36.0, "145.055556", 5e-7);
    close(quispe::round_mean(), "255.453704", 5e-7);
}

#[test]
fn poker_matches_the_reference_rows_counts_and_means() {
    for row in rows(include_str!("../reference/poker-dice.csv"), 252) {
        let dice = DiceSet::showing(
            &row[0].split(' ').map(|pips| pips.parse().unwrap()).collect::<Vec<_>>(),
        )
        .unwrap();
        let hand = scoring::poker(&dice);
        assert_eq!(
            [hand.category.to_string().to_lowercase().replace(' ', "_"), hand.score.to_string()],
            row[1..3]
        );
        close(poker::best_mean(&dice, 1), row[3], 1e-9);
        close(poker::best_mean(&dice, 2), row[4], 1e-9);
    }
    let mut counts = BTreeMap::new();
    throws(5).for_each(|dice| {
        *counts.entry(scoring::poker(&DiceSet::showing(&dice).unwrap()).score).or_insert(0) += 1
    });
    let expected = [
        (4, 180),
        (5, 390),
        (6, 2070),
        (8, 960),
        (10, 1080),
        (12, 1200),
        (30, 1200),
        (35, 300),
        (40, 150),
        (45, 240),
        (50, 6),
    ];
    assert_eq!(counts, expected.into());
    for (rerolls, mean) in (0..).zip(["14.347994", "23.391930", "29.524099"]) {
        close(poker::turn_mean(rerolls), mean, 5e-7);
    }
}

#[test]
fn about_one_two_seat_race_in_twenty_five_is_drawn() {
    let start =
        Race::start(&Setup::new("race", Options::default(), vec![Role::Person; 2])).unwrap();
    let falls_short = |dice: &Vec<u8>| {
        let mut game = start.clone();
        let turns = dice.iter().flat_map(|&die| [(Seat(0), die), (Seat(1), 1)]);
        turns.for_each(|(seat, die)| {
            _ = game.play(seat, race::Move::Roll).and_then(|_| game.roll(&[die]))
        });
        game.step() == Step::Over && game.tally(Seat(0)).rank == 0
    };
    close((throws(6).filter(falls_short).count() as f64 / 46_656.0).powi(2), "0.04", 0.005);
}

fn digits(text: &str) -> DiceSet {
    DiceSet::showing(&text.bytes().map(|digit| digit - b'0').collect::<Vec<_>>()).unwrap()
}

const DUEL_ROUNDS: [u32; 5] = [1, 2, 3, 5, 10];

#[test]
fn the_quispe_duel_matches_the_reference_rows_and_the_known_values() {
    let solver = quispe::DuelSolver::shared();
    let pair = |text: &str| digits(text).faces().try_into().ok();
    for row in rows(include_str!("../reference/quispe-duel.csv"), 100) {
        let (rounds_after, lead) = (row[0].parse().unwrap(), row[2].parse().unwrap());
        let odds = solver.odds(rounds_after, lead, pair(row[3]).unwrap(), pair(row[4])).unwrap();
        close(odds.keep, row[5], 1e-9);
        close(odds.reroll_first, row[6], 1e-9);
        close(odds.reroll_second, row[7], 1e-9);
    }
    let known = ["0.485210905", "0.493922153", "0.497223361", "0.498858824", "0.499455940"];
    for (rounds, chance) in DUEL_ROUNDS.into_iter().zip(known) {
        close(solver.first_seat_chance(rounds).unwrap(), chance, 1e-9);
    }
    assert!(solver.first_seat_chance(11).is_none() && solver.size() < 4_000_000);
}

#[test]
fn the_poker_duel_matches_the_reference_rows_and_the_known_values() {
    let solver = poker::DuelSolver::shared();
    for row in rows(include_str!("../reference/poker-duel.csv"), 100) {
        let odds = solver.odds(
            row[0].parse().unwrap(),
            Seat(row[1].parse().unwrap()),
            row[2].parse().unwrap(),
            &digits(row[3]),
            row[4].parse().unwrap(),
        );
        close(odds.unwrap().keep, row[5], 1e-9);
        close(odds.unwrap().best_reroll, row[6], 1e-9);
    }
    let known = ["0.462832342", "0.479224869", "0.483206494", "0.486164845", "0.489751600"];
    for (rounds, chance) in DUEL_ROUNDS.into_iter().zip(known) {
        close(solver.first_seat_chance(rounds).unwrap(), chance, 1e-9);
    }
    assert!(solver.first_seat_chance(11).is_none() && solver.size() < 4_000_000);
}

#[test]
fn yacht_matches_the_reference_rows_and_the_known_mean() {
    let solver = yacht::Solver::shared();
    close(solver.to_come(Stage::default()), "191.774369188", 1e-9);
    assert!(solver.size() <= 2_500_000);
    for row in rows(include_str!("../reference/yacht.csv"), 100) {
        let boxes = Category::ALL.into_iter().zip(row[0].chars());
        let filled = boxes.filter(|&(_, mark)| mark == 'x').map(|(category, _)| category);
        let stage = Stage::new(filled, row[1].parse().unwrap()).unwrap();
        let prospects = solver.prospects(stage, &digits(row[2]), row[3].parse().unwrap()).unwrap();
        close(prospects.best_box, row[4], 1e-6);
        match prospects.best_reroll {
            Some(mean) => close(mean, row[5], 1e-6),
            None => assert_eq!(row[5], ""),
        }
    }
    assert_eq!(Stage::new([Category::Ones, Category::Yacht], 6), None);
}

#[test]
fn yacht_scores_each_box_as_the_rules_say() {
    for (dice, scores) in [
        ("55555", [0, 0, 0, 0, 25, 0, 25, 25, 25, 0, 0, 50]),
        ("26622", [0, 6, 0, 0, 0, 12, 18, 0, 18, 0, 0, 0]),
        ("44144", [1, 0, 0, 16, 0, 0, 17, 17, 0, 0, 0, 0]),
        ("63451", [1, 0, 3, 4, 5, 6, 19, 0, 0, 15, 0, 0]),
        ("32546", [0, 2, 3, 4, 5, 6, 20, 0, 0, 15, 30, 0]),
        ("12356", [1, 2, 3, 0, 5, 6, 17, 0, 0, 0, 0, 0]),
    ] {
        assert_eq!(Category::ALL.map(|category| category.score(&digits(dice))), scores, "{dice}");
    }
}
