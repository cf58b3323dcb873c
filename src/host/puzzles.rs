//! `/puzzle`. Puzzles are made and drawn away from the loop, since either may solve a game.

use rand::seq::IteratorRandom;

use super::handle::off_loop;
use super::{Caller, HostHandle, Response};
use crate::games::{self, Puzzle, Spec};
use crate::model::{Fault, Mistake, PuzzleId, Refusal};
use crate::requests::PuzzleVerb;
use crate::store::Write;
use crate::store::puzzles::{self, PuzzleWrite};
use crate::view::{View, pages};

pub async fn press(
    host: &HostHandle,
    caller: &Caller,
    game: Option<&'static Spec>,
    verb: PuzzleVerb,
) -> Result<Response, Refusal> {
    Ok(match verb {
        PuzzleVerb::Begin => Response::private(set(host, caller, game).await?),
        PuzzleVerb::Next => Response::Replace(set(host, caller, game).await?),
        PuzzleVerb::Answer(id, text) => {
            Response::Replace(answer(host, caller, game, id, text).await?)
        }
    })
}

/// A fresh puzzle. Its seed comes from a generator that nobody can foresee.
pub async fn make(spec: &'static Spec) -> Result<Puzzle, Refusal> {
    let make = spec.puzzle.ok_or(Mistake::UnknownButton)?;
    Ok(off_loop(move || make(rand::random())).await?.ok_or(Fault::Crashed)?)
}

/// Draws a message that shows a stored puzzle.
pub async fn draw(view: impl FnOnce() -> Option<View> + Send + 'static) -> Result<View, Refusal> {
    Ok(off_loop(view).await?.ok_or(Fault::SetAside)?)
}

/// Sets the caller a puzzle of `game`, or of any.
pub async fn set(
    host: &HostHandle,
    caller: &Caller,
    game: Option<&'static Spec>,
) -> Result<View, Refusal> {
    let spec = game.or_else(|| games::with_puzzles().choose(&mut rand::rng()));
    let puzzle = make(spec.ok_or(Fault::Crashed)?).await?;
    let id = PuzzleId(rand::random());
    save(host, caller, id, PuzzleWrite::Set(Box::new(puzzle.clone()))).await?;
    draw(move || pages::puzzle(&puzzle, id, game)).await
}

async fn answer(
    host: &HostHandle,
    caller: &Caller,
    game: Option<&'static Spec>,
    id: PuzzleId,
    text: String,
) -> Result<View, Refusal> {
    let guild = caller.place.guild();
    let user = caller.person.id;
    let Some((puzzle, earlier)) = puzzles::find(&host.reader, guild, user, id).await? else {
        return Ok(pages::puzzle_gone(game));
    };
    // A second press gets the verdict on the first.
    let given = earlier.unwrap_or(text);
    let is_right = puzzle.is_right(&given).ok_or(Mistake::UnknownButton)?;
    save(host, caller, id, PuzzleWrite::Answer { text: given.clone(), is_right }).await?;
    let record = puzzles::record(&host.reader, guild, user).await?;
    draw(move || pages::puzzle_verdict(&puzzle, &given, game, record)).await
}

async fn save(
    host: &HostHandle,
    caller: &Caller,
    id: PuzzleId,
    write: PuzzleWrite,
) -> Result<(), Refusal> {
    host.write(Write::Puzzle(caller.place, caller.person.clone(), id, write)).await
}
