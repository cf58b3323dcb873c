//! Exported games, and checking one against the dice scheme and the rules.

use serde::{Deserialize, Serialize};

use crate::games;
use crate::rules::{
    BadSetup, Commitment, Dice, DiceSource, Ending, Entry, Illegal, Outcome, Seat, Secret, Setup,
    Step,
};

/// The format that this version writes. It reads every earlier one too.
pub const FORMAT: u32 = 1;
/// The largest file that is read as a record.
pub const LARGEST_FILE: u64 = 16 * 1024 * 1024;
/// In bytes. A real salt is a tenth of this, and every die hashes it again.
const LONGEST_SALT: usize = 256;
/// How much of each end of a long error is kept, in bytes.
const ERROR_END: usize = 80;

/// A finished game, as `/verify` attaches it. It names seats, never people.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Record {
    /// The version of this file's format.
    pub format: u32,
    /// The game's number on the bot that hosted it.
    pub number: u64,
    /// The hash that the board showed from the start. Seeded and listed dice have none.
    pub commitment: Option<Commitment>,
    /// The secret behind the hash.
    pub secret: Option<Secret>,
    /// The id of the game's message at its first die. Empty for Guess and in the terminal.
    /// A run has the id of its event's first message, a colon and its heat.
    pub salt: String,
    /// What was settled before play.
    pub setup: Setup,
    /// Everything that happened.
    pub entries: Vec<Entry>,
    /// How it came out.
    pub result: Summary,
}

/// The result that a [`Record`] claims.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    /// How the game ended.
    pub ending: Ending,
    /// Each seat that has a result.
    pub places: Vec<Placing>,
}

/// One seat's line in a [`Summary`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Placing {
    /// The seat.
    pub seat: Seat,
    /// Its place, from 1.
    pub place: usize,
    /// Its score.
    pub score: i64,
}

impl From<&Outcome> for Summary {
    fn from(outcome: &Outcome) -> Self {
        let places = outcome.standings.iter().map(|standing| Placing {
            seat: standing.seat,
            place: standing.place,
            score: standing.tally.score,
        });
        Self { ending: outcome.ending, places: places.collect() }
    }
}

/// Why some bytes are no [`Record`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it")]
pub enum Unreadable {
    #[error("it is larger than 16 MB")]
    TooLarge,
    #[error("it is not UTF-8 or UTF-16 text. Open it, and save it as UTF-8")]
    NotText,
    #[error("it is in format {0}, and this version reads format {FORMAT}")]
    Format(u32),
    #[error("{}", shortened(.0))]
    Json(#[from] serde_json::Error),
}

/// The error quotes a wrong value whole. What was expected, and where, come after that.
fn shortened(error: &serde_json::Error) -> String {
    let text = error.to_string();
    if text.len() <= 3 * ERROR_END {
        return text;
    }
    let head = &text[..text.floor_char_boundary(ERROR_END)];
    let tail = &text[text.ceil_char_boundary(text.len() - ERROR_END)..];
    format!("{head}…{tail}")
}

/// The first thing in a [`Record`] that does not hold. Entries are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it")]
pub enum Flaw {
    #[error("the commitment or the secret is missing")]
    NoSecret,
    #[error("the secret does not match the commitment")]
    Commitment,
    #[error("the set-up has chosen dice, yet the game claims to be ranked or committed")]
    ChosenDice,
    #[error("the set-up is wrong: {0}")]
    Setup(#[from] BadSetup),
    #[error("entry {entry} has the dice {recorded:?}, but they derive as {derived:?}")]
    Dice { entry: usize, recorded: Vec<u8>, derived: Vec<u8> },
    #[error("entry {entry} breaks the rules: {}", reason(*.why))]
    Illegal { entry: usize, why: Illegal },
    #[error("the entries stop before the game is over")]
    Unfinished,
    #[error("the result is not the one that the entries give")]
    Result,
    #[error("the salt is longer than {LONGEST_SALT} bytes, which no game's is")]
    LongSalt,
}

/// The rules' own words are for a player at a prompt, and one of them names no cause.
fn reason(why: Illegal) -> String {
    match why {
        Illegal::NoSuchMove => "its text is not one of this game's moves".to_owned(),
        other => other.to_string(),
    }
}

/// What checking a [`Record`] established, beyond its moves being legal and its result right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Proof {
    /// This many dice follow from the committed secret.
    Committed(usize),
    /// This many dice follow from the seed.
    Seeded(usize),
    /// The dice were a player's list, so nothing is known of them.
    Listed,
}

impl std::fmt::Display for Proof {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Committed(dice) => write!(
                f,
                "Every die ({dice} in all) follows from the secret whose hash the board showed \
                 before play, so nobody altered the dice."
            ),
            Self::Seeded(dice) => write!(
                f,
                "Every die ({dice} in all) follows from the seed. This was practice: whoever \
                 chose the seed could know the dice."
            ),
            Self::Listed => f.write_str(
                "This was practice with a list of dice, which proves nothing about them.",
            ),
        }?;
        f.write_str(" The moves are legal and give the result shown.")
    }
}

impl Record {
    /// Reads an export, as UTF-8 or UTF-16 and with or without a byte order mark.
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Versioned {
            format: u32,
        }

        if bytes.len() as u64 > LARGEST_FILE {
            return Err(Unreadable::TooLarge);
        }
        // An export begins with an ASCII character, whose zero byte shows UTF-16 with no mark.
        let unmarked = match bytes {
            [1..=0x7F, 0, ..] => encoding_rs::UTF_16LE,
            [0, 1..=0x7F, ..] => encoding_rs::UTF_16BE,
            _ => encoding_rs::UTF_8,
        };
        let (json, _, is_malformed) = unmarked.decode(bytes);
        if is_malformed {
            return Err(Unreadable::NotText);
        }
        match serde_json::from_str::<Versioned>(&json)?.format {
            FORMAT => Ok(serde_json::from_str(&json)?),
            other => Err(Unreadable::Format(other)),
        }
    }

    /// Checks the commitment, then every die and move in order, then the result.
    pub fn verify(&self) -> Result<Proof, Flaw> {
        if self.salt.len() > LONGEST_SALT {
            return Err(Flaw::LongSalt);
        }
        let mut source = self.source()?;
        let mut play = games::start(&self.setup)?;
        for (entry, line) in (1..).zip(&self.entries) {
            if let (Entry::Round(round), Some(source)) = (line, &mut source) {
                source.begin_round(*round);
            }
            if let (Entry::Dice(recorded), Step::Roll(throw), Some(source)) =
                (line, play.step(), &mut source)
            {
                let derived = source.throw(throw).unwrap_or_default();
                if *recorded != derived && recorded.len() == derived.len() {
                    return Err(Flaw::Dice { entry, recorded: recorded.clone(), derived });
                }
            }
            play.apply(line).map_err(|why| Flaw::Illegal { entry, why })?;
        }
        if Summary::from(&play.outcome().ok_or(Flaw::Unfinished)?) != self.result {
            return Err(Flaw::Result);
        }
        let dice = play.roster().dice_thrown();
        Ok(match self.setup.dice {
            Dice::Committed => Proof::Committed(dice),
            Dice::Seed(_) => Proof::Seeded(dice),
            Dice::Listed => Proof::Listed,
        })
    }

    fn source(&self) -> Result<Option<DiceSource>, Flaw> {
        match (self.setup.dice, self.secret, self.commitment) {
            (Dice::Committed, Some(secret), Some(hash)) if secret.commitment() == hash => {
                Ok(Some(DiceSource::committed(secret, &self.salt)))
            }
            (Dice::Committed, Some(_), Some(_)) => Err(Flaw::Commitment),
            (Dice::Committed, ..) => Err(Flaw::NoSecret),
            (Dice::Seed(seed), None, None) if self.setup.practice => {
                Ok(Some(DiceSource::seeded(seed)))
            }
            (Dice::Listed, None, None) if self.setup.practice => Ok(None),
            _ => Err(Flaw::ChosenDice),
        }
    }
}
