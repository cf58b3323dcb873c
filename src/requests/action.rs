//! What a button does, and the id that carries it. Ids outlive the process: never change one.

use std::fmt;
use std::str::FromStr;

use crate::games::{self, Spec, Tap};
use crate::model::leaderboard::LeaderboardChoice;
use crate::model::{GameId, Period, UserId, Version};
use crate::rules::{DiceSet, Face};

const FORMAT: &str = "d1";
pub const MOST_LOOSE_DICE: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Game {
        game: GameId,
        version: Version,
        verb: Verb,
    },
    /// A page of a leaderboard, and who asked for the message. The first ids did not say.
    Page(LeaderboardChoice, Option<UserId>),
    /// A player's stats, with one game's details.
    Stats {
        player: UserId,
        game: Option<&'static Spec>,
        owner: UserId,
    },
    /// A button on a run's private board.
    Run {
        game: GameId,
        version: Version,
        verb: Verb,
    },
    Contest(GameId, ContestVerb),
    /// A page of the daily's leaderboard, and who asked for the message.
    DailyPage(Period, u32, UserId),
    Rules(&'static Spec),
    Commands,
    /// Starts a game as its bare command would.
    Play(&'static Spec),
    /// One die of a `/roll`. The set lives in the id, so nothing is stored.
    Reroll {
        owner: UserId,
        dice: DiceSet,
        rerolled: Picks,
        index: u8,
    },
    Erase(UserId),
    Remove(UserId),
    Reset,
    Cancel,
}

/// What a button on a game's message asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verb {
    Tap(Tap),
    Hint,
    Quit,
    Forfeit,
    Join,
    Leave,
    Start,
    AddComputer,
    Accept,
    Decline,
    Rematch,
    Review,
    /// The full account behind a review.
    Details,
    Verify,
    /// Turns a game against the Computer into a lobby.
    Friends,
    /// These three are offered in a private list of the channel's games, and not on the board.
    JoinFromList,
    ShowFromList,
    StopFromList,
}

/// What a button on a daily's or a tournament's public message asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContestVerb {
    PlayDaily,
    PlayHeat(u32),
    Yesterday,
    Join,
    Leave,
    Start,
    Stop,
    MyPlace,
}

const CONTEST_VERBS: [(&str, ContestVerb); 7] = [
    ("play", ContestVerb::PlayDaily),
    ("yesterday", ContestVerb::Yesterday),
    ("join", ContestVerb::Join),
    ("leave", ContestVerb::Leave),
    ("start", ContestVerb::Start),
    ("stop", ContestVerb::Stop),
    ("place", ContestVerb::MyPlace),
];

const PLAIN_VERBS: [(&str, Verb); 18] = [
    ("friends", Verb::Friends),
    ("list-join", Verb::JoinFromList),
    ("list-show", Verb::ShowFromList),
    ("list-stop", Verb::StopFromList),
    ("details", Verb::Details),
    ("verify", Verb::Verify),
    ("form", Verb::Tap(Tap::Form)),
    ("hint", Verb::Hint),
    ("quit", Verb::Quit),
    ("forfeit", Verb::Forfeit),
    ("join", Verb::Join),
    ("leave", Verb::Leave),
    ("start", Verb::Start),
    ("computer", Verb::AddComputer),
    ("accept", Verb::Accept),
    ("decline", Verb::Decline),
    ("rematch", Verb::Rematch),
    ("review", Verb::Review),
];

/// A set of dice, by index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Picks(pub u32);

impl Picks {
    fn bit(index: u8) -> u32 {
        1_u32.checked_shl(index.into()).unwrap_or(0)
    }

    pub fn has(self, index: u8) -> bool {
        self.0 & Self::bit(index) != 0
    }

    #[must_use]
    pub fn with(self, index: u8) -> Self {
        Self(self.0 | Self::bit(index))
    }

    pub fn indices(self) -> impl Iterator<Item = u8> {
        (0..32).filter(move |&index| self.has(index))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownButton;

impl fmt::Display for Verb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tap(Tap::Move(text)) => write!(f, "move:{text}"),
            Self::Tap(Tap::Pick(index)) => write!(f, "pick:{index}"),
            Self::Tap(Tap::UsePicks(word)) => write!(f, "picked:{word}"),
            plain => {
                let named = PLAIN_VERBS.iter().find(|(_, verb)| verb == plain);
                f.write_str(named.map_or("", |(word, _)| word))
            }
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{FORMAT}:")?;
        match self {
            Self::Game { game, version, verb } => write!(f, "{game}:{}:{verb}", version.0),
            Self::Stats { player, game, owner } => {
                write!(f, "stats:{player}:{}:{owner}", game.map_or("", |spec| spec.name))
            }
            Self::Run { game, version, verb } => write!(f, "run:{game}:{}:{verb}", version.0),
            Self::Contest(id, ContestVerb::PlayHeat(heat)) => write!(f, "contest:{id}:{heat}:play"),
            Self::Contest(id, verb) => {
                write!(
                    f,
                    "contest:{id}:{}",
                    CONTEST_VERBS
                        .iter()
                        .find(|(_, named)| named == verb)
                        .map_or("", |(word, _)| word)
                )
            }
            Self::DailyPage(period, page, owner) => {
                write!(f, "daily:{}:{page}:{owner}", period)
            }
            Self::Rules(spec) => write!(f, "rules:{}", spec.name),
            Self::Commands => f.write_str("commands"),
            Self::Play(spec) => write!(f, "play:{}", spec.name),
            Self::Page(LeaderboardChoice { game, period, by, page }, owner) => {
                let (game, by) = (game.map_or("", |spec| spec.name), by.map_or("", Into::into));
                write!(f, "page:{game}:{}:{by}:{page}", period)?;
                owner.map_or(Ok(()), |owner| write!(f, ":{owner}"))
            }
            Self::Reroll { owner, dice, rerolled, index } => {
                let faces: String = dice.faces().iter().map(Face::to_string).collect();
                write!(f, "reroll:{owner}:{faces}:{}:{index}", rerolled.0)
            }
            Self::Erase(user) => write!(f, "erase:{user}"),
            Self::Remove(user) => write!(f, "remove:{user}"),
            Self::Reset => f.write_str("reset"),
            Self::Cancel => f.write_str("cancel"),
        }
    }
}

fn field<T: FromStr>(text: &str) -> Result<T, UnknownButton> {
    text.parse().map_err(|_| UnknownButton)
}

/// A word that may be left empty.
fn optional<T>(word: &str, find: fn(&str) -> Option<T>) -> Result<Option<T>, UnknownButton> {
    if word.is_empty() { Ok(None) } else { find(word).map(Some).ok_or(UnknownButton) }
}

fn verb(fields: &[&str]) -> Result<Verb, UnknownButton> {
    match *fields {
        ["move", text] => Ok(Verb::Tap(Tap::Move(text.to_owned()))),
        ["pick", index] => field(index).map(Tap::Pick).map(Verb::Tap),
        ["picked", word] => Ok(Verb::Tap(Tap::UsePicks(word.to_owned()))),
        [word] => {
            let named = PLAIN_VERBS.into_iter().find(|(name, _)| *name == word);
            named.map(|(_, verb)| verb).ok_or(UnknownButton)
        }
        _ => Err(UnknownButton),
    }
}

fn loose_dice(faces: &str) -> Result<DiceSet, UnknownButton> {
    let pips: Vec<u8> = faces.bytes().map(|digit| digit.wrapping_sub(b'0')).collect();
    DiceSet::showing(&pips).ok().filter(|dice| dice.count() <= MOST_LOOSE_DICE).ok_or(UnknownButton)
}

impl FromStr for Action {
    type Err = UnknownButton;

    fn from_str(id: &str) -> Result<Self, UnknownButton> {
        let fields: Vec<&str> = id.split(':').collect();
        Ok(match *fields.strip_prefix(&[FORMAT]).ok_or(UnknownButton)? {
            ["stats", player, game, owner] => Self::Stats {
                player: field(player)?,
                game: optional(game, games::find)?,
                owner: field(owner)?,
            },
            ["rules", game] => Self::Rules(games::find(game).ok_or(UnknownButton)?),
            ["run", game, version, ref rest @ ..] => Self::Run {
                game: field(game)?,
                version: Version(field(version)?),
                verb: verb(rest)?,
            },
            ["contest", id, heat, "play"] => {
                Self::Contest(field(id)?, ContestVerb::PlayHeat(field(heat)?))
            }
            ["contest", id, word] => Self::Contest(
                field(id)?,
                CONTEST_VERBS.iter().find(|(named, _)| *named == word).ok_or(UnknownButton)?.1,
            ),
            ["daily", period, page, owner] => {
                Self::DailyPage(field(period)?, field(page)?, field(owner)?)
            }
            ["commands"] => Self::Commands,
            ["play", game] => Self::Play(games::find(game).ok_or(UnknownButton)?),
            ["page", game, period, by, page, ref owner @ ..] => Self::Page(
                LeaderboardChoice {
                    game: optional(game, games::find)?,
                    period: field(period)?,
                    by: optional(by, |by| by.parse().ok())?,
                    page: field(page)?,
                },
                owner.first().copied().map(field).transpose()?,
            ),
            ["reroll", owner, faces, rerolled, index] => Self::Reroll {
                owner: field(owner)?,
                dice: loose_dice(faces)?,
                rerolled: Picks(field(rerolled)?),
                index: field(index)?,
            },
            ["erase", user] => Self::Erase(field(user)?),
            ["remove", user] => Self::Remove(field(user)?),
            ["reset"] => Self::Reset,
            ["cancel"] => Self::Cancel,
            [game, version, ref rest @ ..] => Self::Game {
                game: field(game)?,
                version: Version(field(version)?),
                verb: verb(rest)?,
            },
            _ => return Err(UnknownButton),
        })
    }
}
