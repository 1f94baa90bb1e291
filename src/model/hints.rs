//! The hints in Play: a nudge, a direction, the move.

use super::Scene;
use crate::explain::leads;
use crate::explain::why::Explanation;
use crate::game::Outcome;
use crate::solve::Rest;
use crate::text::prose::{capitalized, counted};

/// The last hint that was asked for.
pub fn hint(scene: &Scene) -> Option<String> {
    let given = Some(scene.play.hints_given).filter(|&given| given > 0 && !scene.secrets.conceal())?;
    let explained = &scene.computed.explanation;
    if let Some(fault) = &explained.error {
        return Some(format!("There is none. {fault}"));
    }
    let Some(why) = explained.get().filter(|why| explained.job.is_none() || why.rest != Rest::Unknown) else {
        return Some("Nimscope is working this position out…".into());
    };
    let words = scene.words();
    let first = why.reasons.first().map(|reason| &reason.via);
    Some(match (why.value.outcome(), given, first) {
        _ if why.turn.is_over() => return None,
        (Err(_), ..) => "Nimscope does not know who wins from here: the position is too large to work out.".into(),
        _ if let Some(lead) = scene.seen(&why.position).points() => for_points(scene, why, lead, given)?,
        (Ok(Outcome::Draw), 3, Some(best)) if scene.game.script().is_some() => {
            format!("{}: it keeps the draw.", capitalized(&words.tell(best)))
        }
        (Ok(Outcome::Win), 3, Some(best)) if scene.game.script().is_some() || scene.game.splits() => {
            capitalized(&words.tell(best)) + "."
        }
        (Ok(Outcome::Draw), ..) if scene.game.script().is_some() => format!("It is a draw: {}.", words.describe_draw()),
        (Ok(Outcome::Draw), ..) => format!("Nobody can win: {}.", words.describe_draw()),
        (Ok(Outcome::Win), 1, _) => "You can force a win. Which position would you hate to be handed?".into(),
        (Ok(Outcome::Loss), 1, _) => "No move wins against perfect play. Can you see why?".into(),
        (_, _, None) => "A move wins, but Nimscope could not work out which.".into(),
        (Ok(Outcome::Win), 2, Some(_)) => direction(scene, why),
        (Ok(Outcome::Loss), 2, _) => "Every move has an answer. Keep the game long, and hope for a mistake.".into(),
        (Ok(Outcome::Win), _, Some(best)) => {
            format!("{}, and leave {}.", capitalized(&words.tell(best)), words.describe(&best.to))
        }
        (Ok(Outcome::Loss), _, Some(smallest)) => {
            format!("{}: it gives up the least.", capitalized(&words.tell(smallest)))
        }
    })
}

fn for_points(scene: &Scene, why: &Explanation, lead: i64, given: u8) -> Option<String> {
    let best = &why.reasons.first()?.via;
    Some(match given {
        1 => "A move is worth what you get, less the lead that it leaves to the other player.".into(),
        2 => format!("Counting from here on, with best play you {}.", leads::standing(lead)),
        _ => leads::sum(scene.words(), best, scene.seen(&best.to).points()?),
    })
}

/// Where to look for the winning move.
fn direction(scene: &Scene, why: &Explanation) -> String {
    if let Some(xor) = scene.grundy(&why.position).filter(|_| scene.game.splits()) {
        let part = &scene.game.parts_of(&why.position)[why.reasons[0].via.name.part];
        let wanted = scene.grundy(part).unwrap_or_default() ^ xor;
        return format!(
            "The Grundy values XOR to {xor}. Turn {} into something worth {wanted}, and they XOR to 0.",
            scene.words().describe(part)
        );
    }
    if let Some(pattern) = scene.pattern().filter(|pattern| pattern.period.is_some()) {
        return format!("{} Leave one of those.", pattern.detail.headline);
    }
    if scene.game.offers.parts.is_some() {
        return format!("Look at heap {}.", why.reasons[0].via.name.part + 1);
    }
    let moves = counted(why.turn.move_count(), "move");
    let wins = match why.reasons.len() {
        1 => "1 wins".into(),
        count => format!("{count} win"),
    };
    match why.rest {
        Rest::None => format!("Of the {moves}, {wins}. Try each, and ask what the answer would be."),
        Rest::NotTried => format!("Of the {moves}, at least {wins}. Try each, and ask what the answer would be."),
        Rest::Unknown => format!("Of the {moves}, at least {wins}. Nimscope could not work out all the others."),
    }
}
