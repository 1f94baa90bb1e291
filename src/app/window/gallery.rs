//! The gallery: a card for each game that ships, and the user's own.

use crate::app::commands::{Command, WithShortcut};
use crate::app::parts::focus::first;
use crate::app::state::App;
use crate::catalog::Card;
use crate::model::Seen;
use crate::model::thumbnail::{Thumbnail, thumbnail};
use crate::text::prose::shortened;
use crate::text::quoted;
use crate::views::kit::brush::{Brush, code_em};
use crate::views::kit::{theme, widgets};
use eframe::egui::{self, Align2, Button, FontId, Rect, RichText, Sense, StrokeKind, Ui, Vec2, vec2};

const CARD: Vec2 = vec2(340.0, 122.0);
const PICTURE: f32 = 84.0;

/// Returns whether something was chosen.
pub fn gallery_ui(ui: &mut Ui, app: &mut App, query: &mut String, commands: &mut Vec<Command>) -> bool {
    let is_hidden = app.saved.hide_answers
        || app.hides_answers()
        || app.teaching.as_ref().is_some_and(|lesson| lesson.has_secrets());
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

    let found: Vec<usize> = (0..cards.len()).filter(|&index| cards[index].matches(query)).collect();
    if found.is_empty() {
        ui.label(format!("No game here fits {}. Write it yourself, with “New game…”.", quoted(query)));
    }
    let columns = ((ui.available_width() / CARD.x) as usize).max(1);
    let size = vec2((ui.available_width() - 8.0) / columns as f32 - ui.spacing().item_spacing.x, CARD.y);
    for row in found.chunks(columns) {
        ui.horizontal(|ui| {
            for &index in row {
                let picture = thumbnails.get().and_then(|made| made.get(index)?.as_ref());
                chosen = card_ui(ui, index, &cards[index], picture, size, is_hidden).or(chosen);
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

fn card_ui(
    ui: &mut Ui,
    index: usize,
    card: &Card,
    picture: Option<&Thumbnail>,
    size: Vec2,
    is_hidden: bool,
) -> Option<Command> {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, format!("Open {}", card.title)));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    let brush = Brush::new(ui, rect);
    let palette = brush.palette;
    let outline = if response.hovered() || response.has_focus() { (2.0, palette.accent) } else { (1.0, palette.rule) };
    brush.painter.rect(rect, 10.0, palette.paper, outline, StrokeKind::Inside);
    let frame = Rect::from_center_size(rect.left_center() + vec2(12.0 + PICTURE / 2.0, 0.0), Vec2::splat(PICTURE));
    if let Some(picture) = picture {
        paint(&brush, frame, picture, is_hidden);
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

fn paint(brush: &Brush, frame: Rect, picture: &Thumbnail, is_hidden: bool) {
    match picture {
        Thumbnail::Cells(rows) => {
            let size = frame.width() / rows.iter().map(Vec::len).max().unwrap_or(1).max(rows.len()) as f32;
            for (y, row) in rows.iter().enumerate() {
                for (x, &outcome) in row.iter().enumerate() {
                    let cell =
                        Rect::from_min_size(frame.min + vec2(x as f32, y as f32) * size, Vec2::splat(size)).shrink(0.7);
                    let (fill, rounding) = if is_hidden {
                        (brush.palette.raised, 2.0)
                    } else {
                        (
                            brush.colours(Seen::Known(outcome)).0,
                            if Seen::Known(outcome) == Seen::WIN { size } else { 1.0 },
                        )
                    };
                    brush.painter.rect_filled(cell, rounding, fill);
                }
            }
        }
        Thumbnail::Values(values) if is_hidden => paint(brush, frame, &Thumbnail::Piles(vec![1; values.len()]), true),
        Thumbnail::Piles(piles) | Thumbnail::Values(piles) => {
            let (low, high) = piles.iter().fold((0, 1), |(low, high), &pile| (pile.min(low), pile.max(high)));
            let height_of =
                |pile: i64| frame.bottom() - frame.height() * (pile as f32 - low as f32) / (high as f32 - low as f32);
            let width = frame.width() / piles.len().max(1) as f32;
            for (place, &pile) in piles.iter().enumerate() {
                let left = frame.left() + place as f32 * width;
                let bar = Rect::from_two_pos(
                    egui::pos2(left + 1.5, height_of(0)),
                    egui::pos2(left + width - 1.5, height_of(pile)),
                );
                brush.painter.rect_filled(bar, 2.0, brush.palette.faint);
            }
        }
        Thumbnail::Text(text) => {
            let widest = text.lines().map(|line| line.chars().count()).max().unwrap_or(1) as f32;
            brush.painter.rect_filled(frame, 6.0, brush.palette.panel);
            let size = ((frame.width() - 6.0) / (widest * code_em(brush.painter.ctx()))).min(22.0).floor();
            brush.painter.text(frame.center(), Align2::CENTER_CENTER, text, FontId::monospace(size), brush.palette.ink);
        }
    }
}
