//! What a game's message shows, at every stage. Pure.

use crate::games::{Layout, Names, Play};
use crate::model::commands::{OptionKind, Worded};
use crate::model::{
    Action, GameId, GameMeta, Identity, Lobby, MessageId, Person, Phase, Place, Session, Verb, Wait,
};
use crate::rules::{Closing, Dice, Ending, Outcome, Setting, Standing};
use crate::view::{Button, Line, Span, Style, Tone, View, say, strong};

/// Guess can have hundreds of players.
const MOST_RATINGS_SHOWN: usize = 8;

#[derive(Clone, Debug)]
pub struct Board {
    pub game: GameId,
    pub place: Place,
    /// Where the board was last known to be.
    pub message: Option<MessageId>,
    /// A newer board has a stamp that is at least as high.
    pub stamp: u64,
    pub view: View,
    pub awaits: Awaits,
}

/// What a board is waiting for, so that the terminal knows what to ask.
#[derive(Clone, Debug, PartialEq)]
pub enum Awaits {
    Joiners,
    Consent(Person),
    /// From this person, or from anyone.
    Move {
        mover: Option<Person>,
        question: String,
    },
    Nothing,
}

impl Board {
    /// What is left on a message that is no longer the board. It keeps the hash.
    pub fn moved(&self, to: Option<MessageId>) -> View {
        let link = to.map(|message| say![" ", Span::Link(self.place, message)]).unwrap_or_default();
        let page = View::page(self.view.title.clone(), vec![say!["This game has moved.", link]]);
        View { footer: self.view.footer.clone(), ..page }
    }
}

fn closed(closing: Closing) -> Line {
    say![match closing {
        Closing::Stopped => "The game was stopped, with no result.",
        Closing::Expired => "Time ran out, so the game closed with no result.",
        Closing::CalledOff => "The game was called off before it began.",
        Closing::ChannelGone => "The channel was out of reach, so the game closed with no result.",
        Closing::OutOfDice =>
            "The list of dice has run out, or holds a value that this game cannot use. The game ends here.",
    }]
}

/// The board of `session`. A newer board has a `stamp` that is at least as high.
pub fn board(session: &Session, stamp: u64) -> Board {
    let drawing = Drawing { session, meta: &session.meta };
    let (view, awaits) = match session.phase() {
        Phase::Started(progress) => drawing.table(progress.play()),
        Phase::Closed(closing) => {
            (View { status: vec![closed(*closing)], ..drawing.frame("closed") }, Awaits::Nothing)
        }
        Phase::Lobby(Lobby::Open(size)) => (drawing.lobby(*size), Awaits::Joiners),
        Phase::Lobby(Lobby::Invitation) => drawing.invitation(),
    };
    let meta = &session.meta;
    Board { game: meta.id, place: meta.place, message: meta.message, stamp, view, awaits }
}

/// The last move in words, for an answer that is not the board.
pub fn last_move(session: &Session) -> View {
    let story = session.play().map(|play| play.story(&session.meta.seat_names(play)));
    View::remark(Line::join(story.unwrap_or_default(), " "))
}

struct Drawing<'a> {
    session: &'a Session,
    meta: &'a GameMeta,
}

impl Drawing<'_> {
    fn button(&self, Button { label, style, enabled, action: verb }: Button<Verb>) -> Button {
        Button {
            label,
            style,
            enabled,
            action: Action::Game { game: self.meta.id, version: self.session.version(), verb },
        }
    }

    fn row(&self, buttons: impl IntoIterator<Item = Button<Verb>>) -> Vec<Button> {
        buttons.into_iter().map(|button| self.button(button)).collect()
    }

    fn frame(&self, subtitle: &str) -> View {
        let practice = if self.meta.setup.practice { " (practice)" } else { "" };
        View {
            title: format!("{}{practice} · {subtitle}", self.session.spec.title),
            footer: self.footer(),
            ..View::default()
        }
    }

    fn footer(&self) -> String {
        let meta = self.meta;
        let mut footer = format!("Game {}", meta.id);
        if self.session.spec.skill.is_some()
            && meta.players.iter().any(|player| player.identity == Identity::Computer)
        {
            footer += &format!(" · {} Computer", meta.setup.computer.word());
        }
        match meta.setup.dice {
            Dice::Committed => footer += &format!("\nSHA-256 {}", meta.secret.commitment()),
            Dice::Seed(_) => footer += " · seeded dice",
            Dice::Listed => footer += " · listed dice",
        }
        if meta.setup.dice == Dice::Committed && !self.session.is_live() {
            footer += &format!("\nSecret {}", meta.secret.reveal());
        }
        footer
    }

    fn deadline(&self) -> Option<Line> {
        let clock = self.session.clock?;
        let what = match clock.wait {
            Wait::Lobby => "Closes ",
            Wait::Idle => "If nobody plays, the game ends ",
            Wait::Turn => "The clock moves ",
            Wait::Asleep => return None,
        };
        Some(say![what, Span::Time(clock.deadline), "."])
    }

    fn series_line(&self) -> Option<Line> {
        self.meta.previous?;
        let wins = self
            .meta
            .names()
            .into_iter()
            .zip(self.session.series())
            .map(|(name, wins)| say![&name, " ", strong(wins)]);
        Some(say!["Series: ", Line::join(wins, ", ")])
    }

    /// The options that someone should know before args down.
    fn terms(&self) -> Option<Line> {
        let term = |name: &str| {
            Some(say![match self.meta.setup.options.get(name)? {
                Setting::Flag(flag) => format!("{name} {}", if *flag { "on" } else { "off" }),
                Setting::Number(number) => format!("{name} {number}"),
                Setting::Word(word) => format!("{name} {word}"),
            }])
        };
        let options =
            self.session.spec.options.iter().filter(|option| option.kind != OptionKind::Handicap);
        let terms: Vec<Line> = options.filter_map(|option| term(option.name)).collect();
        (!terms.is_empty()).then(|| say!["Options: ", Line::join(terms, ", ")])
    }

    fn lobby(&self, size: usize) -> View {
        let names = self.meta.names();
        let opener = self.meta.opener.as_ref().map(|opener| {
            say!["It starts when it is full, or when ", &opener.name, " presses Start."]
        });
        let view = View {
            tone: Tone::Waiting,
            body: names.iter().map(|name| say!["• ", name]).collect(),
            status: [self.terms(), opener, self.deadline()].into_iter().flatten().collect(),
            ..self.frame(&format!("lobby, {} of {size}", names.len()))
        };
        view.with_row(self.row([
            Button::new("Join", Style::Main, Verb::Join),
            Button::new("Leave", Style::Plain, Verb::Leave),
        ]))
        .with_row(self.row([
            Button::new("Start", Style::Chosen, Verb::Start).enabled(names.len() >= 2),
            Button::new("Add Computer", Style::Plain, Verb::AddComputer),
        ]))
    }

    fn invitation(&self) -> (View, Awaits) {
        let meta = self.meta;
        let undecided = meta.players.iter().filter(|player| !player.agreed);
        let undecided: Vec<&Person> = undecided.filter_map(|player| player.person()).collect();
        let names = || Line::join(undecided.iter().map(|person| say![&person.name]), ", ");
        let opener = meta.opener.as_ref().map(|opener| say![&opener.name]).unwrap_or_default();
        let (subtitle, asks) = match meta.previous {
            Some(_) => ("rematch", say![opener, " wants a rematch. Waiting for ", names(), "."]),
            None => ("challenge", say![opener, " challenges ", names(), "."]),
        };
        let view = View {
            tone: Tone::Waiting,
            body: [Some(asks), self.series_line()].into_iter().flatten().collect(),
            status: [self.terms(), self.deadline()].into_iter().flatten().collect(),
            notify: undecided.iter().map(|person| person.id).collect(),
            ..self.frame(subtitle)
        };
        let buttons = [
            Button::new("Accept", Style::Chosen, Verb::Accept),
            Button::new("Decline", Style::Plain, Verb::Decline),
        ];
        let awaits =
            undecided.first().map_or(Awaits::Nothing, |&person| Awaits::Consent(person.clone()));
        (view.with_row(self.row(buttons)), awaits)
    }

    fn table(&self, play: &dyn Play) -> (View, Awaits) {
        let names = self.meta.seat_names(play);
        let Layout { subtitle, body, figure, mut status, mut rows, has_stop, question } =
            play.layout(&names, self.meta.picks);
        let view = View { body, figure, story: play.story(&names), ..self.frame(&subtitle) };
        if let Some(outcome) = self.session.outcome() {
            let buttons = [
                Button::new("Rematch", Style::Main, Verb::Rematch),
                Button::new("Review", Style::Plain, Verb::Review)
                    .enabled(play.roster().dice_thrown() > 0),
            ];
            let view =
                View { tone: Tone::Finished, status: self.verdict(&outcome, &names, play), ..view };
            return (view.with_row(self.row(buttons)), Awaits::Nothing);
        }
        let hint =
            self.session.offers_hint().then(|| Button::new("Hint", Style::Plain, Verb::Hint));
        let quit = (!has_stop && !self.session.is_open_to_anyone())
            .then(|| Button::new("Quit", Style::Plain, Verb::Quit));
        // On a row of their own, away from the thumb that is playing.
        rows.push(hint.into_iter().chain(quit).collect());
        rows.retain(|row| !row.is_empty());
        status.extend(self.series_line().into_iter().chain(self.deadline()));
        let rows = rows.into_iter().map(|row| self.row(row)).collect();
        (
            View { tone: Tone::Playing, status, rows, ..view },
            Awaits::Move { mover: self.session.mover().cloned(), question },
        )
    }

    fn verdict(&self, outcome: &Outcome, names: &Names, play: &dyn Play) -> Vec<Line> {
        let mut lines = vec![match (outcome.ending, outcome.winner()) {
            (Ending::Closed(closing), _) => closed(closing),
            (_, Some(winner)) => say![names.name(winner.seat), " wins!"],
            (_, None) => {
                let leaders = outcome.leaders().map(|standing| names.name(standing.seat));
                say!["It is a draw between ", Line::join(leaders, " and "), "."]
            }
        }];
        let uncounted = |winner: &&Standing| {
            winner.verdict.is_none()
                && !self.meta.setup.practice
                && !play.roster().is_computer(winner.seat)
        };
        if outcome.winner().filter(uncounted).is_some() {
            lines.push(say![match outcome.ending {
                _ if play.is_open_ended() => "An open-ended game counts for points, not as a win.",
                Ending::Forfeit =>
                    "The win is not counted, since the winner or the others never had a turn.",
                _ => "The leaderboard counts a win only if someone else played too.",
            }]);
        }
        let mut by_place: Vec<_> = outcome.standings.iter().collect();
        by_place.sort_by_key(|standing| standing.place);
        let rated = by_place.into_iter().filter_map(|standing| {
            let change = self.meta.players.get(standing.seat.index())?.rating_change?;
            Some(say![names.name(standing.seat), " ", strong(format!("{change:+}"))])
        });
        let ratings: Vec<Line> = rated.take(MOST_RATINGS_SHOWN).collect();
        lines.extend((!ratings.is_empty()).then(|| say!["Rating: ", Line::join(ratings, ", ")]));
        lines.extend(self.series_line());
        lines
    }
}
