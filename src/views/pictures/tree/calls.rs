//! The tree of a student's own calls, with the first wrong one marked.

use super::frame::Frame;
use super::painting::Painting;
use crate::judge::Watched;
use crate::model::diagram::{Diagram, Node};
use crate::model::pictures::watch;
use crate::model::{Action, Seen, Step};
use crate::store::Datum;
use crate::text::prose::sentences;
use crate::views::Canvas;
use crate::views::kit::brush::Brush;
use crate::views::kit::{camera, readout};
use eframe::egui::{Color32, Rect, Ui, vec2};

/// True has the colour of a win, and False that of a loss.
pub fn seen(watched: &Watched, node: &Node, is_finished: bool) -> Seen {
    match watched.recording.calls.get(node.key as usize).and_then(|call| call.result.as_ref()) {
        Some((_, Some(Datum::Bool(true)))) if is_finished => Seen::WIN,
        Some((_, Some(Datum::Bool(false)))) if is_finished => Seen::LOSS,
        _ => Seen::Unknown,
    }
}

pub fn paint(brush: &Brush, rect: Rect, watched: &Watched, node: &Node, is_finished: bool) {
    let Some(call) = watched.recording.calls.get(node.key as usize) else { return };
    let seen = seen(watched, node, is_finished);
    let ink = brush.card(rect, seen);
    let result = call.result.as_ref().filter(|_| is_finished).map_or("…", |(text, _)| text);
    let ink = if seen == Seen::Unknown { brush.palette.ink } else { ink };
    brush.above_and_below(rect.shrink2(vec2(3.0, 0.0)), &watched.labels[node.key as usize], result, ink);
}

/// An outline round a call that has ended, and some words below it.
fn mark(painting: &Painting<'_, '_>, call: u32, words: &str, colour: Color32) -> Option<Rect> {
    let node = painting.diagram.node_with_key(call).filter(|node| painting.is_finished(node))?;
    let (brush, rect) = (&painting.brush, painting.frame.rect(node));
    brush.outline(rect.expand(3.0), 3.0, colour);
    let half = brush.ems(words) * 7.0 + 4.0;
    let area = painting.frame.area;
    let at = rect.center_bottom() + vec2(0.0, 14.0);
    let inside = area.shrink2(vec2(half.min(area.width() / 2.0), 4.0));
    brush.tag(if area.intersects(rect) { inside.clamp(at) } else { at }, words, 14.0, colour);
    Some(rect)
}

fn readout_of(watched: &Watched, node: &Node) -> String {
    let call = watched.recording.call(node.key);
    let returned = call.result.as_ref().map_or("does not return".into(), |(text, _)| format!("returns {text}"));
    let recalled = call.recalled.map(|(cell, _)| format!("It comes from {}.", watched.recording.name_of(cell)));
    sentences([&format!("{} {returned}.", call.written()), &recalled.unwrap_or_default(), "Click to step from here."])
}

pub fn calls_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, watched: &Watched) {
    let scene = canvas.scene;
    let Some(diagram) = scene.computed.shown::<Diagram>().filter(|diagram| diagram.total == watched.labels.len())
    else {
        return;
    };
    let surface = camera::surface(ui, ui.available_rect_before_wrap());
    let current = watched.recording.steps[watch::moment(scene, watched)].call;
    let focus = watched
        .recording
        .callers_from(current)
        .find_map(|call| diagram.node_with_key(call))
        .unwrap_or(&diagram.nodes[0]);
    let frame = Frame::new(ui, canvas, &surface, diagram, focus);
    let step = scene.step().map(|step| step as u32);
    let brush = Brush::new(ui, surface.rect);
    let painting = Painting {
        brush,
        scene,
        diagram,
        frame: &frame,
        step,
        focus,
        read: None,
        miniatures: None,
        watched: Some(watched),
    };
    let pointed = painting.paint(readout::pointer(&surface));
    let palette = painting.brush.palette;
    if let Some((call, left_as)) = &watched.leak {
        mark(&painting, *call, &format!("leaves {left_as}"), palette.accent);
    }
    if let Some(mistake) = &watched.mistake
        && let Some(rect) = mark(&painting, mistake.call, &format!("should be {}", mistake.right), palette.error)
    {
        painting.brush.cross(Rect::from_center_size(rect.right_top(), vec2(17.0, 17.0)));
    }
    let Some((node, on_badge)) = pointed else { return };
    readout::show(&surface, readout_of(watched, node));
    if surface.clicked() && on_badge {
        super::toggle(canvas, node);
    } else if surface.clicked() {
        canvas.actions.extend(step.is_none().then_some(Action::Step(Step::OpenOrClose)));
        canvas.act(Action::Step(Step::To(node.steps[0] as usize)));
    }
}
