//! What is typed is understood in every word, or refused.

use super::{after, game, loaded, random_amounts, random_games, turn};
use crate::explain::pattern::proposal::Proposal;
use crate::explain::typed::amounts::read_move;
use crate::explain::typed::worth::{read_lead, read_outcome, read_position};
use crate::game::{Counting, Game, Outcome, Position};

/// Each changes or spoils the meaning, wherever it stands.
const STRAY_WORDS: [&str; 6] = ["never", "almost", "prime", "twice", "banana", "/"];

const RULES: [(&str, &[u64]); 47] = [
    ("every 4th, starting at 0", &[0, 4, 8, 12]),
    ("every third loses, starting at 4", &[4, 7, 10]),
    ("every other number from 7", &[7, 9, 11]),
    ("Start at 3 and keep adding five.", &[3, 8]),
    ("every 4th, back from 41", &[1, 5, 9]),
    ("count in sixes", &[0, 6, 12]),
    ("the 4 times table", &[0, 4, 8, 12]),
    ("numbers in the five times table", &[0, 5, 10]),
    ("multiples of 4 lose, the rest win", &[0, 4, 8, 12]),
    ("Multiples of 4 are losses; everything else is a win!", &[0, 4, 8, 12]),
    ("multiples of 2 win, otherwise you lose", &[1, 3, 5, 7, 9, 11]),
    ("odd loses and even wins", &[1, 3, 5, 7, 9, 11]),
    ("you lose if n is divisible by 6", &[0, 6, 12]),
    ("the second player wins when the heap is a multiple of 6", &[0, 6, 12]),
    ("losing positions: 0, 5, 10, ...", &[0, 5, 10]),
    ("always leave a multiple of 4", &[0, 4, 8, 12]),
    ("non-multiples of 3", &[1, 2, 4, 5, 7, 8, 10, 11]),
    ("numbers that aren’t even", &[1, 3, 5, 7, 9, 11]),
    ("everything but multiples of 2 or 3", &[1, 5, 7, 11]),
    ("odd multiples of 4", &[4, 12]),
    ("just after a multiple of 4", &[1, 5, 9]),
    ("one less than a multiple of four", &[3, 7, 11]),
    ("multiples of 4 plus 2", &[2, 6, 10]),
    ("4k+1", &[1, 5, 9]),
    ("n = 5k - 1", &[4, 9]),
    ("n%4==0", &[0, 4, 8, 12]),
    ("n % 2 != 0", &[1, 3, 5, 7, 9, 11]),
    ("n % 7 in (0, 2)", &[0, 2, 7, 9]),
    ("n % 7 == 0 or n % 7 == 2", &[0, 2, 7, 9]),
    ("n ≡ 1 (mod 4)", &[1, 5, 9]),
    ("0 or 2 mod 5", &[0, 2, 5, 7, 10, 12]),
    ("1,3 mod 1,000", &[1, 3]),
    ("remainder 1 when divided by 4", &[1, 5, 9]),
    ("ends in 3 or 8", &[3, 8]),
    ("the odd ones lose, except 3, and so does 2", &[1, 2, 5, 7, 9, 11]),
    ("multiples of 3 but not multiples of 6", &[3, 9]),
    ("0 and the odd numbers", &[0, 1, 3, 5, 7, 9, 11]),
    ("from 5 on, even numbers lose", &[6, 8, 10, 12]),
    ("multiples of 4 (0, 4, 8, …)", &[0, 4, 8, 12]),
    ("every 1,000th, from 2", &[2]),
    ("0 mod 10^2", &[0]),
    ("multiples of four", &[0, 4, 8, 12]),
    ("4, 8, 12", &[0, 4, 8, 12]),
    ("9, 5 and 1", &[1, 5, 9]),
    ("only 4, 6, 8", &[4, 6, 8]),
    ("0 2 7 9 14", &[0, 2, 7, 9]),
    ("[0,2,7,9,14]", &[0, 2, 7, 9]),
];

fn proposal(text: &str) -> crate::error::Result<Proposal> {
    Proposal::read(text, &game("nim 40").spec, Counting::Down)
}

fn losses(proposal: &Proposal, last: u64) -> Vec<u64> {
    (0..=last).filter(|&n| proposal.rule.loses(n)).collect()
}

/// The text with each stray word at each place between its words.
fn spoilt(text: &str) -> Vec<String> {
    let words: Vec<&str> = text.split(' ').collect();
    let with = |stray, place| [&words[..place], &[stray], &words[place..]].concat().join(" ");
    STRAY_WORDS.into_iter().flat_map(|stray| (0..=words.len()).map(move |place| with(stray, place))).collect()
}

#[test]
fn a_rule_means_what_it_says_and_is_said_back_as_the_same_rule() {
    for (text, expected) in RULES {
        let read = proposal(text).unwrap_or_else(|fault| panic!("{text}: {fault}"));
        assert_eq!(losses(&read, 12), expected, "{text}");
        let again = proposal(&read.meaning).unwrap_or_else(|fault| panic!("{text}: {fault}"));
        assert_eq!(losses(&again, 200), losses(&read, 200), "{text}: {}", read.meaning);
    }
    assert_eq!(proposal("the 4 times table").unwrap().meaning, "the losses are the multiples of 4");
}

#[test]
fn a_rule_with_a_stray_word_or_two_meanings_is_refused() {
    let unclear = [
        "",
        "every 0",
        "odd numbers win",
        "multiples of 4 lose, the rest lose",
        "multiples of 4 lose, odd numbers win",
        "multiples of 4 and 6",
        "even and divisible by 3",
        "not odd or multiples of 3",
        "multiples of 4, like 4, 8, 10",
        "multiples of 4 up to 8",
        "multiples of 4 don't lose",
        "0, 2, 7, ...",
        "1..3",
        "n % 4 == 4",
        "n % 4",
        "1 2 mod",
        "0 mod 1 000",
        "-4, 0, 4",
    ];
    for text in RULES.iter().flat_map(|(text, _)| spoilt(text)).chain(unclear.map(String::from)) {
        assert!(proposal(&text).is_err(), "{text}");
    }
    assert!(proposal("multiples of 4 sometimes").unwrap_err().to_string().starts_with("“sometimes” was not"));
    let sums = game("count-up 23");
    let read = |text| Proposal::read(text, &sums.spec, sums.counting());
    assert_eq!(read("3, 8, 13, 18 win, the rest lose").unwrap().meaning, "land on 3, 8, 13 and 18");
    assert!(read("3, 8, 13, 18 win for the first player").is_err() && read("you win on 3, 8").is_err());
}

#[test]
fn any_string_of_known_words_is_refused_or_said_back_faithfully() {
    let words: Vec<&str> = RULES.iter().flat_map(|(text, _)| text.split(' ')).collect();
    let words = [&words[..], &["18446744073709551615", "0"]].concat();
    let mut random = fastrand::Rng::with_seed(5);
    let mut understood = 0;
    for _ in 0..6_000 {
        let mut typed: Vec<&str> = RULES[random.usize(..RULES.len())].0.split(' ').collect();
        for _ in 0..random.usize(1..=2) {
            let place = random.usize(..typed.len());
            typed.splice(place..place + random.usize(..=1), [words[random.usize(..words.len())]]);
        }
        let text = typed.join(" ");
        let Ok(read) = proposal(&text) else { continue };
        // A long list is cut short when it is said back.
        if !["nothing", "more", "others"].iter().any(|word| read.meaning.contains(word)) {
            let again = proposal(&read.meaning).unwrap_or_else(|fault| panic!("{text}: {fault}"));
            assert_eq!(losses(&again, 200), losses(&read, 200), "{text}: {}", read.meaning);
            understood += 1;
        }
    }
    assert!(understood > 200, "{understood}");
}

#[test]
fn a_headline_that_states_the_whole_rule_can_be_typed_back() {
    let mut random = fastrand::Rng::with_seed(6);
    let mut typed_back = 0;
    for _ in 0..100 {
        let game = game(&format!("nim 40 take={}", random_amounts(&mut random, 3, 6)));
        let pattern = game.pattern().unwrap();
        if pattern.starts_at == Some(0) && pattern.losing_residues.is_some_and(|residues| residues.len() <= 6) {
            let expected: Vec<u64> = pattern.losses.into_iter().filter(|&n| n < 90).collect();
            assert_eq!(losses(&proposal(&pattern.detail.headline).unwrap(), 89), expected, "{game}");
            typed_back += 1;
        }
    }
    assert!(typed_back > 50);
}

#[test]
fn outcomes_leads_and_positions_are_read_whole() {
    let outcome = |text: &str| read_outcome(text, &["4 stones".into(), "4".into()]).ok();
    for (text, expected) in [
        ("W", Outcome::Win),
        ("It's a loss!", Outcome::Loss),
        ("four is a losing position", Outcome::Loss),
        ("the second player wins", Outcome::Loss),
        ("a loss for the other player", Outcome::Win),
        ("I think I win", Outcome::Win),
        ("nobody wins", Outcome::Draw),
        ("false", Outcome::Loss),
    ] {
        assert_eq!(outcome(text), Some(expected), "{text}");
        assert!(spoilt(text).iter().all(|text| outcome(text).is_none()), "{text}");
    }
    for text in ["yes", "no", "not a win", "win or loss", "5 is a loss", "first", ""] {
        assert_eq!(outcome(text), None, "{text}");
    }
    for (text, expected) in [
        ("+4", 4),
        ("−1,000", -1000),
        ("minus four", -4),
        ("a tie", 0),
        ("wins by 4 points", 4),
        ("loses by 4", -4),
        ("the second player wins by 4", -4),
        ("I'm 4 behind", -4),
        ("a lead of 7", 7),
    ] {
        assert_eq!(read_lead(text), Ok(expected), "{text}");
        assert!(spoilt(text).iter().all(|text| read_lead(text).is_err()), "{text}");
    }
    for text in ["doesn't win by 4", "loses by -4", "wins", "4 or 5", "divided by 4"] {
        assert!(read_lead(text).is_err(), "{text}");
    }
    let sum = |text: &str| read_position(text, Counting::UpTo(23)).ok();
    assert_eq!(["13", "thirteen!", "land on the sum 13"].map(sum), [Some(13); 3]);
    assert_eq!(["not 13", "just after 13", "13 or 8", "-13", "13 to go"].map(sum), [None; 5]);
}

fn told(game: &Game, from: &Position, text: &str) -> Result<String, String> {
    let via = read_move(text, game, game.counting(), from, &turn(game, from));
    via.map(|via| game.words().tell(&via)).map_err(|fault| fault.to_string())
}

#[test]
fn a_move_is_the_one_that_all_its_words_describe() {
    let cases: [(&str, &[&str], &str); 14] = [
        ("nim 7", &["3", "-3", "Take three stones.", "leave 4", "7 - 3 = 4", "7 to 4", "3 from 7"], "take 3"),
        ("nim 7", &["leave 5", "I'd take 2, leaving 5", "go to 5"], "take 2"),
        ("divisor 12", &["subtract 4", "12-4"], "subtract 4"),
        ("can-i-win 5 12", &["pick 5", "add 5", "leave 7 to go"], "pick 5"),
        (
            "nim 4+7",
            &["3 from 7", "3 from 2", "3 from heap 2", "take 3 from the second heap", "2:-3"],
            "take 3 from heap 2",
        ),
        ("nim 4+7", &["from the heap of 7 take 3", "7 -> 4"], "take 3 from heap 2"),
        ("nim 3+4+5 take=any", &["2 from the 3", "2 from heap 1"], "take 2 from heap 1"),
        ("nim 3+4+5 take=any", &["take all from heap 3", "take the heap of 5"], "take 5 from heap 3"),
        ("kayles 9", &["3+4", "3 and 4 from 9", "split 9 into 3 and 4", "[3, 4]"], "take 2 from 9, leaving 3 and 4"),
        ("kayles 2+9", &["nothing", "take 2 from 2", "take the row of 2"], "take the heap of 2"),
        ("either-end [4, 9, 1]", &["4", "left", "take the 4 on the left", "the first pile"], "take 4"),
        ("stone-game-2", &["1", "1 pile", "take the 2"], "take 1 pile (2)"),
        ("stone-game-2", &["2 piles", "take 2 and 7", "the first two piles", "(2, 2)"], "take 2 piles (2 and 7)"),
        ("stone-game-3 skip=3", &["-9", "take −9"], "take 1 pile (−9)"),
    ];
    for (line, texts, expected) in cases {
        let game = loaded(&game(line));
        for text in texts {
            assert_eq!(told(&game, &game.start, text).as_deref(), Ok(expected), "{line}: {text}");
            for text in spoilt(text) {
                assert!(told(&game, &game.start, &text).is_err(), "{line}: {text}");
            }
        }
    }
}

#[test]
fn a_move_with_two_meanings_or_a_false_word_is_refused_with_the_cause() {
    for (line, text, cause) in [
        ("nim 7", "don't take 3", "was not understood"),
        ("nim 7", "add 3", "“add” was not understood"),
        ("nim 7", "leave 3", "do not let you take 4"),
        ("nim 7", "take 3, leaving 5", "do not fit"),
        ("nim 7", "3 from 9", "There is no heap"),
        ("nim 7", "1 or 2", "“or” was not understood"),
        ("nim 4+7", "3", "and then the heap"),
        ("nim 3+4+5 take=any", "2 from 3", "“take 2 from heap 3” or “take 2 from heap 1”"),
        ("kayles 2", "banana", "was not understood"),
        ("kayles 3", "1 from 3", "Several moves fit"),
        ("stone-game-2", "take 2", "“take 1 pile (2)” or “take 2 piles (2 and 7)”"),
        ("either-end [4, 9, 1]", "4 on the right", "No move"),
    ] {
        let game = loaded(&game(line));
        let refusal = told(&game, &game.start, text).unwrap_err();
        assert!(refusal.contains(cause), "{line}: {text}: {refusal}");
    }
}

#[test]
fn counting_up_a_move_must_add_up() {
    let game = game("count-up 23");
    let ten = after(&game, &[4, 4, 2]);
    for text in ["13", "3", "+3", "add 3 to 10", "10 + 3", "10+3=13", "add 3 and say 13", "go to thirteen"] {
        assert_eq!(told(&game, &ten, text).as_deref(), Ok("add 3"), "{text}");
    }
    for text in
        ["9 + 3", "10 + 3 = 14", "add 3 and say 10", "add 3 to make 10", "add 13", "say 3", "take away 3", "13 14"]
    {
        assert!(told(&game, &ten, text).is_err(), "{text}");
    }
}

#[test]
fn every_move_can_be_typed_as_it_is_told() {
    let shipped = crate::catalog::shipped().map(|kind| loaded(&game(&kind.name)));
    let built_in = random_games(8, 6).into_iter().filter(|game| game.script().is_none());
    for game in shipped.chain(built_in) {
        for via in turn(&game, &game.start).each_move().take(40) {
            let text = game.words().tell(&via);
            assert_eq!(told(&game, &game.start, &text), Ok(text.clone()), "{game}");
        }
    }
}
