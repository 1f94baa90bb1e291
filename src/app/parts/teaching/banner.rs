//! What a lesson puts on screen: its text, its question, and the reply.

use super::{ANSWER_FIELD, Teaching};
use crate::app::commands::Command;
use crate::app::desk::{game_in_brief, is_narrow};
use crate::app::parts::rounds;
use crate::lesson::{self, Kind, Question, Subject};
use crate::model::pictures::exercise;
use crate::model::play::Mover;
use crate::model::{Action, Picture};
use crate::text::prose::{joined, shortened};
use crate::views::kit::{buttons, theme, widgets};
use crate::work::Runner;
use eframe::egui::{self, Align, Layout, RichText, Ui};

impl Teaching {
    pub fn banner_ui(&mut self, ui: &mut Ui, runner: &Runner, is_presented: bool, commands: &mut Vec<Command>) {
        if self.shows_summary {
            return;
        }
        let (palette, has_text) = (theme::palette(ui), !self.is_only_words());
        let fill = if self.desk.tab.scene.secrets.is_cheered { palette.right_wash } else { palette.accent_wash };
        let frame = egui::Frame::new().fill(fill).inner_margin(theme::STAGE_MARGIN);
        let (tallest, is_narrow) = (ui.available_height() * 0.3, is_narrow(ui.ctx()));
        let (page, text) =
            (self.page, widgets::marked(ui, &self.step().text, if is_narrow { 18.0 } else { 20.0 }, false));
        let text_ui = |ui: &mut Ui| {
            let scrolled = egui::ScrollArea::vertical().id_salt(page).min_scrolled_height(20.0).max_height(tallest);
            scrolled.auto_shrink([false, true]).show(ui, |ui| ui.label(text.clone()));
        };
        frame.show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                for (sign, name, command) in [
                    ("✕", "Close the lesson", Command::CloseLesson),
                    ("→", "Next step", Command::TurnPage(1)),
                    ("←", "Previous step", Command::TurnPage(-1)),
                ] {
                    commands.extend(widgets::sign_button_ui(ui, sign, name).then_some(command));
                }
                if is_presented && self.has_an_address && ui.button("QR code").clicked() {
                    commands.push(Command::QrCode);
                }
                ui.vertical(|ui| {
                    let (asked, count) = (&self.progress.asked, self.lesson.steps.len());
                    let [number, all] = self.lesson.round.map_or([self.page, count], |round| {
                        let place = asked.iter().position(|&(step, _)| step == self.page);
                        [place.unwrap_or(asked.len()), round.questions.get().min(count)]
                    });
                    let place = format!("{} of {all} · {}", number + 1, shortened(&self.lesson.title, 80));
                    let place = if is_presented && has_text {
                        format!("{place}  —  {}", game_in_brief(&self.desk.tab.scene))
                    } else {
                        place
                    };
                    ui.add(
                        egui::Label::new(RichText::new(place).font(theme::bold(theme::SMALL)).color(palette.accent))
                            .truncate(),
                    );
                    if !is_narrow && has_text {
                        text_ui(ui);
                    }
                });
            });
            if is_narrow && has_text {
                text_ui(ui);
            }
            if self.has_strayed() {
                ui.horizontal_wrapped(|ui| {
                    ui.label(widgets::strong("This is another game than the step's."));
                    commands.extend(ui.button("Back to the step's game").clicked().then_some(Command::TurnPage(0)));
                });
            } else {
                self.question_ui(ui, runner, commands);
            }
            if let Some(prompt) = &self.step().prompt {
                ui.label(widgets::marked(ui, prompt, 20.0, true));
            }
            if !is_presented && !self.step().notes.is_empty() {
                egui::CollapsingHeader::new("Teacher's notes")
                    .id_salt(page)
                    .show(ui, |ui| ui.label(&self.step().notes));
            }
            if self.is_covered_by_teacher() {
                ui.label(widgets::strong("Hide answers is on: → uncovers this step."));
            }
        });
        ui.add_space(-ui.spacing().item_spacing.y);
        let (step, is_open) = (&self.lesson.steps[self.page], self.awaits_answer());
        let (question, scene) = (step.question.as_ref().filter(|_| is_open), &mut self.desk.tab.scene);
        let has_cells =
            matches!(scene.choices.picture, Picture::Plot | Picture::Fold | Picture::CountUp | Picture::Cells);
        scene.asks_for_a_cell = has_cells && question.is_some_and(|question| question.is_for_a_cell(scene.counting()));
        let wants_a_board = question.is_some_and(Question::is_for_a_move) && !scene.asks_for_a_cell;
        scene.asked = wants_a_board.then(|| step.choices.selected.clone());
    }

    fn question_ui(&mut self, ui: &mut Ui, runner: &Runner, commands: &mut Vec<Command>) {
        let step = self.step().clone();
        let Some(question) = step.question else { return };
        if let Some(pointed) = self.desk.tab.answer.take() {
            self.hand_in(Some(pointed));
        }
        // In a round, to look at the answers or to let the computer begin is to give up.
        let scene = &self.desk.tab.scene;
        let has_peeked = !scene.conceals() || (question.kind == Kind::Move && scene.play.current.first_side != 0);
        if self.is_a_round() && step.hides && self.answer.is_none() && has_peeked {
            self.hand_in(None);
        }

        ui.horizontal_wrapped(|ui| {
            ui.label(widgets::marked(ui, &question.ask, 20.0, true));
            if self.is_a_round() && self.is_answered {
                let is_entered = ui.input(|input| input.key_pressed(egui::Key::Enter));
                let goes_on = ui.add(buttons::primary(ui, "Next question")).clicked() || is_entered;
                return commands.extend(goes_on.then_some(Command::TurnPage(1)));
            }
            if let Some(answer) = self.other_answer_ui(ui, &question) {
                self.hand_in(Some(answer));
            }
            let id = egui::Id::unique(ANSWER_FIELD);
            if self.asks()
                && let Some(answer) = widgets::entry_ui(
                    ui,
                    id,
                    "Your answer",
                    &format!("Enter: {}", question.hint(&step.game, self.desk.tab.scene.counting())),
                    250.0,
                )
            {
                widgets::clear_entry(ui.ctx(), id);
                self.hand_in(Some(answer));
                // Until it is right, the next key belongs to the next try.
                if !self.is_answered {
                    ui.memory_mut(|memory| memory.request_focus(id));
                }
            }
        });
        let (planner, kind) = (self.desk.tab.planner().turned_to(&step.game), question.kind);
        let asked = self.answer.clone().map(|answer| (self.page, answer));
        let judged = self.judging.request(runner, asked, async move |(_, answer), job, _| {
            let subject = Subject {
                planner: &planner,
                position: &step.choices.selected,
                counting: answer.counting,
                revealed_to: step.revealed_to,
            };
            question.judge(&subject, answer.text.as_deref(), job).await
        });
        let replied = judged.get().zip(self.answer.as_ref());
        let is_right = replied.is_some_and(|(verdict, answer)| verdict.is_right && answer.text.is_some());
        if std::mem::replace(&mut self.is_cheered, is_right) != is_right {
            self.desk.tab.apply(Action::Cheer(is_right));
        }
        let palette = theme::palette(ui);
        let (mark, colour) = if is_right { ("✓", palette.right) } else { ("✗", palette.error) };
        let colour = if replied.is_some_and(|(_, answer)| answer.text.is_none()) { palette.ink } else { colour };
        self.reply = judged.error.as_ref().map(|fault| format!("⚠ {fault}")).or(replied.map(|(verdict, answer)| {
            let given = answer.text.as_ref().map(|answer| format!("{mark} “{}”: ", shortened(answer, 70)));
            given.unwrap_or_default() + &verdict.reply
        }));
        // It has its room from the start.
        widgets::row_ui(ui, if is_narrow(ui.ctx()) { 50.0 } else { 34.0 }, |ui| {
            let font = theme::bold(if is_right { theme::HEADLINE } else { theme::TITLE });
            self.reply.as_ref().map(|reply| widgets::fitted_ui(ui, reply, font, colour, 0.0))
        });
        let verdict = replied.map(|(verdict, _)| verdict.clone());
        if let Some((round, verdict)) = self.lesson.round.zip(verdict.as_ref()) {
            self.note_in_the_round(round, kind, verdict, is_right);
        }
        if let Some(verdict) = verdict
            && verdict.is_right
            && !std::mem::replace(&mut self.is_answered, true)
        {
            ui.memory_mut(|memory| memory.surrender_focus(egui::Id::unique(ANSWER_FIELD)));
            self.desk.tab.apply(Action::Select(self.step().choices.selected.clone()));
            self.desk.tab.apply(verdict.uncovering.clone());
        }
    }

    /// The answer that is given in the picture, or by a button.
    fn other_answer_ui(&self, ui: &mut Ui, question: &Question) -> Option<String> {
        let scene = &self.desk.tab.scene;
        match question.kind {
            Kind::Choice => question
                .choices
                .iter()
                .filter(|choice| ui.button(RichText::new(*choice).size(theme::LARGE)).clicked())
                .last()
                .cloned(),
            Kind::Outcome if self.is_a_round() => {
                let all = ["Win", "Loss", "Draw"].into_iter().take(2 + usize::from(scene.shows_draws()));
                all.filter(|word| ui.button(*word).clicked()).last().map(String::from)
            }
            Kind::Play => {
                let game = &scene.play.current;
                let is_fair =
                    game.first_side == 0 && game.movers.iter().skip(1).step_by(2).all(|&mover| mover != Mover::Person);
                let text = if game.result? == Some(0) && is_fair { lesson::WON } else { lesson::LOST };
                self.answer.as_ref().is_none_or(|given| given.text.as_deref() != Some(text)).then(|| text.into())
            }
            Kind::Cuts => {
                let paths = joined(scene.secrets.struck.iter().map(|node| scene.words().spelling(node)), " ");
                let has_slipped = exercise::mistake(scene).is_some() && self.answer.is_none();
                (ui.button("Check the cuts").clicked() || has_slipped)
                    .then(|| if paths.is_empty() { "none".into() } else { paths })
            }
            _ => None,
        }
    }

    /// In place of the desk: the end of a round, or a step that is only words. Returns whether there is such.
    pub fn words_ui(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) -> bool {
        if !self.shows_summary && !self.is_only_words() {
            return false;
        }
        let frame = egui::Frame::new().fill(theme::palette(ui).paper).inner_margin(24.0);
        egui::CentralPanel::no_frame().frame(frame).show(ui, |ui| {
            if !self.shows_summary {
                let text = widgets::marked(ui, &self.step().text, if is_narrow(ui.ctx()) { 24.0 } else { 36.0 }, false);
                egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| ui.label(text));
            } else if let Some(page) = rounds::summary_ui(ui, &self.lesson, &self.progress.asked, commands) {
                self.open_page(ui.ctx(), page);
            }
        });
        true
    }
}
