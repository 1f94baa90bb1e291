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

#[test]
fn each_puzzle_keeps_its_own_solution() {
    let squares = "class Solution:\n    def winnerSquareGame(self, n):\n        return True\n";
    let mut window = with_solution("nim 5", WRONG_AT_8);
    paste(&mut window, squares);
    assert_says(&window, "For n = 2 you return True");
    let saved = serde_json::from_str(&serde_json::to_string(&window.state().saved).unwrap()).unwrap();
    let tabs = crate::app::parts::tabs::Tabs::restore(crate::catalog::kinds(), &saved);
    assert_eq!(&*tabs.current().tab.scene.solution, squares);
    click(&mut window, "292 Nim");
    assert_says(&window, "For n = 8 you return True");
    assert_eq!(
        [&window.state().saved.solutions["nim"], &window.state().saved.solutions["nim 1510"]],
        [WRONG_AT_8, squares]
    );
}

#[test]
fn a_solution_is_watched_forwards_and_back() {
    let text = "class Solution:\n    def divisorGame(self, n):\n        return n == 41 or n > 1 and not self.divisorGame(n - 1)\n";
    let mut window = with_solution("nim 5", text);
    click(&mut window, "Watch it run");
    assert_says(&window, "The first wrong call is divisorGame(41)");
    click(&mut window, "To the wrong call");
    assert_says(&window, "divisorGame(41) returns True. That is the first wrong answer: it should be False.");
    act(&mut window, Action::Step(crate::model::Step::By(-1)));
    assert_says(&window, "line 3 runs next");
}

#[test]
fn native_code_runs_only_at_its_button_and_once() {
    let folder = tempfile::tempdir().unwrap();
    let trace = folder.path().join("ran");
    let text = format!(
        "class Solution {{\npublic:\n bool divisorGame(int n) {{ if (n == 1) ofstream({trace:?}); return n % 2 == 0; }}\n}};"
    );
    let mut window = with_solution("nim 5", &text);
    assert!(!trace.exists());
    click(&mut window, "Compile and run this C++");
    assert_says(&window, "No wrong answer in 1,000 inputs");
    std::fs::remove_file(&trace).unwrap();
    act(&mut window, Action::Resume);
    assert_says(&window, "only when you ask");
    assert!(!trace.exists());
}
