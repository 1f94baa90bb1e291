//! What a game in play needs: its moves, the computer's reply, and its review.

use super::needs::Needs;
use crate::explain::opponent::{Computer, Reply};
use crate::explain::review::{self, Judgement};
use crate::game::Turn;
use crate::model::choices::picture::{Picture, View};
use crate::model::play::Opponent;
use crate::model::results::Harmless;
use crate::model::results::offers::Offers;
use crate::model::scene::Scene;

impl Harmless for Offers {}
impl Harmless for Option<Reply> {}
impl Harmless for Vec<Judgement> {}

/// A game can end while another picture is on show.
pub(super) fn ask_for_the_turn(needs: &mut Needs<'_>) {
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

/// The position that a lesson asks for a move from.
struct Asked(Offers);

/// Whether that position needs a board beside the picture, as it is not the start of the game in play.
pub fn has_board_beside(scene: &Scene) -> bool {
    scene.asked.as_ref().is_some_and(|asked| scene.choices.picture != Picture::Board || *asked != scene.game.start)
}

pub fn asked(scene: &Scene) -> Option<&Offers> {
    scene.computed.get().map(|Asked(offers)| offers)
}

/// The selection, for the side panel.
struct Selected(Offers);

/// The last one stays until the next is ready.
pub fn selected(scene: &Scene) -> Option<&Offers> {
    scene.computed.get().map(|Selected(offers)| offers)
}

pub(super) fn ask_for_the_selection(needs: &mut Needs<'_>) {
    let scene = &*needs.scene;
    if scene.is_explored && scene.is_solved() && scene.choices.picture.view() != View::Play {
        let selected = scene.choices.selected.clone();
        needs.lingering().ask(selected, async |position, planner, job, _| {
            Offers::after(&planner.game, &position, &[], job).await.map(Selected)
        });
    }
}

pub(super) fn ask_for_the_question(needs: &mut Needs<'_>) {
    if has_board_beside(needs.scene)
        && let Some(position) = needs.scene.asked.clone()
    {
        needs.ask(position, async |position, planner, job, _| {
            Offers::after(&planner.game, &position, &[], job).await.map(Asked)
        });
    }
}

pub(super) fn ask(needs: &mut Needs<'_>) {
    if needs.scene.choices.picture == Picture::Review {
        if needs.scene.is_solved() {
            needs.ask(needs.scene.play.reviewed().moves.clone(), async |moves, planner, job, _| {
                review::review(planner, &planner.game.start, &moves, job).await
            });
        }
        return;
    }
    let position = needs.scene.play.position().clone();
    let moves = needs.scene.play.current.moves.clone();
    needs.essential().lingering().ask(moves, async |moves, planner, job, _| {
        Offers::after(&planner.game, &planner.game.start, &moves, job).await
    });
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
