//! The commands that make, open and save the user's own rules.

use crate::app::commands::{Command, Export};
use crate::app::saved::{Draft, Loss, Piece};
use crate::app::state::App;
use crate::catalog::NEW_RULE;
use crate::model::Notebook;
use crate::model::pictures::formula;
use crate::work::IN_BROWSER;
use eframe::egui;
use std::path::Path;

impl App {
    pub(in crate::app) fn run_on_rules(&mut self, context: &egui::Context, command: Command) {
        let path = self.desk().editor.as_ref().map(|editor| editor.path().cloned());
        match (command, path) {
            (Command::NewRule, _) => {
                self.overlay = None;
                self.start_editing(
                    context,
                    Draft { name: "my-game".into(), text: NEW_RULE.into(), ..Draft::default() },
                );
            }
            (Command::CopyCard(index), _) => {
                let card = &self.gallery.cards[index];
                let draft = Draft {
                    name: format!("my-{}", card.game.spec.kind.name),
                    text: card.copy.clone().unwrap_or_default(),
                    ..Draft::default()
                };
                self.start_editing(context, draft);
            }
            (Command::OpenOwn(index), _) => {
                self.run(context, Command::CloseLesson);
                self.tabs.show_desk(index);
            }
            (Command::ForgetOwn(index), _) => self.forget_rule(context, index),
            (Command::Edit, Some(_)) => {
                self.present(context, false);
                self.desk_mut().editor.iter_mut().for_each(|editor| editor.show(!editor.is_shown()));
                self.desk_mut().awaits_typing = true;
            }
            (Command::Edit, None) => self.edit_a_copy(context),
            (Command::SaveRule, Some(Some(path))) => self.use_file(Some(self.order(context, Export::Rule)), &path),
            (Command::SaveRule | Command::SaveRuleAs, Some(_)) => self.begin_export(context, Export::Rule),
            _ => {}
        }
    }

    pub(in crate::app) fn run_on_formula(&mut self, context: &egui::Context, command: Command) {
        let Some(finding) = formula::finding(&self.desk().tab.scene).cloned() else { return };
        match (command, &finding.guess, formula::twin(&self.desk().tab.scene).cloned()) {
            (Command::CopyFormula, Some(guess), _) => {
                self.transfers.tell(context, "Copied the formula as Python.".to_owned());
                context.copy_text(guess.clone());
            }
            (Command::OpenTwin, _, Some(twin)) => self.open_game(twin),
            (Command::UseFormula, ..) => {
                if self.desk().editor.is_none() {
                    self.edit_a_copy(context);
                }
                if let Some(editor) = &mut self.desk_mut().editor {
                    editor.add_guess(&finding);
                    editor.show(true);
                }
            }
            _ => {}
        }
    }

    fn forget_rule(&mut self, context: &egui::Context, index: usize) {
        let desk = self.tabs.forget_own(index);
        self.saved.looks.remove(desk.name());
        if let Some(notebook) = self.saved.notebooks.remove(desk.name()).filter(Notebook::has_work) {
            Piece::Game { line: desk.line(), notebook }.join(&mut self.saved.replaced);
        }
        if let Some(editor) = &desk.editor {
            self.set_aside(context, Loss::of(Piece::Rule(editor.draft(&desk.tab.scene))));
        }
    }

    /// Of the rule file on screen, with its settings.
    fn edit_a_copy(&mut self, context: &egui::Context) {
        let spec = &self.desk().tab.scene.latest_game().spec;
        if let Some(text) = &spec.kind.rule {
            let draft = Draft {
                name: format!("my-{}", spec.kind.name),
                text: text.to_string(),
                settings: spec.settings_label(),
                ..Draft::default()
            };
            self.start_editing(context, draft);
        }
    }

    fn start_editing(&mut self, context: &egui::Context, draft: Draft) {
        self.run(context, Command::CloseLesson);
        self.present(context, false);
        self.tabs.add_own(draft, self.saved.hide_answers);
        self.desk_mut().editor.iter_mut().for_each(|editor| editor.show(true));
        self.desk_mut().awaits_typing = true;
    }

    /// A file that has a tab already comes to the front, with any unsaved text that it has.
    pub(in crate::app) fn open_rule(&mut self, context: &egui::Context, path: &Path, text: String, settings: String) {
        self.run(context, Command::CloseLesson);
        if crate::judge::is_solution(&text) || crate::judge::Language::of_ending(&crate::export::ending(path)).is_some()
        {
            return self.check_solution(&text);
        }
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into();
        // A browser tells only a file's name, so there it is known by its text.
        let path = (!IN_BROWSER).then(|| std::path::absolute(path).unwrap_or_else(|_| path.into()));
        let known = self
            .tabs
            .own_games()
            .find(|(.., editor)| if IN_BROWSER { editor.text() == text } else { editor.path() == path.as_ref() })
            .map(|(index, ..)| index);
        if let Some(index) = known {
            self.tabs.show_desk(index);
            // The editor watches its file, so it finds any new text itself.
            if let Some(editor) = &mut self.desk_mut().editor
                && !settings.trim().is_empty()
            {
                editor.ask_for_settings(settings);
            }
            return;
        }
        self.tabs.add_own(
            Draft { name, on_disk: Some(text.clone()), text, settings, path, is_folded: false },
            self.saved.hide_answers,
        );
    }
}
