//! The words of a game that splits into parts.

use super::voice::{Finish, Reading, Terms, Wording};
use super::{outcomes, winning};
use crate::explain::cuts::PartMoves;
use crate::explain::trace::{Ending, Visit};
use crate::explain::why::Explanation;
use crate::game::{Position, Score};
use crate::model::stepping::as_set;
use crate::model::{Scene, Seen};
use crate::text::prose::{capitalized, counted, shortened};

pub struct OfParts;

impl Wording for OfParts {
    fn terms(&self) -> Terms {
        Terms {
            no_pattern: "No period found",
            table: "Each cell is a part over its Grundy value. \
                 A move is worth the XOR (⊕) of the parts that it leaves.",
            tree: Some(
                "Below one part are its moves, and it gets their mex. \
                 Below several are the parts, each on its own, and they get the XOR.",
            ),
            task: "Write the Grundy value under each: the least number that no move is worth. \
                   Two parts are worth their XOR.",
            ..outcomes::TERMS
        }
    }

    fn key_to_findings(&self, _: &Scene) -> Vec<(Seen, &'static str)> {
        vec![(Seen::Grundy(0), "Grundy value 0: a loss"), (Seen::Grundy(3), "any other value: a win")]
    }

    fn widest_finding(&self, _: &Scene) -> String {
        "00".into()
    }

    fn table_caption(&self, scene: &Scene) -> String {
        let about = self.terms().table.replace("part", scene.words().part_noun());
        let Some(cuts) = scene.computed.get::<PartMoves>().filter(|cuts| cuts.total > cuts.first_moves.len() as u64)
        else {
            return about;
        };
        let over = if cuts.total == u64::MAX { "more than " } else { "" };
        let shown = if scene.conceals() { "only the first are shown" } else { "one is shown for each value" };
        format!("{about} Of its {over}{}, {shown}.", counted(cuts.total, "move"))
    }

    fn gist(&self, scene: &Scene, why: &Explanation) -> String {
        winning::gist(scene, why, |_| {
            format!("A move leaves {}s whose values XOR to 0, a loss for the other player.", scene.words().part_noun())
        })
    }

    fn hint(&self, scene: &Scene, why: &Explanation, given: u8) -> Option<String> {
        winning::hint(scene, why, given, || {
            let part = &scene.game.parts_of(&why.position)[why.reasons[0].via.name.part];
            let (xor, name) = (scene.grundy(&why.position)?, scene.words().describe(part));
            let wanted = scene.grundy(part)? ^ xor;
            Some(format!(
                "The Grundy values XOR to {xor}. Turn {name} into something worth {wanted}, and they XOR to 0."
            ))
        })
    }

    fn calling(&self, scene: &Scene, _: Option<&Position>, call: &Visit) -> String {
        let here = scene.words().label(call.position());
        let task = if scene.game.pieces_of(call.position()).len() == 1 {
            format!("What is the Grundy value of {here}?")
        } else {
            format!("Solve each {} of {here} on its own.", scene.words().part_noun())
        };
        if call.via.detail.is_none() {
            return task;
        }
        let told = capitalized(&scene.words().tell(&call.via));
        if call.via.pieces().is_empty() { told + "." } else { format!("{told}. {task}") }
    }

    fn reading(&self, scene: &Scene, &Reading { via, left, .. }: &Reading<'_>) -> String {
        if via.detail.is_none() {
            let (part, value) = (scene.words().label(&via.to), written(scene, &via.to, left));
            return format!("The value of {part}, {value}, goes into the XOR.");
        }
        let told = capitalized(&scene.words().tell(via));
        let value = |piece: &Position| scene.grundy(piece).map(|value| value.to_string());
        match via.pieces().iter().map(value).collect::<Option<Vec<String>>>() {
            None => format!("{told}. What is that worth?"),
            Some(values) if values.len() > 1 => {
                format!("{told}. That is worth {} = {}.", shortened(&values.join(" ⊕ "), 34), left.0)
            }
            Some(_) => format!("{told}. That is worth {}.", left.0),
        }
    }

    fn finishing(&self, scene: &Scene, &Finish { position, ending, score, has_memo, .. }: &Finish<'_>) -> String {
        let (here, read) = (scene.words().label(position), scene.values_read());
        let is_search = has_memo.is_some();
        match (ending, scene.seen_as(position, score)) {
            (Ending::NoMove, _) if is_search => "Nothing is left, which is worth 0.".into(),
            (Ending::Joined, _) => {
                let xor = written(scene, position, score);
                format!(
                    "{here} is worth the XOR of its {}s: {xor}. No combination had to be played out.",
                    scene.words().part_noun()
                )
            }
            (_, Seen::Grundy(_)) if scene.moves_in_focus(1).is_empty() => {
                format!("{here} has no move, so its Grundy value is 0.")
            }
            (_, Seen::Grundy(value)) if let Some(read) = read.map(as_set) => {
                format!("The least number missing from {read} is {value}: that is the Grundy value of {here}.")
            }
            _ => format!("Every move of {here} has been tried. What is the least value that none is worth?"),
        }
    }

    fn recalling(&self, scene: &Scene, finish: &Finish<'_>) -> String {
        format!("Its value is {}, whatever stands beside it.", written(scene, finish.position, finish.score))
    }
}

fn written(scene: &Scene, position: &Position, found: Score) -> String {
    if let Seen::Grundy(value) = scene.seen_as(position, found) { value.to_string() } else { "?".into() }
}
