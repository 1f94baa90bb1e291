//! The words around the picture.

pub mod guess;
pub mod machine;
pub mod marking;
pub mod score;
pub mod stepper;
pub mod verdict;
pub mod why;

/// Fields that a command can put the cursor in.
pub const GO_TO_FIELD: &str = "go to";
pub const MOVE_FIELD: &str = "move";
pub const RULE_FIELD: &str = "rule";
