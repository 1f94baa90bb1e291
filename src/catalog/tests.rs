use crate::explain::pattern::proposal::Proposal;
use crate::game::Game;
use crate::text::read_number;

fn canonical(line: &str) -> String {
    line.parse::<Game>().unwrap_or_else(|error| panic!("{line}: {error}")).to_string()
}

#[test]
fn lines_read_as_people_type_them() {
    let spellings: &[(&str, &[&str])] = &[
        (
            "nim stones=7",
            &[
                "nim 7",
                "NIM Stones = 7",
                "nim\u{a0}stones\u{a0}=\u{a0}7",
                "canWinNim(7)",
                "nim n = 7",
                "nim ７",
                "“nim 7”",
                "nim take=3,2,1,1 stones=7 last=wins",
                "Nim Game: 7",
                "nim stones: 7",
            ],
        ),
        (
            "nim stones=1000000",
            &[
                "nim 1,000,000",
                "nim 1 000 000",
                "nim 1\u{202f}000\u{202f}000",
                "nim 1_000_000",
                "nim 1e6",
                "nim 1E+6",
                "nim 10^6",
                "nim 10**6",
                "nim 10⁶",
                "nim 1×10^6",
                "nim 1'000'000",
            ],
        ),
        ("nim stones=1500000", &["nim 1.5e6"]),
        ("nim stones=2147483647", &["nim 2^31-1", "nim 2**31 - 1", "nim stones=2³¹ − 1"]),
        ("nim stones=18446744073709551615", &["nim 2^64-1"]),
        ("nim stones=3+4+5", &["nim 3 4 5", "nim 3,4,5", "nim [3, 4, 5]", "nim stones=3 + 4 + 5", "nim(3, 4, 5)"]),
        ("nim stones=100+200", &["nim [100,200]", "nim 100, 200"]),
        ("nim stones=1000+2000", &["nim 1,000+2,000", "nim 1,000 2,000", "nim 1e3+2e3", "nim [1,000, 2,000]"]),
        (
            "nim stones=9 take=1,3,4",
            &[
                "nim 9 take={1, 3, 4}",
                "nim 9 take=[1,3,4]",
                "nim 9 take=1;3;4",
                "nim take=4 3 1 stones=9",
                "nim 9 take=1,3-4",
                "nim 9 take=1, 3 or 4",
            ],
        ),
        (
            "nim stones=9 take=1-4",
            &["nim 9 take=1..4", "nim 9 take=1–4", "nim 9 take=1 to 4", "nim 9 take=1,2,3,4", "nim 9 take=1..=4"],
        ),
        ("nim stones=9 take=2-5,9,100", &["nim 9 take=9,100,2-5"]),
        ("nim stones=9 take=powers-of-2", &["nim 9 take=Powers of 2", "nim 9 take=powers_of_two"]),
        (
            "nim stones=9 last=loses",
            &[
                "nim 9 misere",
                "nim MISÈRE 9",
                "nim 9 mise\u{300}re",
                "nim 9 last=misere",
                "nim 9 last = misère",
                "canWinNim(9) misere",
            ],
        ),
        (
            "can-i-win max=10 total=11",
            &[
                "can-i-win 10 11",
                "canIWin(10, 11);",
                "CanIWin 10,11",
                "can_i_win total=11 max=10 reuse=false",
                "can-i-win maxChoosableInteger = 10, desiredTotal = 11",
                "Can I Win 10 11",
            ],
        ),
        ("can-i-win max=10 total=100 reuse=yes", &["can-i-win 10 100 reuse=true", "canIWin(10,100) reuse=yes"]),
        ("can-i-win max=20 total=1000", &["can-i-win 20 1,000", "can-i-win 20 1 000", "canIWin(20, 1,000)"]),
        ("count-up target=23", &["got-it 23", "Got It 23", "CountUp target = 23 add=1..4", "count_up total=23"]),
        ("count-up target=21 add=1-3 last=loses", &["count-up 21 add={1,2,3} misère"]),
        ("divisor n=12", &["divisor 12", "divisorGame(12)", "divisor-game n=12 divisors=proper"]),
        ("divisor n=1000000007 divisors=all last=loses", &["divisor last=loses divisors=ALL n=10^9+7"]),
    ];
    for (expected, lines) in spellings {
        for line in lines.iter().chain([expected]) {
            assert_eq!(canonical(line), *expected, "{line}");
        }
    }
}

#[test]
fn a_wrong_line_is_told_its_cause() {
    let long = format!("nim {}", "1".repeat(1 << 20));
    let many_heaps = format!("nim {}", ["1"; 101].join("+"));
    for (line, cause) in [
        ("nim 1.000", "ambiguous"),
        ("nim stones=10^9+7", "one heap or two"),
        ("nim 5 take=1,000", "comma"),
        ("nim 5 take=5-2", "backwards"),
        ("nim 5 take=1 take=3", "given twice"),
        ("nim 5 take=0", "at least 1"),
        ("nim 5 take=", "at least one amount"),
        ("nim 5 take=1-10^12", "limit"),
        ("nim 5 take=sqares", "“squares”"),
        ("nim 5 tkae=1", "“take”"),
        ("nim stones=5 misre", "“misere”"),
        ("nim 5 last=losses", "“loses”"),
        ("nim stones 5", "needs an “=”"),
        ("nmi 5", "“nim”"),
        ("nim -3", "negative"),
        ("nim 2.5", "not a whole number"),
        ("nim 2^64", "too large"),
        ("nim 1,00", "exactly three"),
        ("nim", "stones is missing"),
        ("can-i-win 10", "total is missing"),
        ("can-i-win 1,000", "total is missing"),
        ("can-i-win 10 000", "total is missing"),
        ("can-i-win 1,000,000", "total is missing"),
        ("can-i-win 10, 000", "exactly three"),
        ("nim 1, 000", "exactly three"),
        ("can-i-win 0 5", "at least 1"),
        ("can-i-win 10 100 200", "several ways"),
        ("divisor 0", "at least 1"),
        ("divisor 3,4", "not one number"),
        ("", "starts with the game's name"),
        (&long, "1 MiB"),
        (&many_heaps, "limit is 100"),
    ] {
        let message = line.parse::<Game>().map(|game| game.to_string()).expect_err(line).to_string();
        assert!(message.contains(cause), "{line}: {message}");
    }
}

#[test]
fn no_text_panics_the_readers_and_what_reads_reads_back() {
    let pieces = [
        "nim ",
        "divisor ",
        "can-i-win ",
        "stones",
        "take",
        "max",
        "total",
        "n",
        "=",
        "=",
        " ",
        " ",
        ",",
        "+",
        "-",
        "^",
        "**",
        "e",
        ".",
        "..",
        "(",
        ")",
        "[",
        "]",
        "{",
        "}",
        ";",
        ":",
        "0",
        "1",
        "3",
        "000",
        "64",
        "99999999999999999999",
        "³",
        "−",
        "è",
        "\u{0}",
        "💥",
        "İ",
        "misere",
        "any",
        "to",
        "_",
        "'",
        "mod",
        "every",
        "from",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    let nim: Game = "nim 20".parse().unwrap();
    let mut read = 0;
    for _ in 0..100_000 {
        let tail: String = (0..random.usize(..9)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        let _ = (read_number(&tail), Proposal::read(&tail, &nim.spec, nim.counting()));
        if let Ok(game) = format!("{}{tail}", pieces[random.usize(..4)]).parse::<Game>() {
            assert_eq!(canonical(&game.to_string()), game.to_string());
            read += 1;
        }
    }
    assert!(read > 500, "only {read} lines were valid");
}
