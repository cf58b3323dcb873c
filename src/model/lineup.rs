//! Who sits down at a new game, and what it must wait for.

use super::{Against, Attendance, Identity, Lobby, Mistake, Person, Player, Session};

#[derive(Debug)]
pub struct Lineup {
    pub players: Vec<Player>,
    pub lobby: Lobby,
}

impl Lineup {
    pub fn for_opening(opener: &Person, against: &Against) -> Self {
        let opener = Player::seated(opener);
        let (players, lobby) = match against {
            Against::Computer => (vec![opener, Player::new(Identity::Computer)], Lobby::Invitation),
            Against::Opponent(person) => {
                let invited = Player { attendance: Attendance::Invited, ..Player::seated(person) };
                (vec![opener, invited], Lobby::Invitation)
            }
            Against::Lobby(size) => (vec![opener], Lobby::Open(*size)),
            Against::Anyone => (Vec::new(), Lobby::Invitation),
        };
        Self { players, lobby }
    }

    /// The players of `previous`, moved round one seat, with the series brought up to date.
    pub fn for_rematch(
        asker: &Person,
        previous: &Session,
        most_seats: usize,
    ) -> Result<Self, Mistake> {
        let askers_seat = previous.meta.seat_of(asker.id).ok_or(Mistake::Spectator)?;
        let is_duel = previous.meta.players.len() <= 2;
        let mut players = Vec::new();
        for ((seat, before), series) in previous.meta.seated().zip(previous.series()) {
            let mut player = Player { series, ..Player::new(before.identity.clone()) };
            if seat == askers_seat {
                player.identity = Identity::Person(asker.clone());
            } else if player.person().is_some() {
                // A larger table does not wait for someone who walked out of the last game.
                let is_awaited = is_duel || !previous.has_left(seat);
                player.attendance =
                    if is_awaited { Attendance::Invited } else { Attendance::Absent };
            }
            players.push(player);
        }
        players.rotate_left(1);
        players.retain(|player| player.identity != Identity::Former);
        if players.len() < 2 {
            return Err(Mistake::NobodyToRematch);
        }
        let lobby = if is_duel { Lobby::Invitation } else { Lobby::Rematch(most_seats) };
        Ok(Self { players, lobby })
    }

    /// Whether one person is to play the Computer, with nobody else expected.
    pub fn is_against_computer(&self) -> bool {
        let is_expected =
            |player: &&Player| player.person().is_some() && player.attendance != Attendance::Absent;
        let has_computer = self.players.iter().any(|player| player.identity == Identity::Computer);
        has_computer && self.players.iter().filter(is_expected).count() == 1
    }
}
