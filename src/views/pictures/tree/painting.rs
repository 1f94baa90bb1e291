//! What the nodes and the edges of a diagram are drawn from.

use super::frame::Frame;
use crate::game::Position;
use crate::judge::Watched;
use crate::model::diagram::{Diagram, Node, Role};
use crate::model::pictures::search;
use crate::model::{Scene, Seen};
use crate::views::kit::boards::Miniatures;
use crate::views::kit::brush::Brush;
use eframe::egui::vec2;

pub struct Painting<'a, 'b> {
    pub brush: Brush,
    pub scene: &'a Scene,
    pub diagram: &'a Diagram,
    pub frame: &'b Frame<'a>,
    pub step: Option<u32>,
    pub focus: &'a Node,
    /// Working back from the ends: the position that the focus learns from, or the focus itself at an end.
    pub read: Option<Position>,
    pub miniatures: Option<Miniatures<'a>>,
    /// If the nodes are the calls of a student's solution, and not positions.
    pub watched: Option<&'a Watched>,
}

impl<'a> Painting<'a, '_> {
    pub fn seen(&self, node: &Node) -> Seen {
        match self.watched {
            Some(watched) => super::calls::seen(watched, node, self.is_finished(node)),
            None => search::seen_at(self.scene, node, self.step),
        }
    }

    pub fn node(&self, index: u32) -> &'a Node {
        &self.diagram.nodes[index as usize]
    }

    /// Whether the search has yet to get there.
    pub fn is_to_come(&self, node: &Node) -> bool {
        self.step.is_some_and(|step| step < node.steps[0])
    }

    pub fn is_finished(&self, node: &Node) -> bool {
        self.step.is_none_or(|step| step >= node.steps[1])
    }

    pub fn is_a_position(&self, node: &Node) -> bool {
        !node.is_ghost() || matches!(node.role, Role::Echo(_))
    }

    /// The set that stands below a node, and its size, where its level has room for that.
    pub fn set_label(&self, node: &Node) -> Option<(String, f32)> {
        let (frame, size) = (self.frame, self.frame.node.y);
        self.scene
            .game
            .offers
            .sets
            .as_ref()
            .filter(|_| self.watched.is_none() && frame.stagger(node)[1] == 0.0 && !self.is_to_come(node))?;
        let label = self.scene.words().label(&node.position);
        let apart = (self.diagram.closest[node.level as usize].min(4.0) * frame.slots.scale) as f32;
        let room = if frame.is_sideways {
            vec2(frame.levels.scale as f32 * 0.7, apart - size)
        } else {
            vec2(apart - 3.0, (frame.levels.scale as f32 - size) * 0.45)
        };
        let font = (room.x / self.brush.ems(&label)).min((size * 0.45).max(12.0)).min(room.y - 2.0).min(19.0);
        (font >= 10.0).then_some((label, font))
    }
}
