//! Draws the visible part of a diagram, with less detail the smaller its nodes are.

use super::frame::{Frame, TEXT_FROM};
use crate::game::MoveName;
use crate::model::diagram::{Diagram, Edge, Node, Role};
use crate::model::pictures::search::{self, Search};
use crate::model::{Picture, Scene, Seen};
use crate::views::kit::boards::Miniatures;
use crate::views::kit::brush::{Brush, Labels};
use eframe::egui::{self, Align2, Pos2, Rect, Stroke, vec2};

pub struct Painting<'a, 'b> {
    pub brush: Brush,
    pub scene: &'a Scene,
    pub diagram: &'a Diagram,
    pub frame: &'b Frame,
    pub step: Option<u32>,
    pub focus: &'a Node,
    pub miniatures: Option<Miniatures<'a>>,
}

impl<'a> Painting<'a, '_> {
    /// Returns the node under the pointer, and whether the pointer is on its folding badge.
    pub fn paint(&self, pointer: Option<Pos2>) -> Option<(&'a Node, bool)> {
        let nodes = self.visible_nodes();
        let size = self.frame.node.y;
        self.whose_levels();
        for node in nodes.iter().filter(|node| node.is_needless) {
            let halo = self.frame.rect(node).expand(size * 0.28);
            self.brush.painter.rect_filled(halo, size * 0.3, self.brush.palette.accent_wash);
        }
        let tree_edges =
            nodes.iter().filter_map(|node| node.from.map(|(parent, via)| (self.node(parent), *node, via, node.gain)));
        let is_watched = |index: u32| {
            let node = self.node(index);
            node.key == self.focus.key || pointer.is_some_and(|at| self.frame.rect(node).contains(at))
        };
        // Edges from far aside would lie on each other.
        let is_in_sight = |index: u32| (0.0..self.frame.breadth()).contains(&self.frame.across_of(self.node(index)));
        let is_drawn = |edge: &&Edge| {
            !self.diagram.is_busy()
                || (edge.is_main && is_in_sight(edge.from) && is_in_sight(edge.to))
                || is_watched(edge.from)
        };
        let graph_edges = self
            .diagram
            .edges
            .iter()
            .filter(is_drawn)
            .map(|edge| (self.node(edge.from), self.node(edge.to), edge.name, edge.gain));
        let tags: Vec<_> =
            tree_edges.chain(graph_edges).filter_map(|(from, to, via, gain)| self.edge(from, to, via, gain)).collect();
        let on_badge = |node: &Node| {
            pointer.is_some_and(|at| {
                node.below > 0 && self.badge_rect(node, &self.badge_text(node)).expand(3.0).contains(at)
            })
        };
        let hovered = nodes
            .iter()
            .copied()
            .find(|node| on_badge(node) || pointer.is_some_and(|at| self.frame.rect(node).contains(at)));
        nodes.iter().for_each(|node| self.token(node));
        let mut labels = Labels::default();
        for (at, text, colour) in tags {
            labels.tag(&self.brush, at, &text, (size * 0.42).clamp(13.0, 17.0), colour);
        }
        for node in nodes.iter().filter(|node| {
            node.folded
                || (node.below > 0 && self.step.is_none() && hovered.is_some_and(|hovered| hovered.key == node.key))
        }) {
            self.badge(node, &mut labels);
        }
        if self.frame.is_sideways {
            labels.keep_clear(nodes.iter().filter(|node| !node.is_ghost()).map(|node| self.frame.rect(node)));
        }
        for node in nodes.iter().filter(|node| node.spared > 0.0 && self.step.is_none_or(|step| step >= node.steps[1]))
        {
            let text = if node.spared < 1e4 { format!("saves {}", node.spared) } else { "saves 10k+".into() };
            labels.tag(&self.brush, self.badge_rect(node, &text).center(), &text, 13.0, self.brush.palette.accent);
        }
        let hit = Search::stepped(self.scene).and_then(|search| self.diagram.node_with_key(search.hit()?));
        hovered.into_iter().chain(hit.or(Some(self.focus))).for_each(|node| self.link_to_original(node));
        self.brush.select(self.frame.rect(self.focus));
        hovered.map(|node| (node, on_badge(node)))
    }

    pub fn seen(&self, node: &Node) -> Seen {
        search::seen_at(self.scene, node, self.step)
    }

    fn node(&self, index: u32) -> &'a Node {
        &self.diagram.nodes[index as usize]
    }

    /// The nodes that show, and on each level one more at either side, for the edges that cross the view.
    fn visible_nodes(&self) -> Vec<&'a Node> {
        let frame = self.frame;
        let mut nodes = Vec::new();
        for depth in frame.visible_levels(self.diagram) {
            let level = &self.diagram.levels[depth as usize];
            let slots = &self.diagram.level_slots[depth as usize];
            let first_slot = frame.slots.place_at(-frame.node.x) - 0.5;
            let mut at = slots.partition_point(|&slot| slot < first_slot).saturating_sub(1);
            while let Some(node) = level.get(at).map(|&index| self.node(index)) {
                nodes.push(node);
                if frame.across_of(node) > frame.breadth() + frame.node.x {
                    break;
                }
                at += 1;
            }
        }
        nodes
    }

    /// In a tree of leads, a band behind every other level says that the lead there is the second player's.
    fn whose_levels(&self) {
        let has_gap = self.diagram.nodes.iter().take(60).any(|node| matches!(node.role, Role::Between(_)));
        let frame = self.frame;
        if !self.diagram.has_gains || !self.diagram.edges.is_empty() || has_gap {
            return;
        }
        for level in frame.visible_levels(self.diagram) {
            let middle = frame.area.min + frame.vector(frame.levels.middle_of(level), 0.0);
            let half = frame.half_depth() + frame.vector(4.0, 0.0);
            let band = Rect::from_two_pos(middle - half, middle + half + frame.vector(0.0, frame.breadth()));
            if level % 2 == 1 {
                self.brush.painter.rect_filled(band, 6.0, self.brush.palette.panel);
            }
            let (at, anchor) = if frame.is_sideways {
                (band.center_top(), Align2::CENTER_TOP)
            } else {
                (band.left_center() + vec2(4.0, 0.0), Align2::LEFT_CENTER)
            };
            let has_room = self.diagram.levels[level as usize].first().is_some_and(|&first| {
                frame.across_of(self.node(first)) - frame.node.x / 2.0 > if frame.is_sideways { 12.0 } else { 46.0 }
            });
            if has_room {
                let side = level as usize % 2;
                self.brush.text(at, anchor, ["first", "second"][side], 13.0, self.brush.palette.players[side]);
            }
        }
    }

    fn sign(&self, to: &Node, via: MoveName, gain: i64) -> String {
        self.scene.wording().edge(self.scene, via, gain, if to.is_ghost() { Seen::Unknown } else { self.seen(to) })
    }

    /// Draws an edge, and returns its label.
    fn edge(&self, from: &Node, to: &Node, via: MoveName, gain: i64) -> Option<(Pos2, String, egui::Color32)> {
        let frame = self.frame;
        let brush = &self.brush;
        let below_set = match self.set_label(from) {
            Some((_, font)) if !frame.is_sideways => font * 1.25 + 2.0,
            _ => 0.0,
        };
        let start = frame.centre(from) + frame.half_depth() + vec2(0.0, below_set);
        let end = frame.centre(to) - frame.half_depth();
        if !Rect::from_two_pos(start, end).expand(frame.node.y * 2.0).intersects(frame.area) {
            return None;
        }
        if to.is_ghost() {
            brush.painter.line_segment([start, end], Stroke::new(1.0, brush.palette.rule));
            let label = (start.lerp(end, 0.8), self.sign(to, via, gain), brush.palette.faint);
            return (to.role == Role::Untried).then_some(label);
        }
        if self.scene.choices.picture != Picture::Strategy && self.scene.game.pieces_of(&from.position).len() > 1 {
            // The way to a part is no move.
            let stroke = Stroke::new(1.6, brush.palette.faint);
            brush.painter.extend(egui::Shape::dashed_line(&[start, end], stroke, 4.0, 3.0));
            return None;
        }
        let is_open = self.step.is_some_and(|step| step < to.steps[1]);
        let mut stroke = if is_open {
            Stroke::new(3.0, brush.palette.accent)
        } else {
            brush.arrow_stroke(self.seen(from).is_reached_by(gain, self.seen(to)))
        };
        let is_graph = !self.diagram.edges.is_empty();
        let is_busy = self.diagram.is_busy() && from.key != self.focus.key;
        stroke.width *= (frame.node.y / 40.0).clamp(0.4, 1.0) * if is_busy { 0.6 } else { 1.0 };
        // In a game with cycles, a move can stay on its level or lead back up.
        let skipped = if to.level > from.level { to.level - from.level - 1 } else { from.level - to.level };
        let middle = if self.diagram.is_busy() && to.level != from.level + 1 {
            // Among many nodes, a wide arc would leave the picture.
            let [from, to] = [from, to].map(|node| frame.centre(node));
            let clear = (to - from).normalized() * frame.node.y * 0.55;
            brush.bowed_arrow(from + clear, to - clear, clear.rot90() * 1.6, stroke)
        } else if to.level == from.level {
            let apart = frame.vector(0.0, frame.node.y / 4.0);
            let bow = frame.half_depth() * 1.6;
            brush.bowed_arrow(start - apart, frame.centre(to) + frame.half_depth() + apart, bow, stroke)
        } else if skipped > 0 {
            let side = if skipped % 2 == 1 { -1.0 } else { 1.0 };
            let out = frame.vector(0.0, side * frame.node.y / 2.0);
            let bow = (0.9 + 0.45 * skipped as f32) * frame.node.y.max(56.0);
            let bow = frame.vector(0.0, side * bow.min(frame.breadth() * 0.55));
            brush.bowed_arrow(frame.centre(from) + out, frame.centre(to) + out, bow, stroke)
        } else if is_graph {
            brush.bowed_arrow(start, end, egui::Vec2::ZERO, stroke)
        } else {
            brush.painter.line_segment([start, end], stroke);
            start.lerp(end, if (end - start).length() > 70.0 && !self.diagram.has_gains { 0.8 } else { 0.6 })
        };
        let text = self.sign(to, via, gain);
        // Where the edge is too short to carry its label, the label stands beside it.
        let is_cramped = to.level == from.level + 1 && (end - start).length() < brush.ems(&text) * 13.0 + 14.0;
        let at = if is_cramped {
            start.lerp(end, 0.5)
                + frame.vector(0.0, -9.0 - if frame.is_sideways { 0.0 } else { brush.ems(&text) * 6.0 })
        } else {
            middle
        };
        (frame.node.y >= TEXT_FROM && !is_busy && !from.is_ghost()).then_some((at, text, stroke.color))
    }

    fn token(&self, node: &Node) {
        let brush = &self.brush;
        let rect = self.frame.rect(node);
        let size = self.frame.node.y;
        let short = |count: u64| if count < 1000 { count.to_string() } else { "…".into() };
        match node.role {
            Role::Untried => return self.position(rect.shrink(size * 0.08), node, Seen::Unknown),
            Role::Skipped(count) | Role::Beyond(count) | Role::Earlier(count) | Role::Between(count) => {
                let sign = match node.role {
                    Role::Skipped(_) => "✂",
                    Role::Between(_) => "…",
                    _ => self.scene.terms().more_sign,
                };
                brush.fitted(
                    rect.expand(3.0),
                    &format!("{sign}{}", short(count)),
                    (size * 0.5).min(26.0),
                    brush.palette.faint,
                );
                return;
            }
            Role::Repeat(rank) => {
                // Steps of the golden ratio round the colour wheel never come back, and spread evenly.
                let hue = (0.33 + rank as f32 * 0.618_034).fract();
                let colour = egui::ecolor::Hsva::new(hue, 0.9, [0.55, 0.25][rank as usize / 5 % 2], 1.0);
                brush.painter.rect_filled(rect.expand((size * 0.1).max(1.5)), size * 0.3, colour);
            }
            Role::Call | Role::Hit(_) => {}
        }
        let seen = self.seen(node);
        if size < TEXT_FROM {
            brush.token(rect, seen);
            return;
        }
        self.position(rect, node, seen);
        if matches!(node.role, Role::Hit(_)) && self.step.is_none_or(|step| step >= node.steps[1]) {
            let corner = rect.right_top() + vec2(-1.0, 2.0);
            let radius = (size * 0.27).clamp(7.0, 12.0);
            brush.painter.circle_filled(corner, radius, brush.palette.accent);
            brush.heavy(corner, Align2::CENTER_CENTER, "↺", radius * 1.7, brush.palette.paper);
        }
        if let Some((label, font)) = self.set_label(node) {
            brush.tag(rect.center_bottom() + vec2(0.0, font * 0.62 + 3.0), &label, font, brush.palette.ink);
        }
    }

    fn position(&self, rect: Rect, node: &Node, seen: Seen) {
        if !self.miniatures.is_some_and(|own| own.paint(&self.brush, rect, &node.position, seen)) {
            self.brush.labelled_token(rect, seen, &super::token(self.scene, &node.position));
        }
    }

    /// The set that stands below a node, and its size, where there is room for it.
    fn set_label(&self, node: &Node) -> Option<(String, f32)> {
        let frame = self.frame;
        let size = self.frame.node.y;
        let label = (self.scene.game.offers.sets.is_some()).then(|| self.scene.words().label(&node.position))?;
        let room = if frame.is_sideways {
            vec2(frame.levels.scale as f32 * 0.7, frame.slots.scale as f32 - size)
        } else {
            vec2(frame.slots.scale as f32, (frame.levels.scale as f32 - size) * 0.55)
        };
        let font = (room.x / self.brush.ems(&label)).min((size * 0.45).max(12.0)).min(room.y - 2.0).min(19.0);
        (font >= 10.0).then_some((label, font))
    }

    fn badge_text(&self, node: &Node) -> String {
        let more = self.scene.terms().more_sign;
        match node.below {
            _ if !node.folded => "−".into(),
            below @ ..10_000 => format!("{more}{below}"),
            below => format!("{more}{}k", below / 1000),
        }
    }

    fn badge_rect(&self, node: &Node, text: &str) -> Rect {
        let size = vec2(self.brush.ems(text) * 13.0 + 6.0, 16.0);
        let below_set = match self.set_label(node) {
            Some((_, font)) if node.folded || node.spared > 0.0 => font * 1.2,
            _ => 0.0,
        };
        let beyond = if self.frame.is_sideways { size.x / 2.0 + 6.0 } else { size.y / 2.0 + 3.0 + below_set };
        Rect::from_center_size(self.frame.centre(node) + self.frame.half_depth() + self.frame.vector(beyond, 0.0), size)
    }

    fn badge(&self, node: &Node, labels: &mut Labels) {
        let text = self.badge_text(node);
        labels.tag(&self.brush, self.badge_rect(node, &text).center(), &text, 13.0, self.brush.palette.accent);
    }

    /// A memo hit points to where its position was solved, or to the folded node that holds that.
    fn link_to_original(&self, node: &Node) {
        let Role::Hit(original) = node.role else { return };
        if let Some(target) = search::holder_of(self.scene, self.diagram, original)
            && self.step.is_none_or(|step| step >= node.steps[1])
        {
            self.brush.outline(self.frame.rect(target).expand(2.0), 2.5, self.brush.palette.accent);
            let from = self.frame.centre(node);
            let to = self.frame.centre(target);
            let along = (to - from).normalized() * self.frame.node.y * 0.6;
            let stroke = Stroke::new(2.5, self.brush.palette.accent);
            if node.level == target.level {
                // Neighbours leave no room between them, so it arches over.
                let edge = -self.frame.half_depth() * 1.15;
                self.brush.bowed_arrow(from + edge + along * 0.4, to + edge - along * 0.4, edge * 1.3, stroke);
            } else {
                self.brush.bowed_arrow(from + along, to - along, along.rot90() * 1.4, stroke);
            }
        }
    }
}
