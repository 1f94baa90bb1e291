//! What a tab shows and how it changes, with no drawing. Views read a [`Scene`] and return
//! [`Action`]s, which [`Tab::apply`] carries out.

mod axis;
mod checking;
mod choices;
mod computed;
pub mod diagram;
mod heaps;
pub mod hints;
pub mod loading;
mod notebook;
mod picture;
mod piles;
pub mod play;
pub mod review;
mod scene;
mod secrets;
pub mod sheet;
pub mod starts;
mod stepping;
mod tab;
mod tasks;
pub mod thumbnail;
pub mod typed_move;
pub mod typed_split;
pub mod wording;

pub use axis::Axis;
pub use checking::Guesses;
pub use choices::{Choice, Choices, MOST_ROWS, WIDEST_FOLD, comparable};
pub use computed::{Computed, Counts, Row, SolvedExample};
pub use notebook::{Chapter, Notebook};
pub use picture::{Picture, Stepper, View};
pub use scene::Scene;
pub use secrets::{Lead, Secrets, Seen};
pub use stepping::narration;
pub use tab::{Action, Step, Tab};
