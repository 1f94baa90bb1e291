//! A rule file's games side by side: along one parameter as a plot or a fold, or over two as a grid.

mod controls;
mod field;
mod plot;
mod spots;

use crate::explain::starts::{Start, Starts};
use crate::game::{Game, Outcome};
use crate::model::starts::Colouring;
use crate::model::{Action, Picture, Scene, Seen};
use crate::text::prose::counted;
use crate::views::kit::brush::Brush;
use crate::views::kit::legend::{self, Key};
use crate::views::kit::{camera, readout, widgets};
use crate::views::{Canvas, Drawing};
use eframe::egui::{Color32, Ui};
use eframe::egui::{Rect, vec2};
use std::sync::Arc;

pub(super) const DRAWING: Drawing = Drawing { draw: starts_ui, controls: controls::controls_ui, caption, legend };

/// The starts as they may be seen.
struct Shown<'a> {
    starts: &'a Arc<Starts>,
    colouring: Colouring,
    uncovered: Option<Vec<usize>>,
    /// The place of the tab's own game.
    current: Option<usize>,
    /// The places at which the file's guess is wrong, ascending.
    misses: &'a [usize],
}

impl Shown<'_> {
    fn start(&self, place: usize) -> Option<Start> {
        self.starts.at(place).filter(|_| self.uncovered.as_ref().is_none_or(|places| places.contains(&place)))
    }

    fn seen(&self, place: usize) -> Seen {
        let covered = if self.uncovered.is_some() { Seen::Hidden } else { Seen::Unknown };
        let seen = |start: Start| {
            start.lead.map_or(Seen::Known(start.outcome), |lead| Seen::lead(lead, largest_lead(self.starts)))
        };
        self.start(place).map_or(covered, seen)
    }

    fn number(&self, place: usize) -> Option<i64> {
        self.colouring.number(self.start(place)?)
    }

    /// The fill of a number on the scale from the paper to the strongest blue, and the colour of text on it.
    fn shade(&self, brush: &Brush, number: f32) -> (Color32, Color32) {
        let share = number / self.colouring.extent(self.starts)[1].max(1) as f32;
        let palette = brush.palette;
        (palette.win_wash.lerp_to_gamma(palette.win, share), if share > 0.55 { palette.paper } else { palette.ink })
    }

    /// Marks each wrong guess, but no more than one in a spot.
    fn mark_misses(&self, brush: &Brush, rect_of: impl Fn(usize) -> Rect) {
        const SPOT: f32 = 6.0;
        let area = brush.painter.clip_rect();
        let columns = (area.width() / SPOT) as usize + 1;
        let mut is_marked = vec![false; columns * ((area.height() / SPOT) as usize + 1)];
        for rect in self.misses.iter().map(|&place| rect_of(place)) {
            let spot = (rect.center() - area.min) / SPOT;
            if is_marked
                .get_mut(spot.y as usize * columns + spot.x as usize)
                .is_some_and(|mark| !std::mem::replace(mark, true))
            {
                // On a large token it keeps clear of the label.
                brush.cross(if rect.height() > 26.0 {
                    Rect::from_center_size(rect.right_top() + vec2(-4.0, 4.0), vec2(16.0, 16.0))
                } else {
                    rect
                });
            }
        }
    }

    fn readout(&self, place: usize) -> String {
        let range = &self.starts.range;
        let values: Vec<String> = range
            .overs()
            .iter()
            .zip(range.values_at(place))
            .map(|(over, value)| format!("{} = {value}", over.key))
            .collect();
        let start = self.start(place);
        let length = start.and_then(Start::moves_to_end).map(|moves| format!(", in {}", counted(moves.into(), "move")));
        let grundy = start.and_then(Start::grundy).map(|value| format!(". Grundy value {value}"));
        let verdict = super::verdict_phrase(self.seen(place), "the first player");
        let missed = if self.misses.binary_search(&place).is_ok() { " Your guess is wrong here." } else { "" };
        format!(
            "{}: {verdict}{}{}.{missed} Click to open this game.",
            values.join(", "),
            length.unwrap_or_default(),
            grundy.unwrap_or_default()
        )
    }
}

/// With answers hidden, numbers would give them away.
fn colouring(scene: &Scene) -> Colouring {
    if scene.secrets.conceal() {
        Colouring::Outcome
    } else if scene.game.is_scored() {
        Colouring::Lead
    } else {
        scene.choices.colouring
    }
}

fn misses(scene: &Scene) -> &[usize] {
    let guesses = scene
        .computed
        .guesses
        .get()
        .filter(|guesses| scene.starts().is_some_and(|starts| starts.range == guesses.range));
    guesses.map_or(&[], |guesses| &guesses.checked.misses)
}

fn largest_lead(starts: &Starts) -> u64 {
    starts.leads[0].unsigned_abs().max(starts.leads[1].unsigned_abs())
}

fn starts_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let Some(starts) = &scene.computed.starts.value else { return widgets::waiting_ui(ui, &scene.computed.starts) };
    if let Some(fault) = &starts.fault {
        widgets::error_ui(
            ui,
            format!("Some games are missing. {}", crate::text::prose::shortened(&fault.to_string(), 260)),
        );
    }
    let current = starts.range.place_of(&scene.latest_game().spec);
    let shown = Shown {
        starts,
        colouring: colouring(scene),
        uncovered: scene.uncovered(starts),
        current,
        misses: misses(scene),
    };
    let area = ui.available_rect_before_wrap();
    let surface = camera::surface(ui, area);
    let brush = Brush::new(ui, area);
    let pointer = readout::pointer(&surface);
    let (hovered, strides) = match (scene.choices.picture, starts.range.overs()) {
        (_, [across, up]) => (field::grid(&brush, area, scene, &shown, [across, up], pointer), [up.len() as i64, -1]),
        (Picture::StartsFold, [over]) => (
            field::fold(&brush, area, &shown, over, scene.choices.fold_width, pointer),
            [1, scene.choices.fold_width as i64],
        ),
        (_, overs) => (plot::plot(&brush, area, &shown, &overs[0], pointer), [1, 0]),
    };
    if let Some(place) = hovered {
        readout::show(&surface, shown.readout(place));
    }
    let [right, down] = canvas.camera.requests.nudge;
    let nudged = current.unwrap_or_default().checked_add_signed((right * strides[0] + down * strides[1]) as isize);
    let nudged = nudged.filter(|&place| [right, down] != [0, 0] && (place as u128) < starts.range.len());
    if let Some(place) = hovered.filter(|_| surface.clicked()).or(nudged) {
        let spec = starts.range.spec_at(&scene.latest_game().spec, &starts.range.values_at(place));
        canvas.actions.extend(spec.ok().map(|spec| Action::Open(Game::new(spec))));
    }
    controls::follow_zoom(canvas);
}

fn caption(scene: &Scene) -> String {
    let Some(starts) = scene.starts() else { return String::new() };
    let layout = match (scene.choices.picture, starts.range.overs()) {
        (_, [across, up]) => format!("Each cell is a game: {} runs across and {} up.", across.key, up.key),
        (Picture::StartsFold, [over]) => {
            format!("Each cell is a game: {} in rows of {}.", over.key, scene.choices.fold_width)
        }
        (_, overs) => format!("Each mark is a game, by {}.", overs[0].key),
    };
    let numbers = match colouring(scene) {
        Colouring::Outcome | Colouring::Lead => String::new(),
        Colouring::Grundy if scene.game.splits() => " The number is the Grundy value of its whole start.".into(),
        Colouring::Grundy => format!(
            " Grundy values run to {}; a game that can repeat, or end in a draw or a win, has none.",
            starts.largest_grundy
        ),
        Colouring::MovesToEnd => format!(" The longest takes {}.", counted(starts.longest.into(), "move")),
    };
    let shared = if starts.range.len() > 20_000 { " Where games share a spot, it shows their mix." } else { "" };
    let losses = (!scene.secrets.conceal() && !scene.game.is_scored() && starts.range.overs().len() == 1).then(|| {
        let first: Vec<String> = starts.losses().take(9).map(|values| values[0].to_string()).collect();
        match first.len() {
            0 => String::new(),
            9 => format!(" Losses: {}, …", first[..8].join(", ")),
            _ => format!(" Losses: {}.", first.join(", ")),
        }
    });
    format!("{layout}{numbers}{shared}{}", losses.unwrap_or_default())
}

fn legend(scene: &Scene) -> Vec<Key> {
    colour_keys(scene).into_iter().chain(misses(scene).first().map(|_| Key::Cross("your guess is wrong"))).collect()
}

fn colour_keys(scene: &Scene) -> Vec<Key> {
    if scene.game.is_scored() {
        let scale = scene
            .starts()
            .filter(|_| !scene.secrets.conceal())
            .map(|starts| Key::Scale(largest_lead(starts), "the first player's lead"));
        return scale.map_or_else(|| legend::outcomes(scene), |scale| vec![scale]);
    }
    let mut keys = vec![Key::Token(Seen::WIN, "the first player wins"), Key::Token(Seen::LOSS, "loses")];
    keys.extend(legend::outcomes(scene).into_iter().skip(2));
    if colouring(scene) != Colouring::Outcome && scene.choices.picture != Picture::StartsPlot {
        keys[0] = Key::Band(Seen::Known(Outcome::Win), "wins; the stronger the blue, the larger the number");
    }
    keys
}
