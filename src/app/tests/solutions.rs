//! Check mine, in the window.

use super::*;

fn with_solution(line: &str, text: &str) -> Window {
    let mut window = window(line);
    paste(&mut window, text);
    window
}

const WRONG_AT_8: &str = "class Solution:\n    def canWinNim(self, n):\n        return n != 4\n";

#[test]
fn a_pasted_solution_finds_its_tab_and_its_mistake_can_be_seen_and_played() {
    let mut window = with_solution("divisor 5", WRONG_AT_8);
    assert_says(&window, "For n = 8 you return True, but the first player loses.");
    click(&mut window, "Show why");
    assert_eq!(
        (scene(&window).game.to_string().as_str(), scene(&window).choices.picture),
        ("nim stones=8", Picture::Strategy)
    );
    act(&mut window, Action::Show(Picture::Mine));
    click(&mut window, "Play first");
    assert_eq!((scene(&window).choices.picture, scene(&window).play.computer_is_to_move()), (Picture::Board, false));
}

#[test]
fn the_text_is_kept_between_runs_and_the_empty_box_offers_the_signature() {
    let mut window = with_solution("nim 5", WRONG_AT_8);
    let kept = serde_json::to_string(&window.state().saved).unwrap();
    let tabs = crate::app::parts::tabs::Tabs::restore(crate::catalog::kinds(), &serde_json::from_str(&kept).unwrap());
    assert_eq!(&*tabs.current().tab.scene.solution, WRONG_AT_8);
    click(&mut window, "Clear");
    click(&mut window, "Start from the signature");
    assert!(window.state().saved.solutions["nim"].contains("def canWinNim(self, n: int) -> bool:"));
}
