//! `/stats`.

use super::leaderboard::{best, points, skill, wins};
use crate::games::{Ranking, Spec};
use crate::model::Name;
use crate::model::tables::PlayerRecord;
use crate::view::{Line, View, counted, say, strong};

pub fn stats(player: &Name, caller: &Name, records: &[(&Spec, PlayerRecord)]) -> View {
    let mut body =
        vec![say![player].and_if(records.is_empty(), " has not finished a ranked game here yet.")];
    for (spec, record) in records {
        body.push(Line::default());
        body.extend(section(spec, record, caller).into_iter().flatten());
    }
    let footer =
        "Skill and luck are in points of win chance, or in points where a game has rounds.";
    View {
        footer: if records.is_empty() { String::new() } else { footer.into() },
        ..View::page("Stats", body)
    }
}

fn section(spec: &Spec, record: &PlayerRecord, caller: &Name) -> [Option<Line>; 9] {
    let totals = &record.totals;
    let contested = totals.wins + totals.draws + totals.losses > 0;
    let (streak, longest) = record.streaks();
    let feats = spec.feats.map(|(one, many)| counted(totals.feats, one, many));
    let bests: Vec<String> = best(spec, totals).into_iter().chain(feats).collect();
    let (above, level, below) = (record.above, record.level, record.below);
    [
        Some(say![strong(spec.title), format!(" · {}", counted(totals.games, "game", "games"))]),
        contested.then(|| {
            let (losses, draws) =
                (counted(totals.losses, "loss", "losses"), counted(totals.draws, "draw", "draws"));
            say!["Record: ", wins(spec, totals), format!("; {losses}, {draws}")]
        }),
        (spec.ranking != Ranking::Wins).then(|| say!["Points: ", points(totals)]),
        totals.rating.map(|rating| say!["Rating: ", strong(rating)]),
        skill(spec, totals).map(|skill| say!["Skill: ", skill]),
        spec.skill
            .zip(record.luck)
            .map(|(unit, luck)| say![format!("Luck: {} a game", unit.change(luck))]),
        contested.then(|| say![format!("Winning streak: {streak}, longest {longest}")]),
        (!bests.is_empty()).then(|| say![format!("Bests: {}", bests.join(", "))]),
        (above + level + below > 0).then(|| {
            say!["Against ", caller, format!(": {above} won, {below} lost, {level} level")]
        }),
    ]
}
