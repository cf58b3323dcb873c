//! Boxes and sheets, as a player reads them.

use super::sheet::{BONUS, BONUS_AT, Category, Sheet, Stage};
use crate::games::Names;
use crate::text::{Block, Line, Number, Phrase, row, say, words};

const OPEN: &str = "⬜\u{FE0F}";
/// How the boxes share a phone's lines.
const UPPER_LINES: [&[Category]; 2] = [
    &[Category::Ones, Category::Twos, Category::Threes],
    &[Category::Fours, Category::Fives, Category::Sixes],
];
const LOWER_LINES: [&[Category]; 3] = [
    &[Category::Choice, Category::FourOfAKind],
    &[Category::FullHouse, Category::Yacht],
    &[Category::SmallStraight, Category::LargeStraight],
];
const DECIDING_BOXES: usize = 3;

pub(super) fn name(category: Category) -> Phrase {
    match category {
        Category::Ones => words::BOX_ONES,
        Category::Twos => words::BOX_TWOS,
        Category::Threes => words::BOX_THREES,
        Category::Fours => words::BOX_FOURS,
        Category::Fives => words::BOX_FIVES,
        Category::Sixes => words::BOX_SIXES,
        Category::Choice => words::BOX_CHOICE,
        Category::FourOfAKind => words::BOX_FOUR_OF_A_KIND,
        Category::FullHouse => words::BOX_FULL_HOUSE,
        Category::SmallStraight => words::BOX_SMALL_STRAIGHT,
        Category::LargeStraight => words::BOX_LARGE_STRAIGHT,
        Category::Yacht => words::BOX_YACHT,
    }
}

/// What a box takes, for someone who has not read the rules.
pub(super) fn takes(category: Category) -> Line {
    Line::from(match category {
        Category::Choice => words::BOX_TAKES_CHOICE,
        Category::FourOfAKind => words::BOX_TAKES_FOUR_OF_A_KIND,
        Category::FullHouse => words::BOX_TAKES_FULL_HOUSE,
        Category::SmallStraight => words::BOX_TAKES_SMALL_STRAIGHT,
        Category::LargeStraight => words::BOX_TAKES_LARGE_STRAIGHT,
        Category::Yacht => words::BOX_TAKES_YACHT,
        _ => return category.face().map(|face| say!(BoxTakesFace, face = face.pips())).into(),
    })
}

/// "Fours +12".
pub(super) fn scored(category: Category, score: u32) -> Line {
    row![name(category), " ", Number::from(score).signed()]
}

/// One sheet in six lines.
pub(super) fn sheet_lines(sheet: &Sheet) -> Vec<Line> {
    let cell = |&category: &Category| {
        let score = sheet.score(category).map_or(OPEN.into(), |score| Line::number(score).strong());
        row![name(category), " ", score]
    };
    let line = |boxes: &[Category]| Line::dotted(boxes.iter().map(cell));
    [&UPPER_LINES.map(line)[..], &[bonus_progress(sheet)], &LOWER_LINES.map(line)].concat()
}

pub(super) fn bonus_progress(sheet: &Sheet) -> Line {
    if sheet.bonus() > 0 {
        say!(YachtBonusEarned, bonus = BONUS)
    } else if sheet.stage().has_bonus_to_play_for() {
        say!(YachtBonusProgress, points = sheet.upper(), target = BONUS_AT, bonus = BONUS)
    } else {
        words::YACHT_BONUS_MISSED.into()
    }
}

pub(super) fn bonus_needs(stage: Stage) -> Option<Line> {
    stage.has_bonus_to_play_for().then(|| say!(YachtBonusNeeds, points = stage.to_bonus()))
}

/// The open boxes, or the filled ones if those are fewer.
pub(super) fn in_brief(stage: Stage) -> Line {
    let (open, filled): (Vec<_>, Vec<_>) =
        Category::ALL.into_iter().partition(|&category| stage.is_open(category));
    let list = |boxes: Vec<Category>| Line::list(boxes.into_iter().map(|each| name(each).into()));
    if filled.is_empty() {
        words::YACHT_ALL_OPEN.into()
    } else if filled.len() < open.len() {
        say!(YachtOpenExcept, boxes = list(filled))
    } else {
        say!(YachtOpen, boxes = list(open))
    }
}

/// Where the winner gained most on the runner-up.
pub(super) fn won_on(winner: &Sheet, runner_up: &Sheet) -> Line {
    let gap = |score: &dyn Fn(&Sheet) -> u32| score(winner).saturating_sub(score(runner_up));
    let in_box = |category| (name(category), gap(&|sheet| sheet.score(category).unwrap_or(0)));
    let mut gaps = Vec::from(Category::ALL.map(in_box));
    gaps.push((words::BOX_BONUS, gap(&Sheet::bonus)));
    gaps.retain(|&(_, gap)| gap > 0);
    gaps.sort_by_key(|&(_, gap)| std::cmp::Reverse(gap));
    let shown = |&(name, gap): &(Phrase, u32)| row![name, " ", Number::from(gap).signed()];
    say!(YachtWonOn, boxes = Line::list(gaps.iter().take(DECIDING_BOXES).map(shown)))
}

/// Every seat's sheet, with a numbered column each. The figures come first, so that they line up
/// whatever the length of the names.
pub(super) fn all_sheets(sheets: &[Sheet], names: &Names) -> Vec<Block> {
    let columns = |cells: Vec<Option<u32>>| {
        let cell = |cell: Option<u32>| format!("{:>2}", cell.map_or("·".into(), |n| n.to_string()));
        // Discord may trim the spaces at the ends of code, so there are none.
        Line::code(format!("|{}|", cells.into_iter().map(cell).collect::<Vec<_>>().join("|")))
    };
    let line = |name: Phrase, score: &dyn Fn(&Sheet) -> Option<u32>| {
        row![columns(sheets.iter().map(score).collect()), " ", name]
    };
    let mut lines = Vec::new();
    for (seat, sheet) in names.seats().zip(sheets) {
        let figures = Line::number(sheet.total()).strong();
        lines.push(row![Line::code((seat.0 + 1).to_string()), " ", names.row(seat, figures)]);
    }
    lines.push(
        row![columns((1..).take(sheets.len()).map(Some).collect()), " ", words::SHEET_PLAYER]
            .strong(),
    );
    for category in Category::ALL {
        lines.push(line(name(category), &|sheet| sheet.score(category)));
        if category == Category::Sixes {
            lines.push(line(words::BOX_BONUS, &|sheet| {
                (!sheet.stage().has_bonus_to_play_for()).then(|| sheet.bonus())
            }));
        }
    }
    lines.into_iter().map(Block::Text).collect()
}
