//! A game's command, whose options must agree with one another.

use super::options::TypedOption;
use super::{
    Account, BadCommand, Command, CommandSpec, Invocation, OptionKind, OptionSpec, OptionValue,
    Worded,
};
use crate::games::{self, Capacity, Opponents, Spec};
use crate::model::{Against, FirstMove, Opening, Person, UserId};
use crate::rules::{Dice, Level, Options, Setup};
use crate::text::words;

const OPPONENT: TypedOption<(Person, Account)> =
    TypedOption::new("opponent", OptionKind::User, words::OPTION_OPPONENT);
const PLAYERS: TypedOption<usize> =
    TypedOption::new("players", OptionKind::Integer, words::OPTION_PLAYERS);
const COMPUTER: TypedOption<Level> =
    TypedOption::new("computer", OptionKind::Words(Level::WORDS), words::OPTION_COMPUTER);
const PRACTICE: TypedOption<bool> =
    TypedOption::new("practice", OptionKind::Flag, words::OPTION_PRACTICE);
const SEED: TypedOption<i64> = TypedOption::new("seed", OptionKind::Integer, words::OPTION_SEED);

pub(super) fn command(spec: &Spec) -> CommandSpec {
    let mut options = Vec::new();
    if let Capacity::UpTo(most) = spec.capacity {
        options.extend([
            OPPONENT.spec,
            OptionSpec { kind: OptionKind::Range(2, most as i64), ..PLAYERS.spec },
        ]);
    }
    options.extend(spec.skill.map(|_| COMPUTER.spec));
    options.extend(spec.options);
    options.extend(spec.skill.map(|_| PRACTICE.spec));
    options.push(SEED.spec);
    CommandSpec::new(spec.name, spec.summary, &options, |given, caller| {
        let spec = games::find(&given.name).ok_or(BadCommand::Unknown)?;
        Ok(Command::Open(Box::new(opening(spec, given, caller)?)))
    })
}

fn against(spec: &Spec, given: &Invocation, caller: UserId) -> Result<Against, BadCommand> {
    match (OPPONENT.read(given), PLAYERS.read(given)) {
        _ if matches!(spec.capacity, Capacity::Open(_)) => Ok(Against::Anyone),
        (Some(_), Some(_)) => Err(BadCommand::Contradiction(OPPONENT.spec.name, PLAYERS.spec.name)),
        (Some((person, _)), None) if person.id == caller => Err(BadCommand::Yourself),
        (Some((person, Account::Human)), None) => Ok(Against::Opponent(person)),
        (Some((_, Account::OtherBot)), None) => Err(BadCommand::OtherBot),
        (Some((_, Account::ThisBot)) | None, None) => Ok(Against::Computer),
        (None, Some(seats)) => Ok(Against::Lobby(seats)),
    }
}

fn opening(spec: &'static Spec, given: &Invocation, caller: UserId) -> Result<Opening, BadCommand> {
    let against = against(spec, given, caller)?;
    let (level, seed, practice) = (COMPUTER.read(given), SEED.read(given), PRACTICE.read(given));
    let (mut options, mut handicap, mut first_move) = (Options::default(), None, None);
    for option in spec.options {
        options = match (option.kind, given.get(option)) {
            (OptionKind::Move, Some(OptionValue::Number(number))) => {
                first_move =
                    Some(FirstMove { text: number.to_string(), alone: given.options.len() == 1 });
                options
            }
            (OptionKind::Handicap, Some(&OptionValue::Number(number))) => {
                handicap = Some(option.name);
                options.or(option.name, number)
            }
            (_, Some(&OptionValue::Flag(flag))) => options.or(option.name, flag),
            (_, Some(&OptionValue::Number(number))) => options.or(option.name, number),
            (_, Some(OptionValue::Word(word))) => options.or(option.name, word.as_str()),
            (_, Some(OptionValue::User(..)) | None) => options,
        };
    }

    if let (Against::Opponent(_), Some(option)) =
        (&against, handicap.or(level.map(|_| COMPUTER.spec.name)))
    {
        return Err(BadCommand::Contradiction(OPPONENT.spec.name, option));
    }
    if let (Some(Level::Perfect), Some(option)) = (level, handicap) {
        return Err(BadCommand::Contradiction("computer:perfect", option));
    }
    let unranked_by = handicap.or(seed.map(|_| SEED.spec.name));
    if let (Some(false), Some(option)) = (practice, unranked_by) {
        return Err(BadCommand::Contradiction("practice:false", option));
    }

    let opponents =
        if against == Against::Computer { Opponents::Computer } else { Opponents::People };
    let setup = Setup {
        computer: level.unwrap_or(Level::Casual),
        dice: seed.map_or(Dice::Committed, Dice::Seed),
        practice: unranked_by.is_some() || practice == Some(true),
        ..Setup::new(spec.name, (spec.defaults)(options, opponents), Vec::new())
    };
    Ok(Opening { spec, setup, against, first_move })
}
