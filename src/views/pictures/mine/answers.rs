//! Every answer beside the true one: on two maps for two numbers, in two lanes for one, and by length for rows.

use crate::judge::{Report, Takes, Trial};
use crate::model::{Action, Seen};
use crate::text::prose::grouped;
use crate::views::Canvas;
use crate::views::kit::brush::Brush;
use crate::views::kit::{camera, readout};
use eframe::egui::{Align2, Pos2, Rect, Ui, pos2, vec2};

pub const LEAST_HEIGHT: f32 = 270.0;
/// Room for the names of the rows.
const MARGIN: f32 = 74.0;
const LANE_PITCH: f32 = 34.0;

fn seen(can_win: Option<bool>) -> Seen {
    can_win.map_or(Seen::Unknown, |can_win| if can_win { Seen::WIN } else { Seen::LOSS })
}

/// Paints, and notes the trial under the pointer.
struct Sheet<'a> {
    brush: Brush,
    report: &'a Report,
    pointer: Option<Pos2>,
    hovered: Option<&'a Trial>,
}

#[derive(Clone, Copy, PartialEq)]
enum Whose {
    Truth,
    Yours,
}

impl Whose {
    const BOTH: [(Self, &str); 2] = [(Self::Truth, "Truth"), (Self::Yours, "Yours")];

    fn seen(self, trial: &Trial) -> Seen {
        seen(if self == Self::Truth { Some(trial.can_win()) } else { trial.got.can_win() })
    }
}

impl<'a> Sheet<'a> {
    fn small(&self) -> impl Iterator<Item = &'a Trial> + use<'a> {
        self.report.trials.iter().filter(|trial| !trial.input.is_large)
    }

    fn note(&mut self, rect: Rect, trial: &'a Trial) {
        if self.pointer.is_some_and(|pointer| rect.contains(pointer)) {
            self.hovered.get_or_insert(trial);
        }
    }

    fn name(&self, row: Rect, left: f32, name: &str) {
        self.brush.heavy(pos2(left, row.center().y), Align2::LEFT_CENTER, name, 15.0, self.brush.palette.ink);
    }

    fn number(&self, at: Pos2, anchor: Align2, text: &str) {
        self.brush.text(at, anchor, text, 13.0, self.brush.palette.faint);
    }

    fn maps(&mut self, area: Rect, [[low, high], [first, last]]: [[u64; 2]; 2], keys: [&str; 2]) {
        let (above, below) =
            area.with_max_y(area.bottom() - 18.0).with_min_x(area.left() + MARGIN).split_top_bottom_at_fraction(0.5);

        for ((whose, name), half) in Whose::BOTH.into_iter().zip([above, below]) {
            let map = half.shrink2(vec2(0.0, 4.0)).with_max_x(half.right() - 12.0);
            let cell = map.size() / vec2((last - first + 1) as f32, (high - low + 1) as f32);
            let rect_of = |row: u64, column: u64| {
                Rect::from_min_size(map.min + cell * vec2((column - first) as f32, (row - low) as f32), cell)
            };
            self.name(map, area.left(), name);
            self.number(pos2(area.left(), map.center().y + 9.0), Align2::LEFT_TOP, &format!("{} ↓", keys[0]));
            self.brush.fill(map, self.brush.palette.panel);
            for row in (low..=high).filter(|row| row % (14.0 / cell.y).ceil() as u64 == 0) {
                self.number(rect_of(row, first).left_center() - vec2(4.0, 0.0), Align2::RIGHT_CENTER, &row.to_string());
            }
            for trial in self.small() {
                let rect = rect_of(trial.input.size(), trial.input.numbers[1] as u64);
                self.brush.fill(rect.shrink(0.4), self.brush.band_colour(whose.seen(trial)));
                self.note(rect, trial);
            }
            for trial in self.small().filter(|trial| whose == Whose::Yours && trial.is_wrong()) {
                self.brush.cross(rect_of(trial.input.size(), trial.input.numbers[1] as u64));
            }
            if whose == Whose::Yours {
                for column in (first..=last).step_by(10) {
                    let below = rect_of(high, column).center_bottom() + vec2(0.0, 3.0);
                    self.number(below, Align2::CENTER_TOP, &column.to_string());
                }
            }
        }
        self.number(pos2(area.left(), below.bottom() - 1.0), Align2::LEFT_TOP, &format!("{} →", keys[1]));
    }

    /// A stretch that can be read, and below it all of them in a strip. Pointing at the strip chooses the stretch.
    fn lanes(&mut self, area: Rect, [first, last]: [u64; 2]) {
        let inner = area.with_min_x(area.left() + MARGIN).with_max_x(area.right() - 18.0);
        let pitch = (inner.height() / 4.6).min(64.0);
        let lane =
            |row: f32| Rect::from_min_size(inner.min + vec2(0.0, 8.0 + row * pitch), vec2(inner.width(), pitch * 0.8));
        let strip = lane(2.7);
        let x_of = |n: u64| strip.left() + strip.width() * (n - first) as f32 / (last - first + 1) as f32;
        let pointed = self
            .pointer
            .filter(|&pointer| strip.contains(pointer))
            .map(|pointer| first + ((pointer.x - strip.left()) / strip.width() * (last - first) as f32) as u64);
        let focus = pointed
            .or(self.small().find(|trial| trial.is_wrong() || trial.gave_out()).map(|trial| trial.input.size()))
            .unwrap_or(first);
        let count = (inner.width() / LANE_PITCH).max(1.0) as u64;
        let from = focus.saturating_sub(count / 2).min((last + 1).saturating_sub(count)).max(first);
        for (row, (whose, name)) in Whose::BOTH.into_iter().enumerate() {
            let lane = lane(row as f32);
            self.name(lane, area.left(), name);
            for trial in self.small().filter(|trial| (from..from + count).contains(&trial.input.size())) {
                let n = trial.input.size();
                let middle = pos2(lane.left() + (n - from) as f32 * LANE_PITCH + LANE_PITCH / 2.0, lane.center().y);
                let rect = Rect::from_center_size(middle, vec2(LANE_PITCH - 3.0, LANE_PITCH - 3.0));
                self.brush.labelled_token(rect, whose.seen(trial), &n.to_string());
                if whose == Whose::Yours && trial.is_wrong() {
                    self.brush.cross(rect.translate(vec2(0.0, rect.height() / 2.0 + 12.0)));
                }
                self.note(rect, trial);
            }
        }
        self.name(strip, area.left(), "Wrong");
        self.brush.fill(strip, self.brush.palette.panel);
        for trial in self.small() {
            let n = trial.input.size();
            let colour =
                if trial.got.can_win().is_some() { self.brush.palette.raised } else { self.brush.palette.faint };
            self.brush.fill(strip.with_min_x(x_of(n)).with_max_x(x_of(n + 1) + 0.5), colour);
        }
        for trial in self.small().filter(|trial| trial.is_wrong()) {
            self.brush.painter.vline(x_of(trial.input.size()), strip.y_range(), (1.2, self.brush.palette.error));
        }
        self.brush.outline(strip.with_min_x(x_of(from)).with_max_x(x_of(from + count)), 2.0, self.brush.palette.accent);
        for n in (0..=last).step_by(200).map(|n| n.max(first)) {
            self.number(pos2(x_of(n), strip.bottom() + 4.0), Align2::CENTER_TOP, &grouped(n));
        }
    }

    /// A bar for each length, with a stripe for each row that was tried.
    fn by_length(&mut self, area: Rect) {
        let mut lengths = std::collections::BTreeMap::<u64, Vec<&Trial>>::new();
        self.report.trials.iter().for_each(|trial| lengths.entry(trial.input.size()).or_default().push(trial));
        let palette = self.brush.palette;
        self.number(area.left_top(), Align2::LEFT_TOP, "Length");
        self.number(area.right_top(), Align2::RIGHT_TOP, "Wrong");
        let bars = area.with_min_y(area.top() + 18.0).shrink2(vec2(40.0, 0.0)).with_max_x(area.right() - 92.0);
        let pitch = (bars.height() / lengths.len() as f32).min(40.0);
        for (row, (length, trials)) in lengths.into_iter().enumerate() {
            let bar = Rect::from_min_size(bars.min + vec2(0.0, row as f32 * pitch), vec2(bars.width(), pitch - 3.0));
            let wrong = trials.iter().filter(|trial| trial.is_wrong()).count();
            self.number(bar.left_center() - vec2(8.0, 0.0), Align2::RIGHT_CENTER, &length.to_string());
            let (count, ink) = (
                format!("{wrong} of {}", grouped(trials.len() as u64)),
                if wrong > 0 { palette.error } else { palette.faint },
            );
            self.brush.text(pos2(area.right(), bar.center().y), Align2::RIGHT_CENTER, &count, 13.0, ink);
            let width = bar.width() / trials.len() as f32;
            for (place, trial) in trials.into_iter().enumerate() {
                let stripe = bar
                    .with_min_x(bar.left() + place as f32 * width)
                    .with_max_x(bar.left() + (place + 1) as f32 * width);
                let colour = if trial.is_wrong() {
                    palette.error
                } else if trial.gave_out() {
                    palette.raised
                } else {
                    palette.right.gamma_multiply(0.35)
                };
                self.brush.fill(stripe.shrink2(vec2(if width > 5.0 { 0.75 } else { 0.0 }, 0.0)), colour);
                self.note(stripe, trial);
            }
        }
    }

    /// The inputs that are too large for the picture.
    fn large(&mut self, row: Rect) {
        let large: Vec<&Trial> = self.report.trials.iter().filter(|trial| trial.input.is_large).collect();
        let widest = large.iter().map(|trial| self.brush.ems(&trial.input.brief())).fold(1.0, f32::max) * 14.0 + 44.0;
        let pitch = widest.min((row.width() - MARGIN) / large.len() as f32);
        self.name(row, row.left(), "Larger");
        for (place, trial) in large.into_iter().enumerate() {
            let rect = Rect::from_min_size(
                row.min + vec2(MARGIN + place as f32 * pitch, 0.0),
                vec2(pitch - 20.0, row.height()),
            );
            self.brush.labelled_token(rect, Whose::Yours.seen(trial), &trial.input.brief());
            if trial.is_wrong() {
                self.brush.cross(Rect::from_center_size(rect.right_top() + vec2(-6.0, 5.0), vec2(17.0, 17.0)));
            }
            self.note(rect, trial);
        }
    }
}

pub fn is_of_rows(report: &Report) -> bool {
    matches!(report.puzzle.takes, Takes::Row(_))
}

pub fn answers_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, report: &Report) {
    let mut area = ui.available_rect_before_wrap().shrink(2.0);
    let surface = camera::surface(ui, area);
    let mut sheet =
        Sheet { brush: Brush::new(ui, area.expand(2.0)), report, pointer: readout::pointer(&surface), hovered: None };
    if !is_of_rows(report) && report.trials.last().is_some_and(|trial| trial.input.is_large) {
        sheet.large(area.with_min_y(area.bottom() - 24.0));
        area.max.y -= 30.0;
    }
    let ends = |small: [i64; 2]| small.map(|end| end as u64);
    match report.puzzle.takes {
        Takes::Numbers { each: [rows, columns], .. } => {
            sheet.maps(area, [rows.small, columns.small].map(ends), [rows.key, columns.key])
        }
        Takes::Numbers { each, .. } => sheet.lanes(area, ends(each[0].small)),
        Takes::Row(_) => sheet.by_length(area),
    }
    if let Some(trial) = sheet.hovered {
        readout::show(&surface, format!("{} Click to open this game.", trial.sentence()));
        if surface.clicked() {
            canvas.actions.extend([Action::Open(trial.input.game()), Action::Show(crate::model::Picture::Strategy)]);
        }
    }
}
