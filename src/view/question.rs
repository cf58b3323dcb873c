//! A position set as a question, and the verdict on an answer to it.

use super::figures::{amount_shown, choice_with_worth};
use super::{Tone, View};
use crate::games::{Choice, Layout, Play, Question, Spec, Unit};
use crate::requests::Action;
use crate::text::{Block, Button, Line, Style, row, say, words};

pub struct QuestionBoard<'a> {
    pub spec: &'static Spec,
    pub position: &'a dyn Play,
    pub layout: Layout,
    pub question: Question,
}

impl QuestionBoard<'_> {
    /// The position as the game's own board shows it, with nothing that tells the answers apart.
    pub fn ask(&self, action: impl Fn(&Choice) -> Action) -> View {
        let mut view = self.position();
        view.blocks.extend_from_slice(&self.layout.facts);
        let asked = match self.question.unit {
            Unit::WinChance => words::QUESTION_CHANCE,
            Unit::Points => words::QUESTION_POINTS,
        };
        view.blocks.push(Block::Text(Line::from(asked).strong()));

        let answers = self.question.as_offered();
        let has_own_button = |answer: &&Choice| {
            let button = &answer.wording.button;
            button.is_some()
                && answers.iter().filter(|any| any.wording.button == *button).count() == 1
        };
        // The two rerolls of a double have the same button on a board, where their places tell them apart.
        let needs_letters = !answers.iter().all(has_own_button);
        let mut buttons = Vec::new();
        for ((answer, letter), number) in answers.into_iter().zip('A'..).zip(1_u8..) {
            let label = answer.wording.label.clone();
            view.in_terminal.push(Block::Text(row![Line::number(number), ": ", label.clone()]));
            let button = match &answer.wording.button {
                Some(button) if !needs_letters => button.clone(),
                _ => {
                    let letter = Line::verbatim(letter);
                    view.blocks.push(Block::OnDiscord(row![letter.clone().strong(), " ", label]));
                    Button::new(letter, Style::Main, ())
                }
            };
            buttons.push(button.map(|()| action(answer)));
        }
        view.with_buttons(buttons)
    }

    /// Whether `given` is right, and the solution.
    pub fn verdict(&self, given: &Choice) -> View {
        let is_right = given.is_as_good_as(self.question.best());
        let mut view = self.position_in_brief();
        view.tone = if is_right { Tone::Won } else { Tone::Lost };
        let verdict = if is_right { words::VERDICT_RIGHT } else { words::VERDICT_WRONG };
        view.blocks.push(Block::Subheading(verdict.into()));
        view.blocks.extend(self.answers(given));
        view
    }

    /// The position and its solution, for someone who gave no answer.
    pub fn solution(&self) -> View {
        let mut view = self.position_in_brief();
        view.blocks.extend(self.answers(self.question.best()));
        view
    }

    /// Every answer with its figure, and why the best one beats `given`, or else the runner-up.
    fn answers(&self, given: &Choice) -> Vec<Block> {
        let unit = self.question.unit;
        let answers = self.question.best_first();
        let best = self.question.best();
        let mut blocks = Vec::new();
        for answer in answers {
            let mark = if answer.is_as_good_as(best) {
                "✅"
            } else if answer == given {
                "❌"
            } else {
                "▫️"
            };
            blocks.push(Block::Text(row![mark, " ", with_worth(unit, answer)]));
        }
        let worse = [given].into_iter().chain(answers).find(|other| !other.is_as_good_as(best));
        if let (Ok(adviser), Some(worse)) = (self.position.adviser(), worse) {
            blocks.push(Block::Text(adviser.why(unit, best, worse)));
        }
        blocks
    }

    /// The seats and the dice.
    fn position(&self) -> View {
        let title = Line::dotted([self.spec.title.into(), self.layout.subtitle.clone()]);
        let mut blocks: Vec<Block> = self.layout.seats.iter().cloned().map(Block::Text).collect();
        blocks.push(Block::Headline(self.layout.headline.clone()));
        View { tone: Tone::Playing, ..View::page(title, blocks) }
    }

    /// With its facts, but no small print.
    fn position_in_brief(&self) -> View {
        let mut view = self.position();
        let facts = self.layout.facts.iter().filter(|fact| !matches!(fact, Block::Small(_)));
        view.blocks.extend(facts.cloned());
        view
    }
}

/// The question has said that points are means, so they need no more room here.
fn with_worth(unit: Unit, answer: &Choice) -> Line {
    match unit {
        Unit::WinChance => choice_with_worth(unit, answer),
        Unit::Points => say!(
            VerdictPoints,
            choice = answer.wording.label.clone(),
            points = amount_shown(unit, answer.worth)
        ),
    }
}
