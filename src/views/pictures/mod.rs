//! One file a picture, or a family of pictures that are drawn alike.

mod binary;
pub mod board;
mod cost;
mod course;
mod drawing;
mod editing;
mod exam;
pub mod listing;
mod losses;
mod mine;
mod pairing;
mod proof;
mod review;
mod rows;
pub mod sets;
mod sheets;
pub mod tree;

use super::Drawing;
use crate::model::{Picture, Scene};

pub(super) fn drawing(scene: &Scene) -> Drawing {
    match scene.choices.picture {
        Picture::Plot => sheets::plot::DRAWING,
        Picture::Fold => sheets::fold::DRAWING,
        Picture::Grid => sheets::grid::DRAWING,
        Picture::Cells | Picture::Positions | Picture::CountUp => sheets::table::DRAWING,
        Picture::Triangle => sheets::triangle::DRAWING,
        Picture::Exam => exam::DRAWING,
        Picture::Losses => losses::DRAWING,
        Picture::Binary => binary::DRAWING,
        Picture::Map | Picture::Compare => rows::DRAWING,
        Picture::Proof => proof::DRAWING,
        Picture::Memo | Picture::AllSets | Picture::Twins => sets::DRAWING,
        Picture::Search if scene.tree().is_some() => tree::OF_A_TREE,
        Picture::Search | Picture::Graph | Picture::Strategy => tree::DRAWING,
        Picture::Drawing => drawing::DRAWING,
        Picture::Listing => listing::DRAWING,
        Picture::Mine => mine::DRAWING,
        Picture::Watch => mine::watch::DRAWING,
        Picture::Cost => cost::DRAWING,
        Picture::Board => board::DRAWING,
        Picture::Review => review::DRAWING,
    }
}
