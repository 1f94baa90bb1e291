//! Whatever was typed, played or marked is kept, and whatever replaces it can be undone.

use super::*;
use crate::app::commands::Command;
use crate::app::parts::link::Link;
use crate::game::{Position, Score};
use crate::model::Seen;

const MINE: &str = "class Solution:\n    def canWinNim(self, n):\n        return n != 4\n";
const OTHER: &str = "class Solution:\n    def canWinNim(self, n):\n        return n % 4 > 0\n";
const RULE: &str = "start = 9\ndef moves(n):\n    return [n - k for k in (1, 2) if k <= n]\n";

struct Home(tempfile::TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn state(&self) -> std::path::PathBuf {
        self.0.path().join("nimscope/state.json")
    }

    fn start(&self) -> Window {
        let mut window = window_with(Opening::AsItWas, Store::open(Some(self.state())));
        window.run_steps(4);
        window
    }

    fn restart(&self, window: Window) -> Window {
        drop(window);
        self.start()
    }
}

fn solution(window: &Window) -> &str {
    window.state().desk().solution.text(scene(window))
}

fn mark(window: &mut Window, position: Position, score: Score) {
    act(window, Action::Select(position));
    act(window, Action::Mark(score));
}

fn play_first_move(window: &mut Window) {
    let name = scene(window).turn_in_play().unwrap().each_move().next().unwrap().name;
    act(window, Action::Play(play::Action::Move(name)));
}

#[test]
fn every_games_board_marks_and_score_outlast_a_restart() {
    let own = Link { line: "mine.py".into(), rule: Some(RULE.into()), ..Link::default() }.to_string();
    for link in ["nim 9", "nim 2+3", "can-i-win 4 7", "count-up 9", "kayles 6", "wythoff", "either-end", &own] {
        let home = Home::new();
        let mut window = home.start();
        follow(&mut window, &format!("{link}&hide=1"));
        play_moves(&mut window, &[]);
        while scene(&window).play.current.result.is_none() {
            play_first_move(&mut window);
        }
        window = home.restart(window);
        assert!(scene(&window).play.current.result.is_some(), "{link}");
        click(&mut window, "Play again");
        (0..2).for_each(|_| play_first_move(&mut window));
        act(&mut window, Action::Play(play::Action::Undo));
        let marked = scene(&window).play.position().clone();
        mark(&mut window, marked.clone(), Score::DRAW);
        let said = words(&window);

        window = home.restart(window);
        let play = &scene(&window).play;
        assert_eq!((play.position(), play.finished.len(), play.can_redo()), (&marked, 1, true), "{link}");
        assert_eq!((scene(&window).secrets.marks.get(&marked), words(&window)), (Some(&Score::DRAW), said), "{link}");
    }
}

#[test]
fn a_state_with_games_in_play_marks_and_a_lesson_opens_whole() {
    let home = Home::new();
    std::fs::create_dir(home.state().parent().unwrap()).unwrap();
    std::fs::write(home.state(), include_str!("../../../tests/fixtures/state-v1-work.json")).unwrap();
    let mut window = home.start();
    assert_says(&window, "✓ “loss”");
    click(&mut window, "Close the lesson");
    assert_eq!(scene(&window).play.position(), &Position::number(7));
    assert_says(&window, "Ann 1 : 0 Player B");
    assert_eq!(scene(&window).seen(&Position::number(4)), Seen::LOSS);
    follow(&mut window, "wythoff");
    let start = scene(&window).game.start.clone();
    assert_eq!((scene(&window).verdict(), scene(&window).wrong_mark(&start)), (Seen::WIN, None));
    run(&mut window, Command::Replaced);
    click(&mut window, "A solution to nim (1 line)");
    assert_eq!(solution(&window), "def canWinNim(n): return True");
}

#[test]
fn another_game_or_link_leaves_the_board_and_the_marks_where_they_were() {
    let mut window = window("can-i-win 5 9");
    press(&mut window, &[Key::H]);
    play_moves(&mut window, &[2]);
    let played = scene(&window).play.position().clone();
    mark(&mut window, played.clone(), Score::WIN);
    follow(&mut window, "can-i-win 5 10");
    assert!(scene(&window).play.current.moves.is_empty() && scene(&window).secrets.marks.is_empty());
    click(&mut window, "Bring it back");
    (0..2).for_each(|_| press_alt(&mut window, Key::H));
    assert_eq!((scene(&window).play.position(), scene(&window).secrets.marks.len()), (&played, 1));
}

#[test]
fn what_is_cleared_comes_back() {
    let mut window = window("nim 3");
    press(&mut window, &[Key::H]);
    mark(&mut window, Position::number(2), Score::WIN);
    play_moves(&mut window, &[3]);
    click(&mut window, "Play again");
    play_moves(&mut window, &[1]);
    let before = window.state().desk().tab.notebook();
    for action in [Action::Play(play::Action::ClearScore), Action::ClearMarks, Action::Play(play::Action::Restart)] {
        act(&mut window, action);
    }
    assert!(!window.state().desk().tab.notebook().has_work());
    press_ctrl(&mut window, Key::Z);
    (0..2).for_each(|_| run(&mut window, Command::BringBack(0)));
    assert_eq!(window.state().desk().tab.notebook(), before);
    assert!(window.state().saved.replaced.is_empty());
}

#[test]
fn choosing_the_side_that_starts_already_ends_no_game() {
    let mut window = window("nim 9");
    play_moves(&mut window, &[1]);
    click(&mut window, "First move: Player A");
    assert_eq!(scene(&window).play.position(), &Position::number(8));
}

#[test]
fn the_computers_wins_stay_its_own() {
    let mut window = window("nim 4");
    act(&mut window, Action::Show(Picture::Board));
    click(&mut window, "Take 1");
    window.run_steps(6);
    click(&mut window, "Two people");
    for said in ["Player A 0 : 0 Player B", "1. Computer won; You began", "Computer won!", "Last move, by Computer"] {
        assert_says(&window, said);
    }
    click(&mut window, "Perfect");
    assert_says(&window, "You 0 : 1 Computer");
}

#[test]
fn only_a_solution_replaces_a_solution_and_that_can_be_undone_even_after_a_restart() {
    let home = Home::new();
    let mut window = home.start();
    paste(&mut window, MINE);
    paste(&mut window, "milk, eggs\nbread");
    assert_says(&window, "your solution stays");
    click(&mut window, "Close");
    press_ctrl(&mut window, Key::Num3);
    paste(&mut window, OTHER);
    press_ctrl(&mut window, Key::Z);
    assert_eq!(solution(&window), MINE);
    window = home.restart(window);
    type_loosely(&mut window, "d");
    assert_eq!(solution(&window), MINE);
    run(&mut window, Command::BringBack(0));
    assert_eq!(solution(&window), OTHER);
}

#[test]
fn two_windows_keep_the_work_of_both() {
    let home = Home::new();
    let [mut first, mut second] = [home.start(), home.start()];
    for (window, text, piles, tab) in
        [(&mut first, MINE, "1,5,233,7,11", "kayles 9"), (&mut second, OTHER, "4,4,4,9,12", "count-up 9")]
    {
        paste(window, text);
        follow(window, &format!("either-end piles={piles}"));
        follow(window, tab);
        play_moves(window, &[]);
        play_first_move(window);
        window.state().store.flush();
    }
    drop(first);
    let mut window = home.restart(second);
    for kept in ["split", "count-up"] {
        assert!(
            window.state().saved.open_tabs.contains(&kept.into()) && window.state().saved.notebooks[kept].has_work()
        );
    }
    run(&mut window, Command::Replaced);
    assert_says(&window, "233");
    click(&mut window, "A solution to nim (3 lines)");
    assert_eq!(solution(&window), MINE);
}

const REPAIR: &str = "version = 2\ntitle = 'Repair'\n[[step]]\ntext = 'One'\ngame = 'nim 9'\nview = 'check-mine'\n\
    solution = 'def canWinNim(n): return True'\n[[step]]\ntext = 'Two'\ngame = 'divisor 9'\n\
    question = { ask = 'Who wins?', kind = 'outcome' }";

fn repair_link() -> String {
    Link { lesson: Some((REPAIR.into(), 0)), ..Link::default() }.to_string()
}

#[test]
fn the_work_in_a_lesson_outlasts_its_steps_a_restart_and_a_fresh_start() {
    let home = Home::new();
    let mut window = home.start();
    follow(&mut window, &repair_link());
    paste(&mut window, OTHER);
    press(&mut window, &[Key::PageDown]);
    enter(&mut window, Key::Enter, "loss");
    window = home.restart(window);
    assert_says(&window, "✓ “loss”");
    press(&mut window, &[Key::PageUp]);
    assert_eq!(solution(&window), OTHER);

    follow(&mut window, "lesson=nim");
    window = home.restart(window);
    ["Lessons", "Repair"].into_iter().for_each(|label| click(&mut window, label));
    assert_eq!(solution(&window), "def canWinNim(n): return True");
    click(&mut window, "Bring it back");
    assert_eq!(solution(&window), OTHER);
}

#[test]
fn the_link_holds_the_lesson_while_another_tab_is_chosen() {
    let mut window = window("nim 3");
    follow(&mut window, &repair_link());
    press_ctrl(&mut window, Key::Num2);
    let mut other = super::window("nim 3");
    follow(&mut other, &window.state().link().to_string());
    assert_says(&other, "1 of 2 · Repair");
    assert_eq!((&scene(&other).game, scene(&other).verdict()), (&scene(&window).game, Seen::Hidden));
}

#[test]
fn an_old_link_to_a_rule_says_that_it_is_not_the_users_text() {
    let link = |text: &str| Link { line: "mine.py".into(), rule: Some(text.into()), ..Link::default() }.to_string();
    let mut window = window("nim 3");
    follow(&mut window, &link(RULE));
    let edited = RULE.replace('9', "11");
    window.state_mut().desk_mut().editor.as_mut().unwrap().replace_text(edited.clone());
    follow(&mut window, &link(RULE));
    assert_says(&window, "another text than your mine.py");
    click(&mut window, "Go to my mine.py");
    assert_eq!(window.state().desk().editor.as_ref().unwrap().text(), edited);
}

#[test]
fn saving_never_writes_over_an_edit_made_elsewhere() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.py");
    std::fs::write(&path, RULE).unwrap();
    let mut window = window_with(Opening::Rule(path.clone(), String::new()), Store::default());
    window.run_steps(4);
    window.state_mut().desk_mut().editor.as_mut().unwrap().replace_text("# mine".into());
    std::fs::write(&path, "# theirs").unwrap();
    press_ctrl(&mut window, Key::S);
    assert_says(&window, "was changed elsewhere");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "# theirs");
    window.run_steps(6);
    ["Close", "Keep this text"].into_iter().for_each(|label| click(&mut window, label));
    press_ctrl(&mut window, Key::S);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "# mine");
    press_ctrl(&mut window, Key::Z);
    assert_eq!(window.state().desk().editor.as_ref().unwrap().text(), "# theirs");
}

#[test]
fn a_state_that_cannot_be_written_is_told_of_until_it_can_and_quitting_asks() {
    let home = Home::new();
    let folder = home.state().parent().unwrap().to_owned();
    std::fs::write(&folder, "a file where the folder should be").unwrap();
    let mut window = home.start();
    paste(&mut window, MINE);
    window.state().store.flush();
    window.run_steps(100);
    assert_says(&window, "Your work is not being kept");
    window.input_mut().viewports.entry(egui::ViewportId::ROOT).or_default().events.push(egui::ViewportEvent::Close);
    window.run_steps(3);
    click(&mut window, "Do not quit");
    std::fs::remove_file(&folder).unwrap();
    window.state().store.flush();
    window.run_steps(2);
    assert!(!words(&window).contains("not being kept"));
    assert_eq!(solution(&home.start()), MINE);
}

#[test]
fn an_input_that_does_not_work_has_no_verdict_beside_it() {
    for (line, typed) in [("nim 20", "21x"), ("wythoff", "five"), ("either-end", "[1, 'a']")] {
        let mut window = window(line);
        window.run_steps(3);
        assert_says(&window, "The first player");
        enter(&mut window, Key::N, typed);
        assert_says(&window, "No verdict yet");
        run(&mut window, Command::Export(crate::app::commands::Export::Worksheet));
        assert_says(&window, "Mend it, and then export.");
        for verdict in ["The first player", ": why"] {
            assert!(!words(&window).contains(verdict), "{}", words(&window));
        }
    }
}
