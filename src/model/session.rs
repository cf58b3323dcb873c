//! One game in a channel, from its lobby to its end.
//!
//! After any change that succeeds, a started game is over or waits for a person: dice and the
//! Computer never keep it waiting.

use std::sync::Arc;

use super::lobby::{self, Next};
use super::{
    Attendance, Clock, DamagedGame, Fault, GameMeta, Identity, Lobby, LobbyVerb, MessageId,
    Mistake, Pace, Person, Phase, Player, Progress, Refusal, SavedGame, SessionKind, Sleep,
    SummaryKind, TableSummary, UserId, Version, Wait, waiting,
};
use crate::games::{self, Adviser, Capacity, Draft, Play, Spec, Tap, Tapped};
use crate::rules::{
    BadSetup, Closing, Dice, DiceSource, Ending, Entry, Illegal, Mover, Outcome, Role, Seat, Step,
    Throw,
};

#[derive(Clone, Debug)]
pub struct Session {
    pub spec: &'static Spec,
    pub meta: GameMeta,
    /// `None` once the game is over, and in the terminal.
    pub clock: Option<Clock>,
    phase: Phase,
    dice: DiceSource,
    /// Who has joined its lobby since the bot started. Only a first join gives it more time.
    have_joined: Vec<UserId>,
}

/// A list of dice is not saved, so it is empty here.
fn dice_of(meta: &GameMeta) -> DiceSource {
    match meta.setup.dice {
        Dice::Committed => {
            DiceSource::committed(meta.secret, meta.salt.as_deref().unwrap_or_default())
        }
        Dice::Seed(seed) => DiceSource::seeded(seed),
        Dice::Listed => DiceSource::listed([]),
    }
}

impl Session {
    /// A new game, started at once if it has nobody to wait for.
    pub fn open(
        spec: &'static Spec,
        meta: GameMeta,
        lobby: Lobby,
        listed: Option<DiceSource>,
    ) -> Result<Self, Refusal> {
        let dice = listed.unwrap_or_else(|| dice_of(&meta));
        let next = lobby.next(&meta);
        let mut session = Self {
            spec,
            meta,
            clock: None,
            phase: Phase::Lobby(lobby),
            dice,
            have_joined: Vec::new(),
        };
        session.follow(next)?;
        Ok(session)
    }

    pub fn resume(SavedGame { meta, phase, .. }: &SavedGame) -> Result<Self, DamagedGame> {
        let spec = games::find(&meta.setup.game).ok_or(BadSetup::UnknownGame)?;
        let mut dice = dice_of(meta);
        let phase = match phase {
            Phase::Lobby(lobby) => Phase::Lobby(*lobby),
            Phase::Started(entries) => {
                Phase::Started(Progress::replay(&meta.setup, entries, &mut dice)?)
            }
            Phase::Closed(closing) => Phase::Closed(*closing),
        };
        let session =
            Self { spec, meta: meta.clone(), clock: None, phase, dice, have_joined: Vec::new() };
        if session.play().is_some_and(|play| play.roster().seats().count() != meta.players.len()) {
            return Err(DamagedGame("seats are missing".into()));
        }
        Ok(session)
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn progress(&self) -> Option<&Progress> {
        if let Phase::Started(progress) = &self.phase { Some(progress) } else { None }
    }

    pub fn play(&self) -> Option<&dyn Play> {
        self.progress().map(Progress::play)
    }

    pub fn version(&self) -> Version {
        Version(self.progress().map_or(0, |progress| progress.version().0) + self.meta.restarts)
    }

    /// Whether Play with friends has begun the game again since a board of this version was drawn.
    pub fn has_restarted_since(&self, version: Version) -> bool {
        version.0 < self.meta.restarts
    }

    pub fn is_live(&self) -> bool {
        self.wait().is_some()
    }

    pub fn dice_thrown(&self) -> usize {
        self.play().map_or(0, |play| play.roster().dice_thrown())
    }

    pub fn is_open_to_anyone(&self) -> bool {
        self.play().is_some_and(|play| play.step() == Step::Decide(Mover::Anyone))
    }

    /// Whether `user` has taken a seat, and not left it. A game that is open to anyone seats nobody.
    pub fn seats(&self, user: UserId) -> bool {
        !self.is_open_to_anyone() && self.meta.is_present(user) && self.seat(user).is_ok()
    }

    pub fn has_left(&self, seat: Seat) -> bool {
        self.play().is_some_and(|play| !play.roster().is_playing(seat))
    }

    pub fn quitting_loses(&self) -> bool {
        self.dice_thrown() > 0 && self.play().is_some_and(|play| !play.is_open_ended())
    }

    pub fn summary(&self) -> TableSummary {
        let meta = &self.meta;
        TableSummary {
            game: meta.reference(),
            spec: self.spec,
            board: meta.board.message.map(|message| (meta.place, message)),
            names: match meta.pace {
                Pace::Live => meta.opener.iter().map(|opener| opener.name.clone()).collect(),
                Pace::Slow => meta.people().map(|person| person.name.clone()).collect(),
            },
            kind: match self.phase {
                _ if meta.pace == Pace::Slow => SummaryKind::SlowGame,
                _ if meta.is_private() => SummaryKind::PrivateGame,
                Phase::Lobby(lobby) if lobby.has_room(meta) => SummaryKind::OpenLobby,
                _ => SummaryKind::Game,
            },
        }
    }

    /// Whether one person sits down with the Computer, and has yet to make a move.
    pub fn is_unplayed_against_computer(&self) -> bool {
        let is_unplayed = self.progress().is_some_and(|progress| progress.version() == Version(0));
        is_unplayed && self.meta.has_computer() && self.meta.people().count() == 1
    }

    /// Whether this is a game against the Computer that could still become a lobby.
    pub fn offers_friends(&self) -> bool {
        self.is_unplayed_against_computer()
            && !self.meta.place.is_direct()
            && !self.meta.is_private()
    }

    /// Becomes a lobby of the game's largest size, with the same message, secret and typed options.
    pub fn open_to_friends(&mut self) {
        let Capacity::UpTo(most) = self.spec.capacity else { return };
        let meta = &mut self.meta;
        let setup = Arc::make_mut(&mut meta.setup);
        setup.options = self.spec.options_for_people(&setup.options);
        setup.seats.clear();
        meta.players = meta.people().cloned().map(Identity::Person).map(Player::new).collect();
        meta.previous = None;
        meta.pings.last = None;
        meta.restarts += 1;
        self.phase = Phase::Lobby(Lobby::Open(most));
    }

    /// Nobody but its opener can see it, so it plays on only if it waits for nobody else.
    pub fn make_private(&mut self) {
        self.meta.kind = SessionKind::Private;
        if let Phase::Lobby(_) = self.phase {
            self.phase = Phase::Closed(Closing::CalledOff);
        }
    }

    pub fn offers_hint(&self) -> bool {
        self.meta.setup.practice
            && self.play().is_some_and(|play| play.adviser().is_ok_and(Adviser::is_decision))
    }

    /// The person whom the game is waiting for.
    pub fn mover(&self) -> Option<&Person> {
        self.meta.person_at(self.play()?.step().on_turn()?)
    }

    pub fn keeping_others_waiting(&self) -> Option<&Person> {
        match self.phase {
            Phase::Lobby(Lobby::Open(_) | Lobby::Rematch(_))
                if self.meta.present().count() >= 2 =>
            {
                self.meta.opener.as_ref()
            }
            _ if self.wait() == Some(Wait::Turn) => self.mover(),
            _ => None,
        }
    }

    /// What the clock is for, unless the game is over.
    pub fn wait(&self) -> Option<Wait> {
        waiting::wait(&self.meta, &self.phase)
    }

    /// Changes whenever the clock is to start afresh: at each move, or in a slow game each turn.
    pub fn clock_version(&self) -> Version {
        match self.meta.pace {
            Pace::Live => self.version(),
            Pace::Slow => Version(self.progress().map_or(0, Progress::turn)),
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let mut outcome = self.play()?.outcome()?;
        // Where anyone may join, an erased seat could be the finder's own earlier self.
        if self.spec.is_open_to_anyone() && self.meta.people().count() < 2 {
            for standing in &mut outcome.standings {
                standing.verdict = None;
            }
        }
        Some(outcome)
    }

    /// The outcome, if the leaderboards count it.
    pub fn ranked_outcome(&self) -> Option<Outcome> {
        self.outcome().filter(|outcome| {
            !self.meta.setup.practice
                && !matches!(self.meta.kind, SessionKind::Run(_))
                && !matches!(outcome.ending, Ending::Closed(_))
        })
    }

    /// Each seat's wins in this series of rematches, this game included once it is won.
    pub fn series(&self) -> Vec<u32> {
        let winner = self.outcome().and_then(|outcome| Some(outcome.winner()?.seat));
        self.meta
            .seated()
            .map(|(seat, player)| player.series + u32::from(winner == Some(seat)))
            .collect()
    }

    /// The seat in which `user` is still playing.
    pub fn seat(&self, user: UserId) -> Result<Seat, Mistake> {
        let seat = self.meta.seat_of(user).ok_or(Mistake::Spectator)?;
        if self.has_left(seat) { Err(Mistake::AlreadyLeft) } else { Ok(seat) }
    }

    /// Checks that the game waits for this seat.
    pub fn admit(&self, seat: Seat) -> Result<&dyn Play, Mistake> {
        let play = self.play().ok_or(Illegal::NotNow)?;
        match (play.step().admit(seat), self.mover()) {
            (Ok(()), _) => Ok(play),
            (Err(Illegal::OutOfTurn), Some(mover)) => Err(Mistake::OutOfTurn(mover.name.clone())),
            (Err(illegal), _) => Err(illegal.into()),
        }
    }

    /// Answers a button of a lobby or an invitation.
    pub fn press_in_lobby(&mut self, person: &Person, verb: LobbyVerb) -> Result<(), Refusal> {
        let Phase::Lobby(lobby) = self.phase else {
            let joins_again = verb == LobbyVerb::Join && self.meta.seat_of(person.id).is_some();
            let why = if joins_again { Mistake::AlreadySeated } else { Mistake::AlreadyStarted };
            return Err(why.into());
        };
        let next = lobby.press(&mut self.meta, person, verb)?;
        if verb == LobbyVerb::Join {
            self.extend_lobby_for(person.id);
        }
        // The board's id is the salt, so on Discord a game starts only once its board is posted.
        let awaits_its_board = self.clock.is_some() && self.meta.board.message.is_none();
        if next == Next::Start && awaits_its_board {
            return Ok(());
        }
        self.follow(next)
    }

    fn extend_lobby_for(&mut self, joiner: UserId) {
        if self.have_joined.contains(&joiner) || self.meta.is_opener(joiner) {
            return;
        }
        self.have_joined.push(joiner);
        if let Some(clock) = &mut self.clock {
            clock.extend();
        }
    }

    /// Notes the board's message, and starts a game that was waiting only for that.
    pub fn shown_in(&mut self, message: Option<MessageId>) -> Result<(), Refusal> {
        self.meta.board.message = self.meta.board.message.max(message);
        match self.phase {
            Phase::Lobby(lobby) if self.meta.board.message.is_some() => {
                self.follow(lobby.next(&self.meta))
            }
            _ => Ok(()),
        }
    }

    /// What a tap on one of the game's own controls comes to. `version` is that of the board tapped.
    pub fn read_tap(
        &self,
        user: UserId,
        version: Version,
        tap: &Tap,
    ) -> Result<Tapped<String>, Mistake> {
        // With no turns to get out of step with, anyone's tap counts however old its board is.
        if let Some(play) = self.play()
            && self.is_open_to_anyone()
        {
            return Ok(play.tap(tap, self.meta.draft)?);
        }
        if self.meta.seat_of(user).is_none() {
            return Err(Mistake::Stranger(self.spec));
        }
        let seat = self.seat(user)?;
        if version != self.version() {
            return Ok(Tapped::Nothing);
        }
        Ok(self.admit(seat)?.tap(tap, self.meta.draft)?)
    }

    /// Makes a person's move. In a game open to anyone, a newcomer takes a seat by it.
    pub fn make_move(&mut self, person: &Person, text: &str) -> Result<(), Mistake> {
        if self.is_open_to_anyone() && self.meta.seat_of(person.id).is_none() {
            self.meta.players.push(Player::seated(person));
            self.enter(Entry::Join(self.meta.seat_of(person.id).ok_or(Illegal::NoRoom)?))?;
        }
        let seat = self.seat(person.id)?;
        let text = self.admit(seat)?.spell(text)?;
        Ok(self.enter(Entry::Move(seat, text))?)
    }

    /// Leaves as Quit would, in any phase.
    pub fn quit(&mut self, user: UserId) -> Result<(), Refusal> {
        let seat = self.seat(user)?;
        let Phase::Lobby(lobby) = self.phase else { return Ok(self.enter(Entry::Leave(seat))?) };
        let next = lobby.withdraw(&mut self.meta, seat);
        self.follow(next)
    }

    /// Leaves the game if possible, and in any case takes the name off it.
    pub fn erase(&mut self, user: UserId) {
        // Refused for whoever has left already, and in a game with no turns to leave.
        let _ = self.quit(user);
        let is_theirs_alone = self.meta.place.is_direct() || self.meta.is_private();
        if is_theirs_alone && self.is_live() {
            let _ = self.close(Closing::Stopped);
        }
        self.meta.opener.take_if(|opener| opener.id == user);
        if let Some(seat) = self.meta.seat_of(user) {
            self.meta.players[seat.index()].identity = Identity::Former;
        }
    }

    /// Ends the game with no result, started or not.
    pub fn close(&mut self, closing: Closing) -> Result<(), Illegal> {
        match &mut self.phase {
            Phase::Lobby(_) => self.phase = Phase::Closed(closing),
            Phase::Started(progress) => progress.record(Entry::Close(closing))?,
            Phase::Closed(_) => return Err(Illegal::Over),
        }
        Ok(())
    }

    /// Does what the rules say when the time is up.
    pub fn time_out(&mut self) -> Result<(), Illegal> {
        let on_turn = self.play().and_then(|play| play.step().on_turn());
        let is_alone = self.play().is_some_and(|play| play.roster().people_playing() == 1);
        match (self.wait(), on_turn) {
            // Otherwise archiving one's own thread would be a way out of a loss.
            (Some(Wait::Asleep), Some(seat))
                if is_alone && self.meta.board.asleep == Some(Sleep::Archived) =>
            {
                self.enter(Entry::Idle(seat))
            }
            (Some(Wait::Asleep), _) => self.close(Closing::ChannelGone),
            (Some(Wait::Idle), Some(seat)) => self.enter(Entry::Idle(seat)),
            (Some(Wait::Turn), Some(seat)) => self.miss_turn(seat),
            _ => self.close(Closing::Expired),
        }
    }

    pub fn mark_saved(&mut self) {
        if let Phase::Started(progress) = &mut self.phase {
            progress.mark_saved();
        }
    }

    fn miss_turn(&mut self, seat: Seat) -> Result<(), Illegal> {
        self.enter(Entry::Timeout(seat))?;
        // Another person is playing, so the turn comes to them before it could come round again.
        while let Some(play) = self.play()
            && play.step().on_turn() == Some(seat)
            && let Some(chosen) = play.clock_moves().into_iter().next()
        {
            self.enter(Entry::Clock(seat, chosen))?;
        }
        Ok(())
    }

    fn follow(&mut self, next: Next) -> Result<(), Refusal> {
        match next {
            Next::Wait => Ok(()),
            Next::Start => self.start(),
            Next::CallOff => Ok(self.close(Closing::CalledOff)?),
        }
    }

    fn start(&mut self) -> Result<(), Refusal> {
        self.have_joined = Vec::new();
        self.meta.players.retain(|player| player.attendance == Attendance::Seated);
        let first = lobby::first_player(&self.meta);
        let meta = &mut self.meta;
        meta.players.rotate_left(first);
        let role = |(seat, _)| if meta.is_computer(seat) { Role::Computer } else { Role::Person };
        Arc::make_mut(&mut meta.setup).seats = meta.seated().map(role).collect();
        self.phase = Phase::Started(Progress::start(&meta.setup).map_err(|_| Fault::SetAside)?);
        Ok(self.advance()?)
    }

    /// Records an entry and everything that follows from it.
    fn enter(&mut self, entry: Entry) -> Result<(), Illegal> {
        self.record(entry)?;
        self.advance()
    }

    /// Throws dice and plays the Computer, until a person must decide or the game is over.
    fn advance(&mut self) -> Result<(), Illegal> {
        while let Some(play) = self.play() {
            if let Some(round) = play.round_to_begin() {
                self.dice.begin_round(round);
                self.record(Entry::Round(round))?;
                continue;
            }
            let entry = match play.step() {
                Step::Roll(throw) => self.throw(throw),
                Step::Decide(Mover::Seat(seat)) if play.roster().is_computer(seat) => {
                    let chosen = play.computer_move(self.meta.setup.computer);
                    Entry::Move(seat, chosen.ok_or(Illegal::NotNow)?)
                }
                Step::Decide(_) | Step::Over => break,
            };
            self.record(entry)?;
        }
        Ok(())
    }

    fn record(&mut self, entry: Entry) -> Result<(), Illegal> {
        let Phase::Started(progress) = &mut self.phase else { return Err(Illegal::NotNow) };
        let turn = progress.turn();
        progress.record(entry)?;
        if progress.turn() != turn {
            self.meta.pings.last = None;
        }
        self.meta.draft = Draft::default();
        Ok(())
    }

    /// The first die fixes the salt.
    fn throw(&mut self, throw: Throw) -> Entry {
        if self.meta.salt.is_none() {
            self.meta.salt =
                Some(self.meta.board.message.map(|id| id.to_string()).unwrap_or_default());
            if self.meta.setup.dice == Dice::Committed {
                self.dice = dice_of(&self.meta);
            }
        }
        self.dice.throw(throw).map_or(Entry::Close(Closing::OutOfDice), Entry::Dice)
    }
}
