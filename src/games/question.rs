//! A position set as a question: a few moves, of which one is best.

use sha2::Digest;

use super::{Adviser, Choice, Unit};

const MOST_ANSWERS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub unit: Unit,
    /// Two to four, best first.
    answers: Vec<Choice>,
}

impl Question {
    /// The best move, the one given as `text`, and the next best. `None` where there is no choice.
    pub fn including(adviser: &dyn Adviser, unit: Unit, text: &str) -> Option<Self> {
        let included = adviser.choice(unit, text)?;
        let mut answers = adviser.choices(unit);
        answers.truncate(MOST_ANSWERS);
        if !answers.contains(&included) {
            answers.pop();
            answers.push(included);
        }
        (answers.len() >= 2).then_some(Self { unit, answers })
    }

    pub fn best(&self) -> &Choice {
        &self.answers[0]
    }

    pub fn best_first(&self) -> &[Choice] {
        &self.answers
    }

    /// In the game's own order of moves, or shuffled. Neither gives anything away.
    pub fn as_offered(&self) -> Vec<&Choice> {
        let mut answers: Vec<&Choice> = self.answers.iter().collect();
        answers.sort_by_key(|answer| answer.order);
        answers
    }

    pub fn answer(&self, text: &str) -> Option<&Choice> {
        self.answers.iter().find(|answer| answer.text == text)
    }
}
