//! The six die faces, drawn here and uploaded once as application emojis.

use reqwest::Method;
use serde::Deserialize;
use serde_json::json;
use serenity::all::{CreateAttachment, EmojiId};
use tracing::warn;

use crate::discord::rest::{self, Api, Call, Faces, RestError, Route};
use crate::rules::Face;
use crate::view::chart::Canvas;

#[derive(Deserialize)]
struct Emoji {
    id: EmojiId,
    name: String,
}

#[derive(Deserialize)]
struct Emojis {
    items: Vec<Emoji>,
}

/// A white die with a dark rim, so that it shows on either theme.
fn draw(face: Face) -> Option<Vec<u8>> {
    let mut canvas = Canvas::new(128.0, 128.0, None)?;
    let square = [(30.0, 30.0), (98.0, 30.0), (98.0, 98.0), (30.0, 98.0), (30.0, 30.0)];
    canvas.line(&square, 52.0, (60, 64, 72));
    canvas.line(&square, 42.0, (255, 255, 255));
    canvas.disc((64.0, 64.0), 36.0, (255, 255, 255));
    let pips = face.pips();
    // The lone pip is red, since a 1 is what matters most in Pig.
    let (radius, colour) = if pips == 1 { (19.0, (214, 40, 40)) } else { (12.5, (24, 26, 30)) };
    let mirrored = [
        (pips % 2 == 1, 0.0, 0.0),
        (pips >= 2, 30.0, -30.0),
        (pips >= 4, 30.0, 30.0),
        (pips == 6, 30.0, 0.0),
    ];
    for (_, x, y) in mirrored.into_iter().filter(|&(shown, ..)| shown) {
        canvas.disc((64.0 + x, 64.0 + y), radius, colour);
        canvas.disc((64.0 - x, 64.0 - y), radius, colour);
    }
    canvas.png()
}

pub async fn upload_faces(api: &Api) {
    match find_or_upload_faces(api).await {
        Ok(faces) => _ = api.faces.set(faces),
        Err(error) => warn!("Boards will show digits without dice pictures: {error}"),
    }
}

async fn find_or_upload_faces(api: &Api) -> Result<Faces, RestError> {
    let route = Route::Emojis(api.application);
    let uploaded: Emojis = api.rest.get(route).await?;
    let mut faces: Faces = Default::default();
    for (emoji_id, face) in faces.iter_mut().zip(Face::ALL) {
        let name = format!("die{face}");
        let id = if let Some(emoji) = uploaded.items.iter().find(|emoji| emoji.name == name) {
            emoji.id
        } else {
            let png =
                draw(face).ok_or(RestError::Unanswered("a face could not be drawn".into()))?;
            let body = json!({ "name": name, "image": CreateAttachment::bytes(png, "die.png").to_base64() });
            rest::read::<Emoji>(
                &api.rest.send_unrepeated(Call::new(Method::POST, route).json(&body)).await?,
            )?
            .id
        };
        *emoji_id = id;
    }
    Ok(faces)
}
