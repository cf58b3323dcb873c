//! Weng-Lin ratings, per server and game, among the people at a table.
//!
//! First place never lowers a rating, and last place never raises one.

use skillratings::Outcomes;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin};

/// A newcomer's uncertainty is 8.33, and takes about eight duels to fall to this.
const SURE_BELOW: f64 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub mean: f64,
    pub uncertainty: f64,
}

/// A rating after a game, and how far that game moved its figure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    pub rating: Rating,
    pub change: i64,
}

impl Default for Rating {
    fn default() -> Self {
        let WengLinRating { rating: mean, uncertainty } = WengLinRating::new();
        Self { mean, uncertainty }
    }
}

impl Rating {
    pub fn shown(self) -> i64 {
        (1000.0 + 40.0 * (self.mean - 25.0)).round() as i64
    }

    pub fn is_unsure(self) -> bool {
        self.uncertainty >= SURE_BELOW
    }

    /// The rating after taking `place` at a `table` of ratings and places, its own among them.
    ///
    /// A game is a duel with each rival who is not level. Sharing those out over all the rivals
    /// makes a large table weigh about as much as one duel.
    pub fn after(self, place: usize, table: &[(Self, usize)]) -> Rated {
        let own =
            |rating: Self| WengLinRating { rating: rating.mean, uncertainty: rating.uncertainty };
        let mut rating = self;
        let rivals = table.len().saturating_sub(1) as f64;
        for &(rival, theirs) in table.iter().filter(|&&(_, theirs)| theirs != place) {
            let outcome = if place < theirs { Outcomes::WIN } else { Outcomes::LOSS };
            let (after, _) = weng_lin(&own(self), &own(rival), &outcome, &WengLinConfig::new());
            rating.mean += (after.rating - self.mean) / rivals;
            rating.uncertainty += (after.uncertainty - self.uncertainty) / rivals;
        }
        Rated { rating, change: rating.shown() - self.shown() }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded::config(8))]

        #[test]
        fn first_never_falls_and_last_never_rises(people in proptest::collection::vec((0.0..50.0, 0.5..8.4, 1..5_usize), 500)) {
            let people: Vec<_> = people.into_iter().map(|(mean, uncertainty, place)| (Rating { mean, uncertainty }, place)).collect();
            for table in (2..=500).map(|size| &people[500 - size..]) {
                let places = || table.iter().map(|&(_, place)| place);
                for &(rating, place) in table.iter().take(8) {
                    let Rated { rating: after, change } = rating.after(place, table);
                    prop_assert!(Some(place) != places().min() || change >= 0);
                    prop_assert!(Some(place) != places().max() || change <= 0);
                    prop_assert!(after.uncertainty > 0.0 && after.uncertainty <= rating.uncertainty);
                }
            }
        }
    }
}
