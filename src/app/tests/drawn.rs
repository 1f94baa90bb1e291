//! What a figure shows, read back from its SVG.

use super::{Window, figure};
use eframe::egui::{Pos2, Rect, pos2, vec2};

pub const LOSS: &str = "#f59321";
pub const WIN: &str = "#d8e8fb";

pub struct Drawn {
    /// Each with its fill.
    rects: Vec<(Rect, String)>,
    /// Each with the middle of its baseline.
    texts: Vec<(Pos2, String)>,
    /// The colour of each line and curve.
    strokes: Vec<String>,
}

impl Drawn {
    pub fn of(window: &Window) -> Self {
        Self::read(&figure(window))
    }

    pub fn read(svg: &str) -> Self {
        let document = resvg::usvg::roxmltree::Document::parse(svg).unwrap();
        let mut drawn = Self { rects: Vec::new(), texts: Vec::new(), strokes: Vec::new() };
        for node in document.descendants() {
            let number = |name: &str| node.attribute(name).unwrap().parse::<f32>().unwrap();
            match (node.tag_name().name(), node.attribute("fill")) {
                ("rect", Some(fill)) => {
                    let rect =
                        Rect::from_min_size(pos2(number("x"), number("y")), vec2(number("width"), number("height")));
                    drawn.rects.push((rect, fill.into()));
                }
                ("text", _) => drawn
                    .texts
                    .push((pos2(number("x") + number("textLength") / 2.0, number("y")), node.text().unwrap().into())),
                ("path", _) => drawn.strokes.extend(node.attribute("stroke").map(String::from)),
                _ => {}
            }
        }
        drawn
    }

    /// The first text that stands on each shape of this fill, in the order of drawing.
    pub fn labels_on(&self, fill: &str) -> Vec<&str> {
        let label = |rect: &Rect| self.texts.iter().find(|(at, _)| rect.contains(*at)).map(|(_, text)| text.as_str());
        self.rects.iter().filter(|(_, own)| own == fill).filter_map(|(rect, _)| label(rect)).collect()
    }

    /// The labels of the losses, without the legend's letter.
    pub fn numbered_losses(&self) -> Vec<&str> {
        self.labels_on(LOSS).into_iter().filter(|label| !["L", "★"].contains(label)).collect()
    }

    pub fn rects_of(&self, fill: &str) -> Vec<Rect> {
        self.rects.iter().filter(|(_, own)| own == fill).map(|(rect, _)| *rect).collect()
    }

    pub fn shapes_of(&self, fill: &str) -> usize {
        self.rects_of(fill).len()
    }

    /// The heavy orange arrows, with the legend's.
    pub fn winning_moves(&self) -> usize {
        self.strokes.iter().filter(|stroke| *stroke == "#b04e00").count()
    }

    pub fn says(&self, part: &str) -> bool {
        self.texts.iter().any(|(_, text)| text.contains(part))
    }
}
