//! `/leaderboard`.

use time::{Duration, OffsetDateTime, Time};

use crate::games::{self, Best, Capacity, Ranking, Spec};
use crate::model::commands::{By, Period, TableChoice, Worded};
use crate::model::tables::{
    Leaderboard, Order, PRIOR_ROUNDS, Row, SETTLED_DECISIONS, SETTLED_ROUNDS, TableQuery, Totals,
};
use crate::model::{Action, GuildId, Moment, UserId};
use crate::view::{Button, Line, Style, View, counted, say, strong};

const PAGE: u32 = 10;
const TOP: u32 = 3;

fn since(period: Period, now: Moment) -> Moment {
    let now =
        OffsetDateTime::from_unix_timestamp(now.seconds()).unwrap_or(OffsetDateTime::UNIX_EPOCH);
    let days_in = match period {
        Period::All => return Moment(i64::MIN),
        Period::Month => now.day() - 1,
        Period::Week => now.weekday().number_days_from_monday(),
    };
    Moment(
        now.replace_time(Time::MIDNIGHT)
            .saturating_sub(Duration::days(days_in.into()))
            .unix_timestamp()
            * 1000,
    )
}

fn order(spec: &Spec, choice: TableChoice) -> Result<Order, String> {
    let title = spec.title;
    match (choice.by, spec.ranking) {
        (Some(By::Wins), _) | (None, Ranking::Wins) => Ok(Order::Wins),
        (Some(By::Points) | None, Ranking::Points { par }) => Ok(Order::Points { par }),
        (Some(By::Points), Ranking::Wins) => Err(format!("{title} has no points per round: it is won or lost. Try `by:wins`.")),
        (Some(By::Rating), _) if !spec.rated => Err(format!("{title} has no decisions, so it has no rating. Try `by:wins`.")),
        (Some(By::Rating), _) if choice.period != Period::All => {
            Err("A rating runs over all of a player's games, so it has no week or month. Leave out `period`.".into())
        }
        (Some(By::Rating), _) => Ok(Order::Rating),
        (Some(By::Skill), _) if spec.skill.is_none() => {
            Err(format!("{title} has no decisions that can be priced, so it has no skill figure. Try `by:wins`."))
        }
        (Some(By::Skill), _) => Ok(Order::Skill),
    }
}

/// What to read for this choice, or why it means nothing.
pub fn table_queries(
    choice: TableChoice,
    guild: GuildId,
    caller: UserId,
    now: Moment,
) -> Result<Vec<(&'static Spec, TableQuery)>, String> {
    let take = if choice.game.is_some() { PAGE } else { TOP };
    let (since, skip) = (since(choice.period, now), choice.page.saturating_mul(PAGE));
    let chosen =
        games::ALL.iter().copied().filter(|&spec| choice.game.is_none_or(|game| game == spec));
    let query = |spec: &'static Spec| {
        Ok((
            spec,
            TableQuery {
                guild,
                game: spec.name,
                since,
                order: order(spec, choice)?,
                caller,
                skip,
                take,
            },
        ))
    };
    let (meaningful, meaningless): (Vec<_>, Vec<_>) = chosen.map(query).partition(Result::is_ok);
    if meaningful.is_empty() { meaningless } else { meaningful }.into_iter().collect()
}

fn by(order: Order) -> By {
    match order {
        Order::Wins => By::Wins,
        Order::Points { .. } => By::Points,
        Order::Rating => By::Rating,
        Order::Skill => By::Skill,
    }
}

pub fn leaderboard(choice: TableChoice, tables: &[(&Spec, TableQuery, Leaderboard)]) -> View {
    let (when, calendar) = match choice.period {
        Period::All => ("all time", ""),
        Period::Month => ("this month", "Months start on the 1st, in UTC. "),
        Period::Week => ("this week", "Weeks start on Monday, in UTC. "),
    };
    let mut view = match (choice.game, tables) {
        (Some(_), [(spec, query, table)]) => View {
            footer: explain(spec, query.order),
            rows: page_buttons(choice, query, table).into_iter().collect(),
            ..View::page(
                format!("{} by {} · {when}", spec.title, by(query.order).word()),
                rows(spec, query, table),
            )
        },
        _ => View {
            footer: "Give /leaderboard a game for its whole table.".into(),
            ..View::page(format!("Leaderboards · {when}"), overview(tables))
        },
    };
    view.footer.insert_str(0, calendar);
    if view.body.is_empty() {
        let command = choice.game.or(games::ALL.first().copied()).map_or("help", |spec| spec.name);
        view.body = vec![say![format!(
            "Nobody is here yet. Finish a game of `/{command}` to get on the table; practice does not count."
        )]];
    }
    view
}

fn overview(tables: &[(&Spec, TableQuery, Leaderboard)]) -> Vec<Line> {
    let played = tables.iter().filter(|(.., table)| table.listed > 0);
    let section = |(spec, query, table): &(&Spec, TableQuery, Leaderboard)| {
        let heading = say![strong(spec.title), format!(" by {}", by(query.order).word())];
        [vec![Line::default(), heading], rows(spec, query, table)].concat()
    };
    played.flat_map(section).skip(1).collect()
}

fn page_buttons(
    choice: TableChoice,
    query: &TableQuery,
    table: &Leaderboard,
) -> Option<Vec<Button>> {
    let pages = table.listed.div_ceil(PAGE);
    let button = |label: &str, page| {
        Button::new(
            label,
            Style::Plain,
            Action::Page(TableChoice { by: Some(by(query.order)), page, ..choice }),
        )
    };
    let next = choice.page.saturating_add(1);
    (pages > 1 || choice.page > 0).then(|| {
        vec![
            button("Previous", choice.page.min(pages).saturating_sub(1)).enabled(choice.page > 0),
            button("Next", next).enabled(next < pages),
        ]
    })
}

fn rows(spec: &Spec, query: &TableQuery, table: &Leaderboard) -> Vec<Line> {
    let line = |row: &Row| {
        say![
            strong(format!("#{}", row.position)),
            " ",
            &row.name,
            " - ",
            figures(spec, query.order, &row.totals)
        ]
        .and_if(row.is_caller, " ◂")
    };
    table.rows.iter().map(line).collect()
}

fn figures(spec: &Spec, order: Order, totals: &Totals) -> Line {
    match order {
        Order::Wins => wins(spec, totals),
        Order::Points { .. } => say![points(totals), ", ", highlight(spec, totals)],
        Order::Rating => totals.rating.map_or(say!["unrated"], |rating| say![strong(rating)]),
        Order::Skill => skill(spec, totals).unwrap_or(say!["no decisions yet"]),
    }
}

pub(super) fn wins(spec: &Spec, totals: &Totals) -> Line {
    let mut line = say![strong(counted(totals.wins, "win", "wins"))];
    let contested = totals.wins + totals.draws + totals.losses;
    if contested > 0 {
        line = line.and(format!(
            " of {contested} ({:.0}%)",
            100.0 * f64::from(totals.wins) / f64::from(contested)
        ));
    }
    let (people, computer) = (totals.wins_over_people, totals.wins - totals.wins_over_people);
    let split = totals.wins > 0 && matches!(spec.capacity, Capacity::UpTo(_));
    line.and_if(split, format!(": {people} over people, {computer} over the Computer"))
}

pub(super) fn points(totals: &Totals) -> Line {
    let mean = totals.points as f64 / f64::from(totals.rounds.max(1));
    say![
        strong(format!("{mean:.1}")),
        format!(" a round over {}", counted(totals.rounds, "round", "rounds"))
    ]
    .and_if(totals.rounds < SETTLED_ROUNDS, " (provisional)")
}

pub(super) fn skill(spec: &Spec, totals: &Totals) -> Option<Line> {
    let cost = spec.skill?.scaled(totals.cost.max(0.0) / f64::from(totals.decisions.max(1)));
    let decisions = counted(totals.decisions, "decision", "decisions");
    let line = say![strong(format!("{cost:.2}")), format!(" lost a decision over {decisions}")];
    (totals.decisions > 0)
        .then(|| line.and_if(totals.decisions < SETTLED_DECISIONS, " (provisional)"))
}

pub(super) fn best(spec: &Spec, totals: &Totals) -> Option<String> {
    match spec.best {
        Best::Highest(label) => totals.highest.map(|best| format!("{label} {best}")),
        Best::Lowest(label) => totals.lowest.map(|best| format!("{label} {best}")),
    }
}

fn highlight(spec: &Spec, totals: &Totals) -> String {
    match spec.feats {
        Some((one, many)) => counted(totals.feats, one, many),
        None => best(spec, totals).unwrap_or_else(|| "nothing scored".into()),
    }
}

fn explain(spec: &Spec, order: Order) -> String {
    match order {
        Order::Wins => "Ordered by wins, then win rate.".into(),
        Order::Points { par } => format!(
            "Ordered as if everyone had also played {PRIOR_ROUNDS} rounds of {par:.0} points, so that \
             a short lucky run does not lead. Provisional under {SETTLED_ROUNDS} rounds."
        ),
        Order::Rating => "From games between people. Everyone starts at 1000.".into(),
        Order::Skill => format!(
            "The {} that a decision gives away on average; lower is better. Provisional under \
             {SETTLED_DECISIONS} decisions.",
            spec.skill.map_or("points", |unit| unit.plural())
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weeks_start_on_monday_and_months_on_the_first() {
        let utc = |seconds: i64| Moment(seconds * 1000);
        // Midnight on Monday 2 March 2026, and on the Sunday that began that month.
        let (monday, first) = (1_772_409_600, 1_772_323_200);
        assert_eq!(since(Period::Week, utc(monday)), utc(monday));
        assert_eq!(since(Period::Week, utc(monday - 1)), utc(monday - 7 * 86_400));
        assert_eq!(since(Period::Month, utc(monday)), utc(first));
        assert_eq!(since(Period::Month, utc(first - 1)), utc(first - 28 * 86_400));
    }
}
