use std::fmt::{self, Debug, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{BadSetup, DiceSet, RULES_VERSION, Setup};

/// A place at the table, counted from 0 in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub u16);

impl Seat {
    /// The seat as an index into a list of seats.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The first `count` seats.
    pub fn first(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..=u16::MAX).take(count).map(Self)
    }
}

impl Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.0, f)
    }
}

/// A request for `count` values, each from 1 to `sides`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throw {
    /// How many values.
    pub count: usize,
    /// The highest value.
    pub sides: u8,
}

impl Throw {
    /// `count` ordinary dice.
    pub const fn dice(count: usize) -> Self {
        Self { count, sides: 6 }
    }
}

/// Who may move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    /// This seat alone.
    Seat(Seat),
    /// Any seat still playing. The clock runs against this one.
    AnySeat(Seat),
    /// Anyone at all, who takes a seat by moving.
    Anyone,
}

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A move.
    Decide(Mover),
    /// Dice.
    Roll(Throw),
    /// Nothing more.
    Over,
}

impl Step {
    /// The seat that the clock runs against, if there is one.
    pub fn on_turn(self) -> Option<Seat> {
        match self {
            Self::Decide(Mover::Seat(seat) | Mover::AnySeat(seat)) => Some(seat),
            _ => None,
        }
    }

    /// Checks that `seat` may move now.
    pub fn admit(self, seat: Seat) -> Result<(), Illegal> {
        match self {
            Self::Decide(Mover::Seat(mover)) if mover != seat => Err(Illegal::OutOfTurn),
            Self::Decide(_) => Ok(()),
            Self::Roll(_) => Err(Illegal::DiceInTheAir),
            Self::Over => Err(Illegal::Over),
        }
    }

    /// Checks that `values` answer the throw asked for.
    pub fn accept(self, values: &[u8]) -> Result<(), Illegal> {
        let fits = |throw: Throw| {
            values.len() == throw.count && values.iter().all(|v| (1..=throw.sides).contains(v))
        };
        if matches!(self, Self::Roll(throw) if fits(throw)) {
            Ok(())
        } else {
            Err(Illegal::WrongDice)
        }
    }

    /// As [`Step::accept`], for ordinary dice.
    pub fn accept_dice(self, values: &[u8]) -> Result<DiceSet, Illegal> {
        self.accept(values)?;
        DiceSet::showing(values).map_err(|_| Illegal::WrongDice)
    }
}

/// Why the rules refuse something. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it")]
pub enum Illegal {
    #[error("I don't understand...")]
    NoSuchMove,
    #[error("It is not your turn.")]
    OutOfTurn,
    #[error("You have not rolled the dice yet.")]
    NotRolled,
    #[error("The dice are already rolled.")]
    AlreadyRolled,
    #[error("That move is not open now.")]
    NotNow,
    #[error("Pick at least one die to reroll, or keep them all.")]
    NothingPicked,
    #[error("The dice are numbered 1 to {0}.")]
    NoSuchDie(u8),
    #[error("That is not a whole number, so it does not count as a try.")]
    NotANumber,
    #[error("The dice have not landed yet.")]
    DiceInTheAir,
    #[error("Those are not the dice that the game asked for.")]
    WrongDice,
    #[error("That seat is not in the game.")]
    NoSuchSeat,
    #[error("This game has no room for another player.")]
    NoRoom,
    #[error("The game is over.")]
    Over,
    #[error("There are no rerolls left.")]
    NoRerollsLeft,
    #[error("That box is already filled.")]
    BoxFilled,
}

/// What a seat has to show for its game so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The score on the board.
    pub score: i64,
    /// Decides the places: highest first, and equal ranks share a place.
    pub rank: i64,
    /// Rounds scored, in games that have them.
    pub rounds: u32,
    /// How often the game's best throw came up.
    pub feats: u32,
    /// The seat's best turn, hand or find.
    pub best: Option<i64>,
}

impl Tally {
    /// Adds one round's points, in a game that the highest total wins.
    pub(crate) fn add_round(&mut self, points: u32) {
        self.score += i64::from(points);
        self.rank = self.score;
        self.rounds += 1;
        self.best = self.best.max(Some(points.into()));
    }
}

/// The rules of one game, as a value. A game asks for dice and never makes them.
pub trait Game: Clone + Debug + PartialEq {
    /// A move. Its text is stored, so it never changes.
    type Move: Copy + Debug + PartialEq + Display + FromStr<Err = Illegal>;
    /// Something that happened, for a front end to tell.
    type Event: Clone + Debug + PartialEq;

    /// The versions of its rules that this game can replay. New games take the last.
    ///
    /// [`Game::start`] finds the one in force in [`Setup::rules`].
    const RULES: RangeInclusive<u32> = RULES_VERSION..=RULES_VERSION;

    /// The opening position.
    fn start(setup: &Setup) -> Result<Self, BadSetup>;

    /// What the game waits for.
    fn step(&self) -> Step;

    /// The moves open to the mover; none unless a move is awaited.
    fn moves(&self) -> Vec<Self::Move>;

    /// Makes a move.
    fn play(&mut self, seat: Seat, chosen: Self::Move) -> Result<Vec<Self::Event>, Illegal>;

    /// Answers [`Step::Roll`].
    fn roll(&mut self, values: &[u8]) -> Result<Vec<Self::Event>, Illegal>;

    /// Notes that a seat gave the game up. [`Game::leave`] or [`Game::stop`] follows.
    fn give_up(&mut self, _seat: Seat) {}

    /// Takes a seat out while the others play on. Its dice are scored as they lie.
    fn leave(&mut self, seat: Seat) -> Vec<Self::Event>;

    /// Ends the game where it stands. All dice are scored as they lie.
    fn stop(&mut self) -> Vec<Self::Event>;

    /// What the clock does for the seat on turn, in order, as far as that is known before any dice.
    /// These need not be in [`Game::moves`].
    fn clock_moves(&self) -> Vec<Self::Move>;

    /// Whether only the clock may make this move.
    fn is_clock_only(_chosen: Self::Move) -> bool {
        false
    }

    /// How `seat` stands.
    fn tally(&self, seat: Seat) -> Tally;

    /// The round that the next dice belong to, counted from 1, in a game that has runs.
    fn round(&self) -> Option<u32> {
        None
    }

    /// Whether the player picks the moment to stop, so that no win or loss is counted.
    fn is_open_ended(&self) -> bool {
        false
    }
}
