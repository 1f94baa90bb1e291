//! The fields and sliders of a game's parameters, made from its kind's description.

use crate::catalog::read_setting;
use crate::error::Fault;
use crate::game::{Change, Form as ParamForm, Game, Param, Setting, Spec, usual_range};
use crate::store::{Datum, Group};
use crate::text::Take;
use crate::text::prose::counted;
use crate::views::kit::brush::ems;
use crate::views::kit::{theme, widgets};
use eframe::egui::{self, Id, Ui, vec2};

/// A slider that must reach further than its usual end goes at least this far, logarithmically.
const WIDE_SLIDER: u64 = (1 << 31) - 1;

pub struct Form {
    /// The game that the fields were last made to show.
    shown: Game,
    fields: Vec<Field>,
}

struct Field {
    setting: Setting,
    text: String,
    fault: Option<Fault>,
    /// Fixed while the slider is dragged, or its end would run away from the pointer.
    widest: u64,
}

impl Field {
    fn showing(setting: &Setting) -> Self {
        Self { setting: setting.clone(), text: setting.plainly(), fault: None, widest: setting.number() }
    }
}

/// Whether a text was typed over, so that what other settings say of its parts no longer holds.
fn is_mostly_new(old: &Setting, new: &Setting) -> bool {
    let (Setting::Text(old), Setting::Text(new)) = (old, new) else { return false };
    let is_same = |(one, other): &(u8, u8)| one == other;
    let ahead = old.bytes().zip(new.bytes()).take_while(is_same).count();
    let behind = old.bytes().rev().zip(new.bytes().rev()).take_while(is_same).count();
    2 * (ahead + behind) < old.len()
}

fn field_id(game: &Game, key: &str) -> Id {
    Id::unique(("field", &game.spec.kind.name, key))
}

fn first_field_id(game: &Game) -> Id {
    let kind = &game.spec.kind;
    let first_main =
        kind.params.iter().find(|param| (kind.rule.is_some() || kind.size_key.is_empty()) && param.is_main());
    field_id(game, first_main.map_or(&kind.size_key, |param| &param.key))
}

pub fn focus_first_field(context: &egui::Context, game: &Game) {
    widgets::focus_whole_text(context, first_field_id(game));
}

pub fn is_first_field_focused(context: &egui::Context, game: &Game) -> bool {
    context.memory(|memory| memory.has_focus(first_field_id(game)))
}

/// Returns whether the slider was moved. A finger that goes up or down from it scrolls the panel instead.
fn slide(ui: &mut Ui, slider: egui::Slider<'_>, param: &Param) -> bool {
    const DECIDES_AFTER: f32 = 8.0;
    let response = ui.add(slider).accessible_name(format!("{} slider", param.label));
    let is_held = response.is_pointer_button_down_on() || response.drag_stopped();
    if !is_held || !(ui.input(|input| input.has_touch_screen()) || super::is_narrow(ui.ctx())) {
        return response.changed();
    }
    let id = response.id.with("goes sideways");
    let travel = ui.input(|input| Some(input.pointer.latest_pos()? - input.pointer.press_origin()?));
    let decided = travel.filter(|travel| travel.length() > DECIDES_AFTER).map(|travel| travel.x.abs() > travel.y.abs());
    let goes_sideways = ui.data(|data| data.get_temp::<Option<bool>>(id)).flatten().or(decided);
    ui.data_mut(|data| data.insert_temp(id, if response.drag_stopped() { None } else { goes_sideways }));
    if goes_sideways == Some(false) {
        let delta = vec2(0.0, ui.input(|input| input.pointer.delta().y));
        ui.scroll_with_delta_animation(delta, egui::style::ScrollAnimation::none());
    }
    // With no direction by the time that it is let go, it was a tap.
    response.changed() && goes_sideways.unwrap_or(response.drag_stopped())
}

fn with_a_fault(ui: &Ui, text: &str, span: [u32; 2], width: f32) -> egui::text::LayoutJob {
    let palette = theme::palette(ui);
    let plain = egui::TextFormat::simple(egui::FontId::proportional(theme::BODY), palette.ink);
    let wrong = egui::TextFormat { color: palette.paper, background: palette.error, ..plain.clone() };
    // In the frame of a keystroke, the fault is still that of the text before.
    let [start, end] = span.map(|byte| text.floor_char_boundary(byte as usize));
    let mut job = egui::text::LayoutJob::default();
    job.wrap.max_width = width;
    for (piece, format) in [(&text[..start], &plain), (&text[start..end], &wrong), (&text[end..], &plain)] {
        // A line may break after a hyphen, which would part a number from its sign.
        job.append(&piece.replace('-', "−"), 0.0, format.clone());
    }
    job
}

impl Form {
    pub fn new(game: &Game) -> Self {
        Self { shown: game.clone(), fields: game.spec.params().map(|(_, setting)| Field::showing(setting)).collect() }
    }

    /// Whether a field holds what could not be read, so that `game` is not what it says.
    pub fn has_fault(&self, game: &Game) -> bool {
        self.shown == *game && self.fields.iter().any(|field| field.fault.is_some())
    }

    /// Returns the new game if a parameter changed. A field that cannot be read keeps its text,
    /// says why, and leaves the game as it was.
    /// `more` is folded away with the variants.
    pub fn form_ui(&mut self, ui: &mut Ui, game: &Game, more: Option<&mut dyn FnMut(&mut Ui)>) -> Option<Game> {
        if self.shown != *game {
            *self = Self::new(game);
        }
        let params = || game.spec.kind.params.iter().enumerate().filter(|(_, param)| !param.is_cosmetic());
        params().filter(|(_, param)| param.is_main()).for_each(|(index, param)| self.param_ui(ui, index, param));
        let examples = &game.spec.kind.examples;
        let menu_ui = |ui: &mut Ui| examples.iter().filter(|example| ui.button(&example.title).clicked()).last();
        let mut example = None;
        if more.is_some() || examples.len() > 1 || params().any(|(_, param)| !param.is_main()) {
            egui::CollapsingHeader::new("Change the rules").show_unindented(ui, |ui| {
                params()
                    .filter(|(_, param)| !param.is_main())
                    .for_each(|(index, param)| self.param_ui(ui, index, param));
                if examples.len() > 1 {
                    example = ui.menu_button("Examples ▾", menu_ui).inner.flatten();
                }
                if let Some(more) = more {
                    more(ui);
                }
            });
        }
        if let Some(chosen) = example.and_then(|example| Spec::new(&game.spec.kind, &example.settings).ok()) {
            *self = Self::new(&Game::new(chosen));
        }
        Some(self.shown.clone()).filter(|shown| shown != game)
    }

    fn set(&mut self, index: usize, setting: crate::error::Result<Setting>) {
        let kind = self.shown.spec.kind.clone();
        let is_another_game = setting.as_ref().is_ok_and(|new| is_mostly_new(&self.fields[index].setting, new));
        let about_the_old = |&(place, param): &(usize, &Param)| {
            is_another_game
                && kind.params[index].is_main()
                && place != index
                && matches!(param.form, ParamForm::Text(_))
        };
        let dropped = kind.params.iter().enumerate().filter(about_the_old);
        let dropped: Vec<_> = dropped.filter_map(|(place, param)| Some((place, param.default()?))).collect();
        let changed = setting.and_then(|setting| {
            let settings = dropped.iter().cloned().chain([(index, setting.clone())]);
            let changes = settings.map(|(place, setting)| Change { key: kind.params[place].key.clone(), setting });
            Ok((self.shown.with(&changes.collect::<Vec<_>>())?, setting))
        });
        let field = &mut self.fields[index];
        field.fault = changed.as_ref().err().cloned();
        if let Ok((game, setting)) = changed {
            self.shown = game;
            field.setting = setting;
            for (place, setting) in dropped {
                self.fields[place] = Field::showing(&setting);
            }
            self.try_refused_fields();
        }
    }

    /// One may have been refused only for what another field said.
    fn try_refused_fields(&mut self) {
        let kind = self.shown.spec.kind.clone();
        for (index, param) in kind.params.iter().enumerate() {
            if self.fields[index].fault.is_some() {
                self.set(index, read_setting(param, &self.fields[index].text));
            }
        }
    }

    fn choose(&mut self, index: usize, setting: Setting) {
        self.fields[index].text = setting.plainly();
        self.set(index, Ok(setting));
    }

    fn param_ui(&mut self, ui: &mut Ui, index: usize, param: &Param) {
        match &param.form {
            ParamForm::Choice(choices) => {
                ui.label(widgets::strong(&param.label));
                let current = self.fields[index].setting.clone();
                let picked = ui.horizontal_wrapped(|ui| {
                    let is_clicked = |choice: &&crate::game::Choice| {
                        let radio = ui.add_enabled(
                            choice.refusal.is_none(),
                            egui::RadioButton::new(current == choice.setting(), &choice.label),
                        );
                        radio.on_disabled_hover_text(choice.refusal.as_deref().unwrap_or_default()).clicked()
                    };
                    choices.iter().filter(is_clicked).last()
                });
                if let Some(choice) = picked.inner {
                    self.choose(index, choice.setting());
                }
            }
            ParamForm::Take { .. } => {
                let named = ui.horizontal(|ui| {
                    self.text_ui(ui, index, param, 84.0);
                    ui.menu_button("Sets ▾", |ui| {
                        Take::NAMED.into_iter().filter(|named| ui.button(named.1).clicked()).last()
                    })
                    .inner
                    .flatten()
                });
                if let Some((take, ..)) = named.inner {
                    self.choose(index, Setting::Take(take));
                }
            }
            ParamForm::Code { .. } => {
                ui.horizontal(|ui| self.text_ui(ui, index, param, 0.0));
                if let Setting::Code(code) = &self.fields[index].setting
                    && let Some(ticked) = super::code_boxes::boxes_ui(ui, code)
                {
                    self.choose(index, Setting::Code(ticked));
                }
            }
            ParamForm::Literal { .. } => self.literal_ui(ui, index, param),
            ParamForm::Text(_) if param.is_main() => {
                let label = ui.label(widgets::strong(&param.label));
                self.lines_ui(ui, index, param, label.id);
            }
            ParamForm::Text(_) => drop(ui.horizontal(|ui| self.text_ui(ui, index, param, 0.0))),
            ParamForm::Number { slider, .. } | ParamForm::Heaps { slider } => {
                ui.horizontal(|ui| self.text_ui(ui, index, param, 0.0));
                self.slider_ui(ui, index, param, *slider);
            }
        }
        if let Some(fault) = &self.fields[index].fault {
            widgets::error_ui(ui, fault);
        }
    }

    fn literal_ui(&mut self, ui: &mut Ui, index: usize, param: &Param) {
        let is_what_grows = self.shown.offers.growth.as_ref().is_some_and(|growth| growth.resize.is_some());
        let changed = match self.fields[index].setting {
            Setting::Literal(Datum::Bool(mut on)) => {
                ui.checkbox(&mut on, widgets::strong(&param.label)).changed().then_some(Datum::Bool(on))
            }
            Setting::Literal(Datum::Int(mut number)) => {
                ui.horizontal(|ui| {
                    self.text_ui(
                        ui,
                        index,
                        param,
                        (ui.available_width() - ems(ui, &param.label) * 16.0 - 96.0).max(0.0),
                    );
                    let usual = usual_range(
                        &self.shown.spec,
                        param,
                        param.default().and_then(|own| own.integer()).unwrap_or_default(),
                    );
                    let has_range = matches!(param.form, ParamForm::Literal { range: Some(_), .. });
                    let end = if has_range { usual.last } else { (2 * usual.last).max(20) }
                        .max(self.fields[index].widest.into());
                    ui.spacing_mut().slider_width = (ui.available_width() - 4.0).max(30.0);
                    let slider = egui::Slider::new(&mut number, usual.first as i64..=end.min(i64::MAX.into()) as i64)
                        .show_value(false)
                        .smart_aim(false)
                        .clamping(egui::SliderClamping::Edits);
                    slide(ui, slider, param).then_some(Datum::Int(number))
                })
                .inner
            }
            Setting::Literal(Datum::Group(group, ref items))
                if !group.is_set() && (is_what_grows || group == Group::List || items.len() > 8) =>
            {
                let items = items.clone();
                self.list_ui(ui, index, param, group, items)
            }
            _ => {
                ui.horizontal(|ui| self.text_ui(ui, index, param, 0.0));
                None
            }
        };
        if let Some(literal) = changed {
            self.choose(index, Setting::Literal(literal));
        }
    }

    /// Returns the list if it was shuffled.
    fn list_ui(
        &mut self,
        ui: &mut Ui,
        index: usize,
        param: &Param,
        group: Group,
        mut items: Vec<Datum>,
    ) -> Option<Datum> {
        let (label, is_shuffled) = ui
            .horizontal(|ui| {
                let label = ui.label(widgets::strong(&param.label));
                ui.label(widgets::faint(ui, counted(items.len() as u64, "item")));
                (label, ui.button("Shuffle").accessible_name(format!("Shuffle {}", param.label)).clicked())
            })
            .inner;
        self.lines_ui(ui, index, param, label.id);
        // A few tries, so that a click on a short list seldom seems to do nothing.
        let before = is_shuffled.then(|| items.clone())?;
        (0..20).find(|_| {
            fastrand::shuffle(&mut items);
            items != before
        });
        Some(Datum::Group(group, items))
    }

    /// A field of several lines, so that what is pasted keeps its own. What is wrong in it is marked.
    fn lines_ui(&mut self, ui: &mut Ui, index: usize, param: &Param, label: Id) {
        let field = &mut self.fields[index];
        let span = field.fault.as_ref().and_then(|fault| fault.span).unwrap_or_default();
        let mut layouter = |ui: &Ui, text: &dyn egui::TextBuffer, width: f32| {
            ui.painter().layout_job(with_a_fault(ui, text.as_str(), span, width))
        };
        let mut edit = egui::TextEdit::multiline(&mut field.text)
            .id(field_id(&self.shown, &param.key))
            .margin(vec2(6.0, 4.0))
            .desired_rows(1)
            .layouter(&mut layouter)
            .desired_width(f32::INFINITY);
        if !matches!(param.form, ParamForm::Text(_)) {
            edit = edit.return_key(None);
        }
        let scrolled = egui::ScrollArea::vertical()
            .id_salt(index)
            .min_scrolled_height(28.0)
            .max_height(88.0)
            .show(ui, |ui| ui.add(edit).labelled_by(label));
        if scrolled.inner.changed() {
            let setting = read_setting(param, &field.text);
            self.set(index, setting);
        }
    }

    fn text_ui(&mut self, ui: &mut Ui, index: usize, param: &Param, room_after: f32) {
        let label = ui.label(widgets::strong(&param.label));
        let field = &mut self.fields[index];
        let edit = egui::TextEdit::singleline(&mut field.text)
            .id(field_id(&self.shown, &param.key))
            .margin(vec2(6.0, 4.0))
            .desired_width(ui.available_width() - room_after - 4.0);
        let response = ui.add(edit).labelled_by(label.id);
        if matches!(param.form, ParamForm::Heaps { .. }) {
            response.clone().on_hover_text("One number, or several heaps: 3+4+5");
        }
        if response.changed() {
            let setting = read_setting(param, &field.text);
            field.widest = setting.as_ref().map_or(field.widest, Setting::number);
            self.set(index, setting);
        }
    }

    /// With several heaps, the slider moves the first.
    fn slider_ui(&mut self, ui: &mut Ui, index: usize, param: &Param, usual_end: u64) {
        let mut numbers = self.fields[index].setting.numbers().to_vec();
        let axis = crate::model::Axis::of(&self.shown);
        let widest = self.fields[index].widest;
        let is_axis = param.key == self.shown.spec.kind.size_key;
        let end = match axis.last_game {
            Some(last) if is_axis => last.saturating_add(5).max(widest),
            _ if widest <= usual_end => usual_end,
            _ if !is_axis => widest,
            _ if widest <= 1_000 => 1_000,
            _ => widest.max(WIDE_SLIDER),
        };
        ui.spacing_mut().slider_width = ui.available_width() - 4.0;
        let height = std::mem::replace(&mut ui.spacing_mut().interact_size.y, 20.0);
        // The slider goes through an f64, so its value is taken only when it was moved.
        let slider = egui::Slider::new(&mut numbers[0], param.least()..=end)
            .show_value(false)
            .smart_aim(false)
            .logarithmic(end > 1_000)
            .smallest_positive(1.0)
            .clamping(egui::SliderClamping::Edits);
        if slide(ui, slider, param) {
            self.choose(index, Setting::Numbers(numbers));
        }
        ui.spacing_mut().interact_size.y = height;
    }
}
