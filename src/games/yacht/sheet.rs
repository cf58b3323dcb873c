//! The twelve boxes, what dice score in them, and a sheet of them.

use crate::rules::scoring::FaceCounts;
use crate::rules::{DiceSet, Face};

/// What Ones to Sixes must come to, for the bonus.
pub const BONUS_AT: u32 = 63;
/// The bonus.
pub const BONUS: u32 = 35;

/// One of a sheet's twelve boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    /// The sum of the 1s.
    Ones,
    /// The sum of the 2s.
    Twos,
    /// The sum of the 3s.
    Threes,
    /// The sum of the 4s.
    Fours,
    /// The sum of the 5s.
    Fives,
    /// The sum of the 6s.
    Sixes,
    /// The sum of any dice.
    Choice,
    /// The sum of the dice, if four or five are alike.
    FourOfAKind,
    /// The sum of the dice, if three and two are alike, or all five.
    FullHouse,
    /// 15, for four in a row.
    SmallStraight,
    /// 30, for five in a row.
    LargeStraight,
    /// 50, for five alike.
    Yacht,
}

impl Category {
    /// In the order of the sheet.
    pub const ALL: [Self; 12] = [
        Self::Ones,
        Self::Twos,
        Self::Threes,
        Self::Fours,
        Self::Fives,
        Self::Sixes,
        Self::Choice,
        Self::FourOfAKind,
        Self::FullHouse,
        Self::SmallStraight,
        Self::LargeStraight,
        Self::Yacht,
    ];

    /// Its word in stored moves, and in the terminal.
    pub fn key(self) -> &'static str {
        match self {
            Self::Ones => "ones",
            Self::Twos => "twos",
            Self::Threes => "threes",
            Self::Fours => "fours",
            Self::Fives => "fives",
            Self::Sixes => "sixes",
            Self::Choice => "choice",
            Self::FourOfAKind => "four",
            Self::FullHouse => "house",
            Self::SmallStraight => "small",
            Self::LargeStraight => "large",
            Self::Yacht => "yacht",
        }
    }

    /// The box that has this [key](Category::key).
    pub fn named(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|category| category.key() == key)
    }

    /// The face that it adds up, if it is one of the six that count towards the bonus.
    pub fn face(self) -> Option<Face> {
        Face::ALL.get(self as usize).copied()
    }

    /// What five dice score here, which is 0 if they do not fit.
    pub fn score(self, dice: &DiceSet) -> u32 {
        self.score_hand(FaceCounts::of(dice.faces()))
    }

    pub(super) fn score_hand(self, hand: FaceCounts) -> u32 {
        let counts = Face::ALL.map(|face| hand.count(face));
        let sum_of = |face: Face| u32::from(face.pips()) * u32::from(hand.count(face));
        let sum = || Face::ALL.into_iter().map(sum_of).sum();
        let has = |alike| counts.contains(&alike);
        let has_row_of = |length| counts.windows(length).any(|row| !row.contains(&0));
        match self {
            Self::Choice => sum(),
            Self::FourOfAKind if has(4) || has(5) => sum(),
            Self::FullHouse if (has(3) && has(2)) || has(5) => sum(),
            Self::SmallStraight if has_row_of(4) => 15,
            Self::LargeStraight if has_row_of(5) => 30,
            Self::Yacht if has(5) => 50,
            _ => self.face().map_or(0, sum_of),
        }
    }
}

/// All that the rest of a sheet depends on: which boxes are filled, and how near the bonus is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stage {
    /// A bit for each box.
    pub(super) filled: u16,
    /// The sum of Ones to Sixes, up to [`BONUS_AT`].
    pub(super) upper: u32,
}

impl Stage {
    /// With these boxes filled, and `upper` points in Ones to Sixes.
    ///
    /// `None` if the filled boxes cannot hold that many.
    pub fn new(filled: impl IntoIterator<Item = Category>, upper: u32) -> Option<Self> {
        let filled = filled.into_iter().fold(0, |bits, category| bits | 1 << category as u16);
        let stage = Self { filled, upper: upper.min(BONUS_AT) };
        (upper <= stage.most_upper()).then_some(stage)
    }

    /// With every other box crossed out.
    pub(super) fn with_only(open: Category) -> Self {
        let others = Category::ALL.into_iter().filter(|&category| category != open);
        others.fold(Self::default(), |stage, category| stage.after(category, 0))
    }

    /// Whether this box is still to be filled.
    pub fn is_open(self, category: Category) -> bool {
        self.filled & 1 << category as u16 == 0
    }

    /// The boxes still to be filled, in the order of the sheet.
    pub fn open(self) -> impl Iterator<Item = Category> {
        Category::ALL.into_iter().filter(move |&category| self.is_open(category))
    }

    /// The points that the bonus still needs, which are 0 once it is earned.
    pub fn to_bonus(self) -> u32 {
        BONUS_AT - self.upper
    }

    /// Whether the bonus is not earned yet, and still can be.
    pub fn has_bonus_to_play_for(self) -> bool {
        (1..=most_in(self.open())).contains(&self.to_bonus())
    }

    /// The most that the filled boxes among Ones to Sixes can hold.
    pub(super) fn most_upper(self) -> u32 {
        most_in(Category::ALL.into_iter().filter(|&category| !self.is_open(category)))
    }

    /// The stage after `score` goes into a box.
    pub(super) fn after(self, category: Category, score: u32) -> Self {
        let towards_bonus = if category.face().is_some() { score } else { 0 };
        Self {
            filled: self.filled | 1 << category as u16,
            upper: (self.upper + towards_bonus).min(BONUS_AT),
        }
    }

    /// The bonus, if `score` in this box earns it, and else 0.
    pub(super) fn bonus_for(self, category: Category, score: u32) -> u32 {
        let earns_it = self.to_bonus() > 0 && self.after(category, score).to_bonus() == 0;
        if earns_it { BONUS } else { 0 }
    }

    /// The same boxes with no bonus to play for.
    pub(super) fn without_bonus(self) -> Self {
        Self { upper: BONUS_AT, ..self }
    }

    /// What `score` in this box adds to the total, with any bonus that it earns.
    pub(super) fn gain(self, category: Category, score: u32) -> u32 {
        score + self.bonus_for(category, score)
    }
}

/// Towards the bonus.
fn most_in(boxes: impl Iterator<Item = Category>) -> u32 {
    boxes.filter_map(Category::face).map(|face| 5 * u32::from(face.pips())).sum()
}

/// One player's boxes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    scores: [Option<u32>; 12],
    stage: Stage,
}

impl Sheet {
    /// What is in a box, or `None` while it is open.
    pub fn score(&self, category: Category) -> Option<u32> {
        self.scores[category as usize]
    }

    /// The sum of Ones to Sixes.
    pub fn upper(&self) -> u32 {
        self.scores[..Face::ALL.len()].iter().flatten().sum()
    }

    /// The bonus once it is earned, and until then 0.
    pub fn bonus(&self) -> u32 {
        if self.stage.to_bonus() == 0 { BONUS } else { 0 }
    }

    /// All its boxes, and the bonus.
    pub fn total(&self) -> u32 {
        self.scores.iter().flatten().sum::<u32>() + self.bonus()
    }

    /// What the rest of it depends on.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub(super) fn fill(&mut self, category: Category, score: u32) {
        self.scores[category as usize] = Some(score);
        self.stage = self.stage.after(category, score);
    }
}
