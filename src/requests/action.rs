//! What a button or a menu's item asks for. The words that strum gives are in button ids, so they
//! never change.

use strum::{Display, EnumString};

use crate::games::{RunGame, Spec, Tap};
use crate::model::leaderboard::{Competition, LeaderboardChoice};
use crate::model::{
    DayId, GameRef, LobbyVerb, LooseDice, Period, PuzzleId, Session, UserId, Version,
};
use crate::rules::Seat;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Game {
        game: GameRef,
        version: Version,
        verb: Verb,
    },
    /// A control on a run's private board.
    Run {
        game: GameRef,
        version: Version,
        tap: Tap,
    },
    Tournament(GameRef, TournamentVerb),
    /// The caller's runs in a tournament that is over.
    TournamentReview(GameRef),
    TournamentRematch(GameRef),
    /// Today's daily, from a message that is not a day's standings.
    PlayDaily,
    Day(DayId, DayVerb),
    /// On a message of `/puzzle`, which serves this game or any.
    Puzzle(Option<&'static Spec>, PuzzleVerb),
    /// `owner` asked for the message. The oldest ids do not name one.
    Page {
        page: Page,
        owner: Option<UserId>,
    },
    Rules(&'static Spec),
    /// A run's, and the tournament's own.
    TournamentRules(RunGame),
    Commands,
    ManagerCommands,
    /// Starts a game as its bare command would.
    Play(&'static Spec),
    OpenTournament(RunGame),
    /// One die of a `/roll`. The dice live in the id, so nothing is stored.
    Reroll {
        owner: UserId,
        dice: LooseDice,
        index: u8,
    },
    Confirm(Confirmation),
}

/// What is asked of one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verb {
    Board(BoardVerb),
    Hint,
    /// Every seat's scores, whether the game is over or not.
    Sheet,
    Prompt(PromptVerb),
    Ended(EndedVerb),
    Retry(RetryVerb),
}

/// Changes a running game, from its board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardVerb {
    /// One of the game's own controls.
    Tap(Tap),
    Lobby(LobbyVerb),
    Quit,
    /// Turns a game against the Computer into a lobby.
    Friends,
}

/// Answers a private question about a running game, such as which one is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
pub enum PromptVerb {
    #[strum(serialize = "forfeit")]
    Forfeit,
    #[strum(serialize = "list-join")]
    Join,
    #[strum(serialize = "list-show")]
    Show,
    #[strum(serialize = "list-stop")]
    Stop,
}

/// Asked of a game that is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum EndedVerb {
    Rematch,
    Review,
    /// The full account behind a review.
    Details,
    Verify,
}

/// Try again, in a game that is over. A position is named by its move's index in the record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RetryVerb {
    /// From the review of this seat's play.
    Begin(Seat),
    Ask(usize),
    /// With a move's stored text.
    Answer(usize, String),
}

/// What is asked of one tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentVerb {
    Board(PublicVerb),
    Entrant(EntrantVerb),
    /// Answers the question that Stop or Leave asks.
    Confirm(StopVerb),
}

/// On a tournament's public message, and on no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PublicVerb {
    PlayHeat(u32),
    Join,
    Leave,
    Start,
    Stop,
}

/// About the caller's own part in a tournament, from any message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntrantVerb {
    /// Whichever heat is open, in a new message.
    Play,
    /// The same, in place of a private board.
    Next,
    MyPlace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopVerb {
    /// On the standings so far.
    End,
    Void,
    /// Asked when only one entrant would be left.
    Leave,
}

/// What is asked of one day of the daily.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DayVerb {
    /// It opens today's, whichever day's standings it is on.
    Play,
    MyPlace,
    Yesterday,
    /// To the puzzle at this index, with a move's stored text.
    Answer(usize, String),
    Next,
    Share,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleVerb {
    /// A puzzle in a new message.
    Begin,
    Next,
    /// With a move's stored text.
    Answer(PuzzleId, String),
}

/// A message that its own menus and buttons leaf through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Leaderboard(LeaderboardChoice),
    /// The page's number counts from 0.
    Competition(Competition, Period, u32),
    /// A player's stats, with one game's details.
    Stats {
        player: UserId,
        game: Option<&'static Spec>,
    },
}

/// The answer to "Are you sure?", about deleting data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confirmation {
    Erase(UserId),
    Remove(UserId),
    Reset,
    Cancel,
}

impl Action {
    /// For a button that is drawn on the game as it stands.
    pub fn on_board(session: &Session, verb: impl Into<Verb>) -> Self {
        Self::Game { game: session.meta.reference(), version: session.version(), verb: verb.into() }
    }

    /// For a verb that does not care which board it was pressed on.
    pub fn of_game(game: GameRef, verb: Verb) -> Self {
        Self::Game { game, version: Version::default(), verb }
    }
}

impl Page {
    pub fn owned_by(self, owner: UserId) -> Action {
        Action::Page { page: self, owner: Some(owner) }
    }
}

impl From<LobbyVerb> for Verb {
    fn from(verb: LobbyVerb) -> Self {
        Self::Board(BoardVerb::Lobby(verb))
    }
}

impl From<Tap> for Verb {
    fn from(tap: Tap) -> Self {
        Self::Board(BoardVerb::Tap(tap))
    }
}

impl From<PublicVerb> for TournamentVerb {
    fn from(verb: PublicVerb) -> Self {
        Self::Board(verb)
    }
}

impl From<EntrantVerb> for TournamentVerb {
    fn from(verb: EntrantVerb) -> Self {
        Self::Entrant(verb)
    }
}
