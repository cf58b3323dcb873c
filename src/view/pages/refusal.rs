//! Saying why a request changed nothing.

use super::channel::{about_table, no_free_table};
use crate::model::tournament::MOST_ENTRANTS;
use crate::model::{DiskTrouble, Fault, MOST_SLOW_GAMES, Mistake, Refusal};
use crate::requests::Action;
use crate::requests::commands::{BadCommand, OptionKind};
use crate::rules::Illegal;
use crate::text::{Button, Line, Phrase, Style, say, words};
use crate::view::{View, daily};

pub fn refusal(refusal: impl Into<Refusal>) -> View {
    match refusal.into() {
        Refusal::Mistake(why) => mistake(why),
        Refusal::Fault(why) => View::remark(fault(&why)),
    }
}

fn mistake(mistake: Mistake) -> View {
    match mistake {
        Mistake::Illegal(illegal) => View::remark(illegal_move(illegal)),
        Mistake::OutOfTurn(name) => View::remark(say!(RefusalOutOfTurn, name = &name)),
        Mistake::Stranger(spec) => {
            let own = Button::new(words::BUTTON_OWN_GAME, Style::Main, Action::Play(spec));
            View::remark(words::REFUSAL_SPECTATOR).with_buttons(vec![own])
        }
        Mistake::JustEnded(why) => View::remark(why),
        Mistake::AlreadyPlaying { table, leaving_loses: true } => {
            about_table(words::REFUSAL_ALREADY_PLAYING_FORFEIT, &table)
        }
        Mistake::AlreadyPlaying { table, .. } => {
            about_table(words::REFUSAL_ALREADY_PLAYING, &table)
        }
        Mistake::AlreadyOpened(table) => about_table(words::REFUSAL_ALREADY_OPENED, &table),
        Mistake::AlreadyRunning(why, table) => about_table(why, &table),
        Mistake::ChannelFull(tables) => no_free_table(words::REFUSAL_CHANNEL_FULL, &tables),
        Mistake::LastTable(tables) => no_free_table(words::REFUSAL_LAST_TABLE, &tables),
        Mistake::TournamentFull => View::remark(say!(RefusalTournamentFull, count = MOST_ENTRANTS)),
        Mistake::TooManySlowGames => {
            View::remark(say!(RefusalTooManySlow, count = MOST_SLOW_GAMES))
        }
        Mistake::NoSlowGamesHere => View::remark(words::REFUSAL_NO_SLOW_HERE),
        Mistake::OnlyOwnStats => View::remark(words::REFUSAL_ONLY_OWN_STATS),
        Mistake::ChallengeTooSoon(name, when) => {
            View::remark(say!(RefusalChallengeTooSoon, name = &name, when))
        }
        Mistake::NoPoints(spec) => View::remark(say!(RefusalNoPoints, game = spec.title)),
        Mistake::NoRating(spec) => View::remark(say!(RefusalNoRating, game = spec.title)),
        Mistake::NoSkill(spec) => View::remark(say!(RefusalNoSkill, game = spec.title)),
        Mistake::MayNotStopTournament => View::remark(words::REFUSAL_MAY_NOT_STOP_TOURNAMENT),
        Mistake::DayOver => View::remark(words::DAY_OVER).with_buttons(vec![daily::play_todays()]),
        Mistake::AlreadyShared => View::remark(words::REFUSAL_ALREADY_SHARED),
        Mistake::NoPostsHere => View::remark(words::REFUSAL_NO_POSTS_HERE),
        Mistake::RemovedToday => View::remark(words::REFUSAL_REMOVED_TODAY),
        Mistake::NothingLeftToPlay => View::remark(words::REFUSAL_NOTHING_LEFT_TO_PLAY),
        Mistake::NextHeat => View::remark(words::REFUSAL_NEXT_HEAT),
        Mistake::NoYesterday => View::remark(words::REFUSAL_NO_YESTERDAY),
        Mistake::TournamentRunning(it) => about_table(words::REFUSAL_TOURNAMENT_RUNNING, &it),
        Mistake::TournamentNeedsServer => View::remark(words::REFUSAL_TOURNAMENT_NEEDS_SERVER),
        Mistake::TournamentTooFew => View::remark(words::REFUSAL_TOURNAMENT_TOO_FEW),
        Mistake::NotHere => View::remark(words::REFUSAL_NOT_HERE),
        Mistake::PlacesKept => View::remark(words::REFUSAL_PLACES_KEPT),
        Mistake::RatingHasNoPeriod => View::remark(words::REFUSAL_RATING_HAS_NO_PERIOD),
        Mistake::NoGame => View::remark(words::REFUSAL_NO_GAME),
        Mistake::Spectator => View::remark(words::REFUSAL_SPECTATOR),
        Mistake::AlreadyLeft => View::remark(words::REFUSAL_ALREADY_LEFT),
        Mistake::AlreadySeated => View::remark(words::REFUSAL_ALREADY_SEATED),
        Mistake::AlreadyAgreed => View::remark(words::REFUSAL_ALREADY_AGREED),
        Mistake::AlreadyStarted => View::remark(words::REFUSAL_ALREADY_STARTED),
        Mistake::NotInvited => View::remark(words::REFUSAL_NOT_INVITED),
        Mistake::NotOpener => View::remark(words::REFUSAL_NOT_OPENER),
        Mistake::TooFewSeats => View::remark(words::REFUSAL_TOO_FEW_SEATS),
        Mistake::MayNotStop => View::remark(words::REFUSAL_MAY_NOT_STOP),
        Mistake::NoHint => View::remark(words::REFUSAL_NO_HINT),
        Mistake::NobodyToRematch => View::remark(words::REFUSAL_NOBODY_TO_REMATCH),
        Mistake::NobodyElseHere => View::remark(words::REFUSAL_NOBODY_ELSE_HERE),
        Mistake::NotYourButton => View::remark(words::REFUSAL_NOT_YOUR_BUTTON),
        Mistake::UnknownButton => View::remark(words::REFUSAL_UNKNOWN_BUTTON),
        Mistake::LostGame => View::remark(words::REFUSAL_LOST_GAME),
        Mistake::Sealed => View::remark(words::RUN_SEALED),
        Mistake::StillRunning => View::remark(words::REFUSAL_STILL_RUNNING),
        Mistake::UnknownGame => View::remark(words::REFUSAL_UNKNOWN_GAME),
        Mistake::NothingPlayed => View::remark(words::REFUSAL_NOTHING_PLAYED),
        Mistake::NotInServer => View::remark(words::REFUSAL_NOT_IN_SERVER),
        Mistake::NotManager => View::remark(words::REFUSAL_NOT_MANAGER),
        Mistake::NoSuchPlayer => View::remark(words::REFUSAL_NO_SUCH_PLAYER),
        Mistake::AmbiguousName => View::remark(words::REFUSAL_AMBIGUOUS_NAME),
        Mistake::NoClocks => View::remark(words::REFUSAL_NO_CLOCKS),
        Mistake::AlreadyExporting => View::remark(words::REFUSAL_ALREADY_EXPORTING),
        Mistake::Flooding => View::remark(words::REFUSAL_FLOODING),
    }
}

fn fault(fault: &Fault) -> Phrase {
    match fault {
        Fault::NotSaved(DiskTrouble::Full) => words::REFUSAL_DISK_FULL,
        Fault::NotSaved(DiskTrouble::Locked) => words::REFUSAL_DATABASE_LOCKED,
        Fault::NotSaved(DiskTrouble::Other) => words::REFUSAL_NOT_SAVED,
        Fault::NotRead(_) => words::REFUSAL_NOT_READ,
        Fault::Overloaded => words::REFUSAL_OVERLOADED,
        Fault::SetAside => words::REFUSAL_SET_ASIDE,
        Fault::Crashed => words::REFUSAL_CRASHED,
        Fault::NoRandomness => words::REFUSAL_NO_RANDOMNESS,
        Fault::ShuttingDown => words::REFUSAL_SHUTTING_DOWN,
    }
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
        Illegal::NoRerollsLeft => words::ILLEGAL_NO_REROLLS_LEFT,
        Illegal::BoxFilled => words::ILLEGAL_BOX_FILLED,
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

pub fn bad_command(bad: &BadCommand) -> Line {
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
        OptionKind::Role => say!(BadRole, option),
        OptionKind::User => say!(BadUser, option),
    }
}
