//! For each family of pictures: what it needs worked out, and what a view may see of that.

pub mod board;
pub mod code;
pub mod common;
pub mod exercise;
pub mod formula;
mod needs;
pub mod rows;
pub mod search;
pub mod sets;
pub mod sheets;
pub mod watch;

use super::choices::picture::{Picture, View};
pub(super) use needs::{Needs, Tasks};

pub(super) fn ask_for_all(needs: &mut Needs<'_>) {
    common::ask_for_values(needs);
    board::ask_for_the_turn(needs);
    board::ask_for_the_question(needs);
    common::ask_for_reasons(needs);
    board::ask_for_the_selection(needs);
    search::ask_for_recordings(needs);
    exercise::ask(needs);
    code::ask_for_the_listing(needs);
    code::ask_for_the_report(needs);
    let picture = needs.scene.choices.picture;
    match (picture, picture.view()) {
        _ if needs.scene.is_veiled() => {}
        (Picture::Watch, _) => watch::ask(needs),
        (Picture::Drawing, _) => {}
        (Picture::Map | Picture::Compare, _) => rows::ask(needs),
        (Picture::Memo | Picture::AllSets | Picture::Twins, _) => sets::ask(needs),
        (_, View::Pattern | View::Table) => sheets::ask(needs),
        (_, View::Tree) => search::ask(needs),
        (_, View::Code) => code::ask(needs),
        (_, View::Play) => board::ask(needs),
    }
    common::ask_about_the_guess(needs);
    formula::ask(needs);
    needs.take_what_is_known();
}
