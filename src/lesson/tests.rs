use super::{Lesson, SHIPPED};
use crate::game::Position;
use crate::model::Picture;
use crate::work::Job;

const VERSION_1: &str = include_str!("../../tests/fixtures/lesson-v1.toml");

fn read(text: &str) -> crate::error::Result<Lesson> {
    crate::work::finish(Lesson::read(text, &Job::default()))
}

#[test]
fn the_solver_agrees_with_every_shipped_lesson() {
    for text in SHIPPED {
        let about = super::About::of(text);
        assert_eq!(read(text).unwrap().title, about.title);
        assert_eq!(about.in_a_line().split(" · ").count(), 3, "{}", about.title);
    }
}

#[test]
fn a_lesson_of_version_1_opens_whole() {
    let steps = read(VERSION_1).unwrap().steps;
    assert_eq!(
        steps.iter().map(|step| step.choices.picture).collect::<Vec<_>>(),
        [
            Picture::Fold,
            Picture::Cells,
            Picture::Search,
            Picture::Listing,
            Picture::Compare,
            Picture::Binary,
            Picture::Memo
        ]
    );
    let chosen = |step: usize| &steps[step].choices;
    assert_eq!((steps[0].hides, steps[1].hides, steps[1].revealed_to), (false, true, Some(4)));
    assert_eq!((chosen(0).sheet.fold_width, chosen(1).sheet.grundy), (7, true));
    let search = chosen(2).tree.search;
    assert_eq!((chosen(2).stepper.step, search.memo, search.early_exit), (Some(0), false, false));
    assert_eq!((chosen(3).code.method, chosen(4).rows.pinned.len()), (crate::method::Method::Formula, 2));
    assert_eq!(steps[3].game, steps[0].game);
    assert_eq!(
        (&steps[5].choices.selected, steps[6].game.words().label(&steps[6].choices.selected)),
        (&Position::of(&[3, 4, 2]), "{1,2}".into())
    );
}

#[test]
fn a_lesson_pasted_from_a_web_page_opens() {
    let pasted = format!("```toml\n{}```\n", VERSION_1.replace(" = ", "\u{a0}=\u{a0}").replace("=\u{a0}7", "= \"7\""));
    assert_eq!(read(&pasted).unwrap().steps[0].choices.sheet.fold_width, 7);
}

#[test]
fn each_mistake_is_reported_with_its_line() {
    let with_step = |step: &str| format!("version = 1\ntitle = \"T\"\n[[step]]\ntext = \"t\"\n{step}");
    for (text, line, cause) in [
        (with_step("game = \"nmi 4\""), 5, "“nim”"),
        (with_step("game = \"nim 4\"\nview = \"tabel\""), 6, "“table”"),
        (with_step("game = \"nim 4\"\nview = \"map\""), 6, "not a view of this game"),
        (
            with_step("game = \"nim 4\"\nveiw = \"table\""),
            6,
            "“veiw” is not a key that can stand here. Did you mean “view”?",
        ),
        (with_step("game = \"nim 4\"\nselect = 9"), 6, "not a position"),
        (with_step("game = \"nim 4\"\nstepping = true"), 6, "stepped through"),
        (with_step("game = “nim 4”"), 5, "straight quotation marks"),
        (with_step("game = \"nim 10^12 take=squares\""), 5, "limited"),
        (
            with_step("game = \"nim 4\"\n[step.question]\nask = \"?\"\nkind = \"outcome\"\nanswer = \"win\""),
            9,
            "solver disagrees",
        ),
        (with_step("game = \"nim 4\"\nquestion = { ask = \"?\", kind = \"move\" }"), 6, "no winning move"),
        (with_step("game = \"nim 4\"\nfold = 1\n[[step]]\ntext = \"u\"\nfold = 0"), 9, "fold runs"),
        (with_step(""), 3, "needs a game"),
        ("\nversion = 4\nnews = true".into(), 2, "newer Nimscope"),
        (String::new(), 1, "version = 3"),
        (with_step("game = 'nim 4'\nquestion = 'Who wins?'"), 6, "ask ="),
        (with_step("game = 'nim 4'\nmemoisation = false"), 6, "“memo”"),
        (
            with_step("game = 'nim 4'\nreveal_to = 4\nquestion = { ask = '?', kind = 'outcome' }")
                .replace("version = 1", "version = 2"),
            7,
            "on screen",
        ),
        (with_step("game = 'nim 4'\nview = 'tree'\nfrom_step = 2"), 7, "version = 2"),
        (
            with_step("game = 'nim 4'\nview = 'tree'\nto_step = 99").replace("version = 1", "version = 2"),
            7,
            "the steps run from 1 to",
        ),
    ] {
        let message = read(&text).err().unwrap().to_string();
        assert!(
            message.lines().any(|mistake| mistake.starts_with(&format!("line {line}: ")) && mistake.contains(cause)),
            "{text}\n{message}"
        );
    }
}

#[test]
fn a_bad_game_is_one_mistake_however_many_steps_rely_on_it() {
    let steps =
        ["game = 'nim 5'", "game = 'nmi 20'", "select = 12"].map(|step| format!("[[step]]\ntext = 't'\n{step}\n"));
    let message = read(&format!("version = 1\ntitle = 'T'\n{}", steps.concat())).err().unwrap().to_string();
    assert!(message.starts_with("line 8: ") && message.lines().count() == 1, "{message}");
}

#[test]
fn every_step_has_its_mistake_named_in_a_teachers_words() {
    let mistakes = [
        ("[[step]]\ntext = 't'\ngame = 'nim 9'\nview = tree", "write view = \"tree\""),
        ("[step]\ntext = 't'", "two brackets"),
        ("[[step]]\ntext = \"C:\\Users\\x\"", "backslash"),
        ("[[step]]\ntext = \"Who wins?”", "not curly"),
        ("[[step]]\ntext = \"Who wins?", "closing quotation mark"),
        ("[[step]]\ntext = 't'\nhide = 'yes'", "true or false"),
        ("[[step]]\nview = 'table'", "add text ="),
        ("[[step]]\ntext = 't'\ntext = 'u'", "given twice"),
        ("[[step]]\ntext = 't'\nselect = 10", "not a position of nim stones=9"),
    ];
    let steps: Vec<_> = mistakes.iter().cycle().take(18).collect();
    let text: String = steps.iter().flat_map(|(step, _)| [step, "\n"]).collect();
    let message = read(&format!("version = 1\ntitle = 'T'\n{text}")).err().unwrap().to_string();
    assert_eq!(message.lines().count(), steps.len(), "{message}");
    for (said, (_, cause)) in message.lines().zip(steps) {
        assert!(said.contains(cause), "{said}");
    }
    assert!(message.starts_with("line 6: ") && message.contains("\nline 7: "), "{message}");
}

#[test]
fn a_lesson_of_version_2_opens_whole_and_only_it_has_marks() {
    let steps = read(include_str!("../../tests/fixtures/lesson-v2.toml")).unwrap().steps;
    assert_eq!(steps[0].text.to_string(), "There are 2^n sets, and used is one.");
    let [first, second] = [0, 1].map(|place| &steps[place].choices.stepper);
    assert_eq!((first.step, steps[0].to_step, second.by_line), (Some(3), Some(5), true));
    assert_eq!(steps[2].question.as_ref().unwrap().kind, super::subject::Kind::Position);
    let old = read("version = 1\ntitle = 'T'\n[[step]]\ntext = '**2^n** `x`'\ngame = 'nim 4'").unwrap();
    assert_eq!(old.steps[0].text, crate::text::markup::Marked::plain("**2^n** `x`"));
}

#[test]
fn an_expected_answer_in_loose_words_is_not_checked_and_the_lesson_opens() {
    let lesson = |answer: &str| {
        let question = format!("question = {{ ask = '?', kind = 'rule', answer = '{answer}' }}");
        read(&format!("version = 1\ntitle = 'T'\n[[step]]\ntext = 't'\ngame = 'nim 9'\n{question}"))
    };
    let warnings = lesson("those nasty multiples of 4").unwrap().warnings;
    assert!(warnings.len() == 1 && warnings[0].contains("line 6: “nasty”"), "{warnings:?}");
    assert!(lesson("multiples of 4").unwrap().warnings.is_empty());
    assert!(lesson("multiples of 5").is_err());
}

#[test]
fn a_step_of_version_1_keeps_its_meaning_and_is_refused_what_came_later() {
    let lesson = |version: u8, keys: &str| {
        read(&format!("version = {version}\ntitle = 'T'\n[[step]]\ntext = 't'\ngame = 'nim 9'\n{keys}"))
    };
    let question = "question = { ask = '**Go**', kind = 'move' }";
    let meaning = |version: u8| {
        let step = lesson(version, question).unwrap().steps.remove(0);
        (step.choices.general_proof, step.asks_alone, step.question.unwrap().ask.to_string())
    };
    assert_eq!([1, 2].map(meaning), [(true, false, "**Go**".into()), (false, true, "Go".into())]);
    let in_sight = format!("reveal_to = 9\n{question}");
    assert!(lesson(1, &in_sight).is_ok() && lesson(2, &in_sight).is_err());
    for later in [
        "rule = \"start = 1\\ndef moves(n): return []\"",
        "solution = 'pass'\nview = 'cost'",
        "general_proof = false",
        "from_step = 1\nview = 'tree'",
        "to_step = 2\nview = 'tree'",
        "by_line = true\nview = 'tree'",
        "question = { ask = '?', kind = 'Position' }",
    ] {
        lesson(2, later).unwrap();
        let message = lesson(1, later).err().unwrap().to_string();
        assert!(message.starts_with("line 6: ") && message.contains("needs “version = 2”"), "{message}");
        assert_eq!(message.lines().count(), 1, "{message}");
    }
}

#[test]
fn a_lesson_of_version_3_opens_whole() {
    use super::subject::Kind;
    let text = include_str!("../../tests/fixtures/lesson-v3.toml");
    let lesson = read(text).unwrap();
    assert_eq!(super::About::of(text).in_a_line(), "Age 10–14 · 15 min · Every key that version 3 adds.");
    assert_eq!(lesson.round.map(|round| (round.questions.get(), round.own)), Some((3, true)));
    let steps = &lesson.steps;
    assert_eq!(
        (steps[0].is_words_only, steps[0].notes.as_str(), steps[0].prompt.is_some()),
        (true, "Let them argue.", true)
    );
    assert_eq!((steps[1].hides, steps[2].hides), (true, false));
    let kinds: Vec<Kind> = steps.iter().filter_map(|step| Some(step.question.as_ref()?.kind)).collect();
    assert_eq!(kinds, [Kind::Choice, Kind::Play, Kind::Hit, Kind::Cuts, Kind::Exam(0), Kind::Exam(1), Kind::Exam(2)]);
}

#[test]
fn editing_keeps_comments_and_what_each_step_means_and_pupils_get_no_notes() {
    let text = "# Mine.\nversion = 2\ntitle = 'T'\n\n[[step]]\ntext = 'one' # First.\ngame = 'nim 9'\n\n\
        # Second.\n[[step]]\ntext = 'two'\n[step.question]\nask = '?'\nkind = 'move'\n\n[[step]]\ntext = 'three'\ngame = 'divisor 6'\n";
    let mut document = super::Document::read(text).unwrap();
    document.set(Some(1), "notes", "A \"secret\"\n[[step]]".into());
    document.swap(1, 2);
    document.remove(0);
    let written = document.to_string();
    assert!(written.contains("# Mine.") && written.contains("# Second."), "{written}");
    let steps = read(&written).unwrap().steps;
    let told = |step: &super::LessonStep| (step.game.to_string(), step.hides, step.question.is_some());
    assert_eq!(
        steps.iter().map(told).collect::<Vec<_>>(),
        [("divisor n=6".into(), false, false), ("nim stones=9".into(), true, true)]
    );
    assert!(written.contains("secret") && !super::for_pupils(&written).contains("secret"));
    assert_eq!(read(&super::for_pupils(&written)).unwrap().steps.len(), 2);
}

#[test]
fn a_round_of_any_game_is_a_lesson_that_opens() {
    let own = crate::Game::from_rule(
        "own.py",
        "start = 9  # 1..30\ndef moves(n):\n    return [n - k for k in (1, 4) if k <= n]",
        "",
    )
    .unwrap();
    let lines = [
        "nim 20",
        "count-up 23",
        "can-i-win 5 9",
        "kayles 9",
        "either-end",
        "add-or-double",
        "tree [1,2]",
        "graph a>b b>c c>a c>d",
    ];
    let mut kinds = std::collections::BTreeSet::new();
    for game in lines.map(crate::tests::game).into_iter().chain([own]) {
        let text = crate::work::finish(super::round(
            &game,
            3,
            super::Manner { is_own: false, is_deep: true },
            &Job::default(),
        ))
        .unwrap();
        let lesson = read(&text).unwrap_or_else(|fault| panic!("{game}: {fault}"));
        kinds.extend(lesson.steps.iter().map(|step| format!("{:?}", step.question.as_ref().unwrap().kind)));
    }
    assert_eq!(kinds.len(), 10, "{kinds:?}");
}
