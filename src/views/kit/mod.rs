//! What all pictures are made with.

pub mod axes;
pub mod boards;
pub mod brush;
pub mod buttons;
pub mod camera;
pub mod highlight;
pub mod legend;
pub mod piles;
pub mod popover;
pub mod readout;
pub mod strip;
pub mod system_fonts;
pub mod theme;
pub mod widgets;
