//! A game plus the rules that all games share: joining, leaving and missed turns.

use super::{
    BadSetup, Closing, Ending, Entry, Game, Illegal, Mover, Outcome, Role, Seat, Setup, Step,
};

const MISSES_TO_LEAVE: u8 = 3;
const MOST_SEATS: usize = 500;

/// A game in progress, driven by entries. The same entries always give the same state.
#[derive(Clone, Debug, PartialEq)]
pub struct Playthrough<G> {
    game: G,
    roster: Roster,
    ending: Option<Ending>,
    /// In a run, the last round whose stream of dice was begun.
    run_round: Option<u32>,
}

/// Who is still playing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    states: Vec<SeatState>,
    /// Seats that left after the first die, earliest first.
    pub(super) forfeits: Vec<Seat>,
    dice_thrown: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct SeatState {
    role: Role,
    playing: bool,
    had_turn: bool,
    misses: u8,
}

/// Something that an entry caused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Beat<E> {
    /// An event of the game itself.
    Game(E),
    /// The clock moves for this seat.
    Missed(Seat),
    /// This seat is out of the game.
    Left(Seat, Departure),
}

/// How a seat came to leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Departure {
    /// By choice.
    Quit,
    /// By not playing, when nobody else was waiting.
    Idle,
    /// By missing three turns in a row.
    Missed,
}

impl SeatState {
    fn new(role: Role) -> Self {
        Self { role, playing: true, had_turn: false, misses: 0 }
    }
}

impl Roster {
    /// Every seat, whether it has left or not.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::first(self.states.len())
    }

    /// Whether `seat` is still in the game.
    pub fn is_playing(&self, seat: Seat) -> bool {
        self.states.get(seat.index()).is_some_and(|state| state.playing)
    }

    /// Whether the Computer fills `seat`.
    pub fn is_computer(&self, seat: Seat) -> bool {
        self.states.get(seat.index()).is_some_and(|state| state.role == Role::Computer)
    }

    /// How many people are still in the game.
    pub fn people_playing(&self) -> usize {
        self.seats().filter(|&seat| self.is_playing(seat) && !self.is_computer(seat)).count()
    }

    /// How many dice have been thrown. Until the first, leaving costs nothing.
    pub fn dice_thrown(&self) -> usize {
        self.dice_thrown
    }

    pub(super) fn had_turn(&self, seat: Seat) -> bool {
        self.states.get(seat.index()).is_some_and(|state| state.had_turn)
    }

    fn state(&mut self, seat: Seat) -> Result<&mut SeatState, Illegal> {
        let state = self.states.get_mut(seat.index());
        state.filter(|state| state.playing).ok_or(Illegal::NoSuchSeat)
    }
}

impl<G: Game> Playthrough<G> {
    /// The game before its first entry.
    pub fn new(setup: &Setup) -> Result<Self, BadSetup> {
        if !G::RULES.contains(&setup.rules) {
            return Err(BadSetup::Rules(setup.rules));
        }
        let game = G::start(setup)?;
        let states = setup.seats.iter().copied().map(SeatState::new).collect();
        Ok(Self {
            game,
            roster: Roster { states, forfeits: Vec::new(), dice_thrown: 0 },
            ending: None,
            run_round: setup.is_run().then_some(0),
        })
    }

    /// The position.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Who is still playing.
    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// What the next entry must supply.
    pub fn step(&self) -> Step {
        if self.ending.is_some() { Step::Over } else { self.game.step() }
    }

    /// In a run, the round whose [`Entry::Round`] must come before the next dice.
    pub fn round_to_begin(&self) -> Option<u32> {
        let begun = self.run_round?;
        let Step::Roll(_) = self.step() else { return None };
        self.game.round().filter(|&round| round != begun)
    }

    /// The places, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.map(|ending| Outcome::of(&self.game, &self.roster, ending))
    }

    /// Applies one entry. A refused entry changes nothing.
    pub fn apply(&mut self, entry: &Entry) -> Result<Vec<Beat<G::Event>>, Illegal> {
        if self.ending.is_some() {
            return Err(Illegal::Over);
        }
        let beats = match entry {
            Entry::Join(seat) => self.join(*seat).map(|()| Vec::new())?,
            Entry::Move(seat, text) => {
                let chosen = text.parse()?;
                if G::is_clock_only(chosen) {
                    return Err(Illegal::NoSuchMove);
                }
                let beats = self.play(*seat, chosen)?;
                self.roster.state(*seat)?.misses = 0;
                beats
            }
            Entry::Clock(seat, text) => {
                let chosen = text.parse()?;
                if self.game.clock_moves().first() != Some(&chosen) {
                    return Err(Illegal::NotNow);
                }
                self.play(*seat, chosen)?
            }
            Entry::Round(round) if self.round_to_begin() == Some(*round) => {
                self.run_round = Some(*round);
                Vec::new()
            }
            Entry::Round(_) => return Err(Illegal::NotNow),
            Entry::Dice(_) if self.round_to_begin().is_some() => return Err(Illegal::WrongDice),
            Entry::Dice(values) => {
                let events = self.game.roll(values)?;
                self.roster.dice_thrown += values.len();
                told(events)
            }
            Entry::Timeout(seat) => self.miss(*seat)?,
            Entry::Leave(seat) => self.leave(*seat, Departure::Quit)?,
            Entry::Idle(seat) => self.leave(*seat, Departure::Idle)?,
            Entry::Close(closing) => {
                self.ending = Some(Ending::Closed(*closing));
                told(self.game.stop())
            }
        };
        if self.game.step() == Step::Over {
            self.ending.get_or_insert(Ending::Played);
        }
        Ok(beats)
    }

    fn join(&mut self, seat: Seat) -> Result<(), Illegal> {
        let next = self.roster.states.len();
        if self.step() != Step::Decide(Mover::Anyone) || seat.index() != next || next >= MOST_SEATS
        {
            return Err(Illegal::NoRoom);
        }
        self.roster.states.push(SeatState::new(Role::Person));
        Ok(())
    }

    fn play(&mut self, seat: Seat, chosen: G::Move) -> Result<Vec<Beat<G::Event>>, Illegal> {
        let own_turn = self.step() == Step::Decide(Mover::Seat(seat));
        let state = self.roster.state(seat)?;
        let events = self.game.play(seat, chosen)?;
        state.had_turn |= own_turn;
        Ok(told(events))
    }

    fn miss(&mut self, seat: Seat) -> Result<Vec<Beat<G::Event>>, Illegal> {
        if self.step().on_turn() != Some(seat) {
            return Err(Illegal::OutOfTurn);
        }
        let state = self.roster.state(seat)?;
        state.misses += 1;
        if state.misses < MISSES_TO_LEAVE {
            return Ok(vec![Beat::Missed(seat)]);
        }
        self.leave(seat, Departure::Missed)
    }

    fn leave(&mut self, seat: Seat, how: Departure) -> Result<Vec<Beat<G::Event>>, Illegal> {
        if self.step().on_turn().is_none() {
            return Err(Illegal::NotNow);
        }
        let roster = &mut self.roster;
        roster.state(seat)?.playing = false;
        let begun = roster.dice_thrown > 0;
        if begun {
            roster.forfeits.push(seat);
            self.game.give_up(seat);
        }
        let seats_left = roster.seats().filter(|&seat| roster.is_playing(seat)).count();
        let events = if seats_left >= 2 && roster.people_playing() > 0 {
            self.game.leave(seat)
        } else {
            self.ending = Some(if !begun {
                Ending::Closed(Closing::CalledOff)
            } else if self.game.is_open_ended() {
                Ending::Played
            } else {
                Ending::Forfeit
            });
            self.game.stop()
        };
        Ok([vec![Beat::Left(seat, how)], told(events)].concat())
    }
}

fn told<E>(events: Vec<E>) -> Vec<Beat<E>> {
    events.into_iter().map(Beat::Game).collect()
}
