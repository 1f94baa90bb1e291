//! What the web page tells a screen reader whenever it changes. A browser cannot see into the canvas.

use crate::app::state::App;
use crate::model::sheet::position_readout;
use crate::model::{Picture, Scene, hints};
use crate::text::prose::{capitalized, sentences};
use crate::views::panels::{stepper, verdict};

impl App {
    /// The verdict; the selection, the step or the move; and what the lesson or a note says.
    pub(in crate::app) fn spoken(&self) -> [String; 3] {
        let (desk, lesson) = (self.desk(), self.teaching.as_ref());
        let scene = &desk.tab.scene;
        let note = self.transfers.note.as_ref().map(|note| note.text.clone());
        let said = note.or(lesson.map(|teaching| teaching.spoken())).unwrap_or_default();
        if desk.shows_stale_game || !scene.game.is_loaded() {
            return ["No verdict yet.".into(), String::new(), said];
        }
        [if lesson.is_some() { String::new() } else { the_verdict(scene) }, the_latest(scene), said]
    }
}

fn the_verdict(scene: &Scene) -> String {
    if verdict::is_withheld(scene) {
        return String::new();
    }
    let finding =
        verdict::reply(scene).map(|(_, reply)| reply).or(verdict::pattern_sentence(scene).map(|found| found.0));
    let (headline, detail) = (verdict::headline(scene), verdict::detail(scene));
    let stop = if headline.ends_with(['?', '…']) { "" } else { "." };
    let told = if detail.is_empty() { format!("{headline}{stop}") } else { format!("{headline}: {detail}.") };
    sentences([format!("{}.", scene.game.title()).as_str(), &told, &finding.unwrap_or_default()])
}

fn the_latest(scene: &Scene) -> String {
    if scene.stepper().is_some() {
        return stepper::sentence(scene).unwrap_or_default();
    }
    if scene.choices.picture == Picture::Board {
        return the_move(scene);
    }
    let selected = &scene.choices.selected;
    let told = position_readout(scene, selected, scene.seen(selected)) + ".";
    sentences([told.as_str(), &hints::objection(scene).unwrap_or_default()])
}

fn the_move(scene: &Scene) -> String {
    let (play, words) = (&scene.play, scene.words());
    let record = &play.current;
    let last = record
        .moves
        .last()
        .map(|via| format!("{}: {}.", play.name_at(record, record.moves.len() - 1), words.tell(via)));
    let now = match record.result {
        Some(winner) => scene.wording().result(scene, record, winner),
        None => {
            format!("{}. {} to move.", capitalized(&words.describe(play.position())), play.name(play.side_to_move()))
        }
    };
    sentences([last.unwrap_or_default().as_str(), &now, &hints::hint(scene).unwrap_or_default()])
}
