//! A position set as a question: a few moves, of which one is best.

use sha2::{Digest, Sha256};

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
        let mut answers = adviser.choices(unit);
        let included = Choice::of_move(text, &answers, adviser)?;
        answers.truncate(MOST_ANSWERS);
        if !answers.contains(&included) {
            answers.pop();
            answers.push(included);
        }
        (answers.len() >= 2).then_some(Self { unit, answers })
    }

    /// These moves, in the game's own unit. `None` unless they are two or more of its choices.
    pub fn among(adviser: &dyn Adviser, texts: &[String]) -> Option<Self> {
        let unit = adviser.unit();
        let choices = adviser.choices(unit);
        let choice = |text: &String| {
            Some(Choice { text: text.clone(), ..Choice::of_move(text, &choices, adviser)? })
        };
        let mut answers: Vec<Choice> = texts.iter().map(choice).collect::<Option<_>>()?;
        answers.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        (answers.len() >= 2).then_some(Self { unit, answers })
    }

    /// Offers the answers in an order that `key` decides, whichever of them is best.
    pub fn shuffle(&mut self, key: &str) {
        let mut answers: Vec<&mut Choice> = self.answers.iter_mut().collect();
        answers.sort_by_key(|answer| {
            Sha256::new_with_prefix(key).chain_update(&answer.text).finalize()
        });
        for (order, answer) in answers.into_iter().enumerate() {
            answer.order = order;
        }
    }

    /// Leaves the points that are already `scored` out of every figure.
    pub fn leave_out(&mut self, scored: i64) {
        for answer in &mut self.answers {
            answer.worth -= scored as f64;
        }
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
