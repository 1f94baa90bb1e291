//! The text field of the editor, with its line numbers.

use super::indentation::{self, Stroke};
use crate::error::Fault;
use crate::views::kit::highlight::Syntax;
use crate::views::kit::theme;
use eframe::egui::text::{CCursor, CCursorRange, Galley};
use eframe::egui::text_edit::TextEditState;
use eframe::egui::{self, Align2, Event, FontId, Id, Key, Rect, Shape, Ui, pos2, vec2};
use std::sync::Arc;

const SIZE: f32 = 14.0;
/// A longer text is not coloured, since colouring it anew at each key would hold the frame up.
const MOST_COLOURED: usize = 16 << 10;

#[derive(Default)]
pub struct Field {
    /// Keys that wait for the next frame, because what they do depends on the keys before them.
    held: Vec<Event>,
    /// The text as it was last laid out, and for which look.
    laid_out: Option<(Arc<Galley>, bool, f32)>,
    /// The text before most of it went at one stroke. The field's own Undo does not outlast the run.
    pub overwritten: Option<String>,
}

fn stroke_of(event: &Event) -> Option<Stroke> {
    let Event::Key { key, pressed: true, modifiers, .. } = event else { return None };
    match key {
        _ if modifiers.command || modifiers.alt => None,
        Key::Enter => Some(Stroke::NewLine),
        Key::Tab => Some(if modifiers.shift { Stroke::Dedent } else { Stroke::Indent }),
        Key::Backspace => Some(Stroke::Backspace),
        Key::Home if !modifiers.shift => Some(Stroke::Home),
        _ => None,
    }
}

/// As much of the message as fits after its line. The whole of it stands below the field.
fn note_at_line(ui: &Ui, room: Rect, fault: &Fault) {
    if room.width() < 80.0 {
        return;
    }
    let message = fault.to_string();
    let message = message.trim_start_matches("Line ").trim_start_matches(|letter: char| !letter.is_alphabetic());
    let colour = theme::palette(ui).error;
    let mut job = egui::text::LayoutJob::simple_singleline(format!("← {message}"), FontId::proportional(13.0), colour);
    job.wrap = egui::text::TextWrapping::truncate_at_width(room.width() - 6.0);
    ui.painter().galley(room.min, ui.painter().layout_job(job), colour);
}

impl Field {
    /// Carries out the indenting keys that this frame's typing starts with. Returns whether there were any.
    fn take_strokes(&mut self, ui: &Ui, id: Id, text: &mut String) -> bool {
        let is_typing =
            |event: &Event| matches!(event, Event::Text(_) | Event::Paste(_) | Event::Key { pressed: true, .. });
        let mut typed = std::mem::take(&mut self.held);
        ui.input_mut(|input| typed.extend(input.events.extract_if(.., |event| is_typing(event))));
        let mut state = TextEditState::load(ui.ctx(), id).unwrap_or_default();
        let mut done = 0;
        while let Some((stroke, range)) = typed.get(done).and_then(stroke_of).zip(state.cursor.char_range())
            && let [start, end] = range.sorted_cursors()
            && let Some(selection) = indentation::apply(text, start.index.into()..end.index.into(), stroke)
        {
            state
                .cursor
                .set_char_range(Some(CCursorRange::two(CCursor::new(selection.start), CCursor::new(selection.end))));
            done += 1;
        }
        state.store(ui.ctx(), id);
        typed.drain(..done);
        if let Some(next) = typed.iter().skip(1).position(|event| stroke_of(event).is_some()) {
            self.held = typed.split_off(next + 1);
            ui.ctx().request_repaint();
        }
        ui.input_mut(|input| input.events.append(&mut typed));
        done > 0
    }

    fn lay_out(&mut self, ui: &Ui, text: &str) -> Arc<Galley> {
        let look = (ui.visuals().dark_mode, ui.pixels_per_point());
        let job = match &self.laid_out {
            Some((galley, is_dark, scale)) if (*is_dark, *scale) == look && galley.text() == text => {
                (*galley.job).clone()
            }
            _ if text.len() > MOST_COLOURED => egui::text::LayoutJob::simple(
                text.into(),
                FontId::monospace(SIZE),
                theme::palette(ui).ink,
                f32::INFINITY,
            ),
            _ => Syntax::Rule.highlighted(text, &FontId::monospace(SIZE), theme::palette(ui)),
        };
        self.laid_out.insert((ui.painter().layout_job(job), look.0, look.1)).0.clone()
    }

    /// Returns whether the text changed.
    pub fn field_ui(
        &mut self,
        ui: &mut Ui,
        (id, name): (Id, &str),
        text: &mut String,
        fault: Option<&Fault>,
        goes_to_fault: bool,
    ) -> bool {
        let palette = theme::palette(ui);
        let faulty = fault.and_then(|fault| fault.line);
        let before = self.laid_out.as_ref().map(|(galley, ..)| galley.clone());
        let selection = TextEditState::load(ui.ctx(), id).and_then(|state| state.cursor.char_range());
        let selected = selection.map_or(0, |range| {
            let [start, end] = range.sorted_cursors().map(|cursor| usize::from(cursor.index));
            end - start
        });
        let is_stroked = ui.memory(|memory| memory.has_focus(id)) && self.take_strokes(ui, id, text);
        let area = ui.available_rect_before_wrap();
        ui.painter().rect(area, 6.0, palette.paper, (1.0, palette.rule), egui::StrokeKind::Inside);
        let gutter = 16.0 + 8.0 * ((text.lines().count() + 1).ilog10() + 1).max(2) as f32;
        let scrolled = egui::ScrollArea::both().id_salt(id).auto_shrink(false).content_margin(4.0).show(ui, |ui| {
            let mark = ui.painter().add(Shape::Noop);
            let margin = egui::Margin { left: gutter as i8, right: 4, top: 0, bottom: 0 };
            let mut layouter = |ui: &Ui, text: &dyn egui::TextBuffer, _: f32| self.lay_out(ui, text.as_str());
            let edit = egui::TextEdit::multiline(text)
                .id(id)
                .code_editor()
                .font(FontId::monospace(SIZE))
                .frame(egui::Frame::new().inner_margin(margin));
            let output = edit
                .desired_width(area.width() - 26.0)
                .min_size(area.size() - vec2(26.0, 26.0))
                .layouter(&mut layouter)
                .show(ui);
            let row_rect = |row: &egui::epaint::text::PlacedRow| row.rect().translate(output.galley_pos.to_vec2());
            for (number, rect) in (1..).zip(output.galley.rows.iter().map(row_rect)) {
                let line = Rect::from_x_y_ranges(ui.clip_rect().x_range(), rect.y_range());
                if faulty == Some(number) {
                    ui.painter().set(mark, Shape::rect_filled(line, 0.0, palette.error.gamma_multiply(0.16)));
                    if let Some(fault) = fault {
                        note_at_line(ui, line.with_min_x(rect.right() + 14.0), fault);
                    }
                    if goes_to_fault {
                        ui.scroll_to_rect(line, Some(egui::Align::Center));
                    }
                }
                if line.intersects(ui.clip_rect()) {
                    let colour = if faulty == Some(number) { palette.error } else { palette.faint };
                    ui.painter().text(
                        pos2(output.galley_pos.x - 10.0, rect.center().y),
                        Align2::RIGHT_CENTER,
                        number,
                        FontId::monospace(12.0),
                        colour,
                    );
                }
            }
            if let Some(range) = output.cursor_range
                && is_stroked
            {
                ui.scroll_to_rect(
                    output
                        .galley
                        .pos_from_cursor(range.primary)
                        .translate(output.galley_pos.to_vec2())
                        .expand2(vec2(gutter + 20.0, 6.0)),
                    None,
                );
            }
            output.response.response.accessible_name(name).changed()
        });
        if let Some(before) = before
            && scrolled.inner
            && before.text() != text
            && before.rows.len() > 1
            && 2 * selected > before.text().chars().count()
        {
            self.overwritten = Some(before.text().into());
        }
        scrolled.inner || is_stroked
    }
}
