//! From keys to commands, and what each command does.

use crate::app::commands::{self, Chord, Command, Export, When};
use crate::app::desk::SolutionBox;
use crate::app::desk::form;
use crate::app::parts::overlay::Overlay;
use crate::app::parts::teaching::Entry;
use crate::app::parts::{lesson_list, teaching};
use crate::app::platform;
use crate::app::saved::{Loss, Piece, Theme, ZOOMS};
use crate::app::state::App;
use crate::explain::typed::amounts;

use crate::judge;
use crate::model::offers::Offers;
use crate::model::pictures::code;
use crate::model::{Action, Choice, Picture, Step, play};
use crate::views::kit::widgets;
use crate::views::panels::{GO_TO_FIELD, MOVE_FIELD, RULE_FIELD, verdict};
use eframe::egui::{self, Event, Id, ViewportCommand};

impl App {
    /// Takes the events that are commands out of this frame's input.
    pub(in crate::app) fn commands_from_input(&mut self, context: &egui::Context) -> Vec<Command> {
        if self.take_digit(context) || self.take_letter(context) {
            return Vec::new();
        }
        let is_typing = context.text_edit_focused();
        let has_focus = self.had_focus;
        // Between moves the cursor waits in an empty or refused field, which has no use for these keys.
        let focused = context.memory(|memory| memory.focused());
        let is_empty = focused.is_some_and(|id| widgets::is_empty_entry(context, id));
        let is_waiting = is_empty || focused.is_some_and(|id| widgets::has_fault(context, id));
        let passes = |has_alt: bool, command: Command| {
            let is_of_the_window =
                matches!(command, Command::TurnPage(_) | Command::CloseLesson | Command::Undo | Command::Redo);
            (is_waiting && (is_of_the_window || has_alt)) || (is_empty && matches!(command, Command::Nudge(..)))
        };
        let mut found = Vec::new();
        let mut pasted = None;
        // A whole solution to another puzzle goes there, even from the box of this one.
        let is_in_the_box = focused == Some(SolutionBox::field_id(self.desk().name()));
        let in_front = self.desk().tab.scene.puzzle;
        let is_stray = |text: &str| {
            is_in_the_box
                && text.contains("Solution")
                && judge::puzzle_of(text).is_some_and(|own| Some(own) != in_front)
        };
        context.input_mut(|input| {
            input.events.retain(|event| {
                let command = match event {
                    Event::Copy if !is_typing => Some(Command::CopyGame),
                    Event::Paste(text) if !is_typing || is_stray(text) => {
                        return pasted.replace(text.clone()).is_some();
                    }
                    Event::Key { key, pressed: true, modifiers, .. } => {
                        let bound = commands::bindings()
                            .find(|&(when, chord, _)| self.applies(when) && chord.matches(*key, *modifiers));
                        let free = bound.filter(|&(_, chord, command)| {
                            passes(modifiers.alt, command)
                                || !((has_focus || is_typing) && chord.belongs_to_focus(is_typing))
                        });
                        // An overlay has the keyboard to itself.
                        free.map(|binding| binding.2).filter(|command| {
                            self.overlay.is_none()
                                || matches!(command, Command::Help | Command::Quit | Command::NewRule)
                        })
                    }
                    _ => None,
                };
                found.extend(command);
                command.is_none()
            });
            // The letter of a command must not land in the field that the command opens.
            if !found.is_empty() {
                input.events.retain(|event| !matches!(event, Event::Text(_)));
            }
        });
        if !found.is_empty() || context.input(|input| input.key_pressed(egui::Key::Escape)) {
            self.desk_mut().awaits_typing = false;
        }
        if let Some(text) = pasted {
            self.paste(context, &text);
        }
        found
    }

    /// A link, a solution or a game line.
    pub(in crate::app) fn paste(&mut self, context: &egui::Context, text: &str) {
        let is_address =
            |address: &str| ["http://", "https://", "file://"].iter().any(|start| address.starts_with(start));
        if let Some((_, fragment)) = text.trim().split_once('#').filter(|(address, _)| is_address(address)) {
            return self.open_link(context, fragment);
        }
        let scene = &self.desk().tab.scene;
        let is_checking = scene.choices.picture.is_of_a_solution();
        let has_room = self.desk().solution.text(scene).trim().is_empty();
        let is_awaited = is_checking && has_room && crate::catalog::read(text).is_err();
        if is_awaited || (judge::is_solution(text) && (is_checking || text.contains('\n'))) {
            return self.check_solution(text);
        }
        // A puzzle's own input goes to the rule file that is on screen.
        let kind = &scene.game.spec.kind;
        let as_settings = || {
            let may_be = kind.rule.is_some() && !text.trim().is_empty();
            if may_be { crate::catalog::read_settings(kind, text).ok() } else { None }
        };
        match crate::catalog::read_game(text, &self.kinds).or_else(|fault| as_settings().ok_or(fault)) {
            Ok(game) => self.open_game(game),
            Err(_) if is_checking => {
                let told = "The pasted text is no game line, and has no puzzle's function, so your solution stays. \
                     To paste it into the box, click there first.";
                self.overlay = Some(Overlay::Message(told.into()));
            }
            Err(error) => self.overlay = Some(Overlay::Message(format!("The pasted text is not a game line. {error}"))),
        }
    }

    pub(in crate::app) fn run(&mut self, context: &egui::Context, command: Command) {
        match command {
            Command::Tab(place) => {
                let kind = self.tabs.open_kinds().nth(place).map(|kind| kind.name.clone());
                if let Some(kind) = kind {
                    self.show_kind(&kind);
                }
            }
            Command::CloseTab(place) => self.tabs.close(place),
            Command::CloseCurrentTab => self.tabs.close(self.tabs.current_place()),
            Command::Games => self.overlay = Some(Overlay::Games(String::new())),
            Command::OpenCard(index) => match &self.gallery.cards.clone()[index] {
                card if card.is_whole_kind => {
                    self.show_kind(&card.game.spec.kind.name);
                    self.desk_mut().invites_typing =
                        card.game.is_drawn() && !context.input(|input| input.has_touch_screen());
                }
                card => self.open_game(card.game.clone()),
            },
            Command::CopyCard(_)
            | Command::OpenOwn(_)
            | Command::ForgetOwn(_)
            | Command::NewRule
            | Command::Edit
            | Command::SaveRule
            | Command::SaveRuleAs => {
                self.run_on_rules(context, command);
            }
            Command::UseFormula | Command::CopyFormula | Command::OpenTwin => self.run_on_formula(context, command),
            Command::Hide => self.hide_answers(!self.hides_answers()),
            Command::OnlyHide if !self.desk().tab.scene.conceals() => self.hide_answers(true),
            Command::OnlyHide => {
                self.transfers.tell(context, format!("{} shows the answers.", Command::Hide.shortcut()))
            }
            Command::Lessons => self.overlay = Some(Overlay::Lessons(lesson_list::listed(&self.saved))),
            Command::StartLesson(place) => {
                self.open_kept_lesson(&lesson_list::listed(&self.saved)[place].key, Entry::Afresh)
            }
            Command::ResumeLesson(place) => self.go_on_with_lesson(&lesson_list::listed(&self.saved)[place].key),
            Command::ForgetLesson(place) => {
                let key = lesson_list::listed(&self.saved).swap_remove(place).key;
                if self.saved.lesson.as_ref() == Some(&key) {
                    self.close_lesson(context);
                }
                if let Some(lesson) = self.saved.lessons.remove(&key) {
                    self.set_aside(context, Loss::of(Piece::Lesson { key, lesson }));
                }
            }
            Command::Undo if !self.can_take_back_a_move() && !self.desk().tab.scene.edits.can_undo() => {
                match self.saved.manuscript.as_mut().filter(|_| self.teaching.is_none() && self.writing.can_undo()) {
                    Some(manuscript) => self.writing.undo(manuscript),
                    None => self.run(context, Command::UndoReplacing),
                }
            }
            Command::UndoReplacing => {
                if let Some(piece) = self.undoable.pop() {
                    self.bring_back(context, piece);
                }
            }
            Command::Practice
            | Command::StartRound(_)
            | Command::QrCode
            | Command::NewLesson
            | Command::EditLesson(_)
            | Command::ShowStep(_)
            | Command::TryLesson
            | Command::SaveLesson
            | Command::ShareLesson
            | Command::StopWriting => self.run_on_lessons(context, command),
            Command::Replaced => self.overlay = Some(Overlay::Replaced),
            Command::BringBack(place) => self.bring_back(context, self.saved.replaced[place].clone()),
            Command::OpenLesson => self.ask_for_file(None),
            Command::Export(what) => self.begin_export(context, what),
            Command::CopyPicture if self.desk().shows_stale_game => self.refuse_stale_export(),
            Command::CopyPicture => self.copy_figure(self.order(context, Export::Picture).figure),
            Command::TurnPage(by) => self.teaching.iter_mut().for_each(|teaching| teaching.turn(context, by)),
            Command::CloseLesson => self.close_lesson(context),
            Command::CopyGame => {
                let line = self.desk().tab.scene.game.to_string();
                self.transfers.tell(context, format!("Copied: {}", crate::text::prose::shortened(&line, 80)));
                context.copy_text(line);
            }
            Command::PasteGame => platform::ask_for_paste(context),
            Command::Present => self.present(context, !self.presenting),
            Command::Leave if self.presenting => self.present(context, false),
            Command::Theme => {
                self.saved.theme = if context.theme() == egui::Theme::Dark { Theme::Light } else { Theme::Dark }
            }
            Command::SystemTheme => self.saved.theme = Theme::System,
            #[cfg(target_arch = "wasm32")]
            Command::CopyLink | Command::Licences => self.run_on_page(context, command),
            Command::ZoomWindow(0) => self.saved.zoom = 1.0,
            Command::ZoomWindow(by) => {
                let zoom = self.saved.zoom.min(self.largest_zoom) + 0.1 * by as f32;
                self.saved.zoom = zoom.min(self.largest_zoom).clamp(*ZOOMS.start(), *ZOOMS.end());
            }
            Command::Help => self.overlay = self.overlay.is_none().then_some(Overlay::Help),
            Command::Quit => context.send_viewport_cmd(ViewportCommand::Close),
            Command::EditGame => {
                self.present(context, false);
                let tab = &mut self.desk_mut().tab;
                if tab.scene.stepper().is_some() {
                    tab.apply(Action::Step(Step::OpenOrClose));
                }
                form::focus_first_field(context, &tab.scene.game);
            }
            Command::GoTo => widgets::focus_whole_text(context, Id::unique(GO_TO_FIELD)),
            Command::Type => {
                if let Some(id) = self.field_to_type_in() {
                    context.memory_mut(|memory| memory.request_focus(id));
                }
            }
            on_the_picture => self.run_on_desk(on_the_picture),
        }
    }

    /// Shows it in Check mine, in the tab of its puzzle.
    pub(in crate::app) fn check_solution(&mut self, text: &str) {
        let puzzle = judge::puzzle_of(text).or(self.desk().tab.scene.puzzle);
        self.show_kind(puzzle.map_or("nim", |puzzle| puzzle.kind));
        let is_in_lesson = self.teaching.is_some();
        let desk = self.desk_mut();
        // A lesson keeps one text for each game.
        if let (Some(puzzle), false) = (puzzle, is_in_lesson) {
            desk.solution.turn_to(&mut desk.tab, puzzle);
        }
        desk.solution.replace(&mut desk.tab, text);
        desk.forget_kept_view();
        desk.tab.apply(Action::Show(Picture::Mine));
    }

    fn can_take_back_a_move(&self) -> bool {
        let scene = &self.desk().tab.scene;
        scene.choices.picture == Picture::Board && !scene.play.current.moves.is_empty()
    }

    /// A lesson goes on, with the tab's game in it.
    fn show_kind(&mut self, kind: &str) {
        if self.desk().name() == kind {
            return;
        }
        let Some(game) = self.tabs.game_of(kind).cloned() else { return };
        if self.teaching.is_some() { self.open_game(game) } else { self.tabs.show_kind(&game.spec.kind) }
    }

    pub(in crate::app) fn hide_answers(&mut self, hidden: bool) {
        self.saved.hide_answers = hidden;
        self.saved.hidden_by_lesson = false;
        self.teaching.iter_mut().for_each(|teaching| teaching.covers_all = hidden);
        let desks = self.tabs.all_mut().chain(self.teaching.as_mut().map(|teaching| &mut teaching.desk));
        desks.for_each(|desk| desk.tab.hide_answers(hidden));
    }

    /// On the board, or with a question open, a digit is a move or the start of an answer. A digit
    /// that no longer move begins with is played at once.
    fn take_digit(&mut self, context: &egui::Context) -> bool {
        let scene = &self.desk().tab.scene;
        let is_asked = self.takes_an_answer();
        let Some(digit) = self.loose_text(context).and_then(|text| text.parse::<u64>().ok()) else { return false };
        if !is_asked && scene.choices.picture != Picture::Board {
            return false;
        }
        let turn = if is_asked || scene.play.computer_is_to_move() { None } else { scene.turn_in_play() };
        if let Some(via) = turn.and_then(|turn| amounts::only_move_for(digit, &scene.game, scene.play.position(), turn))
        {
            self.tab_mut().apply(Action::Play(play::Action::Move(via.name)));
        } else if let Some(id) = self.field_to_type_in() {
            context.memory_mut(|memory| memory.request_focus(id));
        }
        true
    }

    /// What is typed in this frame with no field to take it, and with neither Alt nor Ctrl.
    fn loose_text(&self, context: &egui::Context) -> Option<String> {
        if self.overlay.is_some() || context.text_edit_focused() {
            return None;
        }
        let is_chord = |modifiers: &egui::Modifiers| modifiers.alt || modifiers.command;
        context.input(|input| {
            // In a slow frame the modifier has been let go already, so the key's own event is asked too.
            let has_chord =
                |event: &Event| matches!(event, Event::Key { pressed: true, modifiers, .. } if is_chord(modifiers));
            if is_chord(&input.modifiers) || input.events.iter().any(has_chord) {
                return None;
            }
            input.events.iter().find_map(|event| if let Event::Text(text) = event { Some(text.clone()) } else { None })
        })
    }

    fn applies(&self, when: When) -> bool {
        match when {
            When::Teaching => self.teaching.is_some(),
            When::Stepping => self.desk().tab.scene.stepper().is_some(),
            When::Always => true,
        }
    }

    /// Typing goes to a question, to an editor that was just opened, and else to the field for a move or a rule. It is
    /// no run of shortcuts.
    fn take_letter(&mut self, context: &egui::Context) -> bool {
        let Some(text) = self.loose_text(context) else { return false };
        let is_letter = text.starts_with(char::is_alphabetic);
        let key = egui::Key::from_name(&text.to_uppercase());
        let bound = |with_alt: bool| {
            let is_it =
                |chord: Chord| Some(chord.key) == key && !chord.modifiers.command && chord.modifiers.alt == with_alt;
            commands::bindings()
                .find(|&(when, chord, _)| self.applies(when) && is_it(chord))
                .map(|(.., command)| command)
        };
        let (alone, with_alt) = (bound(false), bound(true));
        let desk = self.desk();
        let field = if self.teaching.as_ref().is_some_and(|teaching| teaching.asks()) {
            (is_letter || text.starts_with(['-', '(', '[', '{'])).then(|| Id::unique(teaching::ANSWER_FIELD))
        } else if !is_letter {
            None
        } else if self.saved.manuscript.is_some() && self.teaching.is_none() && !self.presenting && !desk.awaits_typing
        {
            Some(self.writing.field_to_type_in())
        } else if desk.awaits_typing && !self.presenting && desk.text_field().is_some() {
            desk.text_field()
        } else if self.begins_a_word_of_a_move(&text)
            || alone.is_none_or(|command| command == Command::EditGame && desk.tab.scene.conceals())
        {
            // N would have the rest of the word overwrite the game.
            self.field_to_type_in()
        } else {
            None
        };
        if let (None, None, Some(command)) = (field, alone, with_alt) {
            self.transfers.tell(context, format!("That key works with its partner: {}.", command.shortcut()));
        }
        field.inspect(|&id| context.memory_mut(|memory| memory.request_focus(id))).is_some()
    }

    fn begins_a_word_of_a_move(&self, letter: &str) -> bool {
        let scene = &self.desk().tab.scene;
        let Some(offers) = scene.computed.shown::<Offers>() else { return false };
        let mut words = offers.each.iter().flat_map(|offer| offer.told.split(' '));
        scene.choices.picture == Picture::Board && words.any(|word| word.starts_with(&letter.to_lowercase()))
    }

    pub(in crate::app) fn present(&mut self, context: &egui::Context, on: bool) {
        if std::mem::replace(&mut self.presenting, on) != on {
            platform::fill_screen(context, on);
        }
    }

    /// The field stays after the answer is out, and so does its claim on typing, unless a game is being played.
    fn takes_an_answer(&self) -> bool {
        let is_played = self.desk().tab.scene.choices.picture == Picture::Board;
        self.teaching.as_ref().is_some_and(|teaching| {
            if is_played { teaching.awaits_answer() && teaching.asks() } else { teaching.asks() }
        })
    }

    fn field_to_type_in(&self) -> Option<Id> {
        let scene = &self.desk().tab.scene;
        if self.takes_an_answer() {
            Some(Id::unique(teaching::ANSWER_FIELD))
        } else if scene.choices.picture == Picture::Board {
            Some(Id::unique(MOVE_FIELD))
        } else if scene.stepper().is_none() && verdict::asks_for_a_guess(scene) {
            Some(Id::unique(RULE_FIELD))
        } else {
            None
        }
    }

    fn run_on_desk(&mut self, command: Command) {
        let desk = self.desk_mut();
        let scene = &desk.tab.scene;
        let requests = &mut desk.camera.requests;
        let picture = scene.choices.picture;
        let concealed = scene.conceals();
        let choose = |choice: Choice| Some(Action::Choose(choice));
        let on_board = |action: play::Action| (picture == Picture::Board).then_some(Action::Play(action));
        let action = match command {
            Command::View(view) => code::first_picture(scene, view).map(Action::Show),
            Command::NextPicture => {
                let pictures = || picture.view().pictures(&scene.game);
                pictures().skip_while(|&other| other != picture).nth(1).or(pictures().next()).map(Action::Show)
            }
            Command::Nudge(right, down) => {
                return requests.nudge = [requests.nudge[0] + right, requests.nudge[1] + down];
            }
            Command::ZoomPicture(by) => return requests.zoom += by,
            Command::WholePicture => return requests.whole = true,
            Command::FoldNode => return requests.fold = true,
            Command::FoldWidth(by) => {
                choose(Choice::FoldWidth(scene.choices.sheet.fold_width.saturating_add_signed(by)))
            }
            Command::Grundy => choose(Choice::Grundy(!scene.choices.sheet.grundy)),
            Command::ByLine => choose(Choice::ByLine(!scene.choices.stepper.by_line)),
            Command::Speed(by) => choose(Choice::SpeedBy(by)),
            Command::Step(step) => Some(Action::Step(step)),
            Command::Leave => scene.stepper().map(|_| Action::Step(Step::OpenOrClose)),
            Command::Mark(outcome) => (concealed && !scene.wording().marks(scene).is_empty())
                .then_some(Action::Mark(scene.wording().mark_for(outcome))),
            Command::RevealSelected => Some(Action::RevealSelected),
            Command::RevealAll if concealed => Some(Action::RevealAll),
            Command::RevealAll => on_board(play::Action::ShowVerdict),
            Command::Undo if picture != Picture::Board || scene.play.current.moves.is_empty() => Some(Action::UndoEdit),
            Command::Undo => on_board(play::Action::Undo),
            Command::Redo => on_board(play::Action::Redo).or(Some(Action::RedoEdit)),
            Command::Restart => on_board(play::Action::Restart),
            Command::Hint if !concealed => on_board(play::Action::Hint),
            _ => None,
        };
        if let Some(action) = action {
            desk.act(action);
        }
    }
}
