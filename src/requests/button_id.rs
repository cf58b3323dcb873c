//! An [`Action`] as the id of a button. Ids outlive the process, so none may ever change.

use std::fmt;
use std::str::FromStr;

use super::{
    Action, BoardVerb, Confirmation, DayVerb, EntrantVerb, Page, PublicVerb, PuzzleVerb, RetryVerb,
    StopVerb, TournamentVerb, Verb,
};
use crate::games::{self, RunGame, Spec, Tap};
use crate::model::leaderboard::LeaderboardChoice;
use crate::model::{DayId, GameRef, LooseDice, MOST_LOOSE_DICE, Mistake, Version};
use crate::rules::{DiceSet, Face, Seat};

const FORMAT: &str = "d1";

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{FORMAT}:")?;
        match self {
            Self::Game { game, version, verb } => {
                write!(f, "{game}:{}:{}", version.0, verb_id(verb))
            }
            Self::Run { game, version, tap } => {
                write!(f, "run:{game}:{}:{}", version.0, tap_id(tap))
            }
            Self::Tournament(id, verb) => write!(f, "contest:{id}:{}", tournament_id(*verb)),
            Self::TournamentReview(id) => write!(f, "contest:{id}:review"),
            Self::TournamentRematch(id) => write!(f, "contest:{id}:rematch"),
            Self::PlayDaily => f.write_str("day:play"),
            Self::Day(id, verb) => write!(f, "day:{id}:{}", day_id(verb)),
            Self::Puzzle(game, verb) => write!(f, "puzzle:{}:{}", name(*game), puzzle_id(verb)),
            Self::Page { page, owner: Some(owner) } => write!(f, "{}:{owner}", page_id(*page)),
            Self::Page { page, owner: None } => f.write_str(&page_id(*page)),
            Self::Rules(spec) => write!(f, "rules:{}", spec.name),
            Self::TournamentRules(game) => write!(f, "rules:{}:tournament", game.spec.name),
            Self::Commands => f.write_str("commands"),
            Self::ManagerCommands => f.write_str("commands:manage"),
            Self::Play(spec) => write!(f, "play:{}", spec.name),
            Self::OpenTournament(game) => write!(f, "play:{}:tournament", game.spec.name),
            Self::Reroll { owner, dice, index } => {
                let faces: String = dice.dice.faces().iter().map(Face::to_string).collect();
                write!(f, "reroll:{owner}:{faces}:{}:{index}", dice.rerolled)
            }
            Self::Confirm(Confirmation::Erase(user)) => write!(f, "erase:{user}"),
            Self::Confirm(Confirmation::Remove(user)) => write!(f, "remove:{user}"),
            Self::Confirm(Confirmation::Reset) => f.write_str("reset"),
            Self::Confirm(Confirmation::Cancel) => f.write_str("cancel"),
        }
    }
}

fn verb_id(verb: &Verb) -> String {
    match verb {
        Verb::Board(BoardVerb::Tap(tap)) => tap_id(tap),
        Verb::Board(BoardVerb::Lobby(verb)) => verb.to_string(),
        Verb::Board(BoardVerb::Quit) => "quit".into(),
        Verb::Board(BoardVerb::Friends) => "friends".into(),
        Verb::Hint => "hint".into(),
        Verb::Sheet => "sheet".into(),
        Verb::Prompt(verb) => verb.to_string(),
        Verb::Ended(verb) => verb.to_string(),
        Verb::Retry(RetryVerb::Begin(seat)) => format!("retry:{seat}"),
        Verb::Retry(RetryVerb::Ask(entry)) => format!("ask:{entry}"),
        Verb::Retry(RetryVerb::Answer(entry, text)) => format!("answer:{entry}:{text}"),
    }
}

fn tap_id(tap: &Tap) -> String {
    match tap {
        Tap::Move(text) => format!("move:{text}"),
        Tap::Pick(index) => format!("pick:{index}"),
        Tap::Hold(index) => format!("hold:{index}"),
        Tap::UsePicks(word) => format!("picked:{word}"),
        Tap::Form => "form".into(),
    }
}

fn tournament_id(verb: TournamentVerb) -> String {
    match verb {
        TournamentVerb::Board(PublicVerb::PlayHeat(heat)) => format!("{heat}:play"),
        TournamentVerb::Board(PublicVerb::Join) => "join".into(),
        TournamentVerb::Board(PublicVerb::Leave) => "leave".into(),
        TournamentVerb::Board(PublicVerb::Start) => "start".into(),
        TournamentVerb::Board(PublicVerb::Stop) => "stop".into(),
        TournamentVerb::Entrant(EntrantVerb::Play) => "now:play".into(),
        TournamentVerb::Entrant(EntrantVerb::Next) => "next".into(),
        TournamentVerb::Entrant(EntrantVerb::MyPlace) => "place".into(),
        TournamentVerb::Confirm(StopVerb::End) => "end".into(),
        TournamentVerb::Confirm(StopVerb::Void) => "void".into(),
        TournamentVerb::Confirm(StopVerb::Leave) => "concede".into(),
    }
}

fn day_id(verb: &DayVerb) -> String {
    match verb {
        DayVerb::Play => "play".into(),
        DayVerb::MyPlace => "place".into(),
        DayVerb::Yesterday => "yesterday".into(),
        DayVerb::Answer(index, text) => format!("answer:{index}:{text}"),
        DayVerb::Next => "next".into(),
        DayVerb::Share => "share".into(),
    }
}

fn puzzle_id(verb: &PuzzleVerb) -> String {
    match verb {
        PuzzleVerb::Begin => "begin".into(),
        PuzzleVerb::Next => "next".into(),
        PuzzleVerb::Answer(id, text) => format!("answer:{id}:{text}"),
    }
}

fn name(game: Option<&Spec>) -> &'static str {
    game.map_or("", |spec| spec.name)
}

fn page_id(page: Page) -> String {
    match page {
        Page::Leaderboard(LeaderboardChoice { game, period, by, page }) => {
            format!("page:{}:{period}:{}:{page}", name(game), by.map_or("", Into::into))
        }
        Page::Competition(competition, period, page) => format!("{competition}:{period}:{page}"),
        Page::Stats { player, game } => format!("stats:{player}:{}", name(game)),
    }
}

impl FromStr for Action {
    type Err = Mistake;

    fn from_str(id: &str) -> Result<Self, Mistake> {
        let fields: Vec<&str> = id.split(':').collect();
        fields.strip_prefix(&[FORMAT]).and_then(action).ok_or(Mistake::UnknownButton)
    }
}

fn action(fields: &[&str]) -> Option<Action> {
    Some(match *fields {
        ["run", game, version, ref rest @ ..] => {
            Action::Run { game: field(game)?, version: Version(field(version)?), tap: tap(rest)? }
        }
        // A day that was played as runs has these two ids, and the number of its contest.
        ["contest", _, "play"] | ["day", "play"] => Action::PlayDaily,
        ["contest", id, "yesterday"] => {
            Action::Day(DayId(field::<GameRef>(id)?.id.0), DayVerb::Yesterday)
        }
        ["day", id, ref rest @ ..] => Action::Day(field(id)?, day_verb(rest)?),
        ["contest", id, "review"] => Action::TournamentReview(field(id)?),
        ["contest", id, "rematch"] => Action::TournamentRematch(field(id)?),
        ["contest", id, ref rest @ ..] => Action::Tournament(field(id)?, tournament_verb(rest)?),
        ["puzzle", game, ref rest @ ..] => {
            Action::Puzzle(optional(game, games::find)?, puzzle_verb(rest)?)
        }
        ["page", game, period, by, page, ref owner @ ..] => {
            let choice = LeaderboardChoice {
                game: optional(game, games::find)?,
                period: field(period)?,
                by: optional(by, field)?,
                page: field(page)?,
            };
            owned(Page::Leaderboard(choice), owner)?
        }
        [competition @ ("daily" | "tournament"), period, page, ref owner @ ..] => {
            owned(Page::Competition(field(competition)?, field(period)?, field(page)?), owner)?
        }
        ["stats", player, game, ref owner @ ..] => owned(
            Page::Stats { player: field(player)?, game: optional(game, games::find)? },
            owner,
        )?,
        ["rules", game] => Action::Rules(games::find(game)?),
        ["rules", game, "tournament"] => Action::TournamentRules(RunGame::named(game)?),
        ["commands"] => Action::Commands,
        ["commands", "manage"] => Action::ManagerCommands,
        ["play", game] => Action::Play(games::find(game)?),
        ["play", game, "tournament"] => Action::OpenTournament(RunGame::named(game)?),
        ["reroll", owner, faces, rerolled, index] => Action::Reroll {
            owner: field(owner)?,
            dice: LooseDice { dice: dice(faces)?, rerolled: field(rerolled)? },
            index: field(index)?,
        },
        ["erase", user] => Action::Confirm(Confirmation::Erase(field(user)?)),
        ["remove", user] => Action::Confirm(Confirmation::Remove(field(user)?)),
        ["reset"] => Action::Confirm(Confirmation::Reset),
        ["cancel"] => Action::Confirm(Confirmation::Cancel),
        [game, version, ref rest @ ..] => Action::Game {
            game: field(game)?,
            version: Version(field(version)?),
            verb: verb(rest)?,
        },
        _ => return None,
    })
}

fn verb(fields: &[&str]) -> Option<Verb> {
    if let Some(tap) = tap(fields) {
        return Some(tap.into());
    }
    match *fields {
        ["quit"] => Some(Verb::Board(BoardVerb::Quit)),
        ["friends"] => Some(Verb::Board(BoardVerb::Friends)),
        ["hint"] => Some(Verb::Hint),
        ["sheet"] => Some(Verb::Sheet),
        ["retry", seat] => Some(Verb::Retry(RetryVerb::Begin(Seat(field(seat)?)))),
        ["ask", entry] => Some(Verb::Retry(RetryVerb::Ask(field(entry)?))),
        ["answer", entry, ref text @ ..] if !text.is_empty() => {
            Some(Verb::Retry(RetryVerb::Answer(field(entry)?, text.join(":"))))
        }
        [word] => field(word)
            .map(BoardVerb::Lobby)
            .map(Verb::Board)
            .or(field(word).map(Verb::Prompt))
            .or(field(word).map(Verb::Ended)),
        _ => None,
    }
}

/// A game's own words may hold colons.
fn tap(fields: &[&str]) -> Option<Tap> {
    match *fields {
        ["move", ref text @ ..] if !text.is_empty() => Some(Tap::Move(text.join(":"))),
        ["pick", index] => field(index).map(Tap::Pick),
        ["hold", index] => field(index).map(Tap::Hold),
        ["picked", ref word @ ..] if !word.is_empty() => Some(Tap::UsePicks(word.join(":"))),
        ["form"] => Some(Tap::Form),
        _ => None,
    }
}

fn tournament_verb(fields: &[&str]) -> Option<TournamentVerb> {
    Some(match *fields {
        ["now", "play"] => EntrantVerb::Play.into(),
        [heat, "play"] => PublicVerb::PlayHeat(field(heat)?).into(),
        ["join"] => PublicVerb::Join.into(),
        ["leave"] => PublicVerb::Leave.into(),
        ["start"] => PublicVerb::Start.into(),
        ["stop"] => PublicVerb::Stop.into(),
        ["next"] => EntrantVerb::Next.into(),
        ["place"] => EntrantVerb::MyPlace.into(),
        ["end"] => TournamentVerb::Confirm(StopVerb::End),
        ["void"] => TournamentVerb::Confirm(StopVerb::Void),
        ["concede"] => TournamentVerb::Confirm(StopVerb::Leave),
        _ => return None,
    })
}

fn day_verb(fields: &[&str]) -> Option<DayVerb> {
    match *fields {
        ["play"] => Some(DayVerb::Play),
        ["place"] => Some(DayVerb::MyPlace),
        ["yesterday"] => Some(DayVerb::Yesterday),
        ["answer", index, ref text @ ..] => Some(DayVerb::Answer(field(index)?, text.join(":"))),
        ["next"] => Some(DayVerb::Next),
        ["share"] => Some(DayVerb::Share),
        _ => None,
    }
}

fn puzzle_verb(fields: &[&str]) -> Option<PuzzleVerb> {
    match *fields {
        ["begin"] => Some(PuzzleVerb::Begin),
        ["next"] => Some(PuzzleVerb::Next),
        ["answer", id, ref text @ ..] => Some(PuzzleVerb::Answer(field(id)?, text.join(":"))),
        _ => None,
    }
}

fn owned(page: Page, owner: &[&str]) -> Option<Action> {
    match *owner {
        [] => Some(Action::Page { page, owner: None }),
        [owner] => Some(page.owned_by(field(owner)?)),
        _ => None,
    }
}

fn dice(faces: &str) -> Option<DiceSet> {
    let pips: Vec<u8> = faces.bytes().map(|digit| digit.wrapping_sub(b'0')).collect();
    DiceSet::showing(&pips).ok().filter(|dice| dice.count() <= MOST_LOOSE_DICE)
}

fn field<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

/// Reads a field that may be left empty. The outer `None` means that it is wrong.
fn optional<T>(text: &str, read: fn(&str) -> Option<T>) -> Option<Option<T>> {
    if text.is_empty() { Some(None) } else { read(text).map(Some) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_released_kind_of_id_is_read_and_written_as_it_was() {
        let verbs = "move:roll pick:2 hold:2 picked:reroll form hint quit forfeit join leave start computer \
                     accept decline rematch review details verify friends list-join list-show list-stop \
                     sheet retry:1 ask:12 answer:12:keep";
        let tournaments =
            "2:play join leave start stop place now:play next end void review rematch";
        let days = "play 7:play 7:place 7:yesterday 7:answer:0:hold 7:next 7:share";
        let others = "run:7:3:pick:1 run:7~00c0ffee:3:pick:1 \
                      page::all::0 page:pig:last-week:skill:2:9 daily:week:1:9 tournament:all:0:9 \
                      stats:8::9 stats:8:pig:9 rules:pig rules:pig:tournament commands commands:manage play:pig reroll:9:146:5:2 \
                      erase:9 remove:9 reset cancel puzzle::begin puzzle:pig:next puzzle::answer:5:hold";
        for (prefix, rests) in [
            ("d1:7:3:", verbs),
            ("d1:7~00c0ffee:3:", verbs),
            ("d1:contest:7:", tournaments),
            ("d1:contest:7~00c0ffee:", tournaments),
            ("d1:day:", days),
            ("d1:", others),
        ] {
            for id in rests.split(' ').map(|rest| format!("{prefix}{rest}")) {
                assert_eq!(id.parse::<Action>().unwrap().to_string(), id);
            }
        }
    }

    #[test]
    fn the_buttons_of_a_day_of_runs_lead_to_the_daily() {
        for tournament in ["7", "7~00c0ffee"] {
            let action = |verb| format!("d1:contest:{tournament}:{verb}").parse();
            assert_eq!(action("play"), Ok(Action::PlayDaily));
            assert_eq!(action("yesterday"), Ok(Action::Day(DayId(7), DayVerb::Yesterday)));
        }
    }

    #[test]
    fn a_games_own_words_may_hold_colons() {
        for tap in [Tap::of("score:ones"), Tap::UsePicks("box:3".into())] {
            let action = Action::of_game(crate::model::GameId(7).into(), tap.into());
            assert_eq!(action.to_string().parse(), Ok(action));
        }
    }
}
