//! The conversation at the keyboard: what to ask next, and whose answer it is.

use tokio::sync::mpsc;

use super::keyboard::Keyboard;
use super::print::Printer;
use super::typed::{self, Typed};
use crate::config::output::show;
use crate::host::{self, Caller, HostHandle, Notice, Response, Rights};
use crate::model::{ChannelId, GuildId, LobbyVerb, Person, Place};
use crate::requests::commands::{self, BadCommand, Command};
use crate::requests::{Action, Audience, EndedVerb, Request, Verb};
use crate::text::unicode::fold;
use crate::text::{Button, Line, Phrase, Style, say, words};
use crate::view::board::{Awaits, Board};
use crate::view::{View, pages};

const PLACE: Place = Place { guild: Some(GuildId(1)), channel: ChannelId(1) };

pub struct Conversation {
    host: HostHandle,
    notices: mpsc::UnboundedReceiver<Notice>,
    keyboard: Keyboard,
    printer: Printer,
    me: Person,
    /// The running game.
    board: Option<Board>,
    /// The buttons of the last page or finished game, which are pressed by typing their labels.
    offered: Vec<Button<Action>>,
    /// The last game's, which outlasts the pages opened since.
    rematch: Option<Button<Action>>,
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
            offered: Vec::new(),
            rematch: None,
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
            self.offered.clear();
            self.rematch = None;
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
            if once && self.board.is_none() && !self.is_confirming() {
                return true;
            }
            if self.converse().await.is_none() {
                self.quit_all().await;
                self.printer.line(words::GOODBYE);
                return true;
            }
        }
    }

    fn is_confirming(&self) -> bool {
        self.offered.iter().any(|button| button.style == Style::Danger)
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
                return self.press_on_board(&person, verb.into()).await.then_some(());
            }
            Awaits::Joiners => {
                let question = &self.printer.text(words::ASK_JOINERS);
                let (name, me) = (self.keyboard.ask(question).await?, self.me.clone());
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
            }
            Awaits::Move(_) => {
                let question = self.printer.text(
                    self.board
                        .as_ref()
                        .and_then(|board| Some(board.transcript.as_ref()?.question.clone())),
                );
                let line = typed::half_width(&self.keyboard.ask(&question).await?);
                let mover = self.speaker();
                match line.to_lowercase().as_str() {
                    "q" => self.quit().await,
                    "help" => self.help(),
                    "hint" => self.press_on_board(&mover, Verb::Hint).await,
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
        let key = |button: &Button<Action>| {
            Line::verbatim(format!("'{}'", first_word(&self.printer.text(button.label.clone()))))
        };
        let is_extra =
            |rematch: &&Button<Action>| !self.offered.contains(rematch) && !self.is_confirming();
        let offered: Vec<_> =
            self.offered.iter().chain(self.rematch.iter().filter(is_extra)).collect();
        self.printer.text(match offered.first() {
            None => words::ASK_NEXT.into(),
            Some(Button { action: Action::Reroll { .. }, .. }) => words::ASK_NEXT_OR_DIE.into(),
            Some(_) => say!(AskNextOr, keys = Line::list(offered.into_iter().map(key))),
        })
    }

    /// The button whose label, or its first word, was typed. English works in every language.
    fn labelled(&self, line: &str) -> Option<Action> {
        let typed = fold(line);
        let is_typed = |button: &&Button<Action>| {
            let labels = [self.printer, Printer::default()]
                .map(|printer| printer.text(button.label.clone()));
            !typed.is_empty()
                && labels
                    .iter()
                    .any(|label| fold(label) == typed || fold(&first_word(label)) == typed)
        };
        let found = match typed.as_str() {
            "y" | "yes" if self.is_confirming() => self.offered.first(),
            "n" | "no" if self.is_confirming() => self.offered.last(),
            _ => self.offered.iter().chain(&self.rematch).find(is_typed),
        };
        found.map(|button| button.action.clone())
    }

    fn nth_die(&self, line: &str) -> Option<Action> {
        let action = &self
            .offered
            .get(crate::text::unicode::ascii_digits(line).parse::<usize>().ok()?.checked_sub(1)?)?
            .action;
        matches!(action, Action::Reroll { .. }).then(|| action.clone())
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
        let action = Action::of_game(board.game, verb);
        self.send(person, Request::Press(action)).await
    }

    /// Says whether the request was carried out.
    async fn send(&mut self, person: &Person, request: Request) -> bool {
        let answer = match host::serve(&self.host, &caller(person), request).await {
            Ok(answer) => answer,
            Err(refusal) => return self.refuse(&pages::refusal(refusal)),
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
            Response::Post(board) if self.board.is_some() => self.printer.page(&board.view),
            Response::Post(board) | Response::Update(board) => self.follow(board),
            // The board has just told it.
            Response::Message(_, Audience::Channel) if painted => {}
            Response::Message(view, _) | Response::Replace(view) => {
                self.printer.page(&view);
                self.offer(view);
            }
            Response::Form(_) => {}
        }
        true
    }

    fn offer(&mut self, view: View) {
        // A game is started by its command here, which is the same word.
        let is_typeable =
            |button: &&Button<Action>| button.enabled && !matches!(button.action, Action::Play(_));
        self.offered = view.buttons().filter(is_typeable).cloned().collect();
    }

    /// Prints what is new on a board.
    fn follow(&mut self, board: Board) {
        let (printer, is_over) = (self.printer, board.awaits == Awaits::Nothing);
        let was_playing = matches!(self.board.take(), Some(Board { awaits: Awaits::Move(_), .. }));
        match &board.transcript {
            Some(transcript) if !was_playing && !is_over => {
                printer.lines([&board.view.title]);
                printer.line(self.rules.take().map(Line::from));
                printer.lines(&transcript.particulars);
                show("");
                printer.lines(transcript.story.iter().chain([&transcript.opening]));
            }
            Some(transcript) => printer.lines(
                transcript.story.iter().chain(transcript.particulars.iter().filter(|_| is_over)),
            ),
            None if is_over => printer.page(&board.view),
            None => {}
        }
        let is_rematch = |button: &&Button<Action>| {
            matches!(button.action, Action::Game { verb: Verb::Ended(EndedVerb::Rematch), .. })
        };
        self.rematch = board.view.buttons().find(is_rematch).cloned();
        if is_over { self.offer(board.view) } else { self.board = Some(board) }
    }

    fn refuse(&self, why: &View) -> bool {
        self.printer.page(why);
        false
    }
}

fn first_word(label: &str) -> String {
    label.split(' ').next().unwrap_or_default().to_lowercase()
}

fn caller(person: &Person) -> Caller {
    let rights = Rights { manage_messages: true, manage_server: true, manage_threads: true };
    Caller {
        place: PLACE,
        person: person.clone(),
        rights,
        locked: None,
        message: None,
        language: Default::default(),
        community_language: None,
    }
}
