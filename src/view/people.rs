//! What people and seats are called, so that no two look the same.

use std::sync::LazyLock;

use crate::games::{Names, Play};
use crate::model::leaderboard::Champions;
use crate::model::{GameMeta, Identity, Person, UserId};
use crate::text::unicode::fold;
use crate::text::{Line, computer_names, row, say, words};

/// Each name, tagged if it is blank, another's, or the Computer's.
pub fn distinct<'a>(people: impl IntoIterator<Item = &'a Person>) -> Vec<Line> {
    let people = Vec::from_iter(people);
    distinct_among(&people, &people)
}

/// As [`distinct`], for a list that shows only some of `everyone`.
pub fn distinct_among(shown: &[&Person], everyone: &[&Person]) -> Vec<Line> {
    static COMPUTER: LazyLock<Vec<String>> = LazyLock::new(|| computer_names().map(fold).collect());
    let everyone: Vec<(UserId, String)> =
        everyone.iter().map(|person| (person.id, fold(person.name.as_str()))).collect();
    let name = |person: &&Person| {
        let folded = fold(person.name.as_str());
        let is_shared = everyone.iter().any(|(id, theirs)| *id != person.id && *theirs == folded);
        let is_the_computers = COMPUTER
            .iter()
            .any(|word| word == folded.trim_end_matches(|c: char| c == ' ' || c.is_ascii_digit()));
        if is_shared || is_the_computers || person.name.is_blank() {
            row![&person.name, " #", Line::verbatim(person.tag())]
        } else {
            Line::from(&person.name)
        }
    };
    shown.iter().map(name).collect()
}

/// "Ann, Bob and 3 more".
pub fn champions(champions: &Champions) -> Line {
    some_of(distinct(&champions.people), champions.count as usize)
}

/// These `names`, and how many more make up the `total`.
pub fn some_of(names: Vec<Line>, total: usize) -> Line {
    let unnamed = total.saturating_sub(names.len());
    let more = (unnamed > 0).then(|| row![" ", say!(AndMore, count = unnamed)]);
    row![Line::list(names), more]
}

/// What each of a game's players is called.
pub fn players(meta: &GameMeta) -> Vec<Line> {
    let mut people = distinct(meta.people()).into_iter();
    let mut computers = 0_u32;
    let name = |identity: &Identity| match identity {
        Identity::Person(_) => people.next().unwrap_or_default(),
        Identity::Former => words::FORMER_PLAYER.into(),
        Identity::Computer => {
            computers += 1;
            if computers == 1 {
                words::COMPUTER.into()
            } else {
                say!(ComputerNumbered, number = computers)
            }
        }
    };
    meta.players.iter().map(|player| &player.identity).map(name).collect()
}

pub fn seats<'a>(meta: &GameMeta, play: &'a dyn Play) -> Names<'a> {
    Names::new(players(meta), play.roster(), play.step().on_turn())
}
