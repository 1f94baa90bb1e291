//! What a tab shows and how it changes, with no drawing. Views read a [`Scene`] and return
//! [`Action`]s, which [`Tab::apply`] carries out.

mod choices;
pub mod diagram;
pub mod pictures;
pub mod play;
mod results;
mod scene;
pub mod sheet;
mod stepping;
mod tab;
pub mod wording;

pub use choices::action::{Action, Step};
pub use choices::picture::{Picture, Stepper, View};
pub use choices::{Choice, Choices, MOST_ROWS, WIDEST_FOLD, comparable, starts};
pub use play::notebook::{Chapter, Notebook};
pub use results::{Guesses, losses, offers, thumbnail};
pub use scene::Scene;
pub use scene::axis::Axis;
pub use scene::secrets::{Lead, Secrets, Seen, Side};
pub use tab::Tab;
pub use wording::{hints, narration, review};
