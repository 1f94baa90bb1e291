//! The bar along the top: the games' tabs, and the menus.

use crate::app::commands::{Command, Export, WithShortcut};
use crate::app::desk::is_narrow;
use crate::app::parts::tabs::is_permanent;
use crate::app::state::App;
use crate::text::prose::shortened;
use crate::views::kit::theme;
use eframe::egui::{self, Align, Button, Layout, RichText, Ui};

fn item_ui(ui: &mut Ui, commands: &mut Vec<Command>, label: &str, command: Command) {
    if command.is_offered() && ui.add(Button::new(label).shortcut_text(command.shortcut())).clicked() {
        commands.push(command);
    }
}

pub fn top_ui(ui: &mut Ui, app: &App, commands: &mut Vec<Command>) {
    let frame = egui::Frame::new().fill(theme::palette(ui).panel).inner_margin(egui::vec2(12.0, 6.0));
    egui::Panel::top("top").frame(frame).show(ui, |ui| {
        ui.horizontal(|ui| {
            if is_narrow(ui.ctx()) {
                tab_menu_ui(ui, app, commands)
            } else {
                tabs_ui(ui, app, commands)
            }
            // Laid out from the left, so that Tab visits them in reading order.
            let width_id = ui.scope_id().with("menus");
            let spare = ui.available_width() - ui.data(|data| data.get_temp(width_id)).unwrap_or(440.0);
            if spare < 0.0 {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.menu_button("Menu ▾", |ui| menus_ui(ui, app, commands))
                });
                return;
            }
            ui.add_space(spare);
            let menus = ui.with_layout(Layout::left_to_right(Align::Center), |ui| menus_ui(ui, app, commands));
            ui.data_mut(|data| data.insert_temp(width_id, menus.response.rect.width()));
        });
    });
}

fn tab_menu_ui(ui: &mut Ui, app: &App, commands: &mut Vec<Command>) {
    let in_front = &app.desk().tab.scene.game.spec.kind;
    ui.menu_button(
        RichText::new(format!("{} ▾", shortened(app.desk().tab.scene.game.title(), 18)))
            .font(theme::bold(theme::TITLE)),
        |ui| {
            for (place, (kind, title)) in app.tabs.open_kinds().zip(app.tabs.titles()).enumerate() {
                commands.extend(
                    ui.selectable_label(kind.name == in_front.name, shortened(&title, 28))
                        .clicked()
                        .then_some(Command::Tab(place)),
                );
            }
            ui.separator();
            item_ui(ui, commands, "+ Games", Command::Games);
            if !is_permanent(in_front) && app.teaching.is_none() {
                item_ui(ui, commands, "Close this game", Command::CloseCurrentTab);
            }
        },
    );
}

fn tabs_ui(ui: &mut Ui, app: &App, commands: &mut Vec<Command>) {
    let in_front = &app.desk().tab.scene.game.spec.kind;
    // Many tabs share the room that the menu leaves.
    let others = app.tabs.open_kinds().filter(|kind| !is_permanent(kind)).count().max(1);
    let letters = (((ui.available_width() - 560.0) / others as f32 - 60.0) / 11.0).clamp(2.0, 24.0) as usize;
    for (place, (kind, title)) in app.tabs.open_kinds().zip(app.tabs.titles()).enumerate() {
        // A copy has the title of its original, and goes by its file's name beside it.
        let is_copy =
            kind.name.ends_with(".py") && app.tabs.open_kinds().filter(|other| other.title == kind.title).count() > 1;
        let name = format!("Close {title}");
        let title = if is_copy { &kind.name } else { &title };
        let title = if is_permanent(kind) { title.clone() } else { shortened(title, letters) };
        let tab = ui.selectable_label(kind.name == in_front.name, RichText::new(title).font(theme::bold(theme::TITLE)));
        commands.extend(tab.with_shortcut(Command::Tab(place)).clicked().then_some(Command::Tab(place)));
        if !is_permanent(kind) {
            ui.add_space(-6.0);

            let close = ui.add(Button::new("✕").frame_when_inactive(false)).accessible_name(&name).on_hover_text(&name);
            commands.extend(close.clicked().then_some(Command::CloseTab(place)));
        }
    }
    let games = ui.add(Button::new("+ Games").frame_when_inactive(false)).with_shortcut(Command::Games);
    commands.extend(games.clicked().then_some(Command::Games));
}

fn menus_ui(ui: &mut Ui, app: &App, commands: &mut Vec<Command>) {
    let button = |ui: &mut Ui, commands: &mut Vec<Command>, button: Button<'_>, command: Command| {
        commands.extend(ui.add(button).with_shortcut(command).clicked().then_some(command));
    };
    let mut hidden = app.hides_answers();
    commands.extend(
        ui.checkbox(&mut hidden, "Hide answers").with_shortcut(Command::Hide).changed().then_some(Command::Hide),
    );
    button(ui, commands, Button::new("Lessons"), Command::Lessons);
    button(ui, commands, Button::new("Present"), Command::Present);
    ui.menu_button("File", |ui| {
        item_ui(ui, commands, "New game", Command::NewRule);
        item_ui(ui, commands, "Open a rule file or a lesson…", Command::OpenLesson);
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
        item_ui(ui, commands, "Licences", Command::Licences);
        item_ui(ui, commands, "Quit", Command::Quit);
    });
    ui.menu_button("Look", |ui| {
        item_ui(ui, commands, if ui.visuals().dark_mode { "Light theme" } else { "Dark theme" }, Command::Theme);
        item_ui(ui, commands, "Follow the system", Command::SystemTheme);
        for (label, by) in [("Larger", 1), ("Smaller", -1), ("Usual size", 0)] {
            item_ui(ui, commands, label, Command::ZoomWindow(by));
        }
    });
    button(ui, commands, Button::new("Keys"), Command::Help);
}
