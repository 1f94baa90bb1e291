//! The gallery: a card for each game that ships, and the user's own.

use crate::app::commands::{Command, WithShortcut};
use crate::app::parts::focus::first;
use crate::app::state::App;
use crate::catalog::{self, Card};
use crate::model::offers::Offers;
use crate::model::thumbnail::thumbnail;
use crate::text::prose::shortened;
use crate::text::quoted;
use crate::views::kit::boards::{self, Fit, marks};
use crate::views::kit::brush::Brush;
use crate::views::kit::{theme, widgets};
use eframe::egui::{self, Align2, Button, FontId, Rect, RichText, Sense, StrokeKind, Ui, Vec2, vec2};

const CARD: Vec2 = vec2(360.0, 128.0);
const PICTURE: Vec2 = vec2(128.0, 110.0);

/// Returns whether something was chosen.
pub fn gallery_ui(ui: &mut Ui, app: &mut App, query: &mut String, commands: &mut Vec<Command>) -> bool {
    let cards = app.gallery.cards.clone();
    let drawn = cards.clone();
    let thumbnails = app.gallery.thumbnails.request(&app.runner, Some(()), async move |(), job, publish| {
        let mut made = Vec::new();
        for card in drawn.iter() {
            made.push(thumbnail(&card.game, job).await.ok());
            publish(made.clone());
        }
        Ok(made)
    });
    let mut chosen = None;
    let is_entered = ui.horizontal_wrapped(|ui| {
        ui.heading("Games");
        ui.add_space(8.0);
        let search = egui::TextEdit::singleline(query)
            .hint_text("Search by name, puzzle or number")
            .desired_width(290.0)
            .margin(vec2(6.0, 4.0));
        let search = ui.add(search).accessible_name("Search the games");
        let is_entered = search.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        // On a touch screen that would put the keyboard over the games.
        if !ui.input(|input| input.has_touch_screen()) {
            first(search);
        }
        for (label, command) in [("New game…", Command::NewRule), ("Open a rule file…", Command::OpenLesson)] {
            chosen = ui.button(label).with_shortcut(command).clicked().then_some(command).or(chosen);
        }
        is_entered
    });
    chosen = own_games_ui(ui, app, query, commands).or(chosen);

    let found = catalog::search(&cards, query);
    if found.is_empty() {
        ui.label(format!("No game here fits {}. Write it yourself, with “New game…”.", quoted(query)));
    }
    let columns = ((ui.available_width() / CARD.x) as usize).max(1);
    let size = vec2((ui.available_width() - 8.0) / columns as f32 - ui.spacing().item_spacing.x, CARD.y);
    for row in found.chunks(columns) {
        ui.horizontal(|ui| {
            for &index in row {
                let picture = thumbnails.get().and_then(|made| made.get(index)?.as_deref());
                chosen = card_ui(ui, index, &cards[index], picture, size).or(chosen);
            }
        });
    }
    let entered = if is_entered.inner { found.first().copied() } else { None };
    let chosen = chosen.or(entered.map(Command::OpenCard));
    commands.extend(chosen);
    chosen.is_some()
}

/// A closed tab keeps its text until it is forgotten here.
fn own_games_ui(ui: &mut Ui, app: &App, query: &str, commands: &mut Vec<Command>) -> Option<Command> {
    let fits = |title: &str| title.to_lowercase().contains(&query.trim().to_lowercase());
    let mut chosen = None;
    let mut own = app.tabs.own_games().filter(|(_, title, _)| fits(title)).peekable();
    own.peek()?;
    ui.horizontal_wrapped(|ui| {
        ui.label(widgets::faint(ui, "Your own:"));
        for (index, title, editor) in own {
            let name = format!("{} ({})", shortened(title, 24), editor.file_name());
            chosen = ui.button(&name).clicked().then_some(Command::OpenOwn(index)).or(chosen);
            ui.add_space(-6.0);
            let menu = ui.menu_button("✕", |ui| {
                let label = if editor.is_saved() { "Take it off this list" } else { "Throw its unsaved text away" };
                commands.extend(ui.button(label).clicked().then_some(Command::ForgetOwn(index)));
            });
            menu.response.accessible_name(format!("Forget {name}"));
        }
    });
    chosen
}

fn card_ui(ui: &mut Ui, index: usize, card: &Card, picture: Option<&Offers>, size: Vec2) -> Option<Command> {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, format!("Open {}", card.title)));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    let brush = Brush::new(ui, rect);
    let palette = brush.palette;
    let outline = if response.hovered() || response.has_focus() { (2.0, palette.accent) } else { (1.0, palette.rule) };
    brush.painter.rect(rect, 10.0, palette.paper, outline, StrokeKind::Inside);
    let frame = Rect::from_center_size(rect.left_center() + vec2(9.0 + PICTURE.x / 2.0, 0.0), PICTURE);
    if let Some(picture) = picture {
        paint(&brush, frame, picture);
    }

    let text = Rect::from_min_max(egui::pos2(frame.right() + 12.0, rect.top() + 8.0), rect.max - vec2(8.0, 6.0));
    brush.heavy(text.min, Align2::LEFT_TOP, &card.title, 17.0, palette.ink);
    let mut summary = egui::text::LayoutJob::simple(
        card.summary.clone(),
        FontId::proportional(theme::SMALL),
        palette.ink,
        text.width(),
    );
    summary.wrap.max_rows = if card.puzzles.is_empty() { 3 } else { 2 };
    let summary = brush.painter.layout_job(summary);
    let below = text.min + vec2(0.0, 24.0 + summary.size().y);
    brush.painter.galley(text.min + vec2(0.0, 23.0), summary, palette.ink);
    let mut puzzles =
        egui::text::LayoutJob::simple(card.puzzles.clone(), FontId::proportional(13.0), palette.faint, text.width());
    puzzles.wrap.max_rows = (((text.bottom() - 24.0 - below.y) / 15.0) as usize).max(1);
    brush.painter.galley(below, brush.painter.layout_job(puzzles), palette.faint);

    let corner = Rect::from_min_max(text.max - vec2(102.0, 24.0), text.max);
    let copy = Button::new(RichText::new("Edit a copy").size(theme::SMALL).color(palette.accent))
        .frame_when_inactive(false)
        .small()
        .wrap_mode(egui::TextWrapMode::Extend);
    let is_copied = card.copy.is_some()
        && ui.place(corner, copy).accessible_name(format!("Edit a copy of {}", card.title)).clicked();
    let response = response.on_hover_text([card.puzzles.clone(), card.game.words().sentence()].join("\n").trim());
    is_copied.then_some(Command::CopyCard(index)).or(response.clicked().then_some(Command::OpenCard(index)))
}

/// The board, with one of its moves about to be made.
fn paint(brush: &Brush, frame: Rect, picture: &Offers) {
    let fit = Fit { pitch: 16.0, ..Fit::new(frame, picture.board.extent()) };
    let Some(laid) = boards::lay_out(brush, &picture.board, &fit) else { return };
    let Some(offer) = picture.each.get(picture.each.len() * 3 / 5) else { return laid.paint(brush) };
    laid.paint_ground(brush);
    let next = boards::lay_out(brush, &offer.leaves, &fit);
    marks::paint_preview(brush, &laid, next.as_ref(), &offer.difference, brush.palette.accent);
}
