//! The board writer, with no HTTP.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use proptest::prelude::*;
use tokio::time::Instant;

use super::paint::{Paint, Target, WriteResult};
use super::writer::BoardWriter;
use crate::discord::rest::{InteractionToken, code};
use crate::host::Event;
use crate::model::{ChannelId, GameId, MessageId, Place, PlaceKind, Reach, Sleep};
use crate::requests::Audience;
use crate::view::View;
use crate::view::board::{Awaits, Board};

fn board(revision: u64, message: Option<u64>) -> Arc<Board> {
    let place = Place { kind: PlaceKind::Direct, channel: ChannelId(1) };
    Arc::new(Board {
        game: GameId(1),
        place,
        audience: Audience::Channel,
        reach: Reach::Channel,
        message: message.map(MessageId),
        revision,
        view: View::default(),
        awaits: Awaits::Joiners,
        transcript: None,
        language: Default::default(),
    })
}

fn token(secret: impl ToString) -> InteractionToken {
    InteractionToken { secret: secret.to_string().into(), issued: Instant::now() }
}

fn refuse(writer: &mut BoardWriter, paint: Paint, code: u32) -> Option<Event> {
    writer.finish(paint, WriteResult::Refused { status: 403, code, detail: String::new() })
}

#[test]
fn boards_that_arrive_during_a_write_are_merged_and_an_older_one_is_ignored() {
    let mut writer = BoardWriter::default();
    writer.offer(board(1, Some(7)));
    let first = writer.begin_answer(MessageId(7), token("a")).unwrap();
    for revision in [2, 4, 3] {
        writer.offer(board(revision, Some(7)));
    }
    assert!(
        writer.begin_answer(MessageId(7), token("b")).is_none() && writer.begin_next().is_none()
    );
    writer.finish(first, WriteResult::Sent(None));
    let second = writer.begin_next().unwrap();
    assert_eq!(second.board.revision, 4);
    writer.finish(second, WriteResult::Sent(Some(MessageId(7))));
    assert!(writer.begin_next().is_none());
}

#[tokio::test(start_paused = true)]
async fn a_token_is_dropped_before_its_fifteen_minutes_and_is_never_used_for_another_message() {
    let mut writers = [BoardWriter::default(), BoardWriter::default()];
    for writer in &mut writers {
        writer.acknowledged(MessageId(1), token("a"));
    }
    writers[1].offer(board(1, Some(2)));
    tokio::time::advance(Duration::from_secs(13 * 60)).await;
    assert!(writers[0].token().is_some() && writers[1].token().is_none());
    tokio::time::advance(Duration::from_secs(90)).await;
    assert!(writers[0].token().is_none());
}

#[test]
fn a_deleted_board_is_posted_again_and_its_old_id_is_not_taken_back() {
    let mut writer = BoardWriter::default();
    writer.offer(board(1, Some(7)));
    let edit = writer.begin_next().unwrap();
    refuse(&mut writer, edit, code::UNKNOWN_MESSAGE);
    writer.offer(board(2, Some(7)));
    let post = writer.begin_next().unwrap();
    assert!(matches!(post.target, Target::Post(_)));
    assert_eq!(
        writer.finish(post, WriteResult::Sent(Some(MessageId(8)))),
        Some(Event::Posted(GameId(1), MessageId(8)))
    );
}

#[test]
fn a_channel_that_refuses_the_bot_is_left_alone_until_the_next_press() {
    let mut writer = BoardWriter::default();
    writer.offer(board(1, Some(7)));
    let edit = writer.begin_next().unwrap();
    refuse(&mut writer, edit, code::NO_ACCESS);
    writer.offer(board(2, Some(7)));
    assert!(writer.begin_next().is_none());
    writer.offer(board(3, Some(7)));
    writer.acknowledged(MessageId(7), token("a"));
    assert!(matches!(writer.begin_next().unwrap().target, Target::Edit(MessageId(7), Some(_))));
}

#[test]
fn a_board_is_given_up_after_eight_failures_but_not_for_an_outage() {
    let mut writer = BoardWriter::default();
    writer.offer(board(1, Some(7)));
    for outcome in [vec![WriteResult::Postponed; 20], vec![WriteResult::Failed; 8]].concat() {
        assert_eq!(writer.take_report(GameId(1)), None);
        let edit = writer.begin_next().unwrap();
        writer.finish(edit, outcome);
    }
    assert!(writer.begin_next().is_none());
    assert_eq!(writer.take_report(GameId(1)), Some(Event::OutOfReach(GameId(1), Sleep::Unseen)));
    assert_eq!(writer.take_report(GameId(1)), None);
}

#[test]
fn a_reply_that_lands_takes_up_a_board_that_was_given_up() {
    let mut writer = BoardWriter::default();
    writer.offer(board(1, Some(7)));
    let edit = writer.begin_next().unwrap();
    let reply = writer.begin_reply(board(1, Some(7)), token("a"));
    refuse(&mut writer, edit, code::THREAD_ARCHIVED);
    assert_eq!(writer.take_report(GameId(1)), None);
    writer.finish(reply, WriteResult::Sent(Some(MessageId(8))));
    assert!(matches!(writer.begin_next().unwrap().target, Target::Retire(MessageId(7), _)));
}

/// Discord's side of one channel.
#[derive(Default)]
struct Channel {
    /// Each message's revision, or `None` once it is retired.
    messages: BTreeMap<MessageId, Option<u64>>,
    /// The message that each token or nonce made.
    made_by: HashMap<String, MessageId>,
}

impl Channel {
    fn land(&mut self, paint: &Paint) -> WriteResult {
        let revision = Some(paint.board.revision);
        let next = MessageId(self.messages.len() as u64 + 1);
        let (id, shows) = match &paint.target {
            Target::Reply(token) => {
                (*self.made_by.entry(token.secret.to_string()).or_insert(next), revision)
            }
            Target::Post(nonce) => {
                let id = *self.made_by.entry(nonce.to_string()).or_insert(next);
                (id, if id == next { revision } else { self.messages[&id] })
            }
            Target::Confirm(token) => match self.made_by.get(&*token.secret) {
                Some(&id) => (id, revision),
                None => {
                    return WriteResult::Refused {
                        status: 404,
                        code: 10015,
                        detail: String::new(),
                    };
                }
            },
            Target::Answer(id, _) | Target::Edit(id, _) => (*id, revision),
            Target::Retire(id, _) => (*id, None),
        };
        self.messages.insert(id, shows);
        WriteResult::Sent(Some(id))
    }

    fn live(&self) -> Vec<(MessageId, u64)> {
        self.messages.iter().filter_map(|(&id, revision)| Some((id, (*revision)?))).collect()
    }
}

/// A write on its way, with its outcome once it has reached Discord.
struct Flight {
    paint: Paint,
    landed: Option<WriteResult>,
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Command,
    /// On one of the live boards.
    Press(usize),
    Repaint,
    /// One of the writes in flight travels its next leg, there or back.
    Travel(usize),
    /// As `Travel`, but it is lost on that leg.
    Lose(usize),
}

fn any_step() -> impl Strategy<Value = Step> {
    prop_oneof![
        1 => Just(Step::Command),
        1 => (0..2_usize).prop_map(Step::Press),
        1 => Just(Step::Repaint),
        5 => (0..6_usize).prop_map(Step::Travel),
        2 => (0..6_usize).prop_map(Step::Lose),
    ]
}

#[derive(Default)]
struct Simulation {
    writer: BoardWriter,
    channel: Channel,
    flights: Vec<Flight>,
    revision: u64,
    /// Where the host believes the board is.
    known: Option<u64>,
}

impl Simulation {
    fn take(&mut self, step: Step) {
        let mut begun = None;
        match step {
            Step::Command => {
                let board = self.next_board(None);
                begun = Some(self.writer.begin_reply(board, token(self.revision)));
            }
            Step::Press(which) => begun = self.press(which),
            Step::Repaint => {
                let board = self.next_board(None);
                self.writer.offer(board);
            }
            Step::Travel(which) => self.travel(which, None),
            Step::Lose(which) => self.travel(which, Some(WriteResult::Postponed)),
        }
        if let Some(paint) = begun.or_else(|| self.writer.begin_next()) {
            self.flights.push(Flight { paint, landed: None });
        }
    }

    fn next_board(&mut self, pressed: Option<u64>) -> Arc<Board> {
        self.revision += 1;
        board(self.revision, self.known.max(pressed))
    }

    fn press(&mut self, which: usize) -> Option<Paint> {
        let (pressed, _) = *self.channel.live().get(which)?;
        let board = self.next_board(Some(pressed.0));
        self.writer.offer(board);
        let answer = self.writer.begin_answer(pressed, token(self.revision));
        if answer.is_none() {
            self.writer.acknowledged(pressed, token(self.revision));
        }
        answer
    }

    fn travel(&mut self, which: usize, loss: Option<WriteResult>) {
        let Some(index) = which.checked_rem(self.flights.len()) else { return };
        let flight = &mut self.flights[index];
        let Some(landed) = flight.landed.take() else {
            flight.landed = Some(loss.unwrap_or_else(|| self.channel.land(&flight.paint)));
            return;
        };
        let paint = self.flights.remove(index).paint;
        if let Some(Event::Posted(_, id)) = self.writer.finish(paint, loss.unwrap_or(landed)) {
            self.known = self.known.max(Some(id.0));
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded::config(5000))]

    /// Commands, presses and repaints come at any time, and writes land and are answered in any
    /// order, or are lost on either leg.
    #[test]
    fn one_live_board_shows_the_newest_state(steps in prop::collection::vec(any_step(), 0..60)) {
        let mut run = Simulation::default();
        let calm = vec![Step::Travel(0); 200];
        for step in [vec![Step::Command], steps, calm].concat() {
            run.take(step);
        }
        let newest = *run.channel.messages.keys().next_back().unwrap();
        prop_assert!(run.flights.is_empty());
        prop_assert_eq!(run.channel.live(), [(newest, run.revision)]);
    }
}
