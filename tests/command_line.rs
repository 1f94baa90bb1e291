//! The program end to end, with no display.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn nimscope(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nimscope"));
    command.args(arguments).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run_with(arguments: &[&str], input: &[u8]) -> Run {
    let mut child = nimscope(arguments).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

fn run(line: &str) -> Run {
    run_with(&line.split(' ').collect::<Vec<_>>(), b"")
}

fn output(line: &str) -> String {
    let run = run(line);
    assert_eq!((run.status, run.err.as_str()), (0, ""), "{line}");
    run.out
}

#[test]
fn solve_prints_a_sentence_or_one_object() {
    assert_eq!(
        output("solve nim 7"),
        "nim stones=7: The first player wins: take 3. Best play: \
         the first player takes 3, the second takes 1, the first takes 3.\n"
    );
    for (line, json) in [
        (
            "nim stones=7",
            r#"{"game":"nim stones=7","outcome":"win","can_win":true,"winning_moves":[{"amount":3,"leaves":4}],"grundy":3,"method":"formula"}"#,
        ),
        (
            "nim 3 4 5 take=any --method memo",
            r#"{"game":"nim stones=3+4+5 take=any","outcome":"win","can_win":true,"winning_moves":[{"heap":1,"amount":2,"leaves":1}],"grundy":2,"method":"memo"}"#,
        ),
        (
            "canIWin(5, 50); --method table",
            r#"{"game":"can-i-win max=5 total=50","outcome":"draw","can_win":false,"winning_moves":[],"grundy":null,"method":"table"}"#,
        ),
    ] {
        assert_eq!(output(&format!("solve {line} --json")).trim_end(), json);
    }
    assert!(output("solve can-i-win 5000 1 --json").contains(r#"{"amount":1000,"leaves":0}],"more_moves":true"#));
}

#[test]
fn count_up_speaks_in_sums() {
    assert_eq!(
        output("solve got-it 23 --json").trim_end(),
        r#"{"game":"count-up target=23","outcome":"win","can_win":true,"winning_moves":[{"amount":3,"leaves":20,"to":3}],"grundy":3,"method":"formula"}"#
    );
    assert_eq!(
        output("table count-up 6 --from 1"),
        "n,outcome,grundy,winning_moves\n1,loss,0,\n2,win,4,4\n3,win,3,3\n4,win,2,2\n5,win,1,1\n6,loss,0,\n"
    );
    let found = r#""status":"proved","period":5,"starts_at":0,"holds_to":23,"losing_residues":[3],"exceptions":[],"checked_to":23,"losses":[3,8,13,18,23]"#;
    assert!(output("pattern count-up 23 --json").contains(found));
    assert!(
        output("pattern count-up 23")
            .starts_with("count-up target=23: The key numbers are 3, 8, 13, 18 and 23: every 5th, starting at 3.")
    );
    assert!(
        output("table count-up 2^64-1 --from 2^64-2")
            .ends_with("\n18446744073709551614,win,1,1\n18446744073709551615,loss,0,\n")
    );
}

#[test]
fn a_file_of_games_goes_on_past_a_bad_line() {
    let text = "\u{feff}# games\r\nnim 4\r\n\r\nnim x\r\ndivisor 2 # even\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16, text.replace("\r\n", "\r").as_bytes()] {
        let run = run_with(&["solve", "--file", "-", "--json"], bytes);
        let games: Vec<&str> = run.out.lines().map(|line| line.split('"').nth(3).unwrap()).collect();
        assert_eq!((run.status, games), (2, vec!["nim stones=4", "divisor n=2"]));
        assert!(run.err.starts_with("nimscope: line 4: ") && run.err.lines().count() == 1, "{}", run.err);
    }
}

#[test]
fn each_line_is_answered_before_the_next_one_comes() {
    for ending in ["\n", "\r\n"] {
        let mut child = nimscope(&["solve", "--file", "-"]).spawn().unwrap();
        let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (send, answers) = std::sync::mpsc::channel();
        std::thread::spawn(move || send.send(BufReader::new(output).lines().next()));
        input.write_all(format!("nim 4{ending}").as_bytes()).unwrap();
        // The wait only keeps a failure from hanging.
        let answer = answers.recv_timeout(std::time::Duration::from_secs(60));
        drop(input);
        child.wait().unwrap();
        assert!(answer.unwrap().unwrap().unwrap().contains("loses"));
    }
}

#[test]
fn table_streams_csv_from_anywhere() {
    assert_eq!(
        output("table divisor 4"),
        "n,outcome,grundy,winning_moves\n1,loss,0,\n2,win,1,1\n3,loss,0,\n4,win,2,1\n"
    );
    assert_eq!(
        output("table can-i-win 2 4"),
        "n,outcome,grundy,winning_moves\n0,win,,\n1,win,,1 2\n2,win,,2\n3,loss,,\n4,draw,,\n"
    );
    assert!(
        output("table nim 2^64-1 --from 2^64-2")
            .ends_with("\n18446744073709551614,win,2,2\n18446744073709551615,win,3,3\n")
    );
    assert!(output("table can-i-win 2000 1 reuse=yes").ends_with(" 999 1000 ...\n"));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = nimscope(&["table", "nim 10^18"]).spawn().unwrap();
    assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().nth(1).unwrap().unwrap(), "0,loss,0,");
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

#[test]
fn pattern_prints_its_verdict() {
    assert!(output("pattern nim 30").starts_with("nim stones=30: Multiples of 4 lose. Proved"));
    let proved = r#"{"game":"nim stones=30","status":"proved","period":4,"starts_at":0,"losing_residues":[0],"exceptions":[],"checked_to":1000,"losses":[0,4,8,"#;
    assert!(output("pattern nim 30 --json").starts_with(proved));
    let none = output("pattern nim 30 take=11,41,51,81,92 --json");
    assert!(
        none.contains(r#""status":"none","period":null,"starts_at":null,"losing_residues":null,"exceptions":null"#)
            && none.contains("a period must exist"),
        "{none}"
    );
}

#[test]
fn refusals_name_their_cause_and_set_the_status() {
    for (line, status, cause) in [
        ("solve nim -3", 2, "negative"),
        ("solve nim 5 take=1 take=3", 2, "twice"),
        ("solve nim 9 take=squares --method formula", 2, "--method table"),
        ("solve nim 10^18 --method table", 2, "limited to"),
        ("solve nim 5 --method fast", 2, "possible values"),
        ("table nim 3+4", 2, "one heap"),
        ("pattern nim 3+4", 2, "one heap"),
        ("table nim 5 --from 6", 2, "past the last"),
        ("export nim 5 --view plot -o a.bmp", 2, ".svg, .png or .pdf"),
        ("export can-i-win 30 31 --view plot -o a.svg", 2, "limited to a max of 28"),
        ("export nim 1e7 take=primes --view table -o a.csv", 2, "10^11"),
        ("export nim 5 --view tre -o a.svg", 2, "“tree”"),
        ("export nim 5 --view plot -o no/such/folder/a.svg", 1, "could not be written"),
        ("check no-such-lesson.toml", 1, "could not be read"),
        ("open nmi 4", 2, "“nim”"),
    ] {
        let run = run(line);
        assert!(
            run.status == status && run.out.is_empty() && run.err.contains(cause),
            "{line}: {} {}",
            run.status,
            run.err
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_points_to_solve() {
    let run = run_with(&[], b"");
    assert!(run.status == 1 && run.err.contains("no display") && run.err.contains("nimscope solve"), "{}", run.err);
}

#[test]
fn export_writes_the_format_of_the_ending() {
    let folder = tempfile::tempdir().unwrap();
    let exported = |view: &str, name: &str| {
        let path = folder.path().join(name);
        assert_eq!(run_with(&["export", "nim 9", "--view", view, "-o", path.to_str().unwrap()], b"").err, "");
        std::fs::read(path).unwrap()
    };
    for (view, name, expected) in [
        ("plot", "a.svg", ">Nim: the first player wins<"),
        ("table", "a.svg", ">the player to move wins<"),
        ("tree", "a.SVG", ">memo hit<"),
        ("worksheet", "a.svg", "The key: "),
        ("table", "a.csv", "9,win,1,1"),
        ("code", "a.py", "return n % 4 != 0"),
    ] {
        assert!(String::from_utf8(exported(view, name)).unwrap().contains(expected), "{view}");
    }
    let pixmap = resvg::tiny_skia::Pixmap::decode_png(&exported("plot", "a.png")).unwrap();
    let title_ink = (50..120)
        .flat_map(|y| (50..700).map(move |x| (x, y)))
        .filter(|&(x, y)| pixmap.pixel(x, y).unwrap().red() < 100)
        .count();
    assert!(pixmap.width() == 2240 && title_ink > 3_000, "{title_ink}");
}

#[test]
fn check_reads_a_lesson_as_notepad_saves_it() {
    let (folder, lesson) =
        (tempfile::tempdir().unwrap(), include_str!("fixtures/lesson-v1.toml").replace('\n', "\r\n"));
    let check = |bytes: &[u8]| {
        std::fs::write(folder.path().join("a.toml"), bytes).unwrap();
        run_with(&["check", folder.path().join("a.toml").to_str().unwrap()], b"")
    };
    let utf16: Vec<u8> = format!("\u{feff}{lesson}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{lesson}").into_bytes(), utf16] {
        assert_eq!(check(&bytes).out, "“Café: take 1, 3 or 4” is a valid lesson: 7 steps, 3 questions.\n");
    }
    let (wrong, huge) = (check(lesson.replace("answer = 3", "answer = 1").as_bytes()), check(&vec![b'#'; 1_100_000]));
    assert!(wrong.status == 2 && wrong.err.contains("a.toml: line 23: The solver disagrees"), "{}", wrong.err);
    assert!(huge.status == 2 && huge.err.contains("1 MiB"), "{}", huge.err);
}

#[test]
fn help_and_version() {
    assert!(output("--help").contains("can-i-win max=M total=T"));
    assert_eq!(output("--version"), format!("nimscope {}\n", env!("CARGO_PKG_VERSION")));
}

/// A rule file in a folder of its own, which lasts as long as the first value.
fn rule_file(name: &str, text: &[u8]) -> (tempfile::TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, text).unwrap();
    (folder, path.to_str().unwrap().into())
}

#[test]
fn a_rule_file_is_solved_tabled_and_its_pattern_is_only_seen() {
    assert_eq!(
        output("solve wythoff b=8 --json").trim_end(),
        r#"{"game":"wythoff","outcome":"win","can_win":true,"winning_moves":[{"to":[5,3]},{"to":[4,7]}],"grundy":2,"method":"memo","moves_to_end":5,"score":null}"#
    );
    assert_eq!(
        output("table wythoff --over a=1..2 --over B=1..2"),
        "a,b,outcome,grundy,moves_to_end,score,winning_moves\n1,1,win,2,1,,\"[0,0]\"\n1,2,loss,0,2,,\n\
         2,1,loss,0,2,,\n2,2,win,1,1,,\"[1,2] [2,1] [0,0]\"\n"
    );
    assert_eq!(
        output("table add-or-double 128 --moves-to-end 3").lines().skip(1).collect::<Vec<_>>(),
        ["32,win,1,3,,64", "63,win,2,3,,64"]
    );
    assert!(output("pattern fibonacci-nim 100").contains("Fibonacci numbers. This was seen"));
    assert!(output("games").contains("wythoff a=5 b=8\n"));

    let text: Vec<u8> =
        "\u{feff}start = 9\r\ndef moves(n):\r\n\tprint('asked')\r\n\treturn range(max(n - 3, 0), n)\r\n"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
    let (_folder, path) = rule_file("my game.py", &text);
    let found = run_with(&["pattern", &path, "--over", "start=7..99", "--json"], b"");
    assert!(
        found.out.contains(r#""status":"seen","period":4,"starts_at":7,"losing_residues":[0],"exceptions":[]"#),
        "{}",
        found.out
    );
    assert_eq!(found.err, "asked\n".repeat(100));
    let batch = run_with(&["solve", "--file", "-"], format!("\"{path}\" start=4 # lost\nchomp 2 2\n").as_bytes());
    assert!(
        batch.out.starts_with(&format!("\"{path}\" start=4: The first player loses"))
            && batch.out.contains("chomp rows=2 columns=2: "),
        "{}",
        batch.out
    );
}

#[test]
fn filters_keep_just_the_rows_of_the_whole_table() {
    for game in [
        "nim 300 take=squares",
        "nim 40 take=2,5 misere",
        "count-up 23",
        "divisor 50",
        "can-i-win 5 20",
        "can-i-win 3 20 reuse=yes",
        "chase --over chaser=0..7 --over runner=0..7",
        "nim --over stones=3..9",
    ] {
        let whole = output(&format!("table {game}"));
        for outcome in ["win", "loss", "draw"] {
            let expected: Vec<&str> =
                whole.lines().filter(|row| row.contains("outcome") || row.contains(&format!(",{outcome},"))).collect();
            assert_eq!(
                output(&format!("table {game} --only {outcome}")).lines().collect::<Vec<_>>(),
                expected,
                "{game}"
            );
            assert_eq!(
                output(&format!("table {game} --only {outcome} --count")),
                format!("{}\n", expected.len() - 1),
                "{game}"
            );
        }
    }
    assert_eq!(output("table nim 10^18 --only loss --count"), "250000000000000001\n");
    assert_eq!(
        output("table nim 30 --moves-to-end 3"),
        "n,outcome,grundy,winning_moves\n5,win,1,1\n6,win,2,2\n7,win,3,3\n"
    );
    assert_eq!(
        output("table count-up --over target=4..9 --moves-to-end 2"),
        "target,outcome,grundy,moves_to_end,score,winning_moves\n5,loss,0,,,\n"
    );
}

#[test]
fn a_range_of_a_built_in_game_has_the_answers_of_solve() {
    for (game, key, last) in [
        ("nim take=1,3,4", "stones", 12),
        ("count-up", "target", 11),
        ("can-i-win max=4", "total", 12),
        ("can-i-win total=7", "max", 8),
        ("divisor", "n", 13),
    ] {
        for row in output(&format!("table {game} --over {key}=1..{last}")).lines().skip(1) {
            let n = row.split(',').next().unwrap();
            let alone: serde_json::Value =
                serde_json::from_str(&output(&format!("solve {game} {key}={n} --json"))).unwrap();
            let moves: Vec<String> =
                alone["winning_moves"].as_array().unwrap().iter().map(|via| via["amount"].to_string()).collect();
            let grundy = alone["grundy"].to_string().replace("null", "");
            assert_eq!(
                row,
                format!("{n},{},{grundy},,,{}", alone["outcome"].as_str().unwrap(), moves.join(" ")),
                "{game}"
            );
        }
    }
}

#[test]
fn check_finds_the_first_wrong_guess_and_a_game_that_fails_is_named() {
    let (_folder, path) = rule_file(
        "g.py",
        b"start = 20\ndef moves(n):\n    return [n - t for t in (1, 3, 4) if t <= n and 1 // (n - 30) < 9]\n\
         def guess(n):\n    return n % 2 == 1\n",
    );
    let wrong = run_with(&["check", &path, "--json"], b"");
    assert_eq!(
        (wrong.status, wrong.out.trim_end()),
        (
            3,
            format!(r#"{{"checked":4,"counterexample":{{"game":"{path}","position":4,"expected":true,"got":false}}}}"#)
                .as_str()
        )
    );
    let right = run_with(&["check", &path, "--over", "start=0..3", "--json"], b"");
    assert_eq!((right.status, right.out.trim_end()), (0, r#"{"checked":4,"counterexample":null}"#));
    let failed = run_with(&["table", &path, "--over", "start=28..40"], b"");
    assert!(
        failed.status == 2
            && failed.out.lines().count() == 3
            && failed.err.contains("start=30: Line 3, in moves at 30"),
        "{}",
        failed.err
    );
    for line in [
        "table wythoff --over c=1..2",
        "table wythoff --over a=3..1",
        "table nim 5 --over take=1..3",
        "pattern wythoff --over a=0..9 --over b=0..9",
        "table tic-tac-toe",
        "solve wythoff --method table",
    ] {
        assert_eq!(run(line).status, 2, "{line}");
    }
}

#[test]
fn check_remarks_on_a_draw_that_fails() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.py");
    std::fs::write(&path, "start = 2\ndef moves(n):\n    return range(n)\ndef draw(n):\n    return {'gird': n}")
        .unwrap();
    let checked = nimscope(&["check", path.to_str().unwrap()]).output().unwrap();
    assert!(checked.status.success() && String::from_utf8_lossy(&checked.stderr).contains("gird"));
}

#[test]
fn the_exams_first_question_is_asked_with_can_end_in() {
    let rows = output("table add-or-double --over start=1..128 --can-end-in 2");
    assert!(rows.lines().nth(1).unwrap().starts_with("33,"), "{rows}");
}

#[test]
fn practice_prints_a_line_for_each_question_and_says_when_there_are_too_few() {
    let printed = output("practice nim 20 take=1,3,4 --seed 5 --count 3 --kind outcome --json");
    assert_eq!(printed.lines().count(), 3);
    assert!(printed.lines().all(|line| line.starts_with(r#"{"kind":"outcome","game":"nim stones="#)), "{printed}");
    let few = run("practice graph a>b b>c --json");
    assert_eq!((few.status, few.out.lines().count()), (0, 2));
    assert!(few.err.contains("Only 2 different questions"), "{}", few.err);
    assert_eq!(run("practice nim 20 --pupils 3").status, 2);
}

#[test]
fn any_program_is_checked_on_a_range_with_no_shell() {
    let check = |game: &str, program: &str, more: &[&str]| {
        let command = format!("python3 -c '{program}'");
        run_with(
            &[&["check"], &game.split(' ').collect::<Vec<_>>()[..], &["--run", &command, "--json"], more].concat(),
            b"",
        )
    };
    let nim = "nim --over stones=1..9";
    let right = check(nim, r#"print("First" if int(input()) % 4 else "SECOND", "; exit 1")"#, &[]);
    assert_eq!((right.status, right.out.trim()), (0, r#"{"checked":9,"counterexample":null}"#));
    assert_eq!(check(nim, r#"print("Ann" if int(input()) % 4 else "Ben")"#, &["--says", "Ann,Ben"]).status, 0);
    assert_eq!(check("either-end --over skip=5..6", "print(3 * (6 - int(input())))", &[]).status, 0);
    let wrong =
        check("can-i-win --over max=4..5 --over total=4..6", r#"m, t = map(int, input().split()); print(t != 5)"#, &[]);
    assert!(wrong.status == 3 && wrong.out.contains(r#""game":"can-i-win max=5 total=5""#), "{}", wrong.out);
    let crash = check(nim, "print(1 // (int(input()) - 2) < 0)", &[]);
    assert!(
        crash.status == 3 && crash.out.contains("stones=2") && crash.out.contains("ZeroDivisionError"),
        "{}",
        crash.out
    );
    for (program, cause) in [("print(7)", "--says"), ("pass", "nothing"), ("while 1: print(1)", "MiB")] {
        let refused = check(nim, program, &[]);
        assert!(refused.status == 2 && refused.err.contains(cause), "{}", refused.err);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_check_that_is_stopped_leaves_no_process_and_no_file() {
    let (own, temporary) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (file, told) = (own.path().join("a.cpp"), own.path().join("pid"));
    let body = format!("if (fork() == 0) ofstream({told:?}) << getpid() << endl; for (;;) pause();");
    std::fs::write(&file, format!("#include <unistd.h>\nbool divisorGame(int n) {{ {body} }}")).unwrap();
    let mut check = nimscope(&["check", file.to_str().unwrap()]).env("TMPDIR", temporary.path()).spawn().unwrap();
    let soon = |holds: &dyn Fn() -> bool| {
        (0..3_000).any(|_| {
            holds() || {
                std::thread::sleep(std::time::Duration::from_millis(20));
                false
            }
        })
    };
    assert!(soon(&|| std::fs::read_to_string(&told).is_ok_and(|pid| pid.ends_with('\n'))));
    let status = format!("/proc/{}/stat", std::fs::read_to_string(&told).unwrap().trim());
    assert!(Command::new("kill").arg(check.id().to_string()).status().unwrap().success());
    check.wait().unwrap();
    assert!(soon(&|| !std::fs::read_to_string(&status).is_ok_and(|status| !status.contains(") Z"))));
    assert_eq!(temporary.path().read_dir().unwrap().count(), 0);
}

#[test]
fn formula_prints_words_and_python_or_none() {
    let told = output("formula nim 10^18");
    assert!(told.contains("n mod 4 is 0") && told.contains("If the formula holds: a loss.\n\ndef guess(n):"), "{told}");
    let none = output("formula nim 30 take=squares --json");
    assert!(
        none.starts_with(r#"{"status":"none","#)
            && none.contains(r#""guess":null"#)
            && none.contains(r#""predicts":null"#),
        "{none}"
    );
}
