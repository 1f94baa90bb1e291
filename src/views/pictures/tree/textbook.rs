//! A tree that is given whole, drawn as in the books: triangles, straight edges, α and β, and branches struck through.

use super::frame::TEXT_FROM;
use super::painting::Painting;
use crate::game::Bound;
use crate::model::diagram::{Node, Role};
use crate::model::pictures::{exercise, search};
use crate::model::{Seen, Side};
use crate::text::prose::signed_if_negative;
use crate::views::kit::brush::{Brush, Labels, letter};
use eframe::egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};

/// The opacity of what is cut off.
const CUT_OFF: f32 = 0.45;

/// What is pointed at: a node, or the branch to it.
pub enum Spot<'a> {
    Node(&'a Node),
    Branch(&'a Node),
}

impl<'a> Painting<'a, '_> {
    pub fn paint_as_in_books(&self, pointer: Option<Pos2>) -> Option<Spot<'a>> {
        let nodes = self.visible_nodes();
        let branches = || nodes.iter().filter_map(|&node| Some((self.node(node.from?.0), node)));
        branches().for_each(|(from, to)| self.straight_branch(from, to));
        let mut labels = Labels::default();
        for node in &nodes {
            if node.is_ghost() && node.role != Role::Untried { self.token(node) } else { self.shape(node) }
        }
        labels.keep_clear(nodes.iter().map(|node| self.outline_of(node).shrink(2.0)));
        if self.frame.node.y >= TEXT_FROM {
            self.window_beside(self.focus, &mut labels);
            nodes.iter().filter(|node| node.folded).for_each(|node| self.badge(node, &mut labels));
            nodes
                .iter()
                .filter(|node| node.key != self.focus.key)
                .for_each(|node| self.window_beside(node, &mut labels));
            self.name_levels(&mut labels);
        }
        let pointer = pointer?;
        let real = || nodes.iter().copied().filter(|node| !node.is_ghost());
        if let Some(node) = real().find(|node| self.outline_of(node).expand(3.0).contains(pointer)) {
            return Some(Spot::Node(node));
        }
        let distance = |&(from, to): &(&Node, &Node)| {
            let [start, end] = self.ends(from, to);
            let share = ((pointer - start).dot(end - start) / start.distance_sq(end)).clamp(0.15, 1.0);
            start.lerp(end, share).distance(pointer)
        };
        let nearest = branches().min_by(|one, other| distance(one).total_cmp(&distance(other)));
        nearest.filter(|branch| distance(branch) < 16.0 && !branch.1.is_ghost()).map(|branch| Spot::Branch(branch.1))
    }

    /// A triangle needs more room than a leaf for the same number, and takes it where its level has some.
    pub fn outline_of(&self, node: &Node) -> Rect {
        let (frame, rect) = (self.frame, self.frame.rect(node));
        if self.scene.leaf(&node.position).is_some() {
            return Rect::from_center_size(rect.center(), vec2(rect.width(), rect.height() * 0.8));
        }
        let apart = (self.diagram.closest[node.level as usize] * frame.slots.scale) as f32;
        let height = (rect.height() * 1.7).min(frame.levels.scale as f32 * 0.52).min(76.0).max(rect.height() * 0.9);
        let width = (height * 1.3).max(rect.width() * 1.4).min(apart - 4.0).max(rect.width());
        Rect::from_center_size(rect.center(), vec2(width, height.min(width)))
    }

    fn ends(&self, from: &Node, to: &Node) -> [Pos2; 2] {
        [self.outline_of(from).center_bottom(), self.outline_of(to).center_top()]
    }

    fn is_cut_off(&self, node: &Node) -> bool {
        let mut way_up = std::iter::successors(Some(node), |node| Some(self.node(node.from?.0)));
        match self.scene.conceals() {
            true => way_up.any(|node| self.scene.secrets.struck.contains(&node.position)),
            false => node.cut_at.is_some_and(|cut_at| self.step.is_none_or(|step| step >= cut_at)),
        }
    }

    fn brush_for(&self, node: &Node) -> Brush {
        self.brush.faded(if self.is_cut_off(node) { CUT_OFF } else { 1.0 })
    }

    fn straight_branch(&self, from: &Node, to: &Node) {
        let ([start, end], palette, size) = (self.ends(from, to), self.brush.palette, self.frame.node.y);
        let is_open = self.step.is_some() && !to.is_ghost() && !self.is_to_come(to) && !self.is_finished(to);
        let stroke = match is_open {
            true => Stroke::new(3.5, palette.accent),
            false => self.brush.arrow_stroke(self.seen(from).is_reached_by(0, self.seen(to)) && !self.scene.conceals()),
        };
        let stroke = Stroke { width: stroke.width * (size / 36.0).clamp(0.4, 1.0), ..stroke };
        self.brush_for(to).painter.line_segment([start, end], stroke);
        if self.is_cut_off(to) && !self.is_cut_off(from) {
            let (along, middle) = ((end - start).normalized(), start.lerp(end, 0.62));
            let arm = (along.rot90() + along * 0.35) * (size * 0.26).clamp(4.0, 12.0);
            for shift in [-0.3, 0.3].map(|share| along * arm.length() * share) {
                self.brush
                    .painter
                    .line_segment([middle + shift - arm, middle + shift + arm], (arm.length() * 0.24, palette.error));
            }
        }
    }

    /// What is written in a triangle, and whether that is final.
    fn inscription(&self, node: &Node) -> (String, bool) {
        let seen = search::standing(self.scene, node).map_or_else(|| self.seen(node), |standing| standing.seen);
        match (seen, exercise::written(self.scene, &node.position)) {
            (Seen::Hidden, Some(own)) => (signed_if_negative(own), exercise::is_right(self.scene, &node.position)),
            (Seen::Hidden | Seen::Unknown, _) => (String::new(), false),
            (Seen::Lead(lead), _) if lead.bound != Bound::Exact => {
                (lead.text().replace(' ', ""), self.is_finished(node))
            }
            _ => (letter(seen), true),
        }
    }

    fn colour_of(&self, side: Side) -> Color32 {
        self.brush.palette.players[usize::from(side == Side::Max)]
    }

    fn corners(&self, node: &Node, rect: Rect) -> [Pos2; 3] {
        match self.scene.mover_at(node.depth) {
            Side::Max => [rect.center_top(), rect.right_bottom(), rect.left_bottom()],
            Side::Min => [rect.left_top(), rect.right_top(), rect.center_bottom()],
        }
    }

    pub fn mark_the_focus(&self) {
        let own = self.outline_of(self.focus);
        let rect = Rect::from_center_size(self.frame.ring.unwrap_or(own.center()), own.size());
        if self.scene.leaf(&self.focus.position).is_some() {
            return self.brush.select(rect);
        }
        self.brush.note_selection(rect);
        let stroke = ((rect.height() / 12.0).clamp(2.5, 5.0), self.brush.palette.accent);
        self.brush.painter.add(Shape::closed_line(self.corners(self.focus, rect).into(), stroke));
    }

    fn shape(&self, node: &Node) {
        let (scene, brush, rect) = (self.scene, self.brush_for(node), self.outline_of(node));
        let (palette, side) = (brush.palette, scene.mover_at(node.depth));
        if let Some(payoff) = scene.leaf(&node.position) {
            let is_seen = self.is_finished(node) && node.cut_at.is_none() && !node.is_ghost() && !scene.conceals();
            let fill = if is_seen { palette.raised } else { palette.paper };
            brush.painter.rect(rect, rect.height() * 0.15, fill, (1.2, palette.edge), StrokeKind::Inside);
            let text = if scene.shows_minimax() {
                signed_if_negative(payoff)
            } else {
                letter(Seen::lead(side.turn(payoff), 0))
            };
            brush.fitted(rect.shrink(1.0), &text, (rect.height() * 0.68).max(10.0), palette.ink);
        } else {
            let (colour, (text, is_final)) = (self.colour_of(side), self.inscription(node));
            let (corners, rise) = (self.corners(node, rect), if side == Side::Max { 0.22 } else { -0.22 });
            let fill = palette.paper.lerp_to_gamma(colour, if is_final { 0.2 } else { 0.0 });
            brush.painter.add(Shape::convex_polygon(
                corners.into(),
                fill,
                ((rect.height() / 24.0).clamp(1.0, 2.5), colour),
            ));
            let room =
                Rect::from_center_size(rect.center() + vec2(0.0, rect.height() * rise), rect.size() * vec2(0.56, 0.5));
            let size = (room.height() * 0.86).min(room.width() / brush.ems(&text)).max(11.0);
            if self.frame.node.y >= TEXT_FROM {
                brush.heavy(room.center(), Align2::CENTER_CENTER, &text, size, palette.ink);
            }
        }
        let is_wrong = scene.conceals() && scene.wrong_mark(&node.position).is_some();
        if is_wrong || exercise::mistake(scene).is_some_and(|mistake| mistake.at == node.position) {
            self.brush.cross(Rect::from_center_size(rect.right_center(), rect.size()));
        }
    }

    fn window_beside(&self, node: &Node, labels: &mut Labels) {
        let window = search::standing(self.scene, node).and_then(|standing| standing.window);
        let Some([alpha, beta]) = window.filter(|_| self.scene.leaf(&node.position).is_none()) else { return };
        let (rect, palette) = (self.outline_of(node), self.brush.palette);
        let colour = if self.step.is_some() && !self.is_finished(node) { palette.accent } else { palette.faint };
        for size in [(rect.height() * 0.3).clamp(11.0, 20.0).floor(), 11.0] {
            let equals = if size < 15.0 { "=" } else { " = " };
            let text = format!("α{equals}{alpha}\nβ{equals}{beta}");
            let half = self.brush.ems_of_lines(&text) * size / 2.0;
            let (aside, above) = (rect.width() / 2.0 + half, -rect.height() / 2.0 - size);
            let places = [(aside, 0.0), (-aside, 0.0), (half + 3.0, above), (-half - 3.0, above), (0.0, above)];
            if labels.try_tag(&self.brush, &places.map(|(x, y)| rect.center() + vec2(x, y)), &text, size, colour) {
                return;
            }
        }
    }

    fn name_levels(&self, labels: &mut Labels) {
        let frame = self.frame;
        for level in frame.visible_levels(self.diagram) {
            let mut nodes = self.diagram.levels[level as usize].iter().map(|&index| self.node(index));
            let Some(node) = nodes.find(|node| !node.is_ghost() && self.scene.leaf(&node.position).is_none()) else {
                continue;
            };
            let (side, y) = (self.scene.mover_at(node.depth), frame.area.top() + frame.levels.middle_of(level));
            let places = [frame.area.left() + 22.0, frame.area.right() - 22.0].map(|x| Pos2::new(x, y));
            labels.tag_at_any(&self.brush, &places, side.name(), 16.0, self.colour_of(side));
        }
    }
}
