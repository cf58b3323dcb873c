//! What a game's message shows once it has started.

use super::transcript::Transcript;
use super::{Tone, View, duration, lobby, people, place};
use crate::games::{Layout, Names, Play};
use crate::model::{GameId, LobbyVerb, MessageId, Person, Phase, Place, Session, Wait};
use crate::requests::{Action, BoardVerb, EndedVerb, Verb};
use crate::rules::{Closing, Dice, Ending, Level, Outcome, Standing};
use crate::text::{Block, Button, Controls, Language, Line, Style, row, say, words};

/// Guess can have hundreds of players.
const MOST_STANDINGS: usize = 8;
const HASH_DIGITS: usize = 32;

#[derive(Clone, Debug)]
pub struct Board {
    pub game: GameId,
    pub place: Place,
    /// Where the board was last known to be.
    pub message: Option<MessageId>,
    /// A newer board has a revision that is at least as high.
    pub revision: u64,
    pub view: View,
    pub language: Language,
    pub awaits: Awaits,
    /// Only the terminal has one.
    pub transcript: Option<Box<Transcript>>,
    /// A daily goes where it is asked for. So it is never posted unasked, and an older message of
    /// it need not be in `place`.
    pub moves_between_channels: bool,
}

/// What a board is waiting for, so that the terminal knows what to ask.
#[derive(Clone, Debug, PartialEq)]
pub enum Awaits {
    Joiners,
    /// This person's press of this button.
    Consent(Person, LobbyVerb),
    /// From this person, or from anyone.
    Move(Option<Person>),
    Nothing,
}

impl Board {
    /// What is left on a message that is no longer the board. It keeps the hash.
    pub fn moved(&self, to: Option<MessageId>) -> View {
        let line = to.map_or(words::BOARD_MOVED.into(), |message| {
            say!(BoardMovedTo, link = self.place.link_to(message))
        });
        View {
            footer: self.view.footer.clone(),
            ..View::page(self.view.title.clone(), vec![Block::Text(line)])
        }
    }
}

pub fn board(session: &Session, revision: u64) -> Board {
    let (view, awaits) = match session.phase() {
        Phase::Lobby(kind) => lobby::waiting(session, *kind),
        Phase::Closed(closing) => (lobby::closed(session, *closing), Awaits::Nothing),
        Phase::Started(progress) => match session.outcome() {
            Some(_) if session.meta.contest.is_some() => {
                (finished_run(session, progress.play(), None), Awaits::Nothing)
            }
            Some(outcome) => (finished(session, progress.play(), &outcome), Awaits::Nothing),
            None => (in_play(session, progress.play()), Awaits::Move(session.mover().cloned())),
        },
    };
    let meta = &session.meta;
    Board {
        game: meta.id,
        place: meta.place,
        message: meta.message,
        revision,
        view,
        awaits,
        transcript: None,
        moves_between_channels: false,
        language: meta.language,
    }
}

/// The last move in words, for an answer that is not the board.
pub fn last_move(session: &Session) -> View {
    let story = session.play().map(|play| play.story(&people::seats(&session.meta, play)));
    View::remark(Line::join(story.unwrap_or_default(), " "))
}

pub(super) fn short_hash(secret: &crate::rules::Secret) -> Line {
    Line::verbatim(&secret.commitment().to_string()[..HASH_DIGITS])
}

/// Nothing but the score and any `marks`: the rest would give away the best moves.
pub(super) fn finished_run(session: &Session, play: &dyn Play, marks: Option<Line>) -> View {
    let layout = play.layout(&people::seats(&session.meta, play), session.meta.draft);
    let mut blocks =
        vec![Block::Heading(say!(RunOver, points = play.tally(crate::rules::Seat(0)).score))];
    blocks.extend(marks.map(Block::Text));
    if session.dice_thrown() > 0 {
        blocks.push(Block::Text(layout.headline));
    }
    blocks.push(Block::small(words::RUN_SEALED));
    View { blocks, ..frame(session, layout.subtitle) }
}

/// The title and the footer. A game that never began has no dice to vouch for, and so no hash.
pub(super) fn frame(session: &Session, subtitle: Line) -> View {
    let meta = &session.meta;
    let mut footer = vec![row!["#", Line::verbatim(meta.id)]];
    match meta.setup.dice {
        Dice::Committed if session.is_live() || session.dice_thrown() > 0 => {
            footer.push(short_hash(&meta.secret));
        }
        Dice::Committed => {}
        Dice::Seed(_) => footer.push(words::DICE_SEEDED.into()),
        Dice::Listed => footer.push(words::DICE_LISTED.into()),
    }
    View {
        title: Line::dotted([session.spec.title.into(), subtitle]),
        footer: Line::dotted(footer),
        ..View::default()
    }
}

pub(super) fn buttons(
    session: &Session,
    row: impl IntoIterator<Item = Button<Verb>>,
) -> Vec<Button<Action>> {
    let (game, version) = (session.meta.id, session.version());
    let action = |verb| Action::Game { game, version, verb };
    row.into_iter().map(|button| button.map(action)).collect()
}

pub(super) fn rules_button(session: &Session) -> Button<Action> {
    Button::new(words::BUTTON_RULES, Style::Plain, Action::Rules(session.spec))
}

/// Practice, the perfect Computer and the series, where there are any.
pub(super) fn small_print(session: &Session, names: &[Line]) -> Option<Block> {
    let meta = &session.meta;
    let mut facts: Vec<Line> = Vec::new();
    if meta.setup.practice {
        facts.push(words::PRACTICE.into());
    }
    if meta.setup.computer == Level::Perfect
        && meta.seated().any(|(seat, _)| meta.is_computer(seat))
    {
        facts.push(words::COMPUTER_PERFECT.into());
    }
    if meta.previous.is_some() {
        let series =
            names.iter().zip(session.series()).filter(|&(_, wins)| wins > 0 || names.len() == 2);
        let wins: Vec<Line> =
            series.map(|(name, wins)| row![name.clone(), " ", Line::number(wins)]).collect();
        facts.extend((!wins.is_empty()).then(|| say!(Series, wins = Line::list(wins))));
    }
    (!facts.is_empty()).then(|| Block::Small(Line::dotted(facts)))
}

/// The length of the wait is in words, since a phone may not count a timestamp down.
pub(super) fn clock(session: &Session) -> Option<Block> {
    let clock = session.clock?;
    let (time, when) = (duration(clock.limit), clock.deadline);
    Some(Block::Small(match clock.wait {
        Wait::Lobby => say!(ClockLobby, when),
        Wait::Idle => say!(ClockIdle, time, when),
        Wait::Turn => say!(ClockTurn, time, when),
        Wait::Asleep => words::CLOCK_ASLEEP.into(),
    }))
}

fn in_play(session: &Session, play: &dyn Play) -> View {
    let players = people::players(&session.meta);
    let small_print = small_print(session, &players);
    let names = Names::new(players, play.roster(), play.step().on_turn());
    let mut layout = play.layout(&names, session.meta.draft);
    add_incidents(&mut layout.notes, play.incidents(&names), names.seats().count());
    let mut view =
        View { tone: Tone::Playing, ..frame(session, std::mem::take(&mut layout.subtitle)) };
    view.blocks.extend(layout.seats.drain(..).map(Block::Text));
    view.blocks.push(Block::Headline(std::mem::take(&mut layout.headline)));
    // Small print gives way, so that the board still fits a phone: a second tip first, and then a
    // clock that can cost nothing.
    if small_print.is_some()
        && matches!(layout.notes.as_slice(), [.., Block::Small(_), Block::Small(_)])
    {
        layout.notes.pop();
    }
    // The headline says as much, and Play with friends needs the room.
    if session.offers_friends() {
        layout.notes.retain(|note| *note != Block::text(words::YOUR_ROLL));
    }
    let is_harmless = session.meta.setup.practice && session.wait() == Some(Wait::Idle);
    view.blocks.extend(
        layout.notes.drain(..).chain(small_print).chain(clock(session).filter(|_| !is_harmless)),
    );
    View { controls: controls(session, play, &layout), ..view }
}

/// With two seats an incident takes the place of a note, so that the board keeps its height.
fn add_incidents(notes: &mut Vec<Block>, incidents: Vec<Line>, seats: usize) {
    for incident in incidents {
        match notes.as_mut_slice() {
            [.., Block::Small(note)] | [Block::Text(note), ..] if seats == 2 => *note = incident,
            _ => notes.insert(0, Block::Text(incident)),
        }
    }
}

/// Rules stands between the moves and Quit, so that a hasty thumb cannot leave the game.
fn controls(session: &Session, play: &dyn Play, layout: &Layout) -> Vec<Controls<Action>> {
    let mut shared = vec![rules_button(session)];
    if !layout.has_stop && session.meta.contest.is_none() {
        shared.extend(buttons(
            session,
            [Button::new(words::BUTTON_QUIT, Style::Plain, Verb::Board(BoardVerb::Quit))],
        ));
    }
    let mut extras = Vec::new();
    if session.meta.setup.practice && play.unit().is_ok() {
        extras.push(
            Button::new(words::BUTTON_HINT, Style::Plain, Verb::Hint)
                .enabled(session.offers_hint()),
        );
    }
    if session.offers_friends() {
        extras.push(Button::new(
            words::BUTTON_FRIENDS,
            Style::Plain,
            Verb::Board(BoardVerb::Friends),
        ));
    }
    if layout.is_crowded && extras.len() == 1 {
        shared.extend(buttons(session, extras.pop()));
    }

    let (game, version) = (session.meta.id, session.version());
    let action = |tap| {
        if session.meta.contest.is_some() {
            Action::Run { game, version, tap }
        } else {
            Action::Game { game, version, verb: Verb::from(tap) }
        }
    };
    let mut rows: Vec<_> = layout.controls.iter().map(|row| row.clone().map(action)).collect();
    match rows.last_mut() {
        Some(Controls::Buttons(last)) if !layout.is_crowded => last.extend(shared),
        _ => rows.push(Controls::Buttons(shared)),
    }
    if !extras.is_empty() {
        rows.push(Controls::Buttons(buttons(session, extras)));
    }
    rows
}

pub(super) fn closing_line(closing: Closing) -> Line {
    Line::from(match closing {
        Closing::Stopped => words::CLOSED_STOPPED,
        Closing::Expired => words::CLOSED_EXPIRED,
        Closing::CalledOff => words::CLOSED_CALLED_OFF,
        Closing::ChannelGone => words::CLOSED_CHANNEL_GONE,
        Closing::OutOfDice => words::CLOSED_OUT_OF_DICE,
    })
}

/// Why a person's first place is no win on the tables, if it is not.
pub(super) fn why_uncounted(session: &Session, play: &dyn Play, outcome: &Outcome) -> Option<Line> {
    let winner = outcome.winner()?;
    if winner.verdict.is_some()
        || session.meta.contest.is_some()
        || session.meta.setup.practice
        || session.meta.is_computer(winner.seat)
    {
        return None;
    }
    Some(Line::from(match outcome.ending {
        _ if play.is_open_ended() => words::UNCOUNTED_OPEN_ENDED,
        Ending::Forfeit => words::UNCOUNTED_NO_TURN,
        _ => words::UNCOUNTED_ALONE,
    }))
}

/// "1138? ▲105".
pub(super) fn rating_change(session: &Session, standing: &Standing) -> Option<Line> {
    let rated = session.meta.players.get(standing.seat.index())?.rated?;
    let arrow = if rated.change < 0 { " ▼" } else { " ▲" };
    Some(row![people::rating(rated.rating), arrow, Line::number(rated.change.abs())])
}

fn finished(session: &Session, play: &dyn Play, outcome: &Outcome) -> View {
    let players = people::players(&session.meta);
    let small_print = small_print(session, &players);
    let names = Names::new(players, play.roster(), None);
    let layout = play.layout(&names, session.meta.draft);
    let is_lost = outcome.leaders().all(|leader| session.meta.is_computer(leader.seat));
    let (tone, heading) = match (outcome.ending, outcome.winner()) {
        (Ending::Closed(closing), _) => (Tone::Neutral, Block::Text(closing_line(closing))),
        (_, Some(winner)) if is_lost => {
            (Tone::Lost, Block::Heading(say!(ComputerWins, name = names.name(winner.seat))))
        }
        (_, Some(winner)) => {
            (Tone::Won, Block::Heading(say!(Wins, name = names.name(winner.seat))))
        }
        (_, None) => {
            (if is_lost { Tone::Lost } else { Tone::Neutral }, Block::Heading(words::DRAW.into()))
        }
    };

    let mut standings: Vec<&Standing> = outcome.standings.iter().collect();
    standings.sort_by_key(|standing| standing.place);
    let is_open = session.meta.setup.seats.is_empty();
    let mut blocks = vec![heading];
    for standing in standings.iter().take(MOST_STANDINGS) {
        // Nobody gets a medal for losing to the Computer, or for missing the number.
        let mark = match standing.place {
            _ if is_lost => names.colour(standing.seat),
            2.. if is_open => "▫️".into(),
            number => place(number),
        };
        let figures = row![mark, " ", names.name(standing.seat), " ", play.result(standing.seat)];
        blocks.push(Block::Text(Line::dotted([figures, rating_change(session, standing).into()])));
    }
    if standings.len() > MOST_STANDINGS {
        blocks.push(Block::Small(say!(AndMore, count = standings.len() - MOST_STANDINGS)));
    }
    blocks.extend(layout.last_words.into_iter().chain(play.incidents(&names)).map(Block::Text));
    blocks.extend(
        why_uncounted(session, play, outcome).map(Block::Small).into_iter().chain(small_print),
    );

    let mut offered =
        vec![Button::new(words::BUTTON_REMATCH, Style::Main, Verb::Ended(EndedVerb::Rematch))];
    if session.dice_thrown() > 0 {
        offered.extend(play.unit().ok().map(|_| {
            Button::new(words::BUTTON_REVIEW, Style::Plain, Verb::Ended(EndedVerb::Review))
        }));
        offered.push(Button::new(
            words::BUTTON_VERIFY,
            Style::Plain,
            Verb::Ended(EndedVerb::Verify),
        ));
    }
    View { tone, blocks, ..frame(session, layout.subtitle) }.with_buttons(buttons(session, offered))
}
