//! What a game in play needs: its moves, the computer's reply, and its review.

use super::needs::Needs;
use crate::explain::opponent::{Computer, Reply};
use crate::explain::review::{self, Judgement};
use crate::game::{Position, Turn};
use crate::model::choices::picture::Picture;
use crate::model::play::Opponent;
use crate::model::results::Harmless;
use crate::model::results::loading::{self, Labels};

impl Harmless for Labels {}
impl Harmless for Option<Reply> {}
impl Harmless for Vec<Judgement> {}

/// A game can end while another picture is on show.
pub fn ask_for_the_turn(needs: &mut Needs<'_>) {
    let scene = &*needs.scene;
    let is_played = scene.choices.picture == Picture::Board || !scene.play.current.moves.is_empty();
    if is_played && scene.refusal().is_none() {
        needs.ask(scene.play.position().clone(), async |position, planner, job, _| {
            let turn = planner.game.turn(&position, job).await?;
            Ok((position, turn))
        });
    }
    if let Some(&Turn::Over(score)) = needs.scene.turn_in_play() {
        needs.scene.play.conclude(score);
    }
}

pub fn ask_for_labels(needs: &mut Needs<'_>, position: Position) {
    needs
        .lingering()
        .ask(position, async |position, planner, job, _| loading::labels(&planner.game, &position, job).await);
}

pub fn ask(needs: &mut Needs<'_>) {
    if needs.scene.choices.picture == Picture::Review {
        if needs.scene.is_solved() {
            needs.ask(needs.scene.play.reviewed().moves.clone(), async |moves, planner, job, _| {
                review::review(planner, &planner.game.start, &moves, job).await
            });
        }
        return;
    }
    let position = needs.scene.play.position().clone();
    ask_for_labels(needs, position.clone());
    let play = &needs.scene.play;
    if !needs.scene.is_solved() || !play.computer_is_to_move() {
        return;
    }
    let (opponent, earlier) = (play.players.opponent, play.earlier_choices());
    needs.ask(play.changes, async move |_, planner, job, _| {
        let random = &mut fastrand::Rng::new();
        let blunders = opponent == Opponent::Fallible && random.u32(..3) == 0;
        let is_greedy = opponent == Opponent::Greedy;
        Computer { planner, blunders, is_greedy, played_before: &earlier, random }.reply(&position, job).await
    });
}
