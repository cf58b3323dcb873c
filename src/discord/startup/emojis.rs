//! The six die faces, drawn here and uploaded once as application emojis.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::json;
use serenity::all::{CreateAttachment, Emoji};
use serenity::http::Route;
use tracing::{info, warn};

use super::background::keep_trying;
use super::error::StartError;
use crate::discord::rest::{self, Api, Call, Faces, RestError};
use crate::rules::Face;
use crate::view::chart::Canvas;

#[derive(Deserialize)]
struct Emojis {
    items: Vec<Emoji>,
}

pub async fn upload_faces(api: Arc<Api>) {
    let Err(error) = find_or_upload_faces(&api).await else { return };
    warn!(
        "Boards show digits until the dice pictures are uploaded: {error}. The bot keeps trying."
    );
    keep_trying(error, || find_or_upload_faces(&api)).await;
    info!("The dice pictures are uploaded.");
}

async fn find_or_upload_faces(api: &Api) -> Result<(), StartError> {
    let uploaded: Emojis = api.rest.get(Route::Emojis { application_id: api.application }).await?;
    let mut faces = Faces::default();
    for (id, face) in faces.iter_mut().zip(Face::ALL) {
        let name = format!("die{face}");
        *id = match uploaded.items.iter().find(|emoji| emoji.name == name) {
            Some(emoji) => emoji.id,
            None => upload(api, &name, face).await?.id,
        };
    }
    api.faces.get_or_init(|| faces);
    Ok(())
}

async fn upload(api: &Api, name: &str, face: Face) -> Result<Emoji, RestError> {
    let png = draw(face).ok_or(RestError::Unanswered("a face could not be drawn".into()))?;
    let image = CreateAttachment::bytes(png, "die.png").to_base64();
    let route = Route::Emojis { application_id: api.application };
    let call = Call::post(route, &json!({ "name": name, "image": image }));
    rest::read(&api.rest.send_unrepeated(call).await?)
}

/// A white die with a dark rim, so that it shows on either theme.
fn draw(face: Face) -> Option<Vec<u8>> {
    const RIM: (u8, u8, u8) = (60, 64, 72);
    const WHITE: (u8, u8, u8) = (255, 255, 255);
    const BLACK: (u8, u8, u8) = (24, 26, 30);
    const RED: (u8, u8, u8) = (214, 40, 40);
    const CENTRE: (f32, f32) = (64.0, 64.0);

    let mut canvas = Canvas::new(128.0, 128.0, None)?;
    // A thick line round a small square gives the rounded corners.
    let square = [(30.0, 30.0), (98.0, 30.0), (98.0, 98.0), (30.0, 98.0), (30.0, 30.0)];
    canvas.line(&square, 52.0, RIM);
    canvas.line(&square, 42.0, WHITE);
    canvas.disc(CENTRE, 36.0, WHITE);

    // The lone pip is red, since a 1 is what matters most in Pig.
    let (radius, colour) = if face.pips() == 1 { (19.0, RED) } else { (12.5, BLACK) };
    for &(column, row) in pips_of(face) {
        let at = (CENTRE.0 + 30.0 * f32::from(column), CENTRE.1 + 30.0 * f32::from(row));
        canvas.disc(at, radius, colour);
    }
    canvas.png()
}

/// Each pip's column and row, counted from the centre.
fn pips_of(face: Face) -> &'static [(i8, i8)] {
    match face.pips() {
        1 => &[(0, 0)],
        2 => &[(1, -1), (-1, 1)],
        3 => &[(1, -1), (0, 0), (-1, 1)],
        4 => &[(-1, -1), (1, -1), (-1, 1), (1, 1)],
        5 => &[(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
        _ => &[(-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)],
    }
}
