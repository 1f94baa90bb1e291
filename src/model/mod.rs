//! What a tab shows and how it changes, with no drawing. Views read a [`Scene`] and return
//! [`Action`]s, which [`Tab::apply`] carries out.

mod choices;
mod computed;
pub mod diagram;
pub mod narration;
mod picture;
pub mod play;
mod scene;
mod secrets;
mod tab;

pub use choices::{Choices, WIDEST_FOLD};
pub use computed::{Computed, Row};
pub use picture::{Picture, Stepper, View};
pub use scene::Scene;
pub use secrets::{Secrets, Seen};
pub use tab::{Action, Step, Tab};
