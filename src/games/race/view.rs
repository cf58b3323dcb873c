use super::flow::{Runner, TURNS_EACH};
use super::{Event, Move, Race};
use crate::games::{Hosted, Layout, Names, Solved, move_button};
use crate::model::Picks;
use crate::rules::{Illegal, Seat};
use crate::view::{Line, Style, say, strong};

/// Five cells of five columns fit an embed on a narrow phone.
const CELLS_PER_ROW: usize = 5;

fn marker(seat: Seat) -> char {
    ('A'..).nth(seat.index()).unwrap_or('?')
}

impl Race {
    fn draw_track(&self) -> Vec<String> {
        let label = |steps: usize| match steps.checked_sub(1).map(|index| self.track.get(index)) {
            None => "Start".to_owned(),
            Some(Some(number)) => format!(" [{number:>2}]"),
            Some(None) => "  End".to_owned(),
        };
        let markers = |steps: usize| {
            let seats = Seat::first(self.runners.len()).zip(&self.runners);
            let here = seats.filter(|(_, runner)| runner.steps == steps);
            format!(" {:^4}", here.map(|(seat, _)| marker(seat)).collect::<String>())
        };
        let cells: Vec<usize> = (0..=self.length()).collect();
        let row = |cells: &[usize]| {
            let under: String = cells.iter().copied().map(markers).collect();
            [cells.iter().copied().map(label).collect(), under.trim_end().to_owned()]
        };
        cells.chunks(CELLS_PER_ROW).flat_map(row).collect()
    }

    fn runner_row(&self, seat: Seat, runner: &Runner, names: &Names) -> Line {
        let place = match self.length() - runner.steps {
            0 => "at End".to_owned(),
            to_go => format!("{to_go} to go"),
        };
        let figures = say![strong(place), format!(", score {}", runner.score)];
        say![format!("`{}` ", marker(seat)), names.row(seat, figures)]
    }
}

impl Hosted for Race {
    fn tell(event: &Event, names: &Names) -> Vec<Line> {
        vec![match *event {
            Event::Moved(seat, ref die, Some(number)) => {
                names.rolled(seat, die).and(format!(" and scored {number}."))
            }
            Event::Moved(seat, ref die, None) => names.rolled(seat, die).and(" and reached End."),
            Event::Scores(ref scores) => names.score_line(scores).recap(),
            Event::Turn(seat) => names.turn(seat).recap(),
            Event::OutOfTurns => say!["Nobody reached End in six turns."],
        }]
    }

    fn layout(&self, names: &Names, _: Picks) -> Layout {
        let row = |(seat, runner)| self.runner_row(seat, runner, names);
        Layout {
            subtitle: format!("turn {} of {TURNS_EACH}", self.round),
            body: names.seats().zip(&self.runners).map(row).collect(),
            figure: self.draw_track(),
            status: vec![names.turn(self.turns.current())],
            rows: vec![vec![move_button("Roll", Style::Main, Move::Roll)]],
            question: "What do you want to do ('r' to roll, 'q' to quit game)?".into(),
            ..Layout::default()
        }
    }

    fn key(&self, typed: &str) -> Result<Move, Illegal> {
        if typed == "r" { Ok(Move::Roll) } else { Err(Illegal::NoSuchMove) }
    }

    fn solved(&self) -> Result<&dyn Solved<Move>, &'static str> {
        Err("A race has no decisions, so it is all luck and there is nothing to price.")
    }
}
