//! Small controls and pieces of text.

use super::boards::{self, Miniatures};
use super::brush::{Brush, ems, token_text};
use super::buttons;
use super::theme::{self, BODY, SMALL};
use crate::game::Position;
use crate::model::{Choice, Seen};
use crate::text::markup::Marked;
use crate::text::prose::shortened;
use crate::views::{Action, Canvas, Scene};
use eframe::egui::{self, Rect, Response, RichText, Sense, Ui, UiBuilder, vec2};

/// Whether a picture has only the width of a phone.
pub fn is_slim(ui: &Ui) -> bool {
    ui.max_rect().width() < 500.0
}

pub fn is_by_finger(ui: &Ui) -> bool {
    ui.input(|input| input.has_touch_screen()) || ui.ctx().content_rect().width() < 500.0
}

/// The least size of something to tap, in points. A phone lays the window out smaller than its pixels.
pub fn finger(ui: &Ui) -> f32 {
    (44.0 / ui.ctx().zoom_factor().min(1.0)).ceil()
}

pub fn faint(ui: &Ui, text: impl Into<String>) -> RichText {
    RichText::new(text).size(SMALL).color(theme::palette(ui).faint)
}

pub fn strong(text: impl Into<String>) -> RichText {
    RichText::new(text).font(theme::bold(BODY))
}

pub fn marked(ui: &Ui, text: &Marked, size: f32, is_bold: bool) -> egui::text::LayoutJob {
    let palette = theme::palette(ui);
    let mut job = egui::text::LayoutJob::default();
    for (piece, style) in &text.0 {
        let size = if style.is_raised { (size * 0.65).floor() } else { size };
        let font = if style.is_code {
            egui::FontId::monospace(size - 1.0)
        } else if style.is_bold || is_bold {
            theme::bold(size)
        } else {
            egui::FontId::proportional(size)
        };
        let mut format = egui::TextFormat::simple(font, palette.ink);
        format.valign = if style.is_raised { egui::Align::TOP } else { egui::Align::Center };
        if style.is_code {
            format.background = palette.paper;
        }
        job.append(piece, 0.0, format);
    }
    job
}

/// Tells screen readers what something is that is only painted.
pub fn name(response: &Response, role: egui::Role, text: &str) {
    response.widget_info(|| egui::WidgetInfo::labeled(role, true, text));
}

pub fn error_ui(ui: &mut Ui, message: impl ToString) {
    ui.label(RichText::new(format!("⚠ {}", message.to_string())).size(SMALL).color(theme::palette(ui).error));
}

/// A row that keeps its height whatever is in it, so that nothing below it jumps.
pub fn row_ui<R>(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    contents(
        &mut ui.new_child(UiBuilder::new().max_rect(rect).layout(egui::Layout::left_to_right(egui::Align::Center))),
    )
}

/// Text in what is left of such a row, less `spare`. It gets smaller to fit. At last it is cut, and whole at the pointer.
pub fn fitted_ui(ui: &mut Ui, text: &str, font: egui::FontId, colour: egui::Color32, spare: f32) -> Response {
    const SMALLEST: f32 = 13.0;
    let room = vec2((ui.available_width() - spare).max(40.0), ui.max_rect().height());
    let laid_out = |size: f32, rows: usize| {
        let mut job = egui::text::LayoutJob::simple(text.into(), egui::FontId { size, ..font.clone() }, colour, room.x);
        job.wrap.max_rows = rows;
        ui.painter().layout_job(job)
    };
    let sizes = (SMALLEST as u32..=font.size as u32).rev();
    let fitting = sizes.map(|size| laid_out(size as f32, usize::MAX)).find(|galley| galley.size().y <= room.y);
    let galley = fitting.unwrap_or_else(|| laid_out(SMALLEST, (room.y / (SMALLEST * 1.2)).max(1.0) as usize));
    ui.label(galley)
}

/// The same for a fault.
pub fn fitted_error_ui(ui: &mut Ui, message: impl ToString) {
    let (font, colour) = (egui::FontId::proportional(BODY), theme::palette(ui).error);
    fitted_ui(ui, &format!("⚠ {}", message.to_string()), font, colour, 0.0);
}

/// A message in place of a picture.
pub fn notice_ui(ui: &mut Ui, text: &str) {
    ui.vertical_centered(|ui| {
        ui.add_space(ui.available_height() * 0.3);
        ui.set_max_width(ui.available_width().min(620.0));
        ui.label(RichText::new(text).size(theme::TITLE));
    });
}

/// Stands in for a result that is not there: why not, or a word that it is coming.
pub fn waiting_ui(ui: &mut Ui, scene: &Scene) {
    notice_ui(ui, &scene.shortfall().or(scene.setback()).map_or("Working…".into(), ToString::to_string));
}

/// Puts `footer` at the bottom of what is left of `ui`, and returns the area above it.
pub fn above_ui(ui: &mut Ui, mut footer: impl FnMut(&mut Ui)) -> Rect {
    let area = ui.available_rect_before_wrap();
    let mut measured = ui.new_child(UiBuilder::new().id_salt("measure").max_rect(area).sizing_pass().invisible());
    footer(&mut measured);
    let (above, below) = area.split_top_bottom_at_y(area.bottom() - measured.min_rect().height());
    footer(&mut ui.new_child(UiBuilder::new().id_salt("footer").max_rect(below)));
    ui.advance_cursor_after_rect(area);
    above.with_max_y((above.bottom() - 6.0).max(above.top() + 40.0))
}

/// A row of buttons of which one is on. Returns the one that was clicked.
pub fn pick_ui<T: PartialEq + Copy>(
    ui: &mut Ui,
    current: T,
    options: impl IntoIterator<Item = (T, impl Into<egui::WidgetText>)>,
) -> Option<T> {
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 2.0);
    let clicked = options
        .into_iter()
        .filter_map(|(option, label)| ui.selectable_label(option == current, label.into()).clicked().then_some(option))
        .last();
    ui.spacing_mut().item_spacing.x = gap;
    gap_ui(ui, gap);
    clicked
}

/// Space in a row that wraps. At the end of a line it must not widen the row.
pub fn gap_ui(ui: &mut Ui, gap: f32) {
    ui.add_space(gap.min(ui.available_size_before_wrap().x - ui.spacing().item_spacing.x).max(0.0));
}

/// The same for one of the tab's choices.
pub fn choice_ui<T: PartialEq + Copy>(
    ui: &mut Ui,
    canvas: &mut Canvas<'_>,
    current: T,
    options: impl IntoIterator<Item = (T, impl Into<egui::WidgetText>)>,
    choice: fn(T) -> Choice,
) {
    canvas.actions.extend(pick_ui(ui, current, options).map(choice).map(Action::Choose));
}

/// A check box for one of the tab's choices.
pub fn switch_ui(
    ui: &mut Ui,
    canvas: &mut Canvas<'_>,
    label: &str,
    mut on: bool,
    choice: fn(bool) -> Choice,
) -> Response {
    let response = ui.checkbox(&mut on, label);
    if response.changed() {
        canvas.choose(choice(on));
    }
    response
}

/// A button that shows a sign, and has a name for the tooltip and for screen readers.
pub fn sign_button_ui(ui: &mut Ui, sign: &str, name: &str) -> bool {
    ui.add(egui::Button::new(sign).min_size(vec2(34.0, 0.0))).accessible_name(name).on_hover_text(name).clicked()
}

/// From the right.
pub fn zoom_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let requests = &mut canvas.camera.requests;
    requests.whole |= buttons::corners_ui(ui, "Whole").clicked();
    requests.zoom -= i32::from(buttons::icon_ui(ui, "−", "Zoom out").clicked());
    requests.zoom += i32::from(buttons::icon_ui(ui, "+", "Zoom in").clicked());
    if canvas.camera.moved && buttons::icon_ui(ui, "⌂", "Back to the first view").clicked() {
        canvas.camera.reset();
    }
}

pub fn grundy_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    if canvas.scene.game.offers.has_grundy {
        switch_ui(ui, canvas, "Grundy values", canvas.scene.choices.sheet.grundy, Choice::Grundy).on_hover_text(
            "A position's Grundy value is the least number that none of its moves leads to. \
                 It is 0 just for the losses, also called P-positions.",
        );
    }
}

/// A one-line field that keeps its own text. Returns it when Enter is pressed.
pub fn entry_ui(ui: &mut Ui, id: egui::Id, name: &str, hint: &str, width: f32) -> Option<String> {
    let mut text: String = ui.data(|data| data.get_temp(id.with("text"))).unwrap_or_default();
    let response = ui
        .add(
            egui::TextEdit::singleline(&mut text)
                .id(id)
                .hint_text(hint)
                .align(egui::Align2::LEFT_CENTER)
                .desired_width(width)
                .margin(vec2(6.0, 4.0)),
        )
        .accessible_name(name);
    let entered = response.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
    // Enter also opens a field. In one that is open it must not close it, or the next digit would be a command.
    if entered && text.trim().is_empty() {
        response.request_focus();
    }
    ui.data_mut(|data| data.insert_temp(id.with("text"), text.clone()));
    if response.changed() {
        ui.data_mut(|data| data.insert_temp(id.with("refused"), false));
    }
    Some(text).filter(|text| entered && !text.trim().is_empty())
}

pub fn is_empty_entry(context: &egui::Context, id: egui::Id) -> bool {
    context.data(|data| data.get_temp::<String>(id.with("text"))).is_some_and(|text| text.is_empty())
}

/// Typing goes to this entry, unless that would bring up a keyboard on the screen.
pub fn await_typing(ui: &Ui, id: egui::Id) {
    if ui.memory(|memory| memory.focused().is_none()) && !is_by_finger(ui) {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
}

pub fn focus_whole_text(context: &egui::Context, id: egui::Id) {
    let mut state = egui::text_edit::TextEditState::load(context, id).unwrap_or_default();
    let ends = [0, u32::MAX as usize].map(egui::text::CCursor::new);
    state.cursor.set_char_range(Some(egui::text::CCursorRange::two(ends[0], ends[1])));
    state.store(context, id);
    context.memory_mut(|memory| memory.request_focus(id));
}

/// Whether the entry holds text that was refused.
pub fn has_fault(context: &egui::Context, id: egui::Id) -> bool {
    context.data(|data| data.get_temp(id.with("refused"))).unwrap_or(false)
}

pub fn clear_entry(context: &egui::Context, id: egui::Id) {
    context.data_mut(|data| {
        data.insert_temp(id.with("text"), String::new());
        data.insert_temp(id.with("refused"), false);
        data.insert_temp(id.with("fault"), None::<String>);
    });
}

/// An entry whose text must read as something. A fault is shown beside it, and the text stays.
pub fn checked_entry_ui<T>(
    ui: &mut Ui,
    id: egui::Id,
    name: &str,
    hint: &str,
    width: f32,
    read: impl FnOnce(&str) -> crate::error::Result<T>,
) -> Option<T> {
    let fault_id = id.with("fault");
    let result = entry_ui(ui, id, name, hint, width).map(|text| read(&text));
    match &result {
        Some(Ok(_)) => clear_entry(ui.ctx(), id),
        Some(Err(_)) => {
            ui.data_mut(|data| data.insert_temp(id.with("refused"), true));
            // The next try replaces it.
            focus_whole_text(ui.ctx(), id);
        }
        None => {}
    }
    let focused = ui.memory(|memory| memory.has_focus(id));
    let fault = ui.data_mut(|data| {
        let fault = data.get_temp_mut_or_default::<Option<String>>(fault_id);
        match &result {
            Some(result) => *fault = result.as_ref().err().map(ToString::to_string),
            None if !focused => *fault = None,
            None => {}
        }
        fault.clone()
    });
    if let Some((fault, field)) = fault.zip(ui.ctx().read_response(id)) {
        let corner = field.rect.min;
        // Low in the window it would be cut off, or cover the buttons that wrap under the entry.
        let has_room_below = corner.y < ui.ctx().content_rect().bottom() * 0.7;
        let (pivot, drop) =
            if has_room_below { (egui::Align2::LEFT_TOP, 34.0) } else { (egui::Align2::LEFT_BOTTOM, -4.0) };
        let area =
            egui::Area::new(fault_id).order(egui::Order::Tooltip).pivot(pivot).fixed_pos(corner + vec2(0.0, drop));
        area.show(ui.ctx(), |ui| {
            ui.set_width(320.0);
            egui::Frame::popup(ui.style()).show(ui, |ui| error_ui(ui, fault));
        });
    }
    result?.ok()
}

/// "…999,990", if it is a long number.
pub fn last_digits(label: &str) -> Option<String> {
    let is_long_number = label.len() > 11 && label.bytes().all(|byte| byte.is_ascii_digit() || byte == b',');
    is_long_number.then(|| format!("…{}", &label[label.len() - 7..]))
}

/// A position's label, cut to `most` characters. A long number or set is told from its neighbours by its end.
pub fn short_label(label: &str, position: &Position, most: usize) -> String {
    if position.0.len() == 1
        && let Some(digits) = last_digits(label)
    {
        digits
    } else if label.starts_with('{') && label.len() > most && label.is_ascii() {
        let end = &label[label.len() - most.saturating_sub(2)..];
        format!("{{…{}", &end[end.find(',').unwrap_or_default()..])
    } else {
        shortened(label, most)
    }
}

pub fn token_width(ui: &Ui, seen: Seen, label: &str, height: f32) -> f32 {
    (ems(ui, &token_text(seen, label)) * height * 0.56 + height * 0.45).max(height).min(ui.max_rect().width())
}

/// A position's token among other widgets.
pub fn token_ui(ui: &mut Ui, seen: Seen, label: &str, height: f32) -> Response {
    let text = token_text(seen, label);
    let width = token_width(ui, seen, label, height);
    let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::CLICK);
    Brush::new(ui, rect.expand(1.0)).labelled_token(rect, seen, label);
    let label = if label.is_empty() { &text } else { label };
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, format!("{label}, {}", seen.phrase())));
    response
}

/// The same with its board, if that can be read in a token that is at most `most` high.
pub fn position_ui(ui: &mut Ui, scene: &Scene, position: &Position, label: &str, [height, most]: [f32; 2]) -> Response {
    let seen = scene.seen(position);
    let told = format!("{label}, {}", scene.wording().phrase(seen));
    let Some(miniatures) = Miniatures::within(scene, vec2(110.0, most)) else {
        let token = token_ui(ui, seen, label, height);
        name(&token, egui::Role::Label, &told);
        return token;
    };
    let (rect, response) =
        ui.allocate_exact_size(miniatures.least * (40.0 / miniatures.least.y).clamp(1.0, 1.3), Sense::CLICK);
    let brush = Brush::new(ui, rect.expand(1.0));
    if !miniatures.paint(&brush, rect, position, seen) {
        brush.labelled_token(rect, seen, label);
    }
    name(&response, egui::Role::Label, &told);
    response
}

/// A position's board, in the width that there is. It takes no room if it has no picture.
pub fn board_ui(ui: &mut Ui, scene: &Scene, position: &Position, height: f32) {
    let Some(board) = scene.board(position).filter(|board| !board.is_a_plot()) else { return };
    let extent = scene.board(&scene.game.start).map_or([0, 0], |start| start.extent());
    let rect = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), height));
    if boards::paint_in_full(&Brush::new(ui, rect), rect.shrink(3.0), &board, extent) {
        ui.allocate_rect(rect, Sense::hover());
    }
}
