//! The list of commands, in serenity's builders and in every language.

use serenity::all::{
    CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext,
    Permissions,
};

use crate::requests::commands::{self, CommandSpec, OptionKind, OptionSpec};
use crate::text::{Language, Markup, Phrase, Plain};

/// The commands as they are registered in one server.
pub fn for_one_guild() -> Vec<CreateCommand> {
    commands::all().iter().map(command).collect()
}

/// The commands as they are registered for every server, and for the bot's direct messages.
pub fn global() -> Vec<CreateCommand> {
    let global = |spec: &CommandSpec| {
        let mut contexts = vec![InteractionContext::Guild];
        if !spec.for_managers {
            contexts.push(InteractionContext::BotDm);
        }
        command(spec).contexts(contexts).integration_types(vec![InstallationContext::Guild])
    };
    commands::all().iter().map(global).collect()
}

fn english(phrase: Phrase) -> String {
    Plain(Language::ENGLISH).render(&phrase.into())
}

/// The phrase in every locale but the English ones.
fn translations(phrase: Phrase) -> impl Iterator<Item = (&'static str, String)> {
    Language::all().filter(|&language| language != Language::ENGLISH).flat_map(move |language| {
        let text = Plain(language).render(&phrase.into());
        language.locales().iter().map(move |&locale| (locale, text.clone()))
    })
}

fn described(kind: CommandOptionType, name: &str, about: Phrase) -> CreateCommandOption {
    let mut option = CreateCommandOption::new(kind, name, english(about));
    for (locale, text) in translations(about) {
        option = option.description_localized(locale, text);
    }
    option
}

fn option(spec: &OptionSpec) -> CreateCommandOption {
    let of =
        |kind| described(kind, spec.name, spec.about).set_autocomplete(spec.suggests.is_some());
    match spec.kind {
        OptionKind::Flag => of(CommandOptionType::Boolean),
        OptionKind::User => of(CommandOptionType::User),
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
                let localized = choice.translated.into_iter().flat_map(translations);
                option = option.add_string_choice_localized(choice.label, choice.word, localized);
            }
            option
        }
    }
}

fn command(spec: &CommandSpec) -> CreateCommand {
    let subcommand = |sub: &CommandSpec| {
        described(CommandOptionType::SubCommand, sub.name, sub.about)
            .set_sub_options(sub.options.iter().map(option))
    };
    let options = spec.options.iter().map(option).chain(spec.subcommands.iter().map(subcommand));
    let mut command = CreateCommand::new(spec.name)
        .description(english(spec.about))
        .set_options(options.collect());
    for (locale, text) in translations(spec.about) {
        command = command.description_localized(locale, text);
    }
    if spec.for_managers {
        command = command.default_member_permissions(Permissions::MANAGE_GUILD);
    }
    command
}
