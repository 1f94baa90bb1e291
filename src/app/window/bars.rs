//! The bar along the top: the games' tabs, what a teacher needs at hand, and the menu.

use crate::app::commands::{Command, Export, WithShortcut};
use crate::app::desk::is_narrow;
use crate::app::parts::tabs::is_permanent;
use crate::app::state::App;
use crate::game::Kind;
use crate::text::prose::shortened;
use crate::views::kit::brush::ems;
use crate::views::kit::{buttons, theme};
use eframe::egui::{self, Align, Button, Layout, RichText, Ui};

fn item_ui(ui: &mut Ui, commands: &mut Vec<Command>, label: &str, command: Command) {
    if command.is_offered() && ui.add(Button::new(label).shortcut_text(command.shortcut())).clicked() {
        commands.push(command);
    }
}

/// The room for what stands at the right, on a wide screen and on a narrow one.
const AT_HAND: [f32; 2] = [510.0, 176.0];
const LONGEST_TITLE: usize = 20;

pub fn top_ui(ui: &mut Ui, app: &App, commands: &mut Vec<Command>) {
    let frame = egui::Frame::new().fill(theme::palette(ui).panel).inner_margin(theme::BAR_MARGIN);
    egui::Panel::top("top").frame(frame).show(ui, |ui| {
        ui.horizontal(|ui| {
            let is_narrow = is_narrow(ui.ctx());
            let room = ui.available_width() - AT_HAND[usize::from(is_narrow)];
            if is_narrow {
                let title = shortened(app.desk().tab.scene.game.title(), ((room - 40.0) / 12.0) as usize);
                let title = RichText::new(format!("{title} ▾")).font(theme::bold(theme::LARGE));
                buttons::menu_ui(ui, buttons::quiet(title), |ui| tab_list_ui(ui, app, commands));
            } else {
                tabs_ui(ui, app, commands, room);
            }
            // Laid out from the left, so that Tab visits them in reading order.
            let width_id = ui.scope_id().with("at hand");
            let width = ui.data(|data| data.get_temp(width_id)).unwrap_or(AT_HAND[usize::from(is_narrow)]);
            ui.add_space((ui.available_width() - width).max(0.0));
            let at_hand = ui.with_layout(Layout::left_to_right(Align::Center), |ui| at_hand_ui(ui, app, commands));
            ui.data_mut(|data| data.insert_temp(width_id, at_hand.response.rect.width()));
        });
    });
}

fn tab_list_ui(ui: &mut Ui, app: &App, commands: &mut Vec<Command>) {
    scrolled_ui(ui, |ui| {
        for (place, title) in titles(app).iter().enumerate() {
            let entry = ui.selectable_label(place == place_in_front(app), shortened(title, 28));
            commands.extend(entry.clicked().then_some(Command::Tab(place)));
        }
        ui.separator();
        item_ui(ui, commands, "More games", Command::Games);
        if !is_permanent(&app.desk().tab.scene.game.spec.kind) && app.teaching.is_none() {
            item_ui(ui, commands, "Close this game", Command::CloseCurrentTab);
        }
    });
}

fn scrolled_ui(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let height = ui.ctx().content_rect().height() - 70.0;
    egui::ScrollArea::vertical().min_scrolled_height(height).max_height(height).show(ui, contents);
}

/// A lesson's game may have no tab.
fn place_in_front(app: &App) -> usize {
    app.tabs.open_kinds().position(|kind| kind.name == app.desk().name()).unwrap_or(usize::MAX)
}

/// A copy has the title of its original, and goes by its file's name beside it.
fn titles(app: &App) -> Vec<String> {
    let is_copy = |kind: &Kind| {
        kind.name.ends_with(".py") && app.tabs.open_kinds().filter(|other| other.title == kind.title).count() > 1
    };
    let each = app.tabs.open_kinds().zip(app.tabs.titles());
    each.map(|(kind, title)| if is_copy(kind) { kind.name.clone() } else { title }).collect()
}

/// The one in front, and as many others as fit in `room`. A list has the rest.
fn tabs_ui(ui: &mut Ui, app: &App, commands: &mut Vec<Command>, room: f32) {
    let (titles, in_front) = (titles(app), place_in_front(app));
    let can_close: Vec<bool> = app.tabs.open_kinds().map(|kind| !is_permanent(kind)).collect();
    let width_of = |ui: &Ui, place: usize| {
        ems(ui, &shortened(&titles[place], LONGEST_TITLE)) * theme::LARGE + if can_close[place] { 58.0 } else { 29.0 }
    };
    let all: f32 = (0..titles.len()).map(|place| width_of(ui, place)).sum();
    let mut left = room - if all > room - 40.0 { 140.0 } else { 40.0 };
    left -= if in_front < titles.len() { width_of(ui, in_front) } else { 0.0 };
    let mut unseen = 0;
    for (place, title) in titles.iter().enumerate() {
        if place != in_front {
            left -= width_of(ui, place);
            if left < 0.0 {
                unseen += 1;
                continue;
            }
        }
        let label = RichText::new(shortened(title, LONGEST_TITLE)).font(theme::bold(theme::LARGE));
        let tab = ui.selectable_label(place == in_front, label).with_shortcut(Command::Tab(place));
        commands.extend(tab.clicked().then_some(Command::Tab(place)));
        if can_close[place] {
            ui.add_space(-theme::GAP);
            let name = format!("Close {}", app.tabs.titles()[place]);
            let close = ui.add(buttons::quiet("✕").small()).accessible_name(&name).on_hover_text(&name);
            commands.extend(close.clicked().then_some(Command::CloseTab(place)));
        }
    }
    if unseen > 0 {
        buttons::menu_ui(ui, buttons::quiet(format!("{unseen} more ▾")), |ui| tab_list_ui(ui, app, commands));
    }
    commands.extend(buttons::icon_ui(ui, "+", "More games").clicked().then_some(Command::Games));
}

fn at_hand_ui(ui: &mut Ui, app: &App, commands: &mut Vec<Command>) {
    let is_narrow = is_narrow(ui.ctx());
    let mut hidden = app.hides_answers();
    let hide =
        ui.checkbox(&mut hidden, if is_narrow { "Hide" } else { "Hide answers" }).accessible_name("Hide answers");
    commands.extend(hide.with_shortcut(Command::Hide).changed().then_some(Command::Hide));
    let mut offer = |button: egui::Response, command: Command| {
        commands.extend(button.with_shortcut(command).clicked().then_some(command));
    };
    if is_narrow {
        offer(buttons::icon_ui(ui, "▶", "Present"), Command::Present);
    } else {
        offer(ui.add(buttons::quiet("Practice")), Command::Practice);
        offer(buttons::with_icon_ui(ui, |_, label| buttons::quiet(label), "▤", "Lessons"), Command::Lessons);
        offer(buttons::with_icon_ui(ui, buttons::plain, "▶", "Present"), Command::Present);
    }
    let menu = buttons::quiet(RichText::new("☰").size(theme::TITLE));
    buttons::menu_ui(ui, menu, |ui| scrolled_ui(ui, |ui| menu_ui(ui, app, commands))).accessible_name("Menu");
}

fn menu_ui(ui: &mut Ui, app: &App, commands: &mut Vec<Command>) {
    if is_narrow(ui.ctx()) {
        item_ui(ui, commands, "Practice", Command::Practice);
        item_ui(ui, commands, "Lessons", Command::Lessons);
    }
    item_ui(ui, commands, "New game", Command::NewRule);
    item_ui(ui, commands, "Open a rule, solution or lesson…", Command::OpenLesson);
    if app.desk().editor.is_some() {
        item_ui(ui, commands, "Save the rule", Command::SaveRule);
    }
    ui.separator();
    for what in Export::ALL {
        item_ui(ui, commands, what.label(), Command::Export(what));
    }
    ui.separator();
    item_ui(ui, commands, "Copy this picture", Command::CopyPicture);
    item_ui(ui, commands, "Copy the game line", Command::CopyGame);
    item_ui(ui, commands, "Copy a link to this", Command::CopyLink);
    item_ui(ui, commands, "Paste a game line", Command::PasteGame);
    ui.separator();
    item_ui(ui, commands, "Bring back replaced work…", Command::Replaced);
    ui.menu_button("Look", |ui| {
        item_ui(ui, commands, if ui.visuals().dark_mode { "Light theme" } else { "Dark theme" }, Command::Theme);
        item_ui(ui, commands, "Follow the system", Command::SystemTheme);
        for (label, by) in [("Larger", 1), ("Smaller", -1), ("Usual size", 0)] {
            item_ui(ui, commands, label, Command::ZoomWindow(by));
        }
    });
    item_ui(ui, commands, "Keys", Command::Help);
    item_ui(ui, commands, "Licences", Command::Licences);
    item_ui(ui, commands, "Quit", Command::Quit);
}
