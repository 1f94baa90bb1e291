//! A sheet along its one side: each place in the lane of its outcome, or at the height of its number.

use super::controls::{self, nudge_along, point_at, sheet_ui};
use super::tokens;
use crate::explain::density::Density;
use crate::game::{Outcome, Position};
use crate::model::play::Record;
use crate::model::sheet::{Cell, Link, Sheet, Side};
use crate::model::{Choice, Scene, Seen};
use crate::text::prose::{grouped, signed_if_negative};
use crate::views::kit::axes::{self, Y_AXIS};
use crate::views::kit::brush::{Brush, Labels, ems};
use crate::views::kit::camera::{self, Ruler};
use crate::views::kit::legend::{self, Key};
use crate::views::kit::{readout, strip, widgets};
use crate::views::{Canvas, Drawing};
use eframe::egui::{self, Align2, Color32, Rangef, Rect, Response, Stroke, Ui, Vec2, pos2, vec2};
use std::ops::RangeInclusive;

pub const DRAWING: Drawing = Drawing {
    draw: |ui, canvas| plot_ui(ui, canvas, None),
    controls: controls::controls_ui,
    options: controls::options_ui,
    tools: Some(controls::tools_ui),
    caption,
    legend,
};

/// Below this many points a place, the tokens of outcomes give way to bars.
const TOKENS_FROM: f64 = 7.0;
/// How many places the first view of a long game shows.
const NEAR: u64 = 24;
/// On a phone it shows only so many, so that each has its number and can be hit.
const NEAR_ON_A_PHONE: u64 = 8;
const LEAST_PITCH: f32 = 30.0;
const MOST_ARCS: usize = 24;
const SHADES: f32 = 6.0;

fn caption(scene: &Scene) -> String {
    let Some(sheet) = scene.sheet() else { return String::new() };
    let layout = match sheet.numbers() {
        Some(_) if scene.dense_stretch().is_some() && !scene.conceals() => {
            "Many share a spot. The stronger its colour, the more of them have that number.".into()
        }
        _ if scene.game.line().is_some() => {
            format!("Close up, arcs show the moves from {}.", scene.words().describe(&scene.choices.selected))
        }
        Some(_) if !scene.conceals() => "Each mark stands at the height of its value.".into(),
        _ => String::new(),
    };
    format!("{} {layout}", sheet.remark()).trim().into()
}

fn legend(scene: &Scene) -> Vec<Key> {
    let mut keys = tokens::keys(scene, false);
    if scene.game.line().is_some() {
        keys.extend(legend::moves(scene));
    }
    if scene.density().is_some() {
        for key in &mut keys {
            if let Key::Token(seen, text) = *key {
                *key = Key::Band(seen, text);
            }
        }
    }
    if scene.density().is_some_and(|density| density.columns.iter().any(|column| !column.rare.is_empty())) {
        keys.push(Key::Rare("a rare value"));
    }
    keys
}

/// What the height of a mark means.
#[derive(Clone, Copy)]
enum Heights {
    Outcome {
        has_draws: bool,
        has_open: bool,
    },
    /// `top` is the height of the greatest.
    Numbers {
        extent: [i64; 2],
        top: f32,
    },
    Share,
}

impl Heights {
    fn of(sheet: &dyn Sheet, ruler: Ruler, visible: &RangeInclusive<u64>) -> Self {
        let scene = sheet.scene();
        let places = || visible.clone().map(|place| [place, 0]);
        let numbers =
            |[least, greatest]: [i64; 2], top| Self::Numbers { extent: [least, greatest.max(least + 1)], top };
        let has_arcs = scene.game.line().is_some();
        if let Some(density) = scene.density() {
            return numbers(density.extent, 0.88);
        }
        let is_close = ruler.scale >= TOKENS_FROM;
        let has_marks = is_close || (!has_arcs && ruler.scale > 0.2);
        if sheet.numbers().is_some() && has_marks && places().any(|place| sheet.cell(place).number.is_some()) {
            let is_open = places().any(|place| sheet.cell(place).number.is_none());
            return numbers(tokens::extent(sheet, places()), if has_arcs || is_open { 0.72 } else { 0.92 });
        }
        if !is_close {
            return Self::Share;
        }
        let has_open = places().any(|place| sheet.cell(place).seen.outcome().is_none());
        Self::Outcome { has_draws: sheet.has_draws(), has_open }
    }

    /// From 0 at the bottom to 1 at the top.
    fn at(self, outcome: Option<Outcome>, number: Option<i64>) -> f32 {
        match (self, outcome, number) {
            (Self::Numbers { extent: [least, greatest], top }, _, Some(number)) => {
                0.08 + (top - 0.08) * (number.abs_diff(least) as f64 / greatest.abs_diff(least) as f64) as f32
            }
            (Self::Numbers { .. }, ..) => 0.88,
            (Self::Outcome { has_draws: true, .. }, Some(Outcome::Win), _) => 0.8,
            (_, Some(Outcome::Win | Outcome::Draw), _) => 0.6,
            (_, Some(Outcome::Loss), _) => 0.16,
            _ => 0.38,
        }
    }

    fn ticks(self, [win, loss]: [&'static str; 2], height: f32) -> Vec<(f32, String)> {
        match self {
            Self::Outcome { has_draws, has_open } => {
                let mut lanes = vec![(Some(Outcome::Win), win), (Some(Outcome::Loss), loss)];
                lanes.extend(has_draws.then_some((Some(Outcome::Draw), "DRAW")));
                lanes.extend(has_open.then_some((None, "?")));
                lanes.into_iter().map(|(outcome, name)| (self.at(outcome, None), name.into())).collect()
            }
            Self::Numbers { extent: [least, greatest], top } => {
                let all = 0..=greatest.abs_diff(least);
                let ticks = Ruler::fitting(&all, height * top).ticks_from(least.into(), &all, 30.0);
                let written = |number: i64| match number.unsigned_abs() {
                    ..10_000 => signed_if_negative(number),
                    _ => format!("{:e}", number as f64),
                };
                let numbers = ticks.into_iter().map(|tick| least.saturating_add_unsigned(tick));
                numbers.map(|number| (self.at(None, Some(number)), written(number))).collect()
            }
            Self::Share => [0.25, 0.5, 0.75].map(|share| (share, format!("{}%", share * 100.0))).into(),
        }
    }

    fn caption(self, sheet: &dyn Sheet) -> &'static str {
        match (self, sheet.numbers()) {
            (Self::Numbers { .. }, Some(numbers)) => numbers.name,
            (Self::Share, _) if sheet.scene().counts_up() => "share of key numbers",
            (Self::Share, _) => "share of losses",
            _ if sheet.is_of_games() => "for the first player",
            _ => sheet.scene().terms().whose,
        }
    }
}

/// Where the view is after this frame's gestures.
fn follow(ui: &Ui, canvas: &mut Canvas<'_>, sheet: &dyn Sheet, surface: &Response, all: &RangeInclusive<u64>) -> Ruler {
    let scene = canvas.scene;
    let (width, focus) = (surface.rect.width(), sheet.focus());
    let camera = &mut *canvas.camera;
    // A view in which the user has selected something stays, although the first view would now be another.
    let has_selected = !camera.moved && scene.choices.selected != scene.game.start && scene.game.line().is_some();
    let shown_before = camera.across.map(|ruler| ruler.visible(width - 6.0, all));
    let kept = shown_before.filter(|shown| has_selected && focus.is_some_and(|[place, _]| shown.contains(&place)));
    let first =
        kept.unwrap_or_else(|| sheet.first_view((((width - 6.0) / LEAST_PITCH) as u64).clamp(NEAR_ON_A_PHONE, NEAR)));
    let mut ruler = camera.along_axis(ui, surface, all, &first, &sheet.whole());
    if let Some([place, _]) = focus
        && camera.follows(&Position::number(place))
        && !ruler.shows(width, &(place..=place))
    {
        ruler.reveal(place, width, width / 3.0);
        ruler.confine(width, all, 0.0);
        (camera.across, camera.moved) = (Some(ruler), true);
    }
    // "Whole" may reach past the game itself.
    camera.is_cut = !ruler.shows(width, &(*all.start()..=sheet.sides()[0].top));
    let visible = ruler.visible(width, all);
    let plotted = camera.moved.then(|| [*visible.start(), *visible.end()]);
    if plotted != scene.choices.sheet.plotted {
        canvas.choose(Choice::Plotted(plotted));
    }
    ruler
}

/// A game that was `played` is drawn in place of the selection's moves.
pub fn plot_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, played: Option<&Record>) {
    let scene = canvas.scene;
    let Some(sheet) = sheet_ui(ui, scene) else { return };
    let (sheet, area) = (&*sheet, ui.available_rect_before_wrap().shrink2(vec2(6.0, 0.0)));
    let side = sheet.sides().swap_remove(0);
    let surface = camera::surface(ui, area.with_min_x(area.left() + Y_AXIS));
    let width = surface.rect.width();
    let ruler = follow(ui, canvas, sheet, &surface, &side.all);
    let visible = ruler.visible(width, &side.all);
    let heights = Heights::of(sheet, ruler, &visible);

    let is_cramped = ems(ui, &side.widest(&visible)) * 15.0 > width / 3.0 && visible.end() - visible.start() < 100_000;
    let written = |label: String| if is_cramped { widgets::last_digits(&label).unwrap_or(label) } else { label };
    let label_width = ems(ui, &written(side.widest(&visible))) * 15.0;
    let has_room = |x: f32| label_width < 20.0 || (label_width / 2.0..width - label_width / 2.0).contains(&x);
    let ticks = ruler.ticks_from(side.offset, &visible, label_width + 14.0).into_iter();
    let across: Vec<_> = ticks
        .map(|place| (ruler.middle_of(place), written(side.label(place))))
        .filter(|tick| has_room(tick.0))
        .collect();
    let mut up = heights.ticks(scene.terms().lanes, area.height() - 50.0);
    if matches!(heights, Heights::Numbers { .. }) && scene.conceals() {
        up.push((heights.at(None, None), "?".into()));
    }
    let axes = [(side.name.as_str(), &across[..]), (heights.caption(sheet), &up[..])];
    let frame = axes::frame_ui(&mut ui.new_child(egui::UiBuilder::new().max_rect(area)), axes, label_width > 30.0);

    let brush = Brush::new(ui, frame.expand2(vec2(2.0, 0.0)));
    let plot = Plot { sheet, brush: &brush, frame, ruler, heights };
    let period = sheet.period();
    match (scene.density(), heights) {
        (Some(density), _) => plot.paint_density(density),
        (_, Heights::Share) => {
            strip::paint(&brush, frame, ruler, period, &side.all, |first, last| sheet.tally(first, last))
        }
        _ => plot.paint_tokens(&side, &visible, played),
    }
    if matches!(heights, Heights::Share) && scene.conceals() {
        brush.text(frame.center(), Align2::CENTER_CENTER, "Hidden. Zoom in to mark.", 17.0, brush.palette.faint);
    }
    plot.paint_marks(&side, &visible);
    let pointed = readout::pointer(&surface).and_then(|at| ruler.cell_at(at.x - frame.left()));
    if let Some(place) = pointed.filter(|place| side.all.contains(place)) {
        let bar = strip::bar_at(ruler, period, &side.all, place);
        match bar_readout(sheet, &side, &bar) {
            Some(told) if bar.start() < bar.end() && !surface.clicked() => readout::show(&surface, told),
            _ => point_at(canvas, &surface, sheet, [place, 0]),
        }
    }
    nudge_along(canvas, sheet, 0, *side.all.end());
}

/// "5 of the 20 lose", for a stretch that shares one bar.
fn bar_readout(sheet: &dyn Sheet, side: &Side, places: &RangeInclusive<u64>) -> Option<String> {
    let tally = sheet.tally(*places.start(), *places.end()).filter(|tally| tally.unknown < tally.total())?;
    let [first, last] = [places.start(), places.end()].map(|&end| side.label(end));
    let verb = if sheet.scene().counts_up() { "are key numbers" } else { "lose" };
    Some(format!("{first} to {last}: {} of {} {verb}", grouped(tally.losses), grouped(tally.total() - tally.unknown)))
}

struct Plot<'a> {
    sheet: &'a dyn Sheet,
    brush: &'a Brush,
    frame: Rect,
    ruler: Ruler,
    heights: Heights,
}

impl Plot<'_> {
    fn y_of(&self, outcome: Option<Outcome>, number: Option<i64>) -> f32 {
        self.frame.bottom() - self.heights.at(outcome, number) * self.frame.height()
    }

    fn rect_of(&self, place: u64) -> Rect {
        let Cell { seen, number, .. } = self.sheet.cell([place, 0]);
        let tallest = self.frame.height() * 0.17;
        let width = (self.ruler.scale as f32 * 0.9).min(tallest);
        let size = match self.heights {
            // Small marks may touch their neighbours' columns: few of those are at the same height.
            Heights::Numbers { .. } if width < 9.0 => Vec2::splat((width * 1.4).clamp(3.5, 9.0)),
            Heights::Numbers { .. } => Vec2::splat(width.min(44.0)),
            _ => vec2(width, width.max(26.0).min(tallest)),
        };
        Rect::from_center_size(
            pos2(self.frame.left() + self.ruler.middle_of(place), self.y_of(seen.outcome(), number)),
            size,
        )
    }

    /// Of very many, the shortest and the winning ones stay.
    fn arcs(&self, visible: &RangeInclusive<u64>, played: Option<&Record>) -> Vec<Link> {
        let sheet = self.sheet;
        if let Some(record) = played {
            let link = |(pair, via): (&[Position], &crate::game::Move)| {
                let sign = sheet.scene().words().sign(via.name);
                Some(Link { from: sheet.place_of(&pair[0])?, to: sheet.place_of(&pair[1])?, sign })
            };
            let links = record.positions.windows(2).zip(&record.moves).filter_map(link);
            return links.filter(|link| visible.contains(&link.from[0]) || visible.contains(&link.to[0])).collect();
        }
        let length = |link: &Link| link.from[0].abs_diff(link.to[0]);
        let mut links = sheet.links(visible);
        links.sort_by_key(|link| (sheet.cell(link.to).seen != Seen::LOSS, length(link)));
        links.truncate(MOST_ARCS);
        links.sort_by_key(length);
        links
    }

    fn paint_tokens(&self, side: &Side, visible: &RangeInclusive<u64>, played: Option<&Record>) {
        let (sheet, brush) = (self.sheet, self.brush);
        let is_loss =
            |&place: &u64| self.ruler.scale >= TOKENS_FROM && sheet.cell([place, 0]).seen.plain() == Seen::LOSS;
        for place in visible.clone().filter(is_loss) {
            let column = Rect::from_x_y_ranges(self.rect_of(place).x_range(), self.frame.y_range().shrink(1.0));
            brush.fill(column, brush.palette.loss_wash);
        }
        let arcs = self.arcs(visible, played);
        let lift = |rank: usize| if played.is_none() { (rank + 1) as f32 / arcs.len().max(3) as f32 } else { 0.45 };
        let middles: Vec<_> = arcs.iter().enumerate().map(|(rank, link)| self.arc(link, lift(rank))).collect();
        let labels_fit = self.rect_of(*visible.start()).width() * 0.84 / brush.ems(&side.widest(visible)) >= 10.0;
        let names_hidden_cells = !tokens::has_numbers_for_values(sheet);
        for place in visible.clone() {
            let (rect, cell) = (self.rect_of(place), sheet.cell([place, 0]));
            match cell.seen.plain() {
                Seen::WIN if rect.height() < 16.0 => {
                    brush.painter.circle_filled(rect.center(), rect.height() / 2.0, brush.palette.win);
                }
                seen if rect.height() < 16.0 || rect.width() < 12.0 => {
                    brush.fill(rect, brush.band_colour(seen));
                }
                seen @ Seen::Lead(_) => brush.labelled_token(rect, seen, ""),
                Seen::Hidden if !names_hidden_cells => brush.labelled_token(rect, Seen::Hidden, ""),
                seen if labels_fit => brush.labelled_token(rect, seen, &side.label(place)),
                _ => brush.labelled_token(rect, cell.seen, ""),
            }
            if cell.wrong_mark.is_some() {
                tokens::cross(brush, rect);
            }
        }
        let mut labels = Labels::default();
        for (link, (middle, stroke)) in arcs.iter().zip(middles) {
            // Arcs share their start, so only near its own end does a label belong to one.
            let at = if played.is_none() { self.rect_of(link.to[0]).center_top() - vec2(0.0, 28.0) } else { middle };
            labels.tag(
                brush,
                at,
                &link.sign,
                (self.rect_of(link.to[0]).width() * 0.56).clamp(14.0, 22.0),
                stroke.color,
            );
        }
    }

    /// `lift` is the share of the room above the tokens that the arc takes.
    fn arc(&self, link: &Link, lift: f32) -> (egui::Pos2, Stroke) {
        let source = self.rect_of(link.from[0]);
        let start = source.center_top() - vec2(0.0, 3.0);
        let end = self.rect_of(link.to[0]).center_top() - vec2(0.0, 2.0);
        let greatest = if let Heights::Numbers { extent, .. } = self.heights { Some(extent[1]) } else { None };
        let base = self.y_of(Some(Outcome::Win), greatest) - source.height() / 2.0;
        let apex = base - 30.0 - lift * (base - self.frame.top() - 44.0).max(0.0);
        // The control points that bring the middle of a Bézier curve to the apex.
        let control = (apex - (start.y + end.y) / 8.0) / 0.75;
        let stroke = self.brush.move_stroke(self.sheet.cell(link.from).seen, self.sheet.cell(link.to).seen);
        (self.brush.arrow([start, pos2(start.x, control), pos2(end.x, control), end], stroke), stroke)
    }

    /// The wrong guesses, the selection, and where the period sets in.
    fn paint_marks(&self, side: &Side, visible: &RangeInclusive<u64>) {
        let (brush, accent) = (self.brush, self.brush.palette.accent);
        tokens::mark_misses(brush, self.sheet, |[place, _]| self.rect_of(place));
        let has_tokens = !matches!(self.heights, Heights::Share) && self.sheet.scene().density().is_none();
        match self.sheet.focus() {
            Some([place, _]) if has_tokens => brush.select(self.rect_of(place)),
            Some([place, _]) if self.ruler.shows(self.frame.width(), &(place..=place)) => {
                let x = (self.frame.left() + self.ruler.middle_of(place)).min(self.frame.right() - 1.5);
                brush.painter.vline(x, self.frame.y_range(), (3.0, accent));
            }
            _ => {}
        }
        if let Some(start) = self.sheet.period_start().filter(|start| *start > 0 && visible.contains(start)) {
            let x = self.frame.left() + self.ruler.start_of(start);
            let (anchor, aside) =
                if x > self.frame.right() - 220.0 { (Align2::RIGHT_TOP, -4.0) } else { (Align2::LEFT_TOP, 4.0) };
            brush.painter.vline(x, self.frame.y_range(), (1.5, accent));
            brush.text(
                pos2(x + aside, self.frame.top() + 1.0),
                anchor,
                &format!("repeats from {}", side.label(start)),
                14.0,
                accent,
            );
        }
    }

    /// Neighbours of one shade are drawn as one. Even a single place among millions stays visible.
    fn paint_density(&self, density: &Density) {
        let (brush, palette) = (self.brush, self.brush.palette);
        let [least, greatest] = density.extent;
        let y_of =
            |row: usize| self.y_of(None, Some(least.saturating_add_unsigned(row as u64 * density.numbers_a_row)));
        let height = (y_of(0) - y_of(1)).min(40.0);
        let half = if height > 8.0 { height * 0.36 } else { height.max(1.2) / 2.0 };
        let spot = |first: u64, last: u64, row: usize| {
            let across = Rangef::new(self.ruler.start_of(first), self.ruler.point(last, 1.0));
            let left = self.frame.left();
            Rect::from_x_y_ranges(left + across.min..=left + across.max, y_of(row) - half..=y_of(row) + half)
        };
        let strongest = density.columns.iter().flat_map(|column| &column.shares).copied().fold(0.0, f32::max);
        for row in 0..=(greatest.abs_diff(least) / density.numbers_a_row) as usize {
            let shade = |shares: &[f32]| {
                shares.get(row).map_or(0.0, |share| ((share / strongest).sqrt() * SHADES).ceil() / SHADES)
            };
            let runs = density.columns.chunk_by(|one, other| shade(&one.shares) == shade(&other.shares));
            for run in runs.filter(|run| shade(&run[0].shares) > 0.0) {
                let colour = palette.win_wash.lerp_to_gamma(palette.win, 0.05 + 0.95 * shade(&run[0].shares));
                brush.painter.rect_filled(
                    spot(*run[0].places.start(), *run[run.len() - 1].places.end(), row),
                    0.0,
                    colour,
                );
            }
        }
        for column in &density.columns {
            let dot = |&row: &usize, colour: Color32| {
                let rect = spot(*column.places.start(), *column.places.end(), row);
                brush.painter.rect_filled(
                    Rect::from_center_size(rect.center(), rect.size().max(Vec2::splat(3.0))),
                    0.0,
                    colour,
                );
            };
            column.rare.iter().for_each(|row| dot(row, palette.series[0]));
            column.losses.iter().for_each(|row| dot(row, palette.loss));
        }
    }
}
