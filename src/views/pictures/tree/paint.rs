//! Draws the visible part of a diagram, with less detail the smaller its nodes are.

use super::frame::TEXT_FROM;
use super::painting::Painting;
use crate::model::diagram::{Edge, Node, Role};
use crate::model::pictures::search::{self, Search};
use crate::model::{Seen, Side};
use crate::text::prose::grouped;
use crate::views::kit::brush::Labels;
use eframe::egui::{self, Align2, Pos2, Rect, Stroke, vec2};
use rustc_hash::FxHashMap;

impl<'a> Painting<'a, '_> {
    /// Returns the node under the pointer, and whether the pointer is on its folding badge.
    pub fn paint(&self, pointer: Option<Pos2>) -> Option<(&'a Node, bool)> {
        let nodes = self.visible_nodes();
        let size = self.frame.node.y;
        self.whose_levels();
        for node in nodes.iter().filter(|node| node.is_needless && !self.is_to_come(node)) {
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
        let last_tried: FxHashMap<u32, &Node> = nodes.iter().filter_map(|&node| Some((node.from?.0, node))).collect();
        for node in &nodes {
            if let Some((parent, _)) = node.from
                && last_tried[&parent].key == node.key
                && self.is_finished(self.node(parent))
                && size >= TEXT_FROM
            {
                self.stubs(self.node(parent), node);
            }
        }
        let on_badge = |node: &Node| {
            pointer.is_some_and(|at| {
                node.below > 0 && self.badge_rect(node, &self.badge_text(node)).expand(3.0).contains(at)
            })
        };
        let hovered = nodes
            .iter()
            .copied()
            .filter(|node| !self.is_to_come(node))
            .find(|node| on_badge(node) || pointer.is_some_and(|at| self.frame.rect(node).contains(at)));
        nodes.iter().for_each(|node| self.token(node));
        let mut labels = Labels::default();
        let begun = || nodes.iter().filter(|node| !self.is_to_come(node));
        labels.keep_clear(begun().map(|node| self.frame.rect(node).shrink(1.0)));
        for node in begun() {
            let is_pointed_at = self.step.is_none() && hovered.is_some_and(|hovered| hovered.key == node.key);
            if node.folded || (node.below > 0 && is_pointed_at) {
                self.badge(node, &mut labels);
            }
        }
        for tag in tags {
            labels.tag_at_any(&self.brush, &tag.places, &tag.text, self.label_size(), tag.colour);
        }
        for node in nodes
            .iter()
            .filter(|node| node.spared > 0.0 && self.is_finished(node) && size >= 30.0 && self.frame.crowded.is_empty())
        {
            let text =
                if node.spared < 1e4 { format!("saves {}", grouped(node.spared as u64)) } else { "saves 10k+".into() };
            labels.tag(&self.brush, self.badge_rect(node, &text).center(), &text, 13.0, self.brush.palette.accent);
        }
        let hit = Search::stepped(self.scene).and_then(|search| self.diagram.node_with_key(search.hit()?));
        hovered.into_iter().chain(hit.or(Some(self.focus))).for_each(|node| self.link_to_original(node));
        self.brush
            .select(Rect::from_center_size(self.frame.ring.unwrap_or(self.frame.centre(self.focus)), self.frame.node));
        hovered.map(|node| (node, on_badge(node)))
    }

    /// The nodes that show, and on each level one more at either side, for the edges that cross the view.
    pub fn visible_nodes(&self) -> Vec<&'a Node> {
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
                self.brush.text(
                    at,
                    anchor,
                    self.scene.side_after(level as u32).map_or(["first", "second"][side], Side::name),
                    13.0,
                    self.brush.palette.players[side],
                );
            }
        }
    }

    pub fn token(&self, node: &Node) {
        let brush = &self.brush;
        let rect = self.frame.rect(node);
        let size = self.frame.node.y;
        match node.role {
            _ if self.is_to_come(node) => {
                brush.painter.circle_filled(rect.center(), size * 0.13, brush.palette.rule);
                return;
            }
            Role::Untried => return self.position(rect.shrink(size * 0.08), node, Seen::Unknown),
            Role::Echo(own) => {
                let beyond =
                    self.frame.centre(self.node(own)) + self.frame.half_depth() + self.frame.vector(size * 0.28, 0.0);
                brush.heavy(beyond, Align2::CENTER_CENTER, "…", size * 0.4, brush.palette.faint);
                let faded = Painting { brush: brush.faded(0.6), read: None, ..*self };
                return faded.position(rect, node, self.seen(node));
            }
            Role::Beyond(count) | Role::Earlier(count) | Role::Between(count) => {
                let what = match node.role {
                    Role::Earlier(_) => "before",
                    Role::Between(_) => "between",
                    _ => "more",
                };
                let count = if count < 10_000 { grouped(count) } else { "many".into() };
                let font = (size * 0.32).clamp(10.0, 14.0);
                brush.text(rect.center(), Align2::CENTER_BOTTOM, &count, font, brush.palette.faint);
                brush.text(rect.center(), Align2::CENTER_TOP, what, font, brush.palette.faint);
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
        if node.folded {
            // Its count may find no room.
            let beyond = self.frame.centre(node) + self.frame.half_depth();
            let corners = [(0.0, -0.2), (0.0, 0.2), (0.2, 0.0)]
                .map(|(deeper, aside)| beyond + self.frame.vector(deeper, aside) * size.min(30.0));
            brush.painter.add(egui::Shape::convex_polygon(corners.into(), brush.palette.accent, Stroke::NONE));
        }
        if size < TEXT_FROM {
            brush.token(rect, seen);
            return;
        }
        self.position(rect, node, seen);
        if matches!(node.role, Role::Hit(_)) && self.is_finished(node) {
            let radius = (size * 0.22).clamp(5.0, 12.0);
            let corner = rect.right_bottom() - vec2(radius, radius) * 0.35;
            brush.painter.circle_filled(corner, radius, brush.palette.accent);
            brush.heavy(corner, Align2::CENTER_CENTER, "↺", radius * 1.7, brush.palette.paper);
        }
        if let Some((label, font)) = self.set_label(node) {
            brush.tag(rect.center_bottom() + vec2(0.0, font * 0.62 + 3.0), &label, font, brush.palette.ink);
        }
    }

    fn position(&self, rect: Rect, node: &Node, seen: Seen) {
        if let Some(watched) = self.watched {
            super::calls::paint(&self.brush, rect, watched, node, self.is_finished(node));
        } else if !self.miniatures.is_some_and(|own| own.paint(&self.brush, rect, &node.position, seen)) {
            self.brush.labelled_token(rect, seen, &super::token(self.scene, &node.position));
        }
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
        let [own, row] = self.frame.stagger(node);
        let beyond =
            if self.frame.is_sideways { size.x / 2.0 + 8.0 } else { size.y / 2.0 + 5.0 + below_set + row - own };
        Rect::from_center_size(self.frame.centre(node) + self.frame.half_depth() + self.frame.vector(beyond, 0.0), size)
    }

    pub fn badge(&self, node: &Node, labels: &mut Labels) {
        let text = self.badge_text(node);
        let at = self.badge_rect(node, &text).center();
        labels.tag_at_any(&self.brush, &[at, at + vec2(0.0, 14.0)], &text, 13.0, self.brush.palette.accent);
    }

    /// A memo hit points to where its position was solved, or to the folded node that holds that.
    fn link_to_original(&self, node: &Node) {
        let Role::Hit(original) = node.role else { return };
        if let Some(target) = search::holder_of(self.scene, self.diagram, original)
            && self.is_finished(node)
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
