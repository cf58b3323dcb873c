/// How someone has done at `/puzzle`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleRecord {
    pub answered: u32,
    pub solved: u32,
    /// The right answers since the last wrong one.
    pub run: u32,
    pub best_run: u32,
}

impl PuzzleRecord {
    /// In thousandths. `None` before the first answer.
    pub fn share_right(self) -> Option<u32> {
        (1000 * u64::from(self.solved)).checked_div(self.answered.into())?.try_into().ok()
    }
}
