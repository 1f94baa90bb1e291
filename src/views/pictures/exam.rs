//! The exam's three questions side by side, each over the tree that proves its answer.

use crate::explain::exam::{Answered, Exam, Proof, QUESTIONS, open_start};
use crate::model::Scene;
use crate::text::prose::{joined, shortened};
use crate::views::kit::brush::Brush;
use crate::views::kit::{theme, widgets};
use crate::views::{Canvas, Drawing, PLAIN};
use eframe::egui::{self, Align2, Pos2, Rect, RichText, Sense, StrokeKind, Ui, pos2, vec2};

pub(super) const DRAWING: Drawing = Drawing { draw: exam_ui, caption, ..PLAIN };

const LEAST_ROW: f32 = 17.0;

/// For each question, the place of the start whose tree is shown.
#[derive(Clone, Default)]
struct Shown([usize; 3]);

fn caption(scene: &Scene) -> String {
    let open = open_start(&scene.game).map(|over| format!("{} runs {}.", over.key, over.extent())).unwrap_or_default();
    format!("Here {open} A tree is read from the left, with the players moving in turn. A filled box ends the game.")
}

fn exam_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let Some(Exam(answers)) = canvas.scene.computed.shown::<Exam>() else {
        return widgets::waiting_ui(ui, canvas.scene);
    };
    let (shown, bottom) = (&mut canvas.camera.own::<Shown>().0, ui.max_rect().bottom());
    let each = answers.iter().zip(QUESTIONS).zip(shown);
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        if widgets::is_slim(ui) {
            return each.for_each(|((answered, question), shown)| question_ui(ui, question, answered, shown, 0.0));
        }
        ui.columns(3, |columns| {
            for (ui, ((answered, question), shown)) in columns.iter_mut().zip(each) {
                ui.vertical(|ui| question_ui(ui, question, answered, shown, bottom));
            }
        });
    });
}

fn question_ui(ui: &mut Ui, question: &str, answered: &Answered, shown: &mut usize, bottom: f32) {
    ui.label(question);
    ui.horizontal_wrapped(|ui| {
        let (proved, others) = answered.starts.split_at(answered.proofs.len());
        let starts = proved.iter().map(|start| RichText::new(start.to_string()).font(theme::bold(theme::TITLE)));
        *shown = widgets::pick_ui(ui, *shown, starts.enumerate()).unwrap_or(*shown);
        if proved.is_empty() || !others.is_empty() {
            ui.label(widgets::strong(if proved.is_empty() {
                "None.".into()
            } else {
                shortened(&joined(others, ", "), 200)
            }));
        }
    });
    let Some(proof) = answered.proofs.get(*shown).or(answered.proofs.first()) else { return };
    let rows = rows_of(proof) as f32;
    let row =
        ((bottom - ui.cursor().top() - 8.0) / rows).clamp(LEAST_ROW, 64.0).max(if bottom > 0.0 { 0.0 } else { 28.0 });
    let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), rows * row), Sense::hover());
    let cell = Rect::from_min_size(area.min, vec2(area.width() / levels_of(proof).max(4) as f32, row));
    paint(&Brush::new(ui, area), proof, cell, 0);
}

fn rows_of(proof: &Proof) -> usize {
    proof.next.iter().map(rows_of).sum::<usize>().max(1)
}

fn levels_of(proof: &Proof) -> usize {
    1 + proof.next.iter().map(levels_of).max().unwrap_or_default()
}

/// `cell` is the first of its rows. Returns where a move to it ends.
fn paint(brush: &Brush, proof: &Proof, cell: Rect, level: usize) -> Pos2 {
    let middle = pos2(cell.center().x, cell.top() + cell.height() * rows_of(proof) as f32 / 2.0);
    let (rect, palette) =
        (Rect::from_center_size(middle, vec2(cell.width() * 0.8, (cell.height() - 3.0).min(32.0))), brush.palette);
    let mut below = cell.translate(vec2(cell.width(), 0.0));
    for next in &proof.next {
        brush.painter.line_segment(
            [rect.right_center(), paint(brush, next, below, level + 1)],
            (2.0, palette.players[level % 2]),
        );
        below = below.translate(vec2(0.0, cell.height() * rows_of(next) as f32));
    }
    let (fill, ink) =
        if proof.next.is_empty() { (palette.loss, palette.on_loss) } else { (palette.panel, palette.ink) };
    brush.painter.rect(rect, 4.0, fill, (1.0, palette.edge), StrokeKind::Inside);
    let name = proof.name.replace(" and ", ",") + if proof.is_cut { " …" } else { "" };
    let size = (rect.height() * 0.7).min((rect.width() - 2.0) / brush.ems(&name)).max(8.0);
    brush.heavy(middle, Align2::CENTER_CENTER, &name, size, ink);
    rect.left_center()
}
