//! One table of commands feeds the keys, the menus and the help.

use crate::game::Outcome;
use crate::model::{Step, View};
use crate::work::IN_BROWSER;
use eframe::egui::{Key, Modifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Picture,
    Steps,
    Table,
    Worksheet,
    Program,
    /// The web page, opening on what is in front.
    Page,
    /// The text in the editor.
    Rule,
    /// The lesson that is being written.
    Lesson,
}

impl Export {
    pub const ALL: [Self; 6] = [Self::Picture, Self::Steps, Self::Table, Self::Worksheet, Self::Program, Self::Page];

    pub fn label(self) -> &'static str {
        match self {
            Self::Picture => "Export this picture…",
            Self::Steps => "Export the steps…",
            Self::Table => "Export the table as CSV…",
            Self::Worksheet => "Export a worksheet with its key…",
            Self::Program => "Export the program…",
            Self::Page => "Save a page for pupils…",
            Self::Rule => "Save the rule…",
            Self::Lesson => "Save the lesson…",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// By its place among the open tabs.
    Tab(usize),
    CloseTab(usize),
    CloseCurrentTab,
    Games,
    /// By its place in the gallery.
    OpenCard(usize),
    CopyCard(usize),
    /// A rule of the user's own, by its place among the desks.
    OpenOwn(usize),
    ForgetOwn(usize),
    NewRule,
    /// Shows or hides the editor; of a game that ships, it edits a copy.
    Edit,
    SaveRule,
    SaveRuleAs,
    UseFormula,
    CopyFormula,
    OpenTwin,
    View(View),
    NextPicture,
    EditGame,
    GoTo,
    Type,
    Nudge(i64, i64),
    ZoomPicture(i32),
    WholePicture,
    FoldNode,
    FoldWidth(i64),
    Grundy,
    Step(Step),
    Speed(isize),
    ByLine,
    Hide,
    /// Never shows the answers, so a stray letter may do it.
    OnlyHide,
    Mark(Outcome),
    RevealSelected,
    RevealAll,
    Undo,
    Redo,
    /// Brings back what was last replaced.
    UndoReplacing,
    /// Lists all that was replaced.
    Replaced,
    /// By its place in that list.
    BringBack(usize),
    Restart,
    Hint,
    Lessons,
    /// By its place in the list of lessons.
    StartLesson(usize),
    ResumeLesson(usize),
    ForgetLesson(usize),
    OpenLesson,
    NewLesson,
    /// A copy, if it ships.
    EditLesson(usize),
    /// Puts a step of the lesson that is being written on screen.
    ShowStep(usize),
    TryLesson,
    SaveLesson,
    ShareLesson,
    StopWriting,
    Practice,
    StartRound(crate::lesson::Manner),
    QrCode,
    TurnPage(isize),
    CloseLesson,
    Export(Export),
    CopyPicture,
    CopyGame,
    CopyLink,
    PasteGame,
    Present,
    Leave,
    Theme,
    SystemTheme,
    ZoomWindow(i32),
    Help,
    Licences,
    Quit,
}

/// When a key applies. Of two that do, the earlier in the table wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    Teaching,
    Stepping,
    Always,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub modifiers: Modifiers,
    pub key: Key,
}

/// A line of the help: what it does, and the keys with their commands.
pub struct Entry {
    pub does: &'static str,
    pub when: When,
    pub keys: &'static [(Chord, Command)],
}

const fn key(key: Key) -> Chord {
    Chord { modifiers: Modifiers::NONE, key }
}

const fn shift(key: Key) -> Chord {
    Chord { modifiers: Modifiers::SHIFT, key }
}

const fn ctrl(key: Key) -> Chord {
    Chord { modifiers: Modifiers::COMMAND, key }
}

/// For what reveals or writes, which no stray letter may do.
const fn alt(key: Key) -> Chord {
    Chord { modifiers: Modifiers::ALT, key }
}

const fn always(does: &'static str, keys: &'static [(Chord, Command)]) -> Entry {
    Entry { does, when: When::Always, keys }
}

const fn stepping(does: &'static str, keys: &'static [(Chord, Command)]) -> Entry {
    Entry { does, when: When::Stepping, keys }
}

use Command as C;

const EXPORTS: Chord = if IN_BROWSER { alt(Key::E) } else { ctrl(Key::E) };
const CHOOSES_VIEW: &str = if IN_BROWSER { "Choose a view (not in Play)" } else { "Choose a view (in Play, with Alt)" };

pub static GROUPS: [(&str, &[Entry]); 6] = [
    (
        "Lessons",
        &[
            always("Choose a lesson", &[(ctrl(Key::L), C::Lessons)]),
            always("Open a lesson or a rule", &[(ctrl(Key::O), C::OpenLesson)]),
            Entry {
                does: "Back, next",
                when: When::Teaching,
                keys: &[(key(Key::ArrowLeft), C::TurnPage(-1)), (key(Key::ArrowRight), C::TurnPage(1))],
            },
            Entry {
                does: "The same, by clicker",
                when: When::Teaching,
                keys: &[(key(Key::PageUp), C::TurnPage(-1)), (key(Key::PageDown), C::TurnPage(1))],
            },
            always("Type an answer or a move", &[(key(Key::Enter), C::Type)]),
            Entry { does: "Close the lesson", when: When::Teaching, keys: &[(ctrl(Key::W), C::CloseLesson)] },
        ],
    ),
    (
        "Stepping",
        &[
            always("Open or close the stepper", &[(key(Key::S), C::Step(Step::OpenOrClose))]),
            stepping("Play or pause", &[(key(Key::Space), C::Step(Step::PlayOrPause))]),
            stepping(
                "Back, forward",
                &[(key(Key::ArrowLeft), C::Step(Step::By(-1))), (key(Key::ArrowRight), C::Step(Step::By(1)))],
            ),
            stepping(
                "The same, in a lesson",
                &[(key(Key::Comma), C::Step(Step::By(-1))), (key(Key::Period), C::Step(Step::By(1)))],
            ),
            stepping(
                "Scrub back, forward",
                &[(key(Key::J), C::Step(Step::Scrub(-1))), (key(Key::K), C::Step(Step::Scrub(1)))],
            ),
            stepping(
                "Over, out, next memo hit",
                &[
                    (key(Key::O), C::Step(Step::Over)),
                    (key(Key::U), C::Step(Step::Out)),
                    (key(Key::M), C::Step(Step::NextHit)),
                ],
            ),
            stepping(
                "To the start, the end",
                &[(key(Key::Home), C::Step(Step::To(0))), (key(Key::End), C::Step(Step::To(usize::MAX)))],
            ),
            stepping("Line by line", &[(key(Key::B), C::ByLine)]),
            stepping("Slower, faster", &[(key(Key::OpenBracket), C::Speed(-1)), (key(Key::CloseBracket), C::Speed(1))]),
        ],
    ),
    (
        "Games and views",
        &[
            always(
                "Choose a tab",
                &[
                    (ctrl(Key::Num1), C::Tab(0)),
                    (ctrl(Key::Num2), C::Tab(1)),
                    (ctrl(Key::Num3), C::Tab(2)),
                    (ctrl(Key::Num4), C::Tab(3)),
                ],
            ),
            always("More games", &[(ctrl(Key::G), C::Games)]),
            always("New game, save its rule", &[(ctrl(Key::N), C::NewRule), (ctrl(Key::S), C::SaveRule)]),
            always("Show or hide the editor", &[(key(Key::F2), C::Edit)]),
            always("Close such a game's tab", &[(ctrl(Key::W), C::CloseCurrentTab)]),
            always(
                CHOOSES_VIEW,
                &[
                    (key(Key::Num1), C::View(View::Pattern)),
                    (key(Key::Num2), C::View(View::Table)),
                    (key(Key::Num3), C::View(View::Tree)),
                    (key(Key::Num4), C::View(View::Code)),
                    (key(Key::Num5), C::View(View::Play)),
                ],
            ),
            always("Show as the next picture", &[(key(Key::V), C::NextPicture)]),
            always("Change the game", &[(key(Key::N), C::EditGame)]),
            always("Copy, paste the game line", &[(ctrl(Key::C), C::CopyGame), (ctrl(Key::V), C::PasteGame)]),
            always("Export the picture", &[(EXPORTS, C::Export(Export::Picture))]),
        ],
    ),
    (
        "In a picture",
        &[
            always(
                "Move the selection",
                &[
                    (key(Key::ArrowLeft), C::Nudge(-1, 0)),
                    (key(Key::ArrowRight), C::Nudge(1, 0)),
                    (key(Key::ArrowUp), C::Nudge(0, -1)),
                    (key(Key::ArrowDown), C::Nudge(0, 1)),
                ],
            ),
            always(
                "The same, in a lesson",
                &[
                    (shift(Key::ArrowLeft), C::Nudge(-1, 0)),
                    (shift(Key::ArrowRight), C::Nudge(1, 0)),
                    (shift(Key::ArrowUp), C::Nudge(0, -1)),
                    (shift(Key::ArrowDown), C::Nudge(0, 1)),
                ],
            ),
            always("Go to a position", &[(key(Key::G), C::GoTo)]),
            always(
                "Zoom in, out, whole",
                &[
                    (key(Key::Plus), C::ZoomPicture(1)),
                    (key(Key::Minus), C::ZoomPicture(-1)),
                    (key(Key::Num0), C::WholePicture),
                ],
            ),
            always("Fold or unfold a node", &[(key(Key::X), C::FoldNode)]),
            always(
                "Shorter, longer rows",
                &[(key(Key::OpenBracket), C::FoldWidth(-1)), (key(Key::CloseBracket), C::FoldWidth(1))],
            ),
            always("Grundy values", &[(key(Key::Y), C::Grundy)]),
        ],
    ),
    (
        "Predict and play",
        &[
            always("Hide or show answers", &[(alt(Key::H), C::Hide)]),
            always("Hide answers", &[(key(Key::H), C::OnlyHide)]),
            always(
                "Mark a win, a loss",
                &[(alt(Key::W), C::Mark(Outcome::Win)), (alt(Key::L), C::Mark(Outcome::Loss))],
            ),
            always("Reveal the selection", &[(alt(Key::R), C::RevealSelected)]),
            always("Reveal all", &[(alt(Key::A), C::RevealAll)]),
            always("Undo, redo", &[(ctrl(Key::Z), C::Undo), (ctrl(Key::Y), C::Redo)]),
            always("Restart", &[(ctrl(Key::R), C::Restart)]),
            always("Hint", &[(alt(Key::I), C::Hint)]),
        ],
    ),
    (
        "The window",
        &[
            always("Present", &[(key(Key::F5), C::Present), (key(Key::P), C::Present)]),
            always("Leave a field, or presenting", &[(key(Key::Escape), C::Leave)]),
            always("Light or dark", &[(key(Key::D), C::Theme)]),
            always(
                "Larger, smaller, usual",
                &[
                    (ctrl(Key::Plus), C::ZoomWindow(1)),
                    (ctrl(Key::Minus), C::ZoomWindow(-1)),
                    (ctrl(Key::Num0), C::ZoomWindow(0)),
                ],
            ),
            always("These keys", &[(key(Key::F1), C::Help), (key(Key::Questionmark), C::Help)]),
            always("Quit", &[(ctrl(Key::Q), C::Quit)]),
        ],
    ),
];

pub fn bindings() -> impl Iterator<Item = (When, Chord, Command)> {
    GROUPS
        .iter()
        .flat_map(|(_, entries)| *entries)
        .flat_map(|entry| entry.own_keys().map(|(chord, command)| (entry.when, chord, command)))
}

impl Entry {
    /// Without those that the web page leaves to the browser.
    pub fn own_keys(&self) -> impl Iterator<Item = (Chord, Command)> {
        self.keys.iter().copied().filter(|(chord, _)| !(IN_BROWSER && chord.is_a_browsers()))
    }
}

impl Chord {
    /// `assets/web/host.js` holds these back from the app.
    fn is_a_browsers(self) -> bool {
        matches!(self.key, Key::F1 | Key::F5) || (self.modifiers.command && !self.edits_text())
    }

    fn edits_text(self) -> bool {
        matches!(self.key, Key::Z | Key::Y | Key::C | Key::V)
    }

    /// Many keyboards need Shift for a digit or a sign, so it counts only with the arrows. Alt may go with any key, for
    /// when the key alone is typed into something.
    pub fn matches(self, key: Key, modifiers: Modifiers) -> bool {
        let key = if key == Key::Equals { Key::Plus } else { key };
        key == self.key
            && modifiers.command == self.modifiers.command
            && (modifiers.alt || !self.modifiers.alt)
            && (!self.is_arrow() || modifiers.shift == self.modifiers.shift)
    }

    fn is_arrow(self) -> bool {
        matches!(self.key, Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown)
    }

    /// Whether a focused control has its own use for it.
    pub fn belongs_to_focus(self, is_typing: bool) -> bool {
        let is_free = matches!(self.key, Key::F1 | Key::F2 | Key::F5 | Key::PageUp | Key::PageDown)
            || (self.modifiers.command && !self.edits_text() && self.key != Key::W);
        if is_typing { !is_free } else { self.is_arrow() || matches!(self.key, Key::Enter | Key::Space | Key::Escape) }
    }

    pub fn prefix(self) -> &'static str {
        match (self.modifiers.command, self.modifiers.shift) {
            (true, _) if cfg!(target_os = "macos") => "Cmd+",
            (true, _) => "Ctrl+",
            (_, true) => "Shift+",
            _ if self.modifiers.alt && cfg!(target_os = "macos") => "Option+",
            _ if self.modifiers.alt => "Alt+",
            _ => "",
        }
    }

    pub fn key_name(self) -> &'static str {
        match self.key {
            Key::ArrowLeft => "←",
            Key::ArrowRight => "→",
            Key::ArrowUp => "↑",
            Key::ArrowDown => "↓",
            Key::PageUp => "PgUp",
            Key::PageDown => "PgDn",
            Key::Escape => "Esc",
            other => other.symbol_or_name(),
        }
    }
}

impl Command {
    /// Whether it has a use on this platform.
    pub fn is_offered(self) -> bool {
        match self {
            Self::Quit | Self::SaveRuleAs => !IN_BROWSER,
            Self::CopyLink | Self::Licences => IN_BROWSER,
            _ => true,
        }
    }

    /// Its key, as a menu shows it.
    pub fn shortcut(self) -> String {
        bindings()
            .find(|binding| binding.2 == self)
            .map(|(_, chord, _)| format!("{}{}", chord.prefix(), chord.key_name()))
            .unwrap_or_default()
    }
}

pub trait WithShortcut {
    /// Shows the command's key at the pointer, if it has one.
    fn with_shortcut(self, command: Command) -> Self;
}

impl WithShortcut for eframe::egui::Response {
    fn with_shortcut(self, command: Command) -> Self {
        let shortcut = command.shortcut();
        if shortcut.is_empty() { self } else { self.on_hover_text(shortcut) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_is_bound_twice_or_shadowed() {
        let all: Vec<_> = bindings().collect();
        for (index, (when, chord, command)) in all.iter().enumerate() {
            let shadow = all[..index].iter().find(|earlier| {
                earlier.1.matches(chord.key, chord.modifiers) && (earlier.0 == *when || earlier.0 == When::Always)
            });
            assert_eq!(shadow, None, "{command:?}");
        }
    }
}
