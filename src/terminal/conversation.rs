//! The conversation at the keyboard: what to ask next, and whose answer it is.

use tokio::sync::mpsc;

use super::keyboard::Keyboard;
use super::offers::Offers;
use super::print::Printer;
use super::typed::{self, Typed};
use crate::config::output::show;
use crate::host::{self, Caller, HostHandle, Notice, Response, Rights};
use crate::model::{LobbyVerb, Person, Place};
use crate::requests::commands::{self, BadCommand, Command};
use crate::requests::{Action, Audience, Request, Verb};
use crate::text::{Line, Phrase, say, words};
use crate::view::board::{Awaits, Board};
use crate::view::{View, pages};

pub struct Conversation {
    host: HostHandle,
    notices: mpsc::UnboundedReceiver<Notice>,
    keyboard: Keyboard,
    printer: Printer,
    me: Person,
    /// The running game.
    board: Option<Board>,
    offers: Offers,
    /// Printed when the next game starts.
    rules: Option<Phrase>,
}

impl Conversation {
    pub fn new(
        host: HostHandle,
        notices: mpsc::UnboundedReceiver<Notice>,
        keyboard: Keyboard,
        printer: Printer,
        me: Person,
    ) -> Self {
        Self {
            host,
            notices,
            keyboard,
            printer,
            me,
            board: None,
            offers: Offers::default(),
            rules: None,
        }
    }

    pub fn greet(&self) {
        self.printer.line(say!(Greeting, name = &self.me.name));
    }

    /// Closes a game that a killed terminal left behind, as quitting would have.
    pub async fn close_leftovers(&mut self) {
        let caller = caller(&self.me);
        if let Ok(Response::Post(board)) =
            host::serve(&self.host, &caller, Request::Command(Command::Board(None))).await
        {
            self.printer.line(words::LEFTOVER);
            self.board = Some(board);
            self.quit_all().await;
            self.offers = Offers::default();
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
            if let Some(action) = self.offers.onward() {
                self.offers.clear_page();
                show("");
                self.send(&self.me.clone(), Request::Press(action)).await;
                continue;
            }
            let is_waiting = self.offers.is_confirming() || self.offers.is_asking();
            if once && self.board.is_none() && !is_waiting {
                return true;
            }
            if self.converse().await.is_none() {
                self.quit_all().await;
                self.printer.line(words::GOODBYE);
                return true;
            }
        }
    }

    /// The running game's rules, and what else can be typed.
    fn help(&self) -> bool {
        let buttons = self.board.iter().flat_map(|board| board.view.buttons());
        for button in buttons {
            match button.action {
                Action::Rules(spec) => self.printer.line(spec.rules),
                Action::Game { verb: Verb::Hint, .. } => self.printer.line(words::HINT_AT_PROMPT),
                _ => {}
            }
        }
        self.printer.line(words::HELP_AT_PROMPT);
        true
    }

    /// Asks one question and acts on the answer. `None` when it is time to go.
    async fn converse(&mut self) -> Option<()> {
        match self.board.as_ref().map_or(Awaits::Nothing, |board| board.awaits.clone()) {
            // Whoever is named at this keyboard is taken to be willing.
            Awaits::Consent(person, verb) => {
                self.press_on_board(&person, verb.into()).await.then_some(())
            }
            Awaits::Joiners => self.ask_who_joins().await,
            Awaits::Move(_) => self.ask_for_a_move().await,
            Awaits::Nothing => self.ask_what_is_next().await,
        }
    }

    async fn ask_who_joins(&mut self) -> Option<()> {
        let name = self.keyboard.ask(&self.printer.text(words::ASK_JOINERS)).await?;
        let me = self.me.clone();
        match name.as_str() {
            "q" | "Q" => self.quit().await,
            "help" => self.help(),
            "" => self.press_on_board(&me, LobbyVerb::Start.into()).await,
            name if typed::is_computer(name) => {
                self.press_on_board(&me, LobbyVerb::AddComputer.into()).await
            }
            name if name.starts_with('/') => self.typed_command(name).await,
            name => self.press_on_board(&typed::person(name), LobbyVerb::Join.into()).await,
        };
        Some(())
    }

    async fn ask_for_a_move(&mut self) -> Option<()> {
        let transcript = self.board.as_ref().and_then(|board| board.transcript.as_ref());
        let question = self.printer.text(transcript.map(|transcript| transcript.question.clone()));
        let line = typed::half_width(&self.keyboard.ask(&question).await?);
        let mover = self.speaker();
        match line.to_lowercase().as_str() {
            "q" => self.quit().await,
            "help" => self.help(),
            "hint" => self.press_on_board(&mover, Verb::Hint).await,
            "sheet" if self.has_sheet() => self.press_on_board(&mover, Verb::Sheet).await,
            command if command.starts_with('/') => self.typed_command(&line).await,
            label => match self.offers.labelled(label, self.printer) {
                Some(action) => self.send(&mover, Request::Press(action)).await,
                None => self.send(&mover, Request::Key(line)).await,
            },
        };
        Some(())
    }

    async fn ask_what_is_next(&mut self) -> Option<()> {
        let question = self.printer.text(self.offers.prompt(self.printer));
        let line = self.keyboard.ask(&question).await?;
        if ["q", "quit", "exit"].contains(&line.to_lowercase().as_str()) {
            return None;
        }
        let pressed = self.offers.labelled(&line, self.printer).or(self.offers.numbered(&line));
        match pressed {
            // The question stays on offer.
            Some(Action::Rules(spec)) if self.offers.is_asking() => self.printer.line(spec.rules),
            Some(action) => _ = self.send(&self.me.clone(), Request::Press(action)).await,
            None if line.is_empty() => {}
            None if self.offers.is_asking() && !line.starts_with('/') => {
                self.printer.line(words::PUZZLE_TYPE_A_NUMBER);
            }
            None => _ = self.typed_command(&line).await,
        }
        Some(())
    }

    fn has_sheet(&self) -> bool {
        let mut buttons = self.board.iter().flat_map(|board| board.view.buttons());
        buttons.any(|button| matches!(button.action, Action::Game { verb: Verb::Sheet, .. }))
    }

    /// Whoever is on turn has the keyboard.
    fn speaker(&self) -> Person {
        match self.board.as_ref().map(|board| &board.awaits) {
            Some(Awaits::Move(Some(mover))) => mover.clone(),
            _ => self.me.clone(),
        }
    }

    async fn quit(&mut self) -> bool {
        let left = self.send(&self.speaker(), Request::Command(Command::Stop(None))).await;
        if left {
            self.printer.line(words::GOODBYE);
        }
        left
    }

    async fn quit_all(&mut self) {
        while self.board.is_some()
            && self.send(&self.speaker(), Request::Command(Command::Stop(None))).await
        {}
    }

    pub async fn typed_command(&mut self, line: &str) -> bool {
        match (typed::read(line), typed::nearest_command(line)) {
            (Ok(typed), _) => self.command(typed).await,
            (Err(BadCommand::Unknown), Some(name)) => {
                self.printer.line(say!(DidYouMean, command = Line::Command(name.into())));
                false
            }
            (Err(bad), _) => self.refuse(&View::remark(pages::bad_command(&bad))),
        }
    }

    async fn command(&mut self, typed: Typed) -> bool {
        self.printer.lines(&typed.warning);
        let speaker = self.speaker();
        let command = match commands::parse(&typed.invocation, speaker.id) {
            Ok(command) => command,
            Err(bad) => return self.refuse(&View::remark(pages::bad_command(&bad))),
        };
        match &command {
            Command::Open(opening) if self.board.is_none() => self.rules = Some(opening.spec.rules),
            Command::Daily | Command::Puzzle(_) if self.board.is_some() => {
                return self.refuse(&View::remark(words::PUZZLE_AFTER_GAME));
            }
            Command::Help(None) => {
                self.printer.page(&pages::terminal_commands());
                return true;
            }
            // Without their figures, the newest games would be missing from skill and luck.
            Command::Leaderboard(_) | Command::Stats(_) => {
                drop(host::analysis::catch_up(&self.host).await)
            }
            _ => {}
        }
        self.send(&speaker, Request::Command(command)).await
    }

    async fn press_on_board(&mut self, person: &Person, verb: Verb) -> bool {
        let Some(board) = &self.board else { return false };
        let action = Action::of_game(board.game.into(), verb);
        self.send(person, Request::Press(action)).await
    }

    /// Says whether the request was carried out.
    async fn send(&mut self, person: &Person, request: Request) -> bool {
        let answer = match host::serve(&self.host, &caller(person), request).await {
            Ok(answer) => answer,
            Err(refusal) => return self.refuse(&pages::refusal(refusal)),
        };
        self.offers.clear_page();
        let mut painted = false;
        while let Ok(notice) = self.notices.try_recv() {
            if let Notice::Paint(board) = notice {
                self.follow(*board);
                painted = true;
            }
        }
        match answer {
            Response::Post(board) if self.board.is_some() => self.printer.page(&board.view),
            Response::Post(board) | Response::Update(board) => self.follow(board),
            // The board has just told it.
            Response::Message(_, Audience::Channel) if painted => {}
            Response::Standings(_, view) => {
                self.printer.page(&view);
                self.offers.set_page(&view);
                self.offers.set_lasting(&view);
            }
            Response::Message(view, _) | Response::Replace(view) => {
                self.printer.page(&view);
                self.offers.set_page(&view);
            }
            Response::Form(_) => {}
        }
        true
    }

    /// Prints what is new on a board.
    fn follow(&mut self, board: Board) {
        let printer = self.printer;
        let is_over = board.awaits == Awaits::Nothing;
        let was_playing = matches!(self.board.take(), Some(Board { awaits: Awaits::Move(_), .. }));
        match &board.transcript {
            Some(transcript) if is_over => {
                printer.lines(&transcript.story);
                printer.lines(&transcript.particulars);
            }
            Some(transcript) if was_playing => printer.lines(&transcript.story),
            Some(transcript) => {
                printer.lines([&board.view.title]);
                printer.line(self.rules.take().map(Line::from));
                printer.lines(&transcript.particulars);
                show("");
                printer.lines(&transcript.story);
                printer.lines([&transcript.opening]);
            }
            None if is_over => printer.page(&board.view),
            None => {}
        }
        self.offers.set_lasting(&board.view);
        if is_over {
            self.offers.set_page(&board.view);
        } else {
            self.board = Some(board);
        }
    }

    fn refuse(&self, why: &View) -> bool {
        self.printer.page(why);
        false
    }
}

fn caller(person: &Person) -> Caller {
    let rights = Rights { manage_messages: true, manage_server: true, manage_threads: true };
    Caller {
        place: Place::TERMINAL,
        person: person.clone(),
        rights,
        locked: None,
        bot_can_post: false,
        message: None,
        language: Default::default(),
        community_language: None,
    }
}
