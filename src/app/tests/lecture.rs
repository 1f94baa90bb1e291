//! The memo tree, the stepper and Present, as a lecture uses them.

use super::drawn::{Drawn, LOSS};
use super::*;
use crate::explain::trace::{SearchTrace, Steps};
use crate::model::diagram::{Diagram, Role};
use crate::model::{Choice, Step};

const STRIPE: &str = "#6134c4";

/// What the window shows, with its own camera.
fn on_screen(window: &Window) -> Drawn {
    let desk = window.state().desk();
    Drawn::read(&svg_of(&Figure::new(desk.tab.scene.clone(), desk.camera.clone(), egui::Theme::Light)))
}

#[test]
fn an_unfolded_tree_shows_every_loss_and_every_hit_with_the_memo_and_without() {
    let mut window = window("can-i-win 11 12");
    press(&mut window, &[Key::Num3]);
    window.get_by_label("Unfold all").click();
    window.run_steps(3);
    for memo in [true, false] {
        act(&mut window, Action::Choose(Choice::Memo(memo)));
        let visits = &scene(&window).computed.unveiled::<SearchTrace>().visits;
        let losses = visits.iter().filter(|visit| visit.ending.unwrap().1 == crate::game::Score::LOSS).count();
        let drawn = on_screen(&window);
        // The legend has one more.
        assert_eq!(drawn.shapes_of(LOSS), losses + 1, "{memo}");
        assert!(drawn.says(&format!("{} calls, each as wide", visits.len())));
        let hits = scene(&window).computed.unveiled::<SearchTrace>().hits();
        assert!(if memo { drawn.shapes_of(STRIPE) == hits } else { drawn.shapes_of(STRIPE) > 45 });
    }
}

#[test]
fn a_huge_tree_still_shows_outcomes() {
    for line in ["can-i-win 20 152", "nim 100000"] {
        let mut window = window(line);
        press(&mut window, &[Key::Num3]);
        click(&mut window, "Unfold all");
        let drawn = on_screen(&window);
        assert!(drawn.shapes_of(LOSS) > 30 && drawn.shapes_of(STRIPE) > 30, "{line}");
    }
}

#[test]
fn every_step_shows_the_root_the_caller_the_moves_and_both_ends_of_a_hit() {
    for line in ["can-i-win 10 11", "can-i-win 9 40", "nim 40", "divisor 60", "nim 3+4"] {
        let game = crate::catalog::read_game(line, &kinds()).unwrap();
        let mut tab = crate::model::Tab::new(&game, false);
        tab.apply(Action::Show(Picture::Search));
        tab.apply(Action::Step(Step::OpenOrClose));
        for _ in 0..400 {
            tab.refresh(&Runner::Inline);
            let (trace, step) = (tab.scene.computed.unveiled::<SearchTrace>(), tab.scene.step().unwrap());
            let diagram = tab.scene.computed.shown::<Diagram>().unwrap();
            let ends = trace.hit_at(step).into_iter().flat_map(|hit| [hit, trace.visit(hit).original]);
            for call in trace.stack_at(step).take(3).chain([0]).chain(ends) {
                assert!(diagram.node_with_key(call).is_some(), "{line}: call {call} at step {step}");
            }
            assert_eq!(diagram.is_of_one_step, line.starts_with("can-i-win"), "{line}");
            if !diagram.is_of_one_step {
                assert_eq!(diagram.shown, trace.visits.len(), "{line} is folded at step {step}");
                tab.apply(Action::Step(Step::By(37)));
                continue;
            }
            assert!(diagram.slots <= 20.0 && diagram.levels.len() <= 12, "{line} at step {step} of {}", trace.len());
            let current = diagram.nodes.iter().position(|node| node.key == trace.current_at(step)).unwrap() as u32;
            let children = diagram.nodes.iter().filter(|node| node.from.is_some_and(|from| from.0 == current));
            let moves = children.map(|node| match node.role {
                Role::Beyond(count) | Role::Earlier(count) => count,
                _ => 1,
            });
            let node = &diagram.nodes[current as usize];
            let expected = if matches!(node.role, Role::Hit(_)) {
                0
            } else {
                crate::tests::turn(&game, &node.position).move_count()
            };
            let skipped = if node.steps[1] as usize <= step { node.skipped } else { 0 };
            assert_eq!(moves.sum::<u64>() + skipped, expected, "{line} at step {step}");
            tab.apply(Action::Step(Step::By(1)));
        }
    }
}

#[test]
fn a_search_with_no_hit_says_so_and_offers_one() {
    let mut window = window("can-i-win 4 6");
    press(&mut window, &[Key::Num3, Key::S, Key::M]);
    assert_says(&window, "This search has no memo hit");
    click(&mut window, "Switch early exit off");
    press(&mut window, &[Key::M]);
    assert_says(&window, "Memo hit:");
    assert_says(&window, "↺ hit");
    press(&mut window, &[Key::End, Key::M]);
    assert_says(&window, "There is no later memo hit.");
}

#[test]
fn a_presentation_is_driven_with_the_pointer_alone() {
    let mut window = window("can-i-win 10 11");
    click(&mut window, "Present");
    let mut use_bar = |labels: &[&str], expected: &str| {
        for label in labels {
            window.hover_at(egui::pos2(300.0, window.ctx.content_rect().bottom() - 12.0));
            window.run_steps(2);
            click(&mut window, label);
        }
        assert_says(&window, expected);
    };
    use_bar(&["View ▾", "Search", "Unfold all", "Memo"], "Without: 281 calls");
    use_bar(&["Memo", "Step through", "To the next memo hit (M)"], "Memo hit:");
    use_bar(&["To the start (Home)", "By line", "Step forward (→)"], "Current line: if used in memo:");
    use_bar(&["View ▾", "Board", "Computer"], "Computer");
    use_bar(&["Restart", "✕ Leave"], "Lessons");
    assert_eq!(scene(&window).play.current.first_side, 1);
}

#[test]
fn the_controls_stay_in_reach_at_any_zoom() {
    let mut window = window("count-up 23");
    (0..12).for_each(|_| press_ctrl(&mut window, Key::Plus));
    let screen = window.ctx.content_rect();
    assert!(screen.width() >= 900.0 && window.state().saved.zoom < 1.5, "{screen}");
    for label in ["Hide answers", "Present", "Menu"] {
        assert!(screen.contains_rect(window.get_by_label(label).rect() / window.ctx.pixels_per_point()), "{label}");
    }
}

#[test]
fn the_plain_reason_comes_first_and_the_pattern_keeps_to_its_view() {
    let mut window = window("nim 20");
    act(&mut window, Action::Show(Picture::Proof));
    assert_says(&window, "Whatever they take, take what makes 4.");
    assert_says(&window, "Multiples of 4 lose");
    for picture in [Picture::Cells, Picture::Search, Picture::Listing] {
        act(&mut window, Action::Show(picture));
        assert!(
            !words(&window).contains("Multiples of 4") && !Drawn::of(&window).says("Multiples of 4"),
            "{picture:?}"
        );
    }
    let mut changed = super::window("nim 20 take=squares");
    click(&mut changed, "Change the rules");
    click(&mut changed, "The problem");
    assert!(words(&changed).contains("You have changed its rules") && !words(&changed).contains("→ true"));
}

#[test]
fn every_pairing_strategy_wins_from_the_losses_that_it_names() {
    for line in ["nim 40", "nim 40 take=2-5 misere", "nim 40 take=1,3", "nim 40 take=2,5,8", "can-i-win 5 40 reuse=yes"]
    {
        let game = crate::catalog::read_game(line, &kinds()).unwrap();
        let pairing = game.offers.pairing.clone().unwrap();
        assert!(pairing.amounts.iter().all(|amount| pairing.amounts.contains(pairing.round - amount)), "{line}");
        for size in (pairing.last_loss..40).step_by(pairing.round as usize).filter(|&size| size > 0) {
            assert!(!game.at(size).unwrap().solve(crate::method::Method::Table).unwrap().can_win, "{line} at {size}");
        }
    }
    for line in ["nim 40 take=1,3,4", "nim 40 take=squares", "can-i-win 5 12", "can-i-win 20 152"] {
        assert!(crate::catalog::read_game(line, &kinds()).unwrap().offers.pairing.is_none(), "{line}");
    }
}

#[test]
fn a_bound_on_a_game_too_large_to_count_holds() {
    let mut window = window("nim 10^18");
    act(&mut window, Action::Show(Picture::Cost));
    // The table has 10^18 + 1 cells.
    assert_says(&window, "at most 10¹⁹");
    assert_says(&window, "too many to count");
    assert!(!words(&window).contains("at most 10¹⁸"));
}
