//! A hint's words and pictures as data.

use super::{Hinted, Scene};
use crate::draw::PictureData;
use serde::Serialize;

/// All that a front needs to show a hint in its own way.
#[derive(Debug, Serialize)]
pub struct HintedData {
    headline: String,
    scenes: Vec<SceneData>,
    text: String,
    svg: String,
}

#[derive(Debug, Serialize)]
struct SceneData {
    heading: Option<String>,
    picture: PictureData,
    paragraphs: Vec<Paragraph>,
}

#[derive(Debug, Serialize)]
struct Paragraph {
    tag: String,
    text: String,
}

impl Hinted<'_> {
    /// It gives away no more than the level allows.
    pub fn to_data(&self) -> HintedData {
        let scene = |scene: Scene| SceneData {
            heading: scene.heading,
            picture: scene.picture.to_data(),
            paragraphs: scene
                .paragraphs
                .into_iter()
                .map(|(tag, text)| Paragraph { tag, text })
                .collect(),
        };
        HintedData {
            headline: self.headline(),
            scenes: self.scenes().into_iter().map(scene).collect(),
            text: self.to_text(),
            svg: self.to_svg(None),
        }
    }
}
