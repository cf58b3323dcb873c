//! Saying why a request changed nothing.

use super::channel::{about_table, no_free_table};
use crate::model::{DiskTrouble, Refusal};
use crate::requests::Action;
use crate::requests::commands::{BadCommand, OptionKind};
use crate::rules::Illegal;
use crate::text::{Button, Line, Style, say, words};
use crate::view::View;

pub fn refusal(refusal: &Refusal) -> View {
    View::remark(match *refusal {
        Refusal::AlreadyPlaying(ref table, true) => {
            return about_table(words::REFUSAL_ALREADY_PLAYING_FORFEIT, table);
        }
        Refusal::AlreadyPlaying(ref table, false) => {
            return about_table(words::REFUSAL_ALREADY_PLAYING, table);
        }
        Refusal::AlreadyOpened(ref table) => {
            return about_table(words::REFUSAL_ALREADY_OPENED, table);
        }
        Refusal::AlreadyRunning(why, ref table) => return about_table(why, table),
        Refusal::ChannelFull(ref tables) => {
            return no_free_table(words::REFUSAL_CHANNEL_FULL, tables);
        }
        Refusal::LastTable(ref tables) => return no_free_table(words::REFUSAL_LAST_TABLE, tables),
        Refusal::Stranger(spec) => {
            let own = Button::new(words::BUTTON_OWN_GAME, Style::Main, Action::Play(spec));
            return View::remark(words::REFUSAL_SPECTATOR).with_buttons(vec![own]);
        }
        Refusal::TournamentFull => {
            return View::remark(say!(
                RefusalTournamentFull,
                count = crate::model::contest::MOST_ENTRANTS
            ));
        }
        Refusal::AlreadyPlayed => words::REFUSAL_ALREADY_PLAYED,
        Refusal::DayOver => words::REFUSAL_DAY_OVER,
        Refusal::HeatOver => words::REFUSAL_HEAT_OVER,
        Refusal::NextHeat => words::REFUSAL_NEXT_HEAT,
        Refusal::NoYesterday => words::REFUSAL_NO_YESTERDAY,
        Refusal::TournamentRunning => words::REFUSAL_TOURNAMENT_RUNNING,
        Refusal::TournamentNeedsServer => words::REFUSAL_TOURNAMENT_NEEDS_SERVER,
        Refusal::TournamentTooFew => words::REFUSAL_TOURNAMENT_TOO_FEW,
        Refusal::NotHere => words::REFUSAL_NOT_HERE,
        Refusal::PlacesKept => words::REFUSAL_PLACES_KEPT,
        Refusal::Command(ref bad) => return View::remark(bad_command(bad)),
        Refusal::Illegal(illegal) => return View::remark(illegal_move(illegal)),
        Refusal::OutOfTurn(ref name) => return View::remark(say!(RefusalOutOfTurn, name)),

        Refusal::NoPoints(spec) => return View::remark(say!(RefusalNoPoints, game = spec.title)),
        Refusal::NoRating(spec) => return View::remark(say!(RefusalNoRating, game = spec.title)),
        Refusal::NoSkill(spec) => return View::remark(say!(RefusalNoSkill, game = spec.title)),

        Refusal::RatingHasNoPeriod => words::REFUSAL_RATING_HAS_NO_PERIOD,
        Refusal::NotSaved(DiskTrouble::Full) => words::REFUSAL_DISK_FULL,
        Refusal::NotSaved(DiskTrouble::Locked) => words::REFUSAL_DATABASE_LOCKED,
        Refusal::NotSaved(DiskTrouble::Other) => words::REFUSAL_NOT_SAVED,
        Refusal::NotRead(_) => words::REFUSAL_NOT_READ,
        Refusal::Overloaded => words::REFUSAL_OVERLOADED,
        Refusal::NoGame => words::REFUSAL_NO_GAME,
        Refusal::Spectator => words::REFUSAL_SPECTATOR,
        Refusal::AlreadyLeft => words::REFUSAL_ALREADY_LEFT,
        Refusal::AlreadySeated => words::REFUSAL_ALREADY_SEATED,
        Refusal::AlreadyAgreed => words::REFUSAL_ALREADY_AGREED,
        Refusal::AlreadyStarted => words::REFUSAL_ALREADY_STARTED,
        Refusal::NotInvited => words::REFUSAL_NOT_INVITED,
        Refusal::NotOpener => words::REFUSAL_NOT_OPENER,
        Refusal::TooFewSeats => words::REFUSAL_TOO_FEW_SEATS,
        Refusal::MayNotStop => words::REFUSAL_MAY_NOT_STOP,
        Refusal::NoHint => words::REFUSAL_NO_HINT,
        Refusal::NobodyToRematch => words::REFUSAL_NOBODY_TO_REMATCH,
        Refusal::NotYourButton => words::REFUSAL_NOT_YOUR_BUTTON,
        Refusal::UnknownButton => words::REFUSAL_UNKNOWN_BUTTON,
        Refusal::Sealed => words::RUN_SEALED,
        Refusal::StillRunning => words::REFUSAL_STILL_RUNNING,
        Refusal::UnknownGame => words::REFUSAL_UNKNOWN_GAME,
        Refusal::NothingPlayed => words::REFUSAL_NOTHING_PLAYED,
        Refusal::SetAside => words::REFUSAL_SET_ASIDE,
        Refusal::NotInServer => words::REFUSAL_NOT_IN_SERVER,
        Refusal::NotManager => words::REFUSAL_NOT_MANAGER,
        Refusal::NoSuchPlayer => words::REFUSAL_NO_SUCH_PLAYER,
        Refusal::AmbiguousName => words::REFUSAL_AMBIGUOUS_NAME,
        Refusal::NoClocks => words::REFUSAL_NO_CLOCKS,
        Refusal::JustEnded(why) => why,
        Refusal::AlreadyExporting => words::REFUSAL_ALREADY_EXPORTING,
        Refusal::Crashed => words::REFUSAL_CRASHED,
        Refusal::NoRandomness => words::REFUSAL_NO_RANDOMNESS,
        Refusal::Flooding => words::REFUSAL_FLOODING,
        Refusal::ShuttingDown => words::REFUSAL_SHUTTING_DOWN,
    })
}

fn illegal_move(illegal: Illegal) -> Line {
    Line::from(match illegal {
        Illegal::NoSuchDie(count) => return say!(IllegalNoSuchDie, count),
        Illegal::NoSuchMove => words::ILLEGAL_NO_SUCH_MOVE,
        Illegal::OutOfTurn => words::ILLEGAL_OUT_OF_TURN,
        Illegal::NotRolled => words::ILLEGAL_NOT_ROLLED,
        Illegal::AlreadyRolled => words::ILLEGAL_ALREADY_ROLLED,
        Illegal::NothingPicked => words::ILLEGAL_NOTHING_PICKED,
        Illegal::NotANumber => words::ILLEGAL_NOT_A_NUMBER,
        Illegal::NoRoom => words::ILLEGAL_NO_ROOM,
        Illegal::Over => words::ILLEGAL_OVER,
        Illegal::NotNow | Illegal::DiceInTheAir | Illegal::WrongDice | Illegal::NoSuchSeat => {
            words::ILLEGAL_NOT_NOW
        }
    })
}

fn listed(values: impl IntoIterator<Item = impl ToString>) -> Line {
    Line::list(values.into_iter().map(Line::verbatim))
}

fn bad_command(bad: &BadCommand) -> Line {
    match *bad {
        BadCommand::Unknown => words::BAD_COMMAND.into(),
        BadCommand::Subcommand(name, ref names) => {
            say!(BadSubcommand, command = Line::code(format!("/{name}")), options = listed(names))
        }
        BadCommand::UnknownOption(ref names) if names.is_empty() => words::BAD_NO_OPTIONS.into(),
        BadCommand::UnknownOption(ref names) => say!(BadOption, options = listed(names)),
        BadCommand::Value(name, kind) => bad_value(Line::code(name), kind),
        BadCommand::Contradiction(one, other) => {
            say!(BadContradiction, option = Line::code(one), other = Line::code(other))
        }
        BadCommand::UnknownZone => words::BAD_ZONE.into(),
        BadCommand::Yourself => words::BAD_YOURSELF.into(),
        BadCommand::OtherBot => words::BAD_OTHER_BOT.into(),
        BadCommand::Nobody => words::BAD_NOBODY.into(),
    }
}

fn bad_value(option: Line, kind: OptionKind) -> Line {
    match kind {
        OptionKind::Flag => say!(BadFlag, option),
        OptionKind::Integer => say!(BadInteger, option),
        OptionKind::Range(low, high) => say!(BadRange, option, low, high),
        OptionKind::Positive => say!(BadPositive, option),
        OptionKind::Numbers(numbers) => say!(BadChoice, option, options = listed(numbers)),
        OptionKind::OneOf(choices) => {
            say!(BadChoice, option, options = listed(choices.words()))
        }
        OptionKind::Text => say!(BadText, option),
        OptionKind::User => say!(BadUser, option),
    }
}
