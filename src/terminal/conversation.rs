//! The conversation at the keyboard: what to ask next, and whose answer it is.

use tokio::sync::mpsc;

use super::keyboard::Keyboard;
use super::print;
use super::typed::{self, Typed};
use crate::cli::output::show;
use crate::host::{self, Caller, HostHandle, Notice, Request, Response, Rights};
use crate::model::commands::{self, Command};
use crate::model::{Action, ChannelId, GuildId, Person, Place, Refusal, Verb};
use crate::view::board::{Awaits, Board};
use crate::view::{Button, Style, View, pages};

const PLACE: Place = Place { guild: Some(GuildId(1)), channel: ChannelId(1) };
const GOODBYE: &str = "See you again.";

pub struct Conversation {
    host: HostHandle,
    notices: mpsc::UnboundedReceiver<Notice>,
    keyboard: Keyboard,
    me: Person,
    /// The running game.
    board: Option<Board>,
    /// The buttons of the last page or finished game, which are pressed by typing their labels.
    offered: Vec<Button>,
    /// Printed when the next game starts.
    rules: &'static [&'static str],
}

impl Conversation {
    pub fn new(
        host: HostHandle,
        notices: mpsc::UnboundedReceiver<Notice>,
        keyboard: Keyboard,
        me: Person,
    ) -> Self {
        Self { host, notices, keyboard, me, board: None, offered: Vec::new(), rules: &[] }
    }

    pub fn greet(&self) {
        show(&format!("Hi, {}.", self.me.name.isolated()));
    }

    /// Closes a game that a killed terminal left behind, as quitting would have.
    pub async fn close_leftovers(&mut self) {
        let caller = caller(&self.me);
        if let Ok(Response::Post(board)) =
            host::serve(&self.host, caller, Request::Command(Command::Board)).await
        {
            show("The last game was left unfinished, so it ends now.");
            self.board = Some(board);
            self.quit_all().await;
            self.offered.clear();
        }
    }

    /// With `only`, ends when that command is done, and says whether it was carried out.
    pub async fn run(&mut self, only: Option<Typed>) -> bool {
        let once = only.is_some();
        if let Some(typed) = only
            && !self.command(typed).await
        {
            return false;
        }
        loop {
            let confirming = self.offered.iter().any(|button| button.style == Style::Danger);
            if once && self.board.is_none() && !confirming {
                return true;
            }
            if self.converse().await.is_none() {
                self.quit_all().await;
                show(GOODBYE);
                return true;
            }
        }
    }

    /// Asks one question and acts on the answer. `None` when it is time to go.
    async fn converse(&mut self) -> Option<()> {
        match self.board.as_ref().map_or(Awaits::Nothing, |board| board.awaits.clone()) {
            // Whoever is named at this keyboard is taken to be willing.
            Awaits::Consent(person) => {
                return self.press_on_board(&person, &Verb::Accept).await.then_some(());
            }
            Awaits::Joiners => {
                let question =
                    "Who else plays (a name, 'computer', nothing to start, 'q' to quit game)?";
                let (name, me) = (self.keyboard.ask(question).await?, self.me.clone());
                match name.as_str() {
                    "q" | "Q" => self.quit().await,
                    "" => self.press_on_board(&me, &Verb::Start).await,
                    name if typed::is_computer(name) => {
                        self.press_on_board(&me, &Verb::AddComputer).await
                    }
                    name if name.starts_with('/') => self.typed_command(name).await,
                    name => self.press_on_board(&typed::person(name), &Verb::Join).await,
                };
            }
            Awaits::Move { question, .. } => {
                let (line, mover) = (self.keyboard.ask(&question).await?, self.speaker());
                match line.to_lowercase().as_str() {
                    "q" => self.quit().await,
                    "hint" => self.press_on_board(&mover, &Verb::Hint).await,
                    command if command.starts_with('/') => self.typed_command(&line).await,
                    label => match self.labelled(label) {
                        Some(action) => self.send(&mover, Request::Press(action)).await,
                        None => self.send(&mover, Request::Key(line)).await,
                    },
                };
            }
            Awaits::Nothing => {
                let line = self.keyboard.ask(&self.prompt()).await?;
                match (
                    line.to_lowercase().as_str(),
                    self.labelled(&line).or_else(|| self.nth_die(&line)),
                ) {
                    ("q" | "quit" | "exit", _) => return None,
                    ("", _) => true,
                    (_, Some(action)) => self.send(&self.me.clone(), Request::Press(action)).await,
                    (_, None) => self.typed_command(&line).await,
                };
            }
        }
        Some(())
    }

    fn prompt(&self) -> String {
        let word = |button: &Button| format!("'{}', ", first_word(button));
        let offers: String = match self.offered.first() {
            Some(Button { action: Action::Reroll { .. }, .. }) => {
                "a die's position to reroll it, ".into()
            }
            _ => self.offered.iter().map(word).collect(),
        };
        format!("What next ({offers}a command such as /pig or /help, 'q' to leave)?")
    }

    fn labelled(&self, line: &str) -> Option<Action> {
        let named = |button: &&Button| {
            !matches!(button.action, Action::Reroll { .. })
                && (line.eq_ignore_ascii_case(&first_word(button))
                    || line.eq_ignore_ascii_case(&button.label))
        };
        self.offered.iter().find(named).map(|button| button.action.clone())
    }

    fn nth_die(&self, line: &str) -> Option<Action> {
        let action = &self
            .offered
            .get(crate::model::text::ascii_digits(line).parse::<usize>().ok()?.checked_sub(1)?)?
            .action;
        matches!(action, Action::Reroll { .. }).then(|| action.clone())
    }

    /// Whoever is on turn has the keyboard.
    fn speaker(&self) -> Person {
        match self.board.as_ref().map(|board| &board.awaits) {
            Some(Awaits::Move { mover: Some(mover), .. }) => mover.clone(),
            _ => self.me.clone(),
        }
    }

    async fn quit(&mut self) -> bool {
        let left = self.send(&self.speaker(), Request::Command(Command::Stop)).await;
        if left {
            show(GOODBYE);
        }
        left
    }

    async fn quit_all(&mut self) {
        while self.board.is_some()
            && self.send(&self.speaker(), Request::Command(Command::Stop)).await
        {}
    }

    async fn typed_command(&mut self, line: &str) -> bool {
        match typed::read(line) {
            Ok(typed) => self.command(typed).await,
            Err(bad) => refuse(&bad.into()),
        }
    }

    async fn command(&mut self, typed: Typed) -> bool {
        print::texts(&typed.warning);
        let speaker = self.speaker();
        let command = match commands::parse(&typed.invocation, speaker.id) {
            Ok(command) => command,
            Err(bad) => return refuse(&bad.into()),
        };
        match &command {
            Command::Open(opening) if self.board.is_none() => self.rules = opening.spec.rules,
            // Without their figures, the newest games would be missing from skill and luck.
            Command::Leaderboard(_) | Command::Stats(_) => {
                drop(host::analysis::catch_up(&self.host).await)
            }
            _ => {}
        }
        self.send(&speaker, Request::Command(command)).await
    }

    async fn press_on_board(&mut self, person: &Person, verb: &Verb) -> bool {
        let Some(board) = &self.board else { return false };
        let action =
            Action::Game { game: board.game, version: Default::default(), verb: verb.clone() };
        self.send(person, Request::Press(action)).await
    }

    /// Says whether the request was carried out.
    async fn send(&mut self, person: &Person, request: Request) -> bool {
        let answer = match host::serve(&self.host, caller(person), request).await {
            Ok(answer) => answer,
            Err(refusal) => return refuse(&refusal),
        };
        self.offered.clear();
        let mut painted = false;
        while let Ok(notice) = self.notices.try_recv() {
            if let Notice::Paint(board) = notice {
                self.follow(*board);
                painted = true;
            }
        }
        match answer {
            Response::Post(board) if self.board.is_some() => print::page(&board.view),
            Response::Post(board) | Response::Update(board) => self.follow(board),
            // The board has just told it.
            Response::Public(_) if painted => {}
            Response::Private(view) | Response::Public(view) | Response::Replace(view) => {
                print::page(&view);
                self.offer(view);
            }
            Response::Form(_) => {}
        }
        true
    }

    fn offer(&mut self, view: View) {
        self.offered = view.rows.into_iter().flatten().filter(|button| button.enabled).collect();
    }

    /// Prints what is new on a board.
    fn follow(&mut self, board: Board) {
        let view = &board.view;
        let was_playing =
            matches!(self.board.take(), Some(Board { awaits: Awaits::Move { .. }, .. }));
        let starts = !was_playing && matches!(board.awaits, Awaits::Move { .. });
        if starts {
            show(&view.title);
            std::mem::take(&mut self.rules).iter().for_each(|rule| show(rule));
            print::texts([&view.footer]);
            show("");
        }
        print::lines(&view.story);
        if !view.figure.is_empty() {
            // The body is the figure's key.
            print::lines(&view.body);
            print::texts(&view.figure);
        }
        if board.awaits == Awaits::Nothing {
            print::lines(&view.status);
            print::texts([&view.footer]);
            return self.offer(board.view);
        }
        if starts && view.story.is_empty() {
            print::lines(&view.status);
        }
        self.board = Some(board);
    }
}

fn first_word(button: &Button) -> String {
    button.label.split(' ').next().unwrap_or_default().to_lowercase()
}

fn caller(person: &Person) -> Caller {
    let rights = Rights { manage_messages: true, manage_server: true, manage_threads: true };
    Caller { place: PLACE, person: person.clone(), rights, locked: None, message: None }
}

fn refuse(refusal: &Refusal) -> bool {
    print::page(&pages::refusal(refusal));
    false
}
