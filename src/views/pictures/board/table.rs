//! A board to play on, with its tray of moves.

use super::hand::{Hand, Meaning};
use super::tray::{self, Pointed};
use super::worth::Worth;
use crate::game::board::{Layout, Spot};
use crate::model::Scene;
use crate::model::offers::{Offer, Offers};
use crate::model::play::{Mover, Record};
use crate::text::prose::{counted, shortened};
use crate::views::kit::boards::{self, Fit, Laid, marks};
use crate::views::kit::brush::Brush;
use crate::views::kit::{theme, widgets};
use crate::views::{Canvas, Medium};
use eframe::egui::{self, Align2, Rect, Sense, Ui, UiBuilder, Vec2};
use rustc_hash::FxHashMap;

/// In seconds: how long a move takes. The computer's is first shown standing still, and then takes longer.
const MOVING: f64 = 0.4;
const COMPUTER_POINTING: f64 = 0.55;
const COMPUTER_MOVING: f64 = 0.7;
/// With no more moves than this, each has a button as well.
const FEW_MOVES: usize = 6;
const MOST_FOCUSABLE: usize = 150;
/// The height of a line of words under the board.
const LINE: f32 = 26.0;

/// The least room for a piece in the side panel.
const SMALL_PITCH: f32 = 15.0;

pub struct Table<'a> {
    pub offers: &'a Offers,
    /// The game that led here.
    pub record: Option<&'a Record>,
    /// Whether a person may move now.
    pub is_open: bool,
    pub has_colours: bool,
    /// In the side panel it has no tray, and leaves the keys to the picture.
    pub is_small: bool,
}

#[derive(Clone, Default)]
struct Kept {
    serial: u64,
    moves_made: Option<usize>,
    /// When the last move came, if it was seen to.
    moved_at: Option<f64>,
    hand: Hand,
    /// The place of the move whose button is under the pointer.
    in_the_tray: Option<usize>,
}

impl<'a> Table<'a> {
    /// Whether all of it can be pointed at in this much of the side panel.
    pub fn fits_small(&self, ui: &Ui, rect: Rect) -> bool {
        let board = &self.offers.board;
        let lines = if board.caption.is_empty() { LINE } else { 2.0 * LINE };
        let fit = Fit {
            pitch: SMALL_PITCH,
            ..Fit::new(rect.with_max_y(rect.bottom() - lines).shrink(6.0), self.offers.extent)
        };
        !board.is_a_plot() && boards::lay_out(&Brush::new(ui, rect), board, &fit).is_some_and(|laid| !laid.is_cut)
    }

    /// Returns the move that is made.
    pub fn ui(&self, ui: &mut Ui, canvas: &mut Canvas<'_>) -> Option<&'a Offer> {
        let (scene, offers, id) = (canvas.scene, self.offers, ui.scope_id().with("table"));
        let mut kept: Kept = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        if kept.serial != offers.serial {
            let is_next = kept.moves_made.is_some_and(|made| made + 1 == offers.moves_made);
            let moved_at = is_next.then(|| ui.input(|input| input.time));
            kept = Kept { serial: offers.serial, moves_made: Some(offers.moves_made), moved_at, ..Kept::default() };
        }
        let full = ui.available_rect_before_wrap();
        let brush = Brush::new(ui, full);
        let may_ask =
            offers.board.counts().is_some() && offers.each.iter().any(|offer| offer.difference.handles.len() > 1);
        let rows = if may_ask && full.height() > 330.0 && !canvas.is_presented { 2.0 } else { 1.0 };
        let has_tray = canvas.medium == Medium::Window && !self.is_small;
        let tray_height = if has_tray { rows * (widgets::finger(ui) + 6.0) } else { 0.0 };
        let (above, mut below) = full.split_top_bottom_at_y(full.bottom() - tray_height);
        let (above, line) =
            above.split_top_bottom_at_y(above.bottom() - if canvas.medium == Medium::Window { LINE } else { 0.0 });
        let caption = if offers.board.caption.is_empty() { 0.0 } else { LINE };
        let (area, words) = above.shrink(6.0).split_top_bottom_at_y(above.bottom() - 6.0 - caption);
        let is_on_a_phone = ui.ctx().content_rect().width() < 500.0;
        let pitch = if self.is_small {
            SMALL_PITCH
        } else if is_on_a_phone {
            widgets::finger(ui)
        } else {
            26.0
        };
        let fit = Fit { pitch, stripes: scene.choices.sheet.stripes, ..Fit::new(area, offers.extent) };
        let laid = boards::lay_out(&brush, &offers.board, &fit);

        let mut chosen = None;
        if let Some(laid) = &laid {
            brush.fitted(words, &offers.board.caption, 20.0, brush.palette.ink);
            canvas.camera.is_cut |= laid.is_cut && !self.is_small;
            let meaning = self.board_ui(ui, canvas, &brush, (laid, &fit), &mut kept);
            if canvas.medium == Medium::Window {
                tell_ui(ui, line, scene, &meaning, &kept.hand, self.remark(ui, scene, laid), self.is_small);
            }
            chosen = meaning.chosen;
        } else {
            let name;
            (name, below) = full.split_top_bottom_at_fraction(if canvas.medium == Medium::Window { 0.4 } else { 1.0 });
            let text = shortened(&scene.words().label(&offers.position), 120);
            let size = (name.width() / brush.ems(&text).max(1.0)).min(name.height() * 0.6).clamp(10.0, 90.0);
            brush.heavy(name.center(), Align2::CENTER_CENTER, &text, size, brush.palette.ink);
        }
        if has_tray && self.is_open {
            let pointed = self.tray_ui(
                &mut ui.new_child(UiBuilder::new().id_salt("tray").max_rect(below)),
                scene,
                laid.as_ref(),
                &mut kept.hand,
            );
            let in_the_tray = pointed.at.and_then(|at| offers.each.iter().position(|offer| std::ptr::eq(offer, at)));
            if std::mem::replace(&mut kept.in_the_tray, in_the_tray) != in_the_tray {
                ui.ctx().request_repaint();
            }
            chosen = chosen.or(if pointed.is_clicked { pointed.at } else { None });
        }
        if chosen.is_some() {
            kept.hand = Hand::default();
        }
        ui.data_mut(|data| data.insert_temp(id, kept));
        chosen
    }

    fn board_ui(
        &self,
        ui: &Ui,
        canvas: &Canvas<'_>,
        brush: &Brush,
        (laid, fit): (&Laid, &Fit),
        kept: &mut Kept,
    ) -> Meaning<'a> {
        let (scene, offers) = (canvas.scene, self.offers);
        let is_open = self.is_open && canvas.medium == Medium::Window;
        let rects: FxHashMap<Spot, Rect> = laid.places.iter().map(|place| (place.spot, place.rect)).collect();
        let focused = if is_open && !self.is_small { self.keys_ui(ui, canvas, &rects) } else { Pointed::default() };
        let surface = ui.interact(fit.rect.expand(6.0), ui.scope_id().with("board"), Sense::CLICK | Sense::DRAG);
        let reach = if ui.input(|input| input.has_touch_screen()) { widgets::finger(ui) / 2.0 } else { 0.0 };
        let meaning = if is_open { kept.hand.follow(&surface, laid, offers, reach) } else { Meaning::default() };

        laid.paint_ground(brush);
        let motion = self.motion(ui, kept.moved_at);
        if motion.is_none() {
            self.paint_traces(brush, laid, false);
        }
        // A piece that can go to many places stands for none of them.
        let likeliest =
            meaning.fitting.first().filter(|first| meaning.fitting.len() == 1 || !first.difference.is_a_step());
        let shown = likeliest.copied().or(focused.at).or(kept.in_the_tray.map(|place| &offers.each[place]));
        let before = motion.and_then(|_| boards::lay_out(brush, offers.before.as_ref()?, fit));
        match (motion, &before, offers.traces.last(), shown) {
            (Some(..0.0), Some(before), Some(last), _) => {
                marks::paint_preview(brush, before, Some(laid), last, self.colour(brush, 1))
            }
            (Some(progress), Some(before), Some(last), _) => marks::paint_motion(brush, [before, laid], last, progress),
            (.., Some(offer)) if is_open => {
                let next = boards::lay_out(brush, &offer.leaves, fit);
                marks::paint_preview(brush, laid, next.as_ref(), &offer.difference, brush.palette.accent);
            }
            _ => laid.places.iter().for_each(|place| place.paint(brush, place.rect)),
        }
        if motion.is_none() {
            self.paint_traces(brush, laid, true);
            laid.paint_top(brush);
            if self.is_open {
                self.paint_handles(brush, scene, laid, &kept.hand, canvas.medium == Medium::Window);
            }
        }
        match focused.at {
            Some(offer) if focused.is_clicked || meaning.fitting.is_empty() => Meaning {
                fitting: vec![offer],
                chosen: meaning.chosen.or(focused.is_clicked.then_some(offer)),
                ..Meaning::default()
            },
            _ => meaning,
        }
    }

    /// What is said under the board while nothing is pointed at. A phone has no room for the last move anywhere else.
    fn remark(&self, ui: &Ui, scene: &Scene, laid: &Laid) -> String {
        match self.record.and_then(|record| Some((record, record.moves.last()?))) {
            Some((record, last)) if widgets::is_slim(ui) => {
                let guess = if record.movers.last() == Some(&Mover::Guesser) { ", a guess" } else { "" };
                format!("{}: {}{guess}", scene.play.name_at(record, record.moves.len() - 1), scene.words().tell(last))
            }
            _ if laid.is_cut => "Only a part of the board is in sight".into(),
            _ if self.offers.each.is_empty() => String::new(),
            _ if self.is_small => "Try a move: point at the board".into(),
            _ if self.is_open => "Click or drag on the board to move".into(),
            _ => String::new(),
        }
    }

    /// Each move can be reached by Tab and the arrows, and by a screen reader. The pointer goes to the board above them.
    fn keys_ui(&self, ui: &Ui, canvas: &Canvas<'_>, rects: &FxHashMap<Spot, Rect>) -> Pointed<'a> {
        let mut pointed = Pointed::default();
        let mut wants_focus = canvas.camera.requests.nudge != [0, 0];
        let placed =
            self.offers.each.iter().filter_map(|offer| Some((offer, *rects.get(offer.difference.handles.first()?)?)));
        for (rank, (offer, rect)) in placed.take(MOST_FOCUSABLE).enumerate() {
            let response = ui.interact(rect, ui.scope_id().with(("move", rank)), Sense::click());
            widgets::name(&response, egui::Role::Button, &format!("On the board: {}", offer.told));
            if std::mem::take(&mut wants_focus) {
                response.request_focus();
                // That arrow has done its work.
                ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
            }
            if response.has_focus() || response.clicked() {
                pointed = Pointed { at: Some(offer), is_clicked: response.clicked() };
            }
        }
        pointed
    }

    /// How far the last move has come, if it is under way. It is below 0 while the computer points at it.
    fn motion(&self, ui: &Ui, moved_at: Option<f64>) -> Option<f32> {
        let mover = self.record?.movers.get(self.offers.moves_made.checked_sub(1)?)?;
        let (pointing, moving) =
            if *mover == Mover::Person { (0.0, MOVING) } else { (COMPUTER_POINTING, COMPUTER_MOVING) };
        let progress = (ui.input(|input| input.time) - moved_at? - pointing) / moving;
        (progress < if theme::is_calm(ui.ctx()) { 0.0 } else { 1.0 }).then(|| {
            ui.ctx().request_repaint();
            progress as f32
        })
    }

    /// Of the player who moved so many moves ago.
    fn colour(&self, brush: &Brush, ago: usize) -> egui::Color32 {
        brush.palette.players[self.record.map_or(0, |record| record.side_at(self.offers.moves_made - ago))]
    }

    /// The latest goes over the pieces, and the others under them.
    fn paint_traces(&self, brush: &Brush, laid: &Laid, is_latest: bool) {
        let traces = &self.offers.traces;
        let is_round = match &self.offers.board.layout {
            Layout::Pins(pins) => pins.faces.is_some(),
            layout => matches!(layout, Layout::Heaps(_) | Layout::Stairs(_)),
        };
        // Only where nothing ever comes back do old holes tell who took what.
        let keeps_history = laid.has_arcs || traces.iter().all(|trace| trace.come.is_empty() && trace.moved.is_empty());
        for (trace, ago) in traces.iter().zip((1..=traces.len()).rev()).filter(|&(_, ago)| (ago == 1) == is_latest) {
            if is_latest || keeps_history {
                marks::paint_trace(brush, laid, trace, self.colour(brush, ago), is_latest, is_round);
            }
        }
    }

    /// Where one can point next, and with hints the best that can be had there.
    fn paint_handles(&self, brush: &Brush, scene: &Scene, laid: &Laid, hand: &Hand, invites: bool) {
        let mut handles = FxHashMap::<Spot, Option<Worth>>::default();
        for offer in hand.candidates(self.offers) {
            let worth = if self.has_colours { Worth::of(scene, offer) } else { None };
            let source = offer.difference.moved.first().filter(|_| offer.difference.is_a_step()).map(|way| way[0]);
            let is_own = |spot: &&Spot| Some(**spot) != source || offer.difference.handles.len() == 1;
            for &spot in offer.difference.handles.iter().filter(is_own) {
                let best = handles.entry(spot).or_insert(worth);
                *best = best.iter().copied().chain(worth).max_by_key(|worth| worth.merit);
            }
        }
        let pieces = laid.places.iter().filter(|place| place.piece.is_some()).count();
        let are_few = hand.is_choosing() || handles.len() * 2 <= pieces || self.offers.board.row().is_some();
        let accent = brush.palette.accent;
        for place in &laid.places {
            let size = place.rect.size().min_elem();
            match handles.get(&place.spot) {
                _ if hand.picked.contains(&place.spot) => {
                    marks::ring(brush, place.rect, place.is_round(), (4.0, accent))
                }
                Some(Some(worth)) => {
                    let badge = Vec2::splat((size * 0.48).clamp(size.min(16.0), 34.0));
                    let has_text = self.offers.board.counts().is_none() && self.offers.board.grid().is_none();
                    let at = if has_text {
                        place.rect.right_top() + badge * Vec2::new(-0.35, 0.3)
                    } else {
                        place.rect.center()
                    };
                    worth.paint(brush, Rect::from_center_size(at, badge));
                }
                Some(None) if !invites => {}
                Some(None) if place.piece.is_none() && self.offers.board.grid().is_some() => {
                    brush.painter.circle_filled(
                        place.rect.center(),
                        (size * 0.1).clamp(1.5, 6.0),
                        accent.gamma_multiply(0.6),
                    );
                }
                Some(None) if place.piece.is_none() || are_few => {
                    let is_round = place.is_round()
                        || (place.piece.is_none() && !matches!(self.offers.board.layout, Layout::Track { .. }));
                    marks::ring(brush, place.rect.expand(if is_round { 1.0 } else { 0.0 }), is_round, (2.0, accent));
                }
                _ => {}
            }
        }
    }

    fn tray_ui(&self, ui: &mut Ui, scene: &Scene, laid: Option<&Laid>, hand: &mut Hand) -> Pointed<'a> {
        let offers = self.offers;
        let in_sight: rustc_hash::FxHashSet<Spot> =
            laid.iter().flat_map(|laid| &laid.places).map(|place| place.spot).collect();
        let is_out_of_reach = |offer: &&Offer| {
            let handles = &offer.difference.handles;
            handles.is_empty() || !handles.iter().all(|spot| in_sight.contains(spot))
        };
        let mut listed = hand.candidates(offers);
        if !hand.is_choosing() {
            // A move from the other end has the same words.
            listed.dedup_by(|image, own| own.via.splits() && image.told == own.told);
        }
        let total = listed.len();
        if !hand.is_choosing() && total > FEW_MOVES {
            listed.retain(is_out_of_reach);
        }
        let row_ui = |ui: &mut Ui| {
            ui.set_min_height(widgets::finger(ui));
            if hand.is_choosing() {
                if ui
                    .add(egui::Button::new("✕").min_size(Vec2::splat(widgets::finger(ui))))
                    .accessible_name("Choose again")
                    .clicked()
                {
                    *hand = Hand::default();
                }
            } else if !listed.is_empty() && listed.len() < total {
                ui.label(widgets::faint(ui, "Further:"));
            }
            tray::buttons_ui(ui, scene, offers, &listed, self.has_colours)
        };
        egui::ScrollArea::vertical()
            .id_salt(offers.serial)
            .auto_shrink(false)
            .min_scrolled_height(20.0)
            .show(ui, |ui| ui.horizontal_wrapped(row_ui).inner)
            .inner
    }
}

/// What the pointer would do, or why it does nothing. It has a line of its own, since a tooltip would cover pieces.
fn tell_ui(
    ui: &mut Ui,
    line: Rect,
    scene: &Scene,
    meaning: &Meaning<'_>,
    hand: &Hand,
    otherwise: String,
    is_small: bool,
) {
    let palette = theme::palette(ui);
    let (text, colour) = match &meaning.fitting[..] {
        [only] => (tray::told(scene, only), palette.accent),
        _ if hand.is_choosing() && is_small => ("Point at more of your move".into(), palette.accent),
        _ if hand.is_choosing() => {
            ("Several moves fit: point at more of yours, or choose below".into(), palette.accent)
        }
        [_, ..] => (format!("{} fit here", counted(meaning.fitting.len() as u64, "move")), palette.accent),
        [] if !hand.objection.is_empty() && [&hand.objection, ""].contains(&meaning.objection.as_str()) => {
            (hand.objection.clone(), palette.error)
        }
        [] if !meaning.objection.is_empty() => (meaning.objection.clone(), palette.faint),
        [] => (otherwise, if is_small { palette.accent } else { palette.faint }),
    };
    Brush::new(ui, line).fitted(line, &text, if is_small { theme::SMALL } else { theme::LARGE }, colour);
    if !text.is_empty() {
        widgets::name(&ui.interact(line, ui.scope_id().with("meaning"), Sense::hover()), egui::Role::Label, &text);
    }
}
