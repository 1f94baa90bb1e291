//! The stepper: its sentence, its buttons, and the side panel with code, stack and memo.

use crate::explain::listing::CodeLine;
use crate::explain::trace::SearchTrace;
use crate::model::narration::{self, Moment};
use crate::model::{Action, Choice, Scene, Seen, Step, Stepper};
use crate::text::prose::{grouped, shortened};
use crate::views::Canvas;
use crate::views::kit::brush::Brush;
use crate::views::kit::{theme, widgets};
use crate::views::pictures::{listing, sets};
use eframe::egui::{self, RichText, Sense, Ui, vec2};

const ROW: f32 = 22.0;

pub fn sentence(scene: &Scene) -> Option<String> {
    let at_cut = scene.steps().zip(scene.step()).is_some_and(|(steps, step)| steps.is_cut() && step + 1 == steps.len());
    Some(narration::moment(scene)?.sentence + if at_cut { " The recording was cut here." } else { "" })
}

pub fn sentence_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    ui.set_min_height(54.0);
    if canvas.scene.choices.missed_hit {
        return super::hits::no_hit_ui(ui, canvas);
    }
    ui.label(RichText::new(sentence(canvas.scene).unwrap_or_default()).font(theme::bold(20.0)));
}

/// The scrubber, and above it the buttons if they are wanted.
pub fn buttons_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, with_buttons: bool) {
    if with_buttons {
        transport_ui(ui, canvas);
    }
    scrubber_ui(ui, canvas);
}

fn transport_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let choices = &canvas.scene.choices;
    let is_search = scene.stepper() == Some(Stepper::Search);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let buttons = [
            ("|◀", "To the start (Home)", Step::To(0)),
            ("◀", "Step back (←)", Step::By(-1)),
            if choices.playing {
                ("Pause", "Pause (Space)", Step::PlayOrPause)
            } else {
                ("Play", "Play (Space)", Step::PlayOrPause)
            },
            ("▶", "Step forward (→)", Step::By(1)),
            ("▶|", "To the end (End)", Step::To(usize::MAX)),
            ("Over", if is_search { "Step over the call (O)" } else { "Finish the cell (O)" }, Step::Over),
            ("Out", "Step out of the call (U)", Step::Out),
            ("Next hit", "To the next memo hit (M)", Step::NextHit),
        ];
        for (sign, name, step) in buttons.into_iter().take(if is_search { 8 } else { 6 }) {
            canvas.actions.extend(widgets::sign_button_ui(ui, sign, name).then_some(Action::Step(step)));
        }
        ui.add_space(8.0);
        let slower = widgets::sign_button_ui(ui, "−", "Slower ([)");
        ui.label(format!("{}/s", choices.steps_per_second()));
        let change = isize::from(widgets::sign_button_ui(ui, "+", "Faster (])")) - isize::from(slower);
        if change != 0 {
            canvas.choose(Choice::SpeedBy(change));
        }
    });
}

fn scrubber_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let Some((steps, step)) = canvas.scene.steps().zip(canvas.scene.step()) else { return };
    ui.horizontal(|ui| {
        let mut scrubbed = step;
        let count = format!(
            "Step {} of {}{}",
            grouped(step as u64 + 1),
            grouped(steps.len() as u64),
            if steps.is_cut() { ", cut" } else { "" }
        );
        ui.spacing_mut().slider_width =
            (ui.available_width() - if steps.len() > 9_999 { 260.0 } else { 160.0 }).max(60.0);
        if ui
            .add(egui::Slider::new(&mut scrubbed, 0..=steps.len() - 1).show_value(false).smart_aim(false))
            .accessible_name("Step")
            .changed()
        {
            canvas.act(Action::Step(Step::To(scrubbed)));
        }
        ui.label(count);
    });
}

pub fn side_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let Some(moment) = narration::moment(scene) else { return };
    if let Some(program) = scene.computed.listing.get() {
        ui.horizontal(|ui| listing::language_ui(ui, canvas));
        let is_marked = |line: &CodeLine| line.mark.is_some();
        let first = program.lines.iter().position(is_marked).unwrap_or_default();
        let last = program.lines.iter().rposition(is_marked).unwrap_or_default();
        let running = &program.lines[first..program.lines.len().min(last + 2)];
        let widest = running.iter().map(|line| line.code.chars().count()).max().unwrap_or(1) as f32;
        let size = ((ui.available_width() - 16.0) / (widest * 0.61))
            .min(ui.available_height() * 0.52 / (running.len() as f32 * 1.3))
            .clamp(10.0, 18.0)
            .floor();
        egui::Frame::new()
            .fill(theme::palette(ui).paper)
            .corner_radius(6)
            .inner_margin(vec2(0.0, 4.0))
            .show(ui, |ui| listing::code_ui(ui, running, size, Some(moment.mark)));
    }
    variables_ui(ui, scene, &moment);
    if let Some((trace, step)) = scene.search_step() {
        stack_and_memo_ui(ui, scene, trace, step);
    } else if let Some(listings) = scene.game.offers.listings.as_ref() {
        ui.separator();
        listings.recurrence.iter().for_each(|line| drop(ui.label(line)));
    }
}

fn variables_ui(ui: &mut Ui, scene: &Scene, moment: &Moment) {
    let position = &moment.position;
    let Some(listings) = &scene.game.offers.listings else { return };
    let name =
        if scene.stepper() == Some(Stepper::Table) { &listings.table_variable } else { &listings.search_variable };
    let mut variables = vec![format!("{name} = {}", scene.words().token(position).replace(',', ""))];
    variables.extend(
        moment.via.iter().filter(|(from, _)| from == position).map(|(_, via)| format!("x = {}", via.name.number)),
    );
    if let Seen::Known(outcome) = moment.result {
        variables.push(format!("result = {}", outcome == crate::game::Outcome::Win));
    }
    ui.label(RichText::new(variables.join("   ")).monospace().size(15.0).color(theme::palette(ui).accent));
    let Some(pool) = scene.pool(position) else { return };
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::hover());
    sets::chips(&Brush::new(ui, rect), rect, &pool);
    let operation = moment.via.as_ref().and_then(|(from, via)| {
        let before = scene.pool(from)?.bits();
        let after = scene.pool(&via.to)?.bits();
        Some(format!("{before} | 1 << {}{}= {after}", via.name.number - 1, if pool.max > 12 { "\n" } else { " " }))
    });
    ui.label(RichText::new(operation.unwrap_or_else(|| format!("used = {}", pool.bits()))).monospace());
}

fn stack_and_memo_ui(ui: &mut Ui, scene: &Scene, trace: &SearchTrace, step: usize) {
    let rows = ((ui.available_height() - 30.0) / (ROW + 2.0)).max(1.0) as usize;
    let name = |visit: u32| shortened(&scene.words().label(&trace.visit(visit).position), 20);
    let depth = trace.visit(trace.current_at(step)).depth as usize + 1;
    let memo = trace.memo_at(step);
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().interact_size.y = ROW;
    ui.columns(2, |columns| {
        let [left, right] = columns else { return };
        left.label(widgets::strong(format!("Stack: {} deep", grouped(depth as u64))));
        for (index, visit) in trace.stack_at(step).take(rows).enumerate() {
            let text = if index + 1 == rows && depth > rows { "…".into() } else { format!("wins({})", name(visit)) };
            let colour = if index == 0 { theme::palette(left).accent } else { theme::palette(left).ink };
            left.horizontal(|ui| ui.add(egui::Label::new(RichText::new(text).monospace().color(colour)).truncate()));
        }
        right.label(
            widgets::strong(if trace.options.memo {
                format!("Memo: {}", grouped(memo.len() as u64))
            } else {
                "Memo: off".into()
            })
            .size(15.0),
        );
        right.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            let bottom = ui.cursor().top() + (rows - 1) as f32 * (ROW + 2.0);
            // The entry that was hit comes first, however long ago it was made.
            let hit = trace.hit_at(step).map(|hit| trace.visit(hit).original);
            for visit in hit.into_iter().chain(memo.iter().rev().copied().filter(|&visit| Some(visit) != hit)) {
                if ui.cursor().top() + 1.0 >= bottom
                    && ui.available_size_before_wrap().x < 30.0 + 9.0 * name(visit).len() as f32
                    || ui.cursor().top() > bottom + 1.0
                {
                    break;
                }
                let entry = trace.visit(visit);
                let token = widgets::token_ui(
                    ui,
                    entry.ending.map_or(Seen::Unknown, |(_, score)| scene.seen_as(&entry.position, score)),
                    &name(visit),
                    ROW,
                );
                if Some(visit) == hit {
                    Brush::new(ui, token.rect.expand(6.0)).select(token.rect);
                    ui.label(widgets::strong(" ↺ hit ").color(theme::palette(ui).accent));
                }
            }
        });
    });
}
