use std::collections::VecDeque;

use super::{Secret, Throw};

/// Answers a game's requests for dice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiceSource(Origin);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Origin {
    Committed { secret: Secret, salt: String, round: Option<u32>, next: u64 },
    Seeded(Lcg),
    Listed(VecDeque<u8>),
}

/// A list of dice has no value left that fits the throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The list of dice has run out.")]
pub struct OutOfDice;

impl DiceSource {
    /// Dice derived from a secret and a salt, as in every ranked game.
    pub fn committed(secret: Secret, salt: &str) -> Self {
        Self(Origin::Committed { secret, salt: salt.to_owned(), round: None, next: 0 })
    }

    /// Dice from the generator that `java.util.Random` documents.
    pub fn seeded(seed: i64) -> Self {
        Self(Origin::Seeded(Lcg::new(seed)))
    }

    /// These values, in order.
    pub fn listed(values: impl IntoIterator<Item = u8>) -> Self {
        Self(Origin::Listed(values.into_iter().collect()))
    }

    /// The next values. Only a list can fail.
    pub fn throw(&mut self, throw: Throw) -> Result<Vec<u8>, OutOfDice> {
        (0..throw.count).map(|_| self.draw(throw.sides.max(1))).collect()
    }

    /// Switches committed dice to the stream of one round of a run, whose salt is `<salt>:<round>`.
    pub fn begin_round(&mut self, number: u32) {
        if let Origin::Committed { round, next, .. } = &mut self.0 {
            *round = Some(number);
            *next = 0;
        }
    }

    /// Moves past a throw that is already on record.
    pub fn skip(&mut self, throw: Throw) {
        match &mut self.0 {
            Origin::Committed { next, .. } => *next += throw.count as u64,
            _ => drop(self.throw(throw)),
        }
    }

    fn draw(&mut self, sides: u8) -> Result<u8, OutOfDice> {
        match &mut self.0 {
            Origin::Committed { secret, salt, round, next } => {
                *next += 1;
                let of_round = round.map(|round| format!("{salt}:{round}"));
                Ok(secret.die(of_round.as_ref().unwrap_or(salt), *next - 1, sides))
            }
            Origin::Seeded(lcg) => Ok(lcg.below(sides) + 1),
            Origin::Listed(values) => {
                values.pop_front().filter(|value| (1..=sides).contains(value)).ok_or(OutOfDice)
            }
        }
    }
}

/// Written out because seeds must give the same dice for ever, which `rand` does not promise.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Lcg(u64);

impl Lcg {
    const MULTIPLIER: u64 = 0x5_DEEC_E66D;
    const MASK: u64 = (1 << 48) - 1;

    fn new(seed: i64) -> Self {
        Self((seed.cast_unsigned() ^ Self::MULTIPLIER) & Self::MASK)
    }

    fn next_31_bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_mul(Self::MULTIPLIER).wrapping_add(11) & Self::MASK;
        self.0 >> 17
    }

    fn below(&mut self, bound: u8) -> u8 {
        let bound = u64::from(bound);
        if bound.is_power_of_two() {
            return ((bound * self.next_31_bits()) >> 31) as u8;
        }
        loop {
            let bits = self.next_31_bits();
            if bits - bits % bound + bound <= 1 << 31 {
                return (bits % bound) as u8;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_99_picks_188() {
        assert_eq!(DiceSource::seeded(99).throw(Throw { count: 1, sides: 200 }), Ok(vec![188]));
    }

    #[test]
    fn a_list_runs_out() {
        let mut source = DiceSource::listed([1, 4, 4]);
        assert_eq!(source.throw(Throw::dice(2)), Ok(vec![1, 4]));
        assert_eq!(source.throw(Throw::dice(2)), Err(OutOfDice));
    }

    #[test]
    fn skipping_lands_where_throwing_does() {
        for mut thrown in [DiceSource::seeded(5), DiceSource::committed(Secret::new([1; 32]), "9")]
        {
            let mut skipped = thrown.clone();
            thrown.throw(Throw::dice(5)).unwrap();
            skipped.skip(Throw::dice(5));
            assert_eq!(thrown, skipped);
        }
    }
}
