//! What the app is made of, besides its desks. None of these knows the app.

pub mod focus;
pub mod gallery;
pub mod lesson_list;
pub mod link;
pub mod order;
pub mod overlay;
pub mod preview;
pub mod qr_code;
pub mod rounds;
pub mod tabs;
pub mod teaching;
pub mod transfers;
pub mod writing;
