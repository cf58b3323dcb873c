//! Whoever moves last plays to win, in every solved game and at every size of table.
//!
//! The chances here come from the rules alone, and from no solver.

use super::*;
use crate::games::Adviser;
use crate::games::Choice;

/// The chance of first place, if the game ends at once or with the dice that are in the air.
fn chance_at_the_end(play: &dyn Play, seat: Seat) -> Option<f64> {
    let ended = |play: &dyn Play| {
        // Yacht's last dice still have to be put in the last box.
        let outcome = match &play.moves()[..] {
            [only] if play.step().on_turn() == Some(seat) => {
                after(play, Entry::Move(seat, only.clone())).outcome()
            }
            _ => play.outcome(),
        };
        Some(share_of_the_win(&outcome?, seat))
    };
    ended(play).or_else(|| mean_over_throws(play, ended))
}

/// How the game ends for `seat` if the perfect Computer plays on from here.
fn played_out(play: &dyn Play, seat: Seat, dice: &mut DiceSource) -> f64 {
    let mut play = play.boxed_clone();
    loop {
        let entry = match (play.step(), play.step().on_turn()) {
            (Step::Roll(throw), _) => Entry::Dice(dice.throw(throw).unwrap()),
            (_, Some(mover)) => Entry::Move(mover, play.computer_move(Level::Perfect).unwrap()),
            _ => return share_of_the_win(&play.outcome().unwrap(), seat),
        };
        play.apply(&entry).unwrap();
    }
}

#[derive(Debug, Default)]
struct Seen {
    certain_wins: u32,
    gambles: u32,
}

fn check(play: &dyn Play, seat: Seat, seen: &mut Seen) {
    let adviser = play.adviser().ok();
    let is_no_mistake = |text: &str| {
        adviser.and_then(|adviser| adviser.grade(text)).is_none_or(|grade| grade.cost == 0.0)
    };
    let moves = play.moves();
    let made = |text: &str| after(play, Entry::Move(seat, text.to_owned()));
    let at_once = |text: &str| Some(share_of_the_win(&made(text).outcome()?, seat));
    let chosen = play.computer_move(Level::Perfect).unwrap();
    let mut dice = DiceSource::seeded(1);

    if let Some(winning) = moves.iter().find(|text| at_once(text) == Some(1.0)) {
        seen.certain_wins += 1;
        assert!(is_no_mistake(winning), "{play:?}");
        assert!((0..20).all(|_| played_out(made(&chosen).as_ref(), seat, &mut dice) == 1.0));
    }
    if at_once(&chosen) == Some(0.0) {
        for text in &moves {
            assert!((0..5).all(|_| played_out(made(text).as_ref(), seat, &mut dice) == 0.0));
        }
    }

    let chances: Option<Vec<f64>> =
        moves.iter().map(|text| chance_at_the_end(made(text).as_ref(), seat)).collect();
    let Some(chances) = chances else { return };
    let best = chances.iter().copied().fold(0.0, f64::max);
    seen.gambles += u32::from(0.0 < best && best < 1.0);
    for (text, chance) in moves.iter().zip(chances) {
        let is_best = best - chance < 1e-12;
        assert!(is_best || *text != chosen, "{play:?}");
        assert!(!is_best || is_no_mistake(text), "{text} in {play:?}");
        if let Some(hinted) = adviser.and_then(|adviser| hinted(adviser, text)) {
            assert!((hinted - chance).abs() < 1e-9, "{text} in {play:?}");
        }
    }
}

fn hinted(adviser: &dyn Adviser, text: &str) -> Option<f64> {
    assert_eq!(adviser.best_unit(), Unit::WinChance);
    Some(Choice::of_move(text, &adviser.choices(Unit::WinChance), adviser)?.worth)
}

#[test]
fn the_perfect_computer_keeps_a_certain_win_and_takes_its_best_chance() {
    for spec in ALL.iter().filter(|spec| spec.solved_seats.is_some()) {
        let mut seen = Seen::default();
        // A duel of twelve rounds is reviewed in points, and a shorter one in win chance.
        for (seats, rounds) in [(2, 1), (2, 3), (2, 12), (3, 1), (5, 2), (8, 1)] {
            for seed in 0..12 {
                let options = Options::default().or("rounds", rounds).or("target", 50);
                let options = (spec.defaults)(options, Opponents::People);
                let setup = Setup::new(spec.name, options, vec![Role::Person; seats]);
                let play = crate::games::start(&setup).unwrap();
                let dice = DiceSource::seeded(seed);
                Playout { setup, entries: Vec::new(), play, dice }.finish(|play| {
                    if let Step::Decide(Mover::Seat(seat)) = play.step()
                        && play.moves().len() > 1
                    {
                        check(play, seat, &mut seen);
                    }
                });
            }
        }
        // Pig has no last turn to gamble in.
        let has_last_turn = spec.name != "pig";
        assert!(
            seen.certain_wins > 0 && (seen.gambles > 0) == has_last_turn,
            "{}: {seen:?}",
            spec.name
        );
    }
}
