//! The messages of a tournament. The public ones never show a die or a move.

use super::board::frame::{closing_line, short_hash};
use super::board::{Awaits, Board};
use super::figures::{duration, percent, place_in_table};
use super::{Tone, View, people};
use crate::model::contest::{Contest, Entrant, Ranked, Status};
use crate::model::{Mistake, UserId, Wait};
use crate::requests::{Action, ContestVerb};
use crate::text::{Block, Button, Line, Link, Number, Phrase, Style, row, say, words};

const ROWS: usize = 10;
/// Where names share a line.
const MOST_NAMES: usize = 8;

pub fn board(contest: &Contest, revision: u64) -> Board {
    let mut view = if contest.heat == 0 { lobby(contest) } else { tournament(contest) };
    if let Status::Closed(closing) = contest.status {
        view.blocks.insert(0, Block::Text(closing_line(closing)));
    }
    view.footer =
        Line::dotted([row!["#", Line::verbatim(contest.id)], short_hash(&contest.secret)]);
    let awaits = if contest.is_open() { Awaits::Joiners } else { Awaits::Nothing };
    let game = contest.id;
    let place = contest.place;
    let message = contest.message;
    Board {
        game,
        place,
        message,
        revision,
        view,
        awaits,
        transcript: None,
        language: contest.language,
    }
}

fn button(contest: &Contest, label: Phrase, style: Style, verb: ContestVerb) -> Button<Action> {
    Button::new(label, style, Action::Contest(contest.reference(), verb))
}

fn rules(contest: &Contest) -> Button<Action> {
    Button::new(words::BUTTON_RULES, Style::Plain, Action::Rules(contest.spec))
}

fn names<'a>(entrants: impl IntoIterator<Item = &'a Entrant>) -> Line {
    let mut names = people::distinct(entrants.into_iter().map(|entrant| &entrant.person));
    let total = names.len();
    names.truncate(MOST_NAMES);
    people::some_of(names, total)
}

fn rows(contest: &Contest, figures: impl Fn(&Ranked<'_>) -> Line) -> Vec<Block> {
    let standings = contest.standings();
    let top = &standings[..standings.len().min(ROWS)];
    let line = |(ranked, name): (&Ranked<'_>, Line)| {
        let rank = place_in_table(ranked.rank, ranked.half_points > 0);
        Block::Text(row![rank, " ", name, " ", figures(ranked)])
    };
    let mut rows: Vec<Block> = top
        .iter()
        .zip(people::distinct(top.iter().map(|ranked| &ranked.entrant.person)))
        .map(line)
        .collect();
    if standings.len() > ROWS {
        rows.push(Block::Small(say!(AndMore, count = standings.len() - ROWS)));
    }
    rows
}

fn tournament_title(contest: &Contest) -> Line {
    Line::dotted([words::TOURNAMENT.into(), contest.spec.title.into()])
}

fn lobby(contest: &Contest) -> View {
    if !contest.is_open() {
        return View::page(tournament_title(contest), Vec::new());
    }
    let mut blocks = vec![
        Block::Heading(words::LOBBY_HEADING.into()),
        Block::text(words::TOURNAMENT_INTRO),
        Block::Text(say!(TournamentLobby, count = contest.entrants.len(), heats = contest.heats)),
        Block::Text(names(&contest.entrants)),
    ];
    blocks.extend(
        contest
            .opener
            .as_ref()
            .map(|opener| Block::Small(say!(TournamentStarts, name = &opener.name))),
    );
    blocks.extend(contest.clock.map(|clock| Block::Small(say!(ClockLobby, when = clock.deadline))));
    View { tone: Tone::Waiting, ..View::page(tournament_title(contest), blocks) }
        .with_buttons(vec![
            button(contest, words::BUTTON_JOIN, Style::Main, ContestVerb::Join),
            button(contest, words::BUTTON_LEAVE, Style::Plain, ContestVerb::Leave),
            rules(contest),
        ])
        .with_buttons(vec![
            button(contest, words::BUTTON_START, Style::Chosen, ContestVerb::Start)
                .enabled(contest.entrants.len() >= 2),
            button(contest, words::BUTTON_STOP, Style::Plain, ContestVerb::Stop),
        ])
}

fn points(halves: u32) -> Number {
    Number::rounded(f64::from(halves) / 2.0, (halves % 2) as usize)
}

fn honours(contest: &Contest) -> Vec<Block> {
    let crown = match contest.winners().as_slice() {
        [] => Block::text(words::TOURNAMENT_NO_WINNER),
        winners => {
            Block::Subheading(say!(TournamentWinner, names = names(winners.iter().copied())))
        }
    };
    let accurate = contest.most_accurate().map(|(best, who)| {
        Block::Text(say!(TournamentAccurate, names = names(who), accuracy = percent(best)))
    });
    [crown].into_iter().chain(accurate).collect()
}

/// A tournament's last message.
pub fn crowning(contest: &Contest, link: Link) -> View {
    View::page(Line::Empty, [honours(contest), vec![Block::small(link)]].concat())
}

fn tournament(contest: &Contest) -> View {
    let heat = contest.heat;
    let scored = contest.heats_closed();
    let mut view = match contest.status {
        Status::Open => {
            let count = contest.field().filter(|entrant| entrant.result(heat).is_some()).count();
            let total = contest.field().count();
            let blocks = vec![
                Block::Subheading(say!(TournamentHeat, heat, heats = contest.heats)),
                Block::Text(say!(TournamentProgress, count, total)),
            ];
            View { tone: Tone::Playing, ..View::page(tournament_title(contest), blocks) }
        }
        Status::Finished => {
            View { tone: Tone::Won, ..View::page(tournament_title(contest), honours(contest)) }
        }
        Status::Closed(_) => return View::page(tournament_title(contest), Vec::new()),
    };
    if scored == 0 {
        view.blocks.push(Block::text(words::TOURNAMENT_INTRO));
    } else {
        view.blocks.extend(rows(contest, |ranked| {
            let score = ranked
                .entrant
                .result(scored)
                .map(|result| row![" (", Line::number(result.score), ")"]);
            row![Line::from(points(ranked.half_points)).strong(), score]
        }));
        view.blocks.push(Block::Small(say!(TournamentLastHeat, heat = scored)));
    }
    let own_place = button(contest, words::BUTTON_MY_PLACE, Style::Plain, ContestVerb::MyPlace);
    let clock = match contest.clock {
        Some(clock) if contest.is_open() => clock,
        _ => return view.with_buttons(vec![own_place]),
    };
    view.blocks.push(Block::Small(match clock.wait {
        Wait::Asleep => words::CLOCK_ASLEEP.into(),
        _ => say!(TournamentHeatCloses, time = duration(clock.limit), when = clock.deadline),
    }));
    let join = button(contest, words::BUTTON_JOIN, Style::Plain, ContestVerb::Join)
        .enabled(heat < contest.heats);
    view.with_buttons(vec![
        button(contest, words::BUTTON_PLAY, Style::Main, ContestVerb::PlayHeat(heat)),
        own_place,
        rules(contest),
    ])
    .with_buttons(vec![join, button(contest, words::BUTTON_STOP, Style::Plain, ContestVerb::Stop)])
}

pub fn own_place(contest: &Contest, user: UserId) -> Result<View, Mistake> {
    let standings = contest.standings();
    let own = standings
        .iter()
        .find(|ranked| ranked.entrant.person.id == user)
        .ok_or(Mistake::Spectator)?;
    let mut view = View::remark(say!(
        TournamentYourPlace,
        place = own.rank,
        count = standings.len(),
        points = points(own.half_points)
    ));
    for run in &own.entrant.runs {
        view.blocks.extend(run.result.as_ref().map(|result| {
            Block::Text(row![
                say!(RunHeat, heat = run.heat),
                ": ",
                Line::number(result.score).strong()
            ])
        }));
    }
    Ok(view)
}
