//! A game's command, whose options must agree with one another.

use super::spec::TypedOption;
use super::{
    Account, BadCommand, Choices, Command, CommandSpec, Invocation, OptionKind, OptionSpec,
    OptionValue,
};
use crate::games::{self, Capacity, GameOptionKind, Spec};
use crate::model::{Against, FirstMove, Opening, Pace, Person, UserId};
use crate::rules::{Dice, Level, Options};
use crate::text::words;

const PERFECT: &str = "perfect";
const LEVELS: Choices =
    Choices::Listed(&[("casual", words::CHOICE_CASUAL), (PERFECT, words::CHOICE_PERFECT)]);
const SLOW: &str = "slow";
const PACES: Choices = Choices::Listed(&[("live", words::CHOICE_LIVE), (SLOW, words::CHOICE_SLOW)]);

const OPPONENT: TypedOption<(Person, Account)> =
    TypedOption::new("opponent", OptionKind::User, words::OPTION_OPPONENT);
const PLAYERS: TypedOption<usize> =
    TypedOption::new("players", OptionKind::Integer, words::OPTION_PLAYERS);
const PACE: TypedOption<String> =
    TypedOption::new("pace", OptionKind::OneOf(PACES), words::OPTION_PACE);
const COMPUTER: TypedOption<String> =
    TypedOption::new("computer", OptionKind::OneOf(LEVELS), words::OPTION_COMPUTER);
const PRACTICE: TypedOption<bool> =
    TypedOption::new("practice", OptionKind::Flag, words::OPTION_PRACTICE);
const SEED: TypedOption<i64> = TypedOption::new("seed", OptionKind::Integer, words::OPTION_SEED);

pub(super) fn command(spec: &Spec) -> CommandSpec {
    let mut options = Vec::new();
    if let Capacity::UpTo(most) = spec.capacity {
        options.push(OPPONENT.spec);
        options.push(OptionSpec { kind: OptionKind::Range(2, most as i64), ..PLAYERS.spec });
        options.push(PACE.spec);
    }
    if spec.solved_seats.is_some() {
        options.push(COMPUTER.spec);
    }
    options.extend(spec.options.iter().map(OptionSpec::from));
    if spec.solved_seats.is_some() {
        options.push(PRACTICE.spec);
    }
    options.push(SEED.spec);
    CommandSpec::new(spec.name, spec.summary, &options, read)
}

fn read(given: &Invocation, caller: UserId) -> Result<Command, BadCommand> {
    let spec = games::find(&given.name).ok_or(BadCommand::Unknown)?;
    let against = against(spec, given, caller)?;
    let level = COMPUTER.read(given);
    let is_perfect = level.as_deref() == Some(PERFECT);
    let handicap = given_option(spec, given, GameOptionKind::Handicap);
    let seed = SEED.read(given);
    let practice = PRACTICE.read(given);

    let sets_the_computer = handicap.or(level.map(|_| COMPUTER.spec.name));
    if let (Against::Opponent(_), Some(option)) = (&against, sets_the_computer) {
        return Err(BadCommand::Contradiction(OPPONENT.spec.name, option));
    }
    if is_perfect && let Some(option) = handicap {
        return Err(BadCommand::Contradiction("computer:perfect", option));
    }
    let makes_it_practice = handicap.or(seed.map(|_| SEED.spec.name));
    if let (Some(false), Some(option)) = (practice, makes_it_practice) {
        return Err(BadCommand::Contradiction("practice:false", option));
    }

    let mut opening = Opening::new(spec, against, game_options(spec, given));
    opening.pace = if PACE.read(given).as_deref() == Some(SLOW) { Pace::Slow } else { Pace::Live };
    opening.setup.computer = if is_perfect { Level::Perfect } else { Level::Casual };
    opening.setup.dice = seed.map_or(Dice::Committed, Dice::Seed);
    opening.setup.practice = makes_it_practice.is_some() || practice == Some(true);
    opening.first_move = first_move(spec, given);
    Ok(Command::Open(Box::new(opening)))
}

fn against(spec: &Spec, given: &Invocation, caller: UserId) -> Result<Against, BadCommand> {
    match (OPPONENT.read(given), PLAYERS.read(given)) {
        (None, None) => Ok(Against::usual(spec)),
        (None, Some(seats)) => Ok(Against::Lobby(seats)),
        (Some(_), Some(_)) => Err(BadCommand::Contradiction(OPPONENT.spec.name, PLAYERS.spec.name)),
        (Some((person, _)), None) if person.id == caller => Err(BadCommand::Yourself),
        (Some((person, Account::Human)), None) => Ok(Against::Opponent(person)),
        (Some((_, Account::ThisBot)), None) => Ok(Against::Computer),
        (Some((_, Account::OtherBot)), None) => Err(BadCommand::OtherBot),
    }
}

/// The name of the game's option of this kind, if one was given.
fn given_option(spec: &Spec, given: &Invocation, kind: GameOptionKind) -> Option<&'static str> {
    let of_kind = spec.options.iter().filter(|option| option.kind == kind);
    of_kind.map(|option| option.name).find(|name| given.value(name).is_some())
}

fn first_move(spec: &Spec, given: &Invocation) -> Option<FirstMove> {
    let option = given_option(spec, given, GameOptionKind::Move)?;
    let OptionValue::Number(number) = given.value(option)? else { return None };
    Some(FirstMove { text: number.to_string(), alone: given.options.len() == 1 })
}

/// The game's own options that were given, and that belong in its set-up.
fn game_options(spec: &Spec, given: &Invocation) -> Options {
    let mut options = Options::default();
    for option in spec.options.iter().filter(|option| option.kind != GameOptionKind::Move) {
        options = match given.value(option.name) {
            Some(&OptionValue::Flag(flag)) => options.or(option.name, flag),
            Some(&OptionValue::Number(number)) => options.or(option.name, number),
            Some(OptionValue::Word(word)) => options.or(option.name, word.as_str()),
            Some(OptionValue::User(..) | OptionValue::Role(_)) | None => options,
        };
    }
    options
}
