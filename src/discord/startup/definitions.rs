//! The list of commands, in serenity's builders and in every language.

use serenity::all::{
    CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext,
    Permissions,
};

use super::application::UserInstall;
use crate::requests::commands::{self, CommandSpec, OptionKind, OptionSpec, Scope};
use crate::text::{Language, Phrase, Phrasebook};

/// The commands as they are registered in one server.
pub fn for_one_guild() -> Vec<CreateCommand> {
    let words = Words::new();
    commands::all().iter().map(|spec| command(spec, &words)).collect()
}

/// The commands as they are registered for every server, the bot's direct messages, and people's own
/// accounts.
pub fn global(user_install: UserInstall) -> Vec<CreateCommand> {
    let words = Words::new();
    let global = |spec: &CommandSpec| {
        let mut installs = vec![InstallationContext::Guild];
        let mut contexts = vec![InteractionContext::Guild];
        if spec.scope != Scope::Managers {
            contexts.push(InteractionContext::BotDm);
        }
        // Discord refuses a command for an install that the application does not allow.
        if spec.scope == Scope::Anywhere && user_install == UserInstall::On {
            installs.push(InstallationContext::User);
            contexts.push(InteractionContext::PrivateChannel);
        }
        command(spec, &words).contexts(contexts).integration_types(installs)
    };
    commands::all().iter().map(global).collect()
}

/// All that the commands say.
struct Words(Phrasebook);

impl Words {
    fn new() -> Self {
        let phrases: Vec<Phrase> = commands::all().iter().flat_map(phrases_of).collect();
        Self(Phrasebook::of(&phrases))
    }

    fn english(&self, phrase: Phrase) -> &str {
        self.0.get(Language::ENGLISH, phrase)
    }

    /// The phrase in every locale but the English ones.
    fn translations(&self, phrase: Phrase) -> Vec<(&'static str, &str)> {
        let mut translations = Vec::new();
        for language in Language::all().filter(|&language| language != Language::ENGLISH) {
            let text = self.0.get(language, phrase);
            translations.extend(language.locales().iter().map(|&locale| (locale, text)));
        }
        translations
    }
}

fn phrases_of(spec: &CommandSpec) -> Vec<Phrase> {
    let mut phrases = vec![spec.about];
    for option in &spec.options {
        phrases.push(option.about);
        if let OptionKind::OneOf(choices) = option.kind {
            phrases.extend(choices.list().iter().filter_map(|choice| choice.translated));
        }
    }
    phrases.extend(spec.subcommands.iter().flat_map(phrases_of));
    phrases
}

fn described(
    kind: CommandOptionType,
    name: &str,
    about: Phrase,
    words: &Words,
) -> CreateCommandOption {
    let mut option = CreateCommandOption::new(kind, name, words.english(about));
    for (locale, text) in words.translations(about) {
        option = option.description_localized(locale, text);
    }
    option
}

fn option(spec: &OptionSpec, words: &Words) -> CreateCommandOption {
    let of = |kind| {
        described(kind, spec.name, spec.about, words).set_autocomplete(spec.suggests.is_some())
    };
    match spec.kind {
        OptionKind::Flag => of(CommandOptionType::Boolean),
        OptionKind::User => of(CommandOptionType::User),
        OptionKind::Role => of(CommandOptionType::Role),
        OptionKind::Text => of(CommandOptionType::String),
        OptionKind::Integer => of(CommandOptionType::Integer),
        OptionKind::Positive => of(CommandOptionType::Integer).min_int_value(1),
        OptionKind::Range(low, high) => of(CommandOptionType::Integer)
            .min_int_value(low.unsigned_abs())
            .max_int_value(high.unsigned_abs()),
        OptionKind::Numbers(numbers) => {
            let mut option = of(CommandOptionType::Integer);
            for &number in numbers {
                option = option.add_int_choice(number.to_string(), number as i32);
            }
            option
        }
        OptionKind::OneOf(choices) => {
            let mut option = of(CommandOptionType::String);
            for choice in choices.list() {
                let localized =
                    choice.translated.into_iter().flat_map(|name| words.translations(name));
                option = option.add_string_choice_localized(choice.label, choice.word, localized);
            }
            option
        }
    }
}

fn command(spec: &CommandSpec, words: &Words) -> CreateCommand {
    let subcommand = |sub: &CommandSpec| {
        described(CommandOptionType::SubCommand, sub.name, sub.about, words)
            .set_sub_options(sub.options.iter().map(|each| option(each, words)))
    };
    let options = spec
        .options
        .iter()
        .map(|each| option(each, words))
        .chain(spec.subcommands.iter().map(subcommand));
    let mut command = CreateCommand::new(spec.name)
        .description(words.english(spec.about))
        .set_options(options.collect());
    for (locale, text) in words.translations(spec.about) {
        command = command.description_localized(locale, text);
    }
    if spec.scope == Scope::Managers {
        command = command.default_member_permissions(Permissions::MANAGE_GUILD);
    }
    command
}
