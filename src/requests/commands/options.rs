//! How a command's options are declared. Discord's registration and the terminal both read these.

use strum::VariantArray;

use crate::games::{self, GameOption, GameOptionKind, Spec};
use crate::model::Period;
use crate::model::leaderboard::{By, Competition};
use crate::text::{Language, Phrase, language_name, words};

const AUTOMATIC_LANGUAGE: &str = "auto";

#[derive(Clone, Copy, Debug)]
pub struct OptionSpec {
    pub name: &'static str,
    pub about: Phrase,
    pub kind: OptionKind,
    /// What is suggested while its value is typed.
    pub suggests: Option<Suggestion>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suggestion {
    /// The caller's recent games.
    FinishedGames,
    /// The names on this server's leaderboards.
    Names,
    /// The games in this channel.
    LiveGames,
    Zones,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionKind {
    Flag,
    Integer,
    Positive,
    /// An integer from the first to the second.
    Range(i64, i64),
    Numbers(&'static [i64]),
    OneOf(Choices),
    Text,
    User,
    Role,
}

/// The few words that an option takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choices {
    Listed(&'static [(&'static str, Phrase)]),
    Games,
    GamesWithRuns,
    GamesWithPuzzles,
    Leaderboards,
    Periods,
    Orders,
    Languages,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub word: &'static str,
    /// What a list shows where there is no translation.
    pub label: String,
    pub translated: Option<Phrase>,
}

impl Choice {
    fn new(word: &'static str, translated: Phrase) -> Self {
        Self { word, label: word.to_owned(), translated: Some(translated) }
    }

    fn game(spec: &&Spec) -> Self {
        Self::new(spec.name, spec.title)
    }

    fn language(language: Language) -> Self {
        Self {
            word: language.locale(),
            label: language_name(language).to_owned(),
            translated: None,
        }
    }
}

impl Choices {
    pub fn list(self) -> Vec<Choice> {
        let games = games::ALL.iter();
        match self {
            Self::Listed(all) => all.iter().map(|&(word, name)| Choice::new(word, name)).collect(),
            Self::Games => games.map(Choice::game).collect(),
            Self::GamesWithRuns => {
                games::with_runs().map(|game| Choice::game(&game.spec)).collect()
            }
            Self::GamesWithPuzzles => {
                games::with_puzzles().map(|spec| Choice::game(&spec)).collect()
            }
            Self::Leaderboards => {
                let competition = |it: &Competition| Choice::new(it.into(), it.name());
                games
                    .map(Choice::game)
                    .chain(Competition::VARIANTS.iter().map(competition))
                    .collect()
            }
            Self::Periods => Period::VARIANTS
                .iter()
                .map(|period| Choice::new(period.into(), period.name()))
                .collect(),
            Self::Orders => {
                By::VARIANTS.iter().map(|by| Choice::new(by.into(), by.name())).collect()
            }
            Self::Languages => {
                let automatic = Choice::new(AUTOMATIC_LANGUAGE, words::CHOICE_AUTO);
                [automatic].into_iter().chain(Language::all().map(Choice::language)).collect()
            }
        }
    }

    pub fn words(self) -> Vec<&'static str> {
        self.list().into_iter().map(|choice| choice.word).collect()
    }

    /// A language also goes by other names than the one listed.
    pub(super) fn allow(self, word: &str) -> bool {
        self.words().contains(&word) || (self == Self::Languages && Language::named(word).is_some())
    }
}

impl From<&GameOption> for OptionSpec {
    fn from(option: &GameOption) -> Self {
        let kind = match option.kind {
            GameOptionKind::Flag => OptionKind::Flag,
            GameOptionKind::Range(low, high) => OptionKind::Range(low, high),
            GameOptionKind::Numbers(numbers) => OptionKind::Numbers(numbers),
            GameOptionKind::Words(words) => OptionKind::OneOf(Choices::Listed(words)),
            GameOptionKind::Handicap => OptionKind::Positive,
            GameOptionKind::Move => OptionKind::Integer,
        };
        Self { name: option.name, about: option.about, kind, suggests: None }
    }
}
