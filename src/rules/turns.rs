use super::Seat;

/// Whose turn it is among the seats still playing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Turns {
    playing: Vec<Seat>,
    current: Seat,
}

impl Turns {
    pub(crate) fn new(seats: usize) -> Self {
        Self { playing: Seat::first(seats).collect(), current: Seat(0) }
    }

    pub(crate) fn current(&self) -> Seat {
        self.current
    }

    pub(crate) fn playing(&self) -> &[Seat] {
        &self.playing
    }

    /// Passes the turn on, and says whether that began a new round.
    pub(crate) fn advance(&mut self) -> bool {
        let next = self.playing.iter().copied().find(|&seat| seat > self.current);
        self.current = next.or(self.playing.first().copied()).unwrap_or(self.current);
        next.is_none()
    }

    /// Takes a seat out. If it was on turn, the caller must [`Turns::advance`].
    pub(crate) fn remove(&mut self, seat: Seat) {
        self.playing.retain(|&other| other != seat);
    }
}
