//! One request to Discord, which can be sent any number of times.

use serde::Serialize;
use serenity::builder::CreateAttachment;
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};

use crate::config::Token;

/// It has no `Debug`, since some routes hold an interaction's token.
#[derive(Clone)]
pub struct Call<'a> {
    method: LightMethod,
    route: Route<'a>,
    json: Option<String>,
    file: Option<CreateAttachment>,
    params: Option<Vec<(&'static str, String)>>,
}

impl<'a> Call<'a> {
    fn new(method: LightMethod, route: Route<'a>) -> Self {
        Self { method, route, json: None, file: None, params: None }
    }

    fn with_body(self, body: &impl Serialize) -> Self {
        // Neither a builder nor a JSON value can fail to be written.
        Self { json: serde_json::to_string(body).ok(), ..self }
    }

    pub fn get(route: Route<'a>) -> Self {
        Self::new(LightMethod::Get, route)
    }

    pub fn delete(route: Route<'a>) -> Self {
        Self::new(LightMethod::Delete, route)
    }

    pub fn post(route: Route<'a>, body: &impl Serialize) -> Self {
        Self::new(LightMethod::Post, route).with_body(body)
    }

    pub fn put(route: Route<'a>, body: &impl Serialize) -> Self {
        Self::new(LightMethod::Put, route).with_body(body)
    }

    pub fn patch(route: Route<'a>, body: &impl Serialize) -> Self {
        Self::new(LightMethod::Patch, route).with_body(body)
    }

    #[must_use]
    pub fn with_file(self, file: Option<CreateAttachment>) -> Self {
        Self { file, ..self }
    }

    /// Asks for the message that a first answer creates.
    #[must_use]
    pub fn with_response(self) -> Self {
        Self { params: Some(vec![("with_response", "true".to_owned())]), ..self }
    }

    /// Asks for a list of commands in every language.
    #[must_use]
    pub fn with_localizations(self) -> Self {
        Self { params: Some(vec![("with_localizations", "true".to_owned())]), ..self }
    }

    pub(super) fn method(&self) -> LightMethod {
        self.method
    }

    pub(super) fn route(&self) -> Route<'a> {
        self.route
    }

    pub(super) fn has_file(&self) -> bool {
        self.file.is_some()
    }

    /// The HTTP request, addressed to `proxy` in Discord's place if there is one.
    pub(super) fn build(
        self,
        client: &reqwest::Client,
        token: &Token,
        proxy: Option<&str>,
    ) -> serenity::Result<reqwest::Request> {
        let request = Request::new(self.route, self.method).params(self.params);
        let request = match self.file {
            None => request.body(self.json.map(String::into_bytes)),
            Some(file) => request.multipart(Some(Multipart {
                upload: MultipartUpload::Attachments(vec![file]),
                fields: Vec::new(),
                payload_json: self.json,
            })),
        };
        let mut request = request.build(client, token.header(), proxy)?.build()?;

        // Discord edits the application at its address without `oauth2`, which serenity lacks.
        if let (LightMethod::Patch, Route::Oauth2ApplicationCurrent) = (self.method, self.route) {
            let path = request.url().path().replace("/oauth2/applications/", "/applications/");
            request.url_mut().set_path(&path);
        }
        Ok(request)
    }
}
