//! `cargo bench` runs every benchmark, and `cargo bench -- load tables` some of them.
//!
//! This process is the stand-in and the players. The bot is the release binary, in a process of
//! its own, whose CPU time and memory are read from `/proc`; so this needs Linux.

#[path = "../../tests/standin/mod.rs"]
mod standin;

mod baseline;
mod driver;
mod floor;
mod load;
mod neighbours;
mod solvers;
mod tables;

fn main() {
    let asked: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if asked == [baseline::CALL] {
        return baseline::run();
    }
    if asked == [floor::CALL] {
        return floor::run();
    }
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let all = [
        "solvers",
        "puzzles",
        "tables",
        "erasure",
        "large-server",
        "large-day",
        "export",
        "load",
        "tournament",
        "languages",
        "live",
        "long",
        "slow-disk",
        "saturation",
        "million",
    ];
    for name in
        all.into_iter().filter(|&name| asked.is_empty() || asked.iter().any(|word| word == name))
    {
        println!("\n== {name}");
        runtime.block_on(async {
            match name {
                "solvers" => solvers::run().await,
                "tables" => tables::run().await,
                "erasure" => tables::erasure().await,
                "large-server" => neighbours::large_server().await,
                "large-day" => neighbours::large_day().await,
                "puzzles" => solvers::puzzles().await,
                "export" => neighbours::export().await,
                "load" => load::against_baseline().await,
                "tournament" => load::tournament().await,
                "languages" => load::languages().await,
                "live" => load::many_live_games().await,
                "long" => load::long_game().await,
                "slow-disk" => load::slow_disk().await,
                "saturation" => load::saturation().await,
                _ => load::million().await,
            }
        });
    }
}
