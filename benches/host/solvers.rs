use std::hint::black_box;
use std::time::Instant;

use dicehall::games::pig::{Solver, Target, Variant};

pub fn run() {
    for variant in [Variant::TwoDice, Variant::OneDie] {
        for target in [Target::Hundred, Target::Fifty] {
            let started = Instant::now();
            let solver = Solver::solve(variant, target);
            let solved = started.elapsed();
            let points = target.points();
            let started = Instant::now();
            // With nothing in hand a lookup walks furthest.
            (0..points * points)
                .for_each(|n| _ = black_box(solver.odds(n / points, n % points, 0)));
            let lookup = started.elapsed() / (points * points);
            println!(
                "{variant:?} to {points}: solved in {solved:.0?}, {} kB, {lookup:.1?} a lookup",
                solver.size() / 1000
            );
        }
    }
}
