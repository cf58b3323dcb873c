//! Puzzles must be right, and no simple habit may solve them.

use std::collections::HashMap;
use std::sync::LazyLock;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::Puzzle;
use crate::games::{self, Choice, Play, Question, Unit, review};
use crate::rules::{Entry, Level, Seat, Step};
use crate::text::{Language, Markup, Plain};

const EACH: usize = 1000;

static PIG: LazyLock<Vec<Case>> = LazyLock::new(|| cases("pig"));
static QUISPE: LazyLock<Vec<Case>> = LazyLock::new(|| cases("quispe"));
static POKER: LazyLock<Vec<Case>> = LazyLock::new(|| cases("poker"));
static YACHT: LazyLock<Vec<Case>> = LazyLock::new(|| cases("yacht"));

struct Case {
    puzzle: Puzzle,
    position: Box<dyn Play>,
    question: Question,
    mover: Seat,
}

fn cases(game: &str) -> Vec<Case> {
    let make = games::find(game).unwrap().puzzle.unwrap();
    // The same seeds would give every game its traps on the same days.
    let mut seeds = StdRng::seed_from_u64(game.bytes().map(u64::from).sum());
    let case = |_| {
        let puzzle = make(seeds.random()).unwrap();
        let position = puzzle.position().unwrap();
        let question = puzzle.question(position.as_ref()).unwrap();
        Case { mover: position.step().on_turn().unwrap(), puzzle, position, question }
    };
    (0..EACH).map(case).collect()
}

impl Case {
    fn best(&self) -> &str {
        &self.puzzle.answers[0]
    }

    /// The banked score, the rival's, and the turn total.
    fn pig_figures(&self) -> [i64; 3] {
        let mut held = self.position.clone();
        held.apply(&Entry::Move(self.mover, "hold".into())).unwrap();
        let score = self.position.tally(self.mover).score;
        let rival = self.position.tally(Seat(1 - self.mover.0)).score;
        [score, rival, held.tally(self.mover).score - score]
    }

    fn is_trap(&self) -> bool {
        let adviser = self.position.adviser().unwrap();
        let thumb = match self.puzzle.setup.game.as_str() {
            "pig" => {
                let [score, _, total] = self.pig_figures();
                if total >= 20 || score + total >= 100 { "hold" } else { "roll" }.to_owned()
            }
            "yacht" => self.position.computer_move(Level::Casual).unwrap(),
            _ => adviser.choices(Unit::Points).remove(0).text,
        };
        let worth =
            Choice::of_move(&thumb, &adviser.choices(self.question.unit), adviser).unwrap().worth;
        let answers = self.question.best_first();
        let place = answers.iter().position(|answer| (answer.worth - worth).abs() < 1e-9);
        place.expect("the rule of thumb's move is on offer") > 0
    }

    /// What an answer is worth, by making it and then every throw that can follow.
    fn worth_through_the_rules(&self, answer: &str) -> f64 {
        let worth = |play: &dyn Play| review::worth(play, play.adviser().unwrap(), self.mover);
        let mut play = self.position.clone();
        play.apply(&Entry::Move(self.mover, answer.into())).unwrap();
        let Step::Roll(throw) = play.step() else { return worth(play.as_ref()) };
        let mut mean = 0.0;
        for (dice, chance) in throws(throw.count) {
            let mut after = play.clone();
            after.apply(&Entry::Dice(dice)).unwrap();
            mean += chance * worth(after.as_ref());
        }
        mean
    }
}

/// Each throw of so many dice with its chance, whatever their order.
fn throws(count: usize) -> HashMap<Vec<u8>, f64> {
    let mut throws = HashMap::from([(Vec::new(), 1.0)]);
    for _ in 0..count {
        for (dice, chance) in std::mem::take(&mut throws) {
            for pips in 1..=6 {
                let mut dice = [&dice[..], &[pips]].concat();
                dice.sort_unstable();
                *throws.entry(dice).or_default() += chance / 6.0;
            }
        }
    }
    throws
}

fn share(cases: &[Case], wanted: impl Fn(&Case) -> bool) -> f64 {
    cases.iter().filter(|case| wanted(case)).count() as f64 / cases.len() as f64
}

fn assert_sound(cases: &[Case], answers: usize, least_lead: f64, most_lead: f64) {
    let mut rights: HashMap<&str, usize> = HashMap::new();
    for case in cases {
        *rights.entry(case.best()).or_default() += 1;
        let listed = case.question.best_first();
        assert_eq!((listed.len(), listed[0].text.as_str()), (answers, case.best()));
        for (place, answer) in listed.iter().enumerate() {
            let worth = case.worth_through_the_rules(&answer.text);
            assert!((worth - answer.worth).abs() < 1e-6, "{:?}", case.puzzle);
            let lead = listed[0].worth - answer.worth;
            assert!(place == 0 || (least_lead..=most_lead).contains(&lead), "{:?}", case.puzzle);
            assert!(listed[..place].iter().all(|other| other.wording != answer.wording));
        }
    }
    let fixed_move = *rights.values().max().unwrap() as f64 / EACH as f64;
    let traps = share(cases, Case::is_trap);
    println!("{}: a fixed move {fixed_move}, traps {traps}", cases[0].puzzle.setup.game);
    assert!(fixed_move <= 0.6 && (0.45..0.55).contains(&traps));
}

/// How often `best` is right: among the traps, and among the rest.
fn shares_by_kind(cases: &[Case], best: &str) -> [f64; 2] {
    [true, false].map(|is_trap| {
        let kind = |case: &Case| case.is_trap() == is_trap;
        share(cases, |case| kind(case) && case.best() == best) / share(cases, kind)
    })
}

#[test]
fn pig_puzzles_are_sound_and_hold_is_right_in_half() {
    assert_sound(&PIG, 2, 0.002, 0.01);
    let holds = shares_by_kind(&PIG, "hold");
    assert!(holds.iter().all(|share| (0.43..0.57).contains(share)), "{holds:?}");
}

#[test]
fn a_reason_to_roll_never_pleads_a_race_that_the_mover_leads() {
    let mut races = 0;
    for case in PIG.iter().filter(|case| case.best() == "roll") {
        let [roll, hold] = case.question.best_first() else { panic!("two answers") };
        let why = case.position.adviser().unwrap().why(Unit::WinChance, roll, hold);
        let why = Plain(Language::ENGLISH).render(&why);
        if why.contains("the opponent needs") {
            races += 1;
            let to_go: Vec<u32> = why.split(' ').filter_map(|word| word.parse().ok()).collect();
            assert!(to_go[0] >= to_go[1], "{why}");
        }
    }
    assert!(races > 0);
}

#[test]
fn quispe_puzzles_are_sound_and_keep_is_right_in_a_third() {
    assert_sound(&QUISPE, 3, 0.01, 0.1);
    let keeps = shares_by_kind(&QUISPE, "keep");
    assert!(keeps.iter().all(|share| (0.27..0.4).contains(share)), "{keeps:?}");
}

#[test]
fn poker_puzzles_are_sound() {
    assert_sound(&POKER, 4, 0.01, 0.1);
}

#[test]
fn yacht_puzzles_are_sound_and_have_six_open_boxes_at_most() {
    assert_sound(&YACHT, 4, 0.5, 5.0);
    for case in YACHT.iter() {
        assert!(case.position.moves().iter().filter(|text| text.starts_with("score")).count() <= 6);
    }
}

/// Any two of these figures, each above or below any value, joined by "and" or by "or".
#[test]
fn no_rule_of_two_thresholds_solves_pig() {
    let figures = |case: &Case| {
        let [score, rival, total] = case.pig_figures();
        [score, rival, total, score + total, score - rival, score + total - rival]
    };
    let figures: Vec<[i64; 6]> = PIG.iter().map(figures).collect();
    let holds: Vec<bool> = PIG.iter().map(|case| case.best() == "hold").collect();
    let mut conditions: Vec<Vec<bool>> = Vec::new();
    for which in 0..6 {
        for threshold in -100..=100 {
            conditions.push(figures.iter().map(|case| case[which] >= threshold).collect());
            conditions.push(figures.iter().map(|case| case[which] < threshold).collect());
        }
    }
    conditions.sort_unstable();
    conditions.dedup();
    let mut most = 0;
    for (index, one) in conditions.iter().enumerate() {
        for other in &conditions[index..] {
            let right = (0..EACH).filter(|&case| (one[case] && other[case]) == holds[case]).count();
            // A rule with "or" is the opposite of one with "and".
            most = most.max(right).max(EACH - right);
        }
    }
    println!("the best rule gets {most} of {EACH}");
    assert!((EACH / 2..=EACH * 4 / 5).contains(&most));
}

#[test]
fn no_habit_gets_a_whole_day_right_one_day_in_ten() {
    const DAYS: usize = 365;
    let button = |case: &Case, day: usize, pick: fn(usize) -> usize| {
        let mut question = case.question.clone();
        question.shuffle(&day.to_string());
        let offered = question.as_offered();
        offered[pick(offered.len())].text == case.best()
    };
    let perfect_days = |habit: &str, is_right: &dyn Fn(&Case, usize) -> bool| {
        let is_perfect = |&day: &usize| {
            let puzzles = [&PIG[day], &QUISPE[day], &POKER[day], &YACHT[day], &YACHT[DAYS + day]];
            puzzles.into_iter().all(|case| is_right(case, day))
        };
        let days = (0..DAYS).filter(is_perfect).count();
        println!("{habit}: {days} of {DAYS}");
        assert!(days <= DAYS / 10, "{habit}");
    };
    perfect_days("the rule of thumb", &|case, _| !case.is_trap());
    // It is credited with every trap, as if it always chose well among the other answers.
    perfect_days("its opposite", &|case, _| case.is_trap());
    perfect_days("the first button", &|case, day| button(case, day, |_| 0));
    perfect_days("the last button", &|case, day| button(case, day, |count| count - 1));
}
