use crate::games::{self, Capacity, Spec};
use crate::model::commands::{self, CommandSpec};
use crate::view::{Line, View, say, strong};

fn entry(command: &CommandSpec) -> Line {
    say![format!("`/{}` {}", command.name, command.about)]
}

pub fn help(game: Option<&Spec>) -> View {
    game.map_or_else(overview, rules)
}

fn overview() -> View {
    let (playable, others): (Vec<_>, Vec<_>) =
        commands::all().iter().partition(|command| games::find(command.name).is_some());
    let mut body = vec![say![strong("Games")]];
    body.extend(playable.into_iter().map(entry));
    body.push(say!["On its own, a game starts at once. Add `opponent` to challenge someone, or `players` to open a lobby."]);
    body.extend([Line::default(), say![strong("More")]]);
    body.extend(others.into_iter().map(entry));
    View {
        status: vec![say!["Give `/help` a `game` for its rules and options."]],
        ..View::page("Dicehall", body)
    }
}

fn rules(spec: &Spec) -> View {
    let mut view = View::page(spec.title, spec.rules.iter().map(|&rule| say![rule]).collect());
    if let Capacity::UpTo(most) = spec.capacity {
        view.body.push(say![format!(
            "For 2 to {most} players. Leaving after the first die takes last place."
        )]);
    }
    let options =
        commands::all().iter().filter(|command| command.name == spec.name).flat_map(|c| &c.options);
    view.status = vec![say![strong(format!("Options of /{}", spec.name))]];
    view.status.extend(options.map(|option| say![format!("`{}` {}", option.name, option.about)]));
    view
}
