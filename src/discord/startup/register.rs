//! Registering the commands in one place, and in no other.

use std::collections::HashMap;

use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::{
    ApplicationId, CommandId, CommandOptionType, CreateCommand, CreateCommandOption,
    InstallationContext, InteractionContext, Permissions,
};

use super::StartError;
use crate::discord::rest::{self, Call, Rest, RestError, Route};
use crate::model::GuildId;
use crate::requests::commands::{self, CommandSpec, OptionKind, OptionSpec};
use crate::store::{Store, registrations};
use crate::text::{Language, Markup, Phrase, Plain};

/// The kind of command that launches an Activity.
pub const ENTRY_POINT: u64 = 4;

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
    translations(about)
        .fold(CreateCommandOption::new(kind, name, english(about)), |option, (locale, text)| {
            option.description_localized(locale, text)
        })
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

fn command(spec: &CommandSpec, global: bool) -> CreateCommand {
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
    let mut contexts = vec![InteractionContext::Guild];
    if spec.for_managers {
        command = command.default_member_permissions(Permissions::MANAGE_GUILD);
    } else {
        contexts.push(InteractionContext::BotDm);
    }
    if global {
        command.contexts(contexts).integration_types(vec![InstallationContext::Guild])
    } else {
        command
    }
}

/// Overwrites the commands in `guild`, or globally, and clears every other place that had them.
/// Gives each command's id.
pub async fn register(
    rest: &Rest,
    store: &mut Store,
    application: ApplicationId,
    guild: Option<GuildId>,
) -> Result<HashMap<String, CommandId>, StartError> {
    // Discord refuses a global list that leaves out the application's Entry Point command.
    let mut entry_points: Vec<Value> = rest.get(Route::Commands(application, None)).await?;
    entry_points.retain(|command| command["type"] == ENTRY_POINT);
    let overwrite = |guild: Option<GuildId>, commands: &[CreateCommand]| {
        let kept = entry_points.iter().filter(|_| guild.is_none()).cloned();
        let list: Vec<Value> = commands.iter().map(|command| json!(command)).chain(kept).collect();
        rest.send(Call::new(Method::PUT, Route::Commands(application, guild)).json(&list))
    };
    let commands: Vec<_> =
        commands::all().iter().map(|spec| command(spec, guild.is_none())).collect();
    if let Some(guild) = guild {
        registrations::add(store, guild).await?;
    }
    let registered = overwrite(guild, &commands).await.map_err(|error| match (error, guild) {
        (RestError::Refused { status: 403 | 404, .. }, Some(_)) => StartError::NotInGuild,
        (error, _) => error.into(),
    })?;
    if guild.is_some() {
        overwrite(None, &[]).await?;
    }
    for former in registrations::command_guilds(store)
        .await?
        .into_iter()
        .filter(|&former| Some(former) != guild)
    {
        match overwrite(Some(former), &[]).await {
            // The bot has left that server, and its commands went with it.
            Ok(_) | Err(RestError::Refused { status: 403 | 404, .. }) => {
                registrations::remove(store, former).await?
            }
            Err(error) => return Err(error.into()),
        }
    }
    let id = |command: &Value| {
        Some((command["name"].as_str()?.to_owned(), command["id"].as_str()?.parse().ok()?))
    };
    Ok(rest::read::<Vec<Value>>(&registered)?.iter().filter_map(id).collect())
}
