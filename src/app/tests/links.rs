//! Links, and pages for pupils.

use super::*;
use crate::app::parts::link::Link;
use crate::game::{Game, Spec};
use crate::model::Choice;
use base64::Engine;

const RULE: &str = "start = 20\ndef moves(n):\n    return [n - k for k in (1, 3, 4) if k <= n]\n";

fn opened(fragment: &str) -> Window {
    let mut window = window("divisor 77");
    follow(&mut window, fragment);
    window
}

fn shown(window: &Window) -> [String; 3] {
    let scene = scene(window);
    let answers = if scene.conceals() { "hidden" } else { "shown" };
    [scene.game.to_string(), scene.choices.picture.word().into(), answers.into()]
}

#[test]
fn every_released_link_opens_whole() {
    for line in include_str!("../../../tests/fixtures/links-v1.txt").lines().skip(1) {
        let parts: Vec<&str> = line.split(" | ").collect();
        let window = opened(parts[0]);
        assert_eq!(shown(&window), parts[1..], "{line}");
        assert_eq!(window.state().link(), Link::read(parts[0]).unwrap());
    }
    // A lesson's name is part of its links.
    for name in "nim divisor counting recursion bitmasks mistakes lies heaps wythoff points kayles".split(' ') {
        let fragment = format!("lesson={name}&step=2");
        assert_eq!(Link::read(&fragment).unwrap().to_string(), fragment);
    }
}

#[test]
fn the_link_to_any_picture_opens_that_picture() {
    let mut other = window("nim 1");
    for line in ["nim 9 misere", "nim 2+3", "can-i-win 4 7", "count-up 9", "kayles 6", "euclid 5 3", "either-end"] {
        let mut window = window(line);
        for picture in pictures_of(&window) {
            act(&mut window, Action::Show(picture));
            follow(&mut other, &window.state().link().to_string());
            assert_eq!((&scene(&other).game, scene(&other).choices.picture), (&scene(&window).game, picture));
        }
    }
}

#[test]
fn a_link_holds_the_rows_of_every_family_in_compare() {
    let mut families = 0;
    for kind in kinds() {
        for family in &kind.families {
            let mut window = window(&Game::new(Spec::first_example(&kind)).to_string());
            act(&mut window, Action::Show(Picture::Compare));
            click(&mut window, &format!("Family: {}", family.title));
            let rows = &scene(&window).choices.rows.pinned;
            assert!(rows.len() > 1);
            assert_eq!(&scene(&opened(&window.state().link().to_string())).choices.rows.pinned, rows);
            families += 1;
        }
    }
    assert!(families > 1);
}

#[test]
fn a_link_holds_the_folds_width_and_the_grundy_switch() {
    for line in ["nim 30", "kayles 30"] {
        let mut window = opened(&format!("{line}&view=fold"));
        act(&mut window, Action::Choose(Choice::FoldWidth(7)));
        act(&mut window, Action::Choose(Choice::Grundy(true)));
        let other = opened(&window.state().link().to_string());
        let choices = &scene(&other).choices;
        assert_eq!(
            (choices.sheet.fold_width, choices.sheet.folds_at_period, choices.sheet.grundy),
            (7, false, true),
            "{line}"
        );
    }
}

#[test]
fn a_link_with_no_view_opens_on_the_games_first_picture() {
    let mut window = opened("either-end&view=play");
    follow(&mut window, "either-end piles=1,2,3");
    assert_eq!(scene(&window).choices.picture, Picture::Triangle);
}

#[test]
fn a_link_is_read_as_other_programs_write_it() {
    let wrapped =
        base64::prelude::BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(RULE.as_bytes(), 9));
    for (fragment, game) in [
        ("nim 3+4&amp;hide=0&later=1".into(), "nim stones=3+4"),
        ("nim+stones%3D3%2B4+take%3Dany".into(), "nim stones=3+4 take=any"),
        ("NIM%202%C2%B3%C2%B9&VIEW=Table".into(), "nim stones=2147483648"),
        (format!("&rule={wrapped}"), "shared.py"),
        (format!("rule={wrapped}"), "shared.py"),
        (format!("start=7&rule={wrapped}"), "shared.py start=7"),
        (format!("rule%20start=7&rule={wrapped}"), "rule.py start=7"),
    ] {
        let window = opened(&fragment);
        assert_eq!((shown(&window)[0].as_str(), window.state().overlay.is_none()), (game, true), "{fragment}");
    }
}

#[test]
fn a_bad_link_names_its_fault_and_changes_nothing() {
    let with_rule = |text: String| Link { rule: Some(text.into()), ..Link::default() }.to_string();
    let whole = with_rule(RULE.into());
    for (fragment, message) in [
        ("nym%207", "Did you mean “nim”?"),
        (&whole[..whole.len() - 8], "cut short"),
        (&with_rule("#".repeat(1 << 20)), "longer than 256 KiB"),
        ("nim%207&row=divisor%204", "must be a game of Nim"),
        (&format!("nim{}", "&row=nim".repeat(31)), "more than 30 rows"),
        ("nim&fold=wide", "“wide” is not a whole number"),
        ("lesson=nym", "The lessons that have names are nim, divisor"),
    ] {
        let window = opened(fragment);
        assert_says(&window, message);
        assert_eq!(shown(&window)[0], "divisor n=77");
    }
    assert_says(&opened("nim%207&view=twins"), "“twins” is not a view of this game");
}

#[test]
fn a_rules_link_adds_one_tab_however_often_it_is_opened_and_replaces_no_text() {
    let link =
        |text: &str, line: &str| Link { line: line.into(), rule: Some(text.into()), ..Link::default() }.to_string();
    let mut window = opened(&link(RULE, "mine.py start=5"));
    follow(&mut window, &link(&RULE.replace("3, 4", "2"), "mine.py"));
    follow(&mut window, &link(RULE, "mine.py start=6"));
    let names: Vec<String> = window.state().tabs.own_games().map(|(.., editor)| editor.file_name()).collect();
    assert_eq!((names, &shown(&window)[0]), (vec!["mine.py".into(), "mine-2.py".into()], &"mine.py start=6".into()));
}

#[test]
fn a_page_for_pupils_holds_a_teachers_text_as_text() {
    let template = include_str!("../../../assets/web/page.html");
    let hostile = "</script><!-- \"><img src=x onerror=alert(1)> & {{module}}";
    let mut lesson = lesson_window(&format!("version = 2\ntitle = '{hostile}'\n[[step]]\ngame = 'nim 4'\ntext = 'Hi'"));
    press(&mut lesson, &[Key::H]);
    let rule = Link {
        line: format!("a.py s='{hostile}'"),
        view: Some(hostile.into()),
        rule: Some(hostile.into()),
        ..Link::default()
    };
    for link in [lesson.state().link(), rule] {
        let page_from = |page: &str| {
            let mut copy = Vec::new();
            link.write_page(page, &mut copy).map(|()| String::from_utf8(copy).unwrap())
        };
        let copy = page_from(template).unwrap();
        let opening = copy.split("name=\"opening\" content=\"").nth(1).unwrap().split('"').next().unwrap();
        assert!(!opening.contains(['<', '>', '\'']));
        assert_eq!((copy.replace(opening, ""), page_from(&copy).unwrap()), (template.into(), copy.clone()));
        assert_eq!(Link::read(&opening.replace("&amp;", "&")).unwrap(), link);
        assert!(page_from("<html>").is_err());
    }
    assert_eq!(lesson.state().link().hides, Some(true));
}
