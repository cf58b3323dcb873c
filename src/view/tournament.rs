//! The messages of a tournament. The public ones never show a die or a move.

use super::board::frame::{closing_line, short_hash};
use super::board::{Awaits, Board};
use super::figures::{duration, percent, place_in_table};
use super::{Tone, View, people};
use crate::model::tournament::{Entrant, Ranked, Status, Tournament};
use crate::model::{Mistake, UserId, Wait};
use crate::requests::{Action, TournamentVerb};
use crate::text::{Block, Button, Line, Link, Number, Phrase, Style, row, say, words};

const ROWS: usize = 10;
/// Where names share a line.
const MOST_NAMES: usize = 8;

pub fn board(tournament: &Tournament, revision: u64) -> Board {
    let mut view = if tournament.heat == 0 { lobby(tournament) } else { under_way(tournament) };
    if let Status::Closed(closing) = tournament.status {
        view.blocks.insert(0, Block::Text(closing_line(closing)));
    }
    view.footer =
        Line::dotted([row!["#", Line::verbatim(tournament.id)], short_hash(&tournament.secret)]);
    let awaits = if tournament.is_live() { Awaits::Joiners } else { Awaits::Nothing };
    let game = tournament.id.number();
    let place = tournament.place;
    let message = tournament.board.message;
    Board {
        game,
        place,
        message,
        revision,
        view,
        awaits,
        transcript: None,
        language: tournament.language,
    }
}

fn button(
    tournament: &Tournament,
    label: Phrase,
    style: Style,
    verb: TournamentVerb,
) -> Button<Action> {
    Button::new(label, style, Action::Tournament(tournament.reference(), verb))
}

fn rules(tournament: &Tournament) -> Button<Action> {
    Button::new(words::BUTTON_RULES, Style::Plain, Action::TournamentRules(tournament.game))
}

fn names<'a>(entrants: impl IntoIterator<Item = &'a Entrant>) -> Line {
    let mut names = people::distinct(entrants.into_iter().map(|entrant| &entrant.person));
    let total = names.len();
    names.truncate(MOST_NAMES);
    people::some_of(names, total)
}

fn rows(tournament: &Tournament, figures: impl Fn(&Ranked<'_>) -> Line) -> Vec<Block> {
    let standings = tournament.standings();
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

fn tournament_title(tournament: &Tournament) -> Line {
    Line::dotted([words::TOURNAMENT.into(), tournament.game.spec.title.into()])
}

fn lobby(tournament: &Tournament) -> View {
    if !tournament.is_open() {
        return View::page(tournament_title(tournament), Vec::new());
    }
    let mut blocks = vec![
        Block::Heading(words::LOBBY_HEADING.into()),
        Block::text(words::TOURNAMENT_INTRO),
        Block::Text(say!(
            TournamentLobby,
            count = tournament.entrants.len(),
            heats = tournament.heats
        )),
        Block::Text(names(&tournament.entrants)),
    ];
    blocks.extend(
        tournament
            .opener
            .as_ref()
            .map(|opener| Block::Small(say!(TournamentStarts, name = &opener.name))),
    );
    blocks.extend(
        tournament.clock.map(|clock| Block::Small(say!(ClockLobby, when = clock.deadline))),
    );
    View { tone: Tone::Waiting, ..View::page(tournament_title(tournament), blocks) }
        .with_buttons(vec![
            button(tournament, words::BUTTON_JOIN, Style::Main, TournamentVerb::Join),
            button(tournament, words::BUTTON_LEAVE, Style::Plain, TournamentVerb::Leave),
            rules(tournament),
        ])
        .with_buttons(vec![
            button(tournament, words::BUTTON_START, Style::Chosen, TournamentVerb::Start)
                .enabled(tournament.entrants.len() >= 2),
            button(tournament, words::BUTTON_STOP, Style::Plain, TournamentVerb::Stop),
        ])
}

fn points(halves: u32) -> Number {
    Number::rounded(f64::from(halves) / 2.0, (halves % 2) as usize)
}

fn honours(tournament: &Tournament) -> Vec<Block> {
    let crown = match tournament.winners().as_slice() {
        [] => Block::text(words::TOURNAMENT_NO_WINNER),
        winners => {
            Block::Subheading(say!(TournamentWinner, names = names(winners.iter().copied())))
        }
    };
    let accurate = tournament.most_accurate().map(|(best, who)| {
        Block::Text(say!(TournamentAccurate, names = names(who), accuracy = percent(best)))
    });
    [crown].into_iter().chain(accurate).collect()
}

/// A tournament's last message.
pub fn crowning(tournament: &Tournament, link: Link) -> View {
    View::page(Line::Empty, [honours(tournament), vec![Block::small(link)]].concat())
}

fn under_way(tournament: &Tournament) -> View {
    let heat = tournament.heat;
    let scored = tournament.heats_closed();
    let mut view = match tournament.status {
        Status::Finished if !tournament.is_live() => View {
            tone: Tone::Won,
            ..View::page(tournament_title(tournament), honours(tournament))
        },
        Status::Open | Status::Finished => {
            let count = tournament.field().filter(|entrant| entrant.result(heat).is_some()).count();
            let total = tournament.field().count();
            let blocks = vec![
                Block::Subheading(say!(TournamentHeat, heat, heats = tournament.heats)),
                Block::Text(say!(TournamentProgress, count, total)),
            ];
            View { tone: Tone::Playing, ..View::page(tournament_title(tournament), blocks) }
        }
        Status::Closed(_) => return View::page(tournament_title(tournament), Vec::new()),
    };
    if scored == 0 {
        view.blocks.push(Block::text(words::TOURNAMENT_INTRO));
    } else {
        view.blocks.extend(rows(tournament, |ranked| {
            let score = ranked
                .entrant
                .result(scored)
                .map(|result| row![" (", Line::number(result.score), ")"]);
            row![Line::from(points(ranked.half_points)).strong(), score]
        }));
        view.blocks.push(Block::Small(say!(TournamentLastHeat, heat = scored)));
    }
    let own_place =
        button(tournament, words::BUTTON_MY_PLACE, Style::Plain, TournamentVerb::MyPlace);
    let clock = match tournament.clock {
        Some(clock) if tournament.is_open() => clock,
        _ => return view.with_buttons(vec![own_place]),
    };
    view.blocks.push(Block::Small(match clock.wait {
        Wait::Asleep => words::CLOCK_ASLEEP.into(),
        _ => say!(TournamentHeatCloses, time = duration(clock.limit), when = clock.deadline),
    }));
    let join = button(tournament, words::BUTTON_JOIN, Style::Plain, TournamentVerb::Join)
        .enabled(heat < tournament.heats);
    view.with_buttons(vec![
        button(tournament, words::BUTTON_PLAY, Style::Main, TournamentVerb::PlayHeat(heat)),
        own_place,
        rules(tournament),
    ])
    .with_buttons(vec![
        join,
        button(tournament, words::BUTTON_STOP, Style::Plain, TournamentVerb::Stop),
    ])
}

pub fn own_place(tournament: &Tournament, user: UserId) -> Result<View, Mistake> {
    let standings = tournament.standings();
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
