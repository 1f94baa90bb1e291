//! Handouts, animations and spreadsheet rows on the command line. The PDFs are read back with Poppler.

use std::path::Path;
use std::process::{Command, Output};

fn nimscope(folder: &Path, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nimscope"));
    command.current_dir(folder).args(line.split(' '));
    command
}

fn said(output: &Output) -> String {
    String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into()
}

fn run(folder: &Path, line: &str) -> String {
    said(&nimscope(folder, line).output().unwrap())
}

fn poppler(folder: &Path, tool: &str, arguments: &[&str]) -> String {
    said(&Command::new(tool).current_dir(folder).args(arguments).output().expect("Poppler's tools are installed"))
}

fn pages(folder: &Path, line: &str) -> Vec<String> {
    assert_eq!(run(folder, &format!("export {line} -o a.pdf")), "");
    poppler(folder, "pdftotext", &["a.pdf", "-"]).split_terminator('\u{c}').map(String::from).collect()
}

#[test]
fn a_pdf_has_real_text_and_its_fonts_and_a_bare_one_has_no_title() {
    let folder = tempfile::tempdir().unwrap();
    assert!(pages(folder.path(), "nim 20")[0].contains("Nim: the first player loses"));
    let fonts = poppler(folder.path(), "pdffonts", &["a.pdf"]);
    assert!(fonts.contains("Inter") && fonts.lines().skip(2).all(|font| font.contains("yes yes yes")), "{fonts}");
    let bare = &pages(folder.path(), "nim 20 --bare")[0];
    assert!(bare.contains("20") && !bare.contains("Nim:") && !bare.contains("Losses"), "{bare}");
}

#[test]
fn a_worksheet_has_its_key_on_a_page_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    for (paper, size) in [("a4", "(A4)"), ("letter", "(letter)")] {
        let pages = pages(folder.path(), &format!("nim 20 --view worksheet --paper {paper}"));
        let losses = |page: &String| page.split_whitespace().filter(|word| *word == "L").count();
        assert!(pages.len() == 2 && pages[0].contains("Name") && pages[1].contains("The key"));
        assert_eq!(losses(&pages[1]) - losses(&pages[0]), 6);
        assert!(poppler(folder.path(), "pdfinfo", &["a.pdf"]).contains(size));
    }
}

#[test]
fn a_long_worksheet_goes_on_over_pages_and_its_key_begins_a_new_one() {
    let folder = tempfile::tempdir().unwrap();
    let pages = pages(folder.path(), "nim 299 --view worksheet");
    let (sheet, key) = pages.split_at(pages.iter().position(|page| page.starts_with("The key")).unwrap());
    let count = |pages: &[String], word: &str| pages.concat().split_whitespace().filter(|own| *own == word).count();
    assert!(sheet.len() > 1 && sheet[1].contains(&format!("Page 2 of {}", sheet.len())));
    assert_eq!([count(key, "L") - count(sheet, "L"), count(key, "W") - count(sheet, "W")], [75, 225]);
}

#[test]
fn a_picture_says_so_just_when_it_cannot_hold_everything() {
    let folder = tempfile::tempdir().unwrap();
    for (view, small, large) in [
        ("table", "nim 20", "nim 500"),
        ("table --bare", "nim 20", "nim 500"),
        ("table", "nim 3+4", "nim 90+80"),
        ("table", "wythoff 2 3", "wythoff 40 40"),
        ("table", "kayles 5", "kayles 900"),
        ("table", "can-i-win 3 4", "can-i-win 10 40"),
        ("table", "either-end", &format!("either-end [{}1]", "1,2,".repeat(20))),
        ("fold", "nim 20", "nim 5000"),
        ("graph", "nim 4", "nim 900"),
        ("listing", "nim 4", "wythoff"),
    ] {
        for (game, is_cut) in [(small, false), (large, true)] {
            let page = &pages(folder.path(), &format!("{game} --view {view}"))[0];
            assert_eq!(page.contains("Only a part of this picture"), is_cut, "{game} {view}");
        }
    }
}

#[test]
fn steps_are_pages_or_frames_with_both_ends() {
    let folder = tempfile::tempdir().unwrap();
    let pages = pages(folder.path(), "can-i-win 4 9 --view tree --steps 3..5");
    assert!(pages.len() == 3 && pages[0].contains("step 3 of") && pages[2].contains("return"), "{pages:?}");
    assert_eq!(run(folder.path(), "export nim 4 --view table --steps 1..4 -o a.gif"), "");
    let decoder = gif::Decoder::new(std::fs::File::open(folder.path().join("a.gif")).unwrap()).unwrap();
    assert_eq!(decoder.into_iter().count(), 4);
    for (line, cause) in [
        ("nim 5000 --view table --steps all", "2,000"),
        ("nim 4 --view table --steps 1..900", "only"),
        ("nim 4 --view table --steps 0..3", "names no steps"),
        ("nim 4 --view plot --steps all", "stepped through"),
        ("nim 4 --view table", "--steps"),
    ] {
        let output = nimscope(folder.path(), &format!("export {line} -o b.gif")).output().unwrap();
        assert!(output.status.code() == Some(2) && said(&output).contains(cause), "{line}: {}", said(&output));
    }
}

/// Starts a long export, and waits until it writes.
#[cfg(target_os = "linux")]
fn exporting(mut command: Command, folder: &Path) -> std::process::Child {
    let mut export = command.spawn().unwrap();
    let open_files = format!("/proc/{}/fd", export.id());
    let folder = folder.canonicalize().unwrap();
    let is_in_folder = |file: std::fs::DirEntry| file.path().read_link().is_ok_and(|path| path.starts_with(&folder));
    while !std::fs::read_dir(&open_files).unwrap().flatten().any(is_in_folder) {
        assert!(export.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    export
}

#[cfg(target_os = "linux")]
fn send(signal: &str, to: &std::process::Child) {
    assert!(Command::new("sh").args(["-c", &format!("kill -{signal} {}", to.id())]).status().unwrap().success());
}

#[cfg(target_os = "linux")]
const LONG_EXPORT: &str = "export nim 10^7 take=squares --view table -o a.csv";

#[cfg(target_os = "linux")]
#[test]
fn a_signal_leaves_nothing_behind_and_the_old_file_whole() {
    for signal in ["HUP", "INT", "TERM", "USR1", "ALRM", "KILL"] {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("a.csv"), "old").unwrap();
        // The tests themselves may have been started with a signal ignored.
        let mut command = Command::new("env");
        command.current_dir(folder.path()).args(["--default-signal", env!("CARGO_BIN_EXE_nimscope")]);
        command.args(LONG_EXPORT.split(' '));
        let mut export = exporting(command, folder.path());
        send(signal, &export);
        assert_eq!((export.wait().unwrap().code(), folder.path().read_dir().unwrap().count()), (None, 1), "{signal}");
        assert_eq!(std::fs::read(folder.path().join("a.csv")).unwrap(), b"old");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_export_under_nohup_outlives_its_terminal() {
    use std::os::unix::process::ExitStatusExt;
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new("nohup");
    command.current_dir(folder.path()).arg(env!("CARGO_BIN_EXE_nimscope")).args(LONG_EXPORT.split(' '));
    command.stdout(std::process::Stdio::null());
    let mut export = exporting(command, folder.path());
    send("HUP", &export);
    send("TERM", &export);
    assert_eq!(export.wait().unwrap().signal(), Some(15));
}

#[test]
fn cells_stay_apart_and_words_are_read_as_people_write_them() {
    let folder = tempfile::tempdir().unwrap();
    let rows = [
        ("nim\t10\t100", "nim stones=10+100"),
        ("nim,10,100,,", "nim stones=10+100"),
        ("nim;10;100", "nim stones=10+100"),
        ("nim,\"10,100\"", "nim stones=10100"),
        ("nim\t10,100", "nim stones=10100"),
        ("nim,1,000", "nim stones=1000"),
        ("can-i-win,10,100", "can-i-win max=10 total=100"),
        ("nim 20 stones", "nim stones=20"),
        ("nim 9 take=1,2,...,5", "nim stones=9 take=1-5"),
        ("nim 9 take=1, 3, …, 7", "nim stones=9 take=1,3,5,7"),
    ];
    std::fs::write(folder.path().join("rows"), rows.map(|(row, _)| format!("{row}\n,,\n;;\n")).concat()).unwrap();
    let answers = run(folder.path(), "solve --file rows");
    assert_eq!(
        answers.lines().map(|line| line.split(':').next().unwrap()).collect::<Vec<_>>(),
        rows.map(|(_, game)| game)
    );
    for line in ["nim 9 take=odd", "hex 3", "nim 1 million"] {
        let refusal = run(folder.path(), &format!("solve {line}"));
        assert!(
            !refusal.contains("Did you mean") && (refusal.contains("gallery") || line.ends_with("million")),
            "{refusal}"
        );
    }
    assert!(run(folder.path(), "solve nim 9 take=1,3,...,8").contains("dots"));
}

#[test]
fn check_warns_of_text_that_runs_leftwards() {
    let folder = tempfile::tempdir().unwrap();
    let text = "version = 2\ntitle = 'משחק'\n[[step]]\ngame = 'nim 4'\ntext = 'a'";
    std::fs::write(folder.path().join("a.toml"), text).unwrap();
    assert!(run(folder.path(), "check a.toml").contains("right to left"));
}

#[test]
fn every_kind_of_file_is_refused_by_its_line_unless_it_is_utf8() {
    let folder = tempfile::tempdir().unwrap();
    let rule = "start = 3\n# déjà vu\ndef moves(n):\n    return range(n)\n";
    let solution = "def canWinNim(n):\n    # déjà vu\n    return n % 4 != 0\n";
    let lesson = "version = 2\ntitle = 'déjà vu'\n[[step]]\ngame = 'nim 4'\ntext = 'a'";
    for (command, name, text) in [
        ("solve", "a.py", rule),
        ("check", "a.py", rule),
        ("check", "b.py", solution),
        ("check", "b.txt", solution),
        ("check", "a.toml", lesson),
        ("solve --file", "a.txt", "nim 4\nnim 5 misère\nnim 6"),
    ] {
        let path = folder.path().join(name);
        let output = || nimscope(folder.path(), &format!("{command} {name}")).output().unwrap();
        std::fs::write(&path, text).unwrap();
        assert!(output().status.success(), "{name}: {}", said(&output()));
        std::fs::write(&path, encoding_rs::WINDOWS_1252.encode(text).0).unwrap();
        let refused = output();
        assert_eq!(refused.status.code(), Some(2), "{name}");
        assert!(said(&refused).contains("line 2: This is not text in UTF-8. Save"), "{name}: {}", said(&refused));
    }
}
