//! Boards, the moves that are read from them, and the losses that they show.

use super::rule_files::{rule, solved};
use super::{game, loaded};
use crate::catalog;
use crate::explain::typed::amounts::read_move;
use crate::game::board::{Board, Layout, Square};
use crate::game::{Game, Move, Outcome, Over, Range};
use crate::model::losses::losses;
use crate::model::offers::Offers;
use crate::solve::Planner;
use crate::solve::survey::{Filter, Survey};
use crate::work::{Job, finish};
use std::collections::BTreeSet;
use std::sync::Arc;

fn offers(game: &Game, moves: &[Move]) -> Offers {
    finish(Offers::after(game, &game.start, moves, &Job::default())).unwrap()
}

fn start_of(game: &Game) -> Arc<Board> {
    finish(game.boards().drawn(&game.start, &Job::default())).unwrap()
}

/// Every position along some seeded games of each card of the gallery.
fn in_random_play(mut check: impl FnMut(&Game, &Offers)) {
    let mut random = fastrand::Rng::with_seed(26);
    let others = ["nim 3+4+5 take=any", "kayles 3+4+7", "can-i-win 4 23 reuse=yes", "laskers-nim others=[2,7]"];
    for game in catalog::cards(catalog::kinds()).into_iter().map(|card| card.game).chain(others.map(game)) {
        let game = loaded(&game);
        for _ in 0..3 {
            let mut moves = Vec::new();
            while moves.len() < 20 {
                let offers = offers(&game, &moves);
                check(&game, &offers);
                let Some(offer) = random.choice(&offers.each) else { break };
                moves.push(offer.via.clone());
            }
        }
    }
}

#[test]
fn every_game_that_ships_has_a_board_and_words_with_no_python_in_them() {
    in_random_play(|game, offers| {
        assert!(offers.board.layout != Layout::Name && !offers.board.is_a_plot(), "{game}");
        assert_eq!(game.boards().atlas().and_then(|atlas| atlas.slip()), None, "{game}");
        assert!(!game.words().sentence().contains(['{', '[']), "{game}");
        // A node has nothing but its name or its path.
        for offer in offers.each.iter().filter(|_| !game.is_drawn()) {
            let name = game.words().label(&offer.via.to);
            assert!(!offer.told.starts_with("go to") || matches!(offers.board.layout, Layout::Track { .. }), "{game}");
            assert!(!offer.told.contains(['\'', '"', '[']) && !name.contains(['\'', '"', '[']), "{game}: {name}");
            assert!(!name.starts_with('('), "{game}: {name}");
        }
    });
}

#[test]
fn a_move_as_it_is_told_is_read_as_that_move() {
    in_random_play(|game, offers| {
        let turn = super::turn(game, &offers.position);
        let parts = |via: &Move| {
            let mut parts = game.pieces_of(&via.to);
            parts.sort();
            (parts, via.gain)
        };
        for offer in offers.each.iter().take(40) {
            let read = read_move(&offer.told, game, game.counting(), &offers.position, &turn);
            let read = read.unwrap_or_else(|fault| panic!("{game}, “{}”: {fault}", offer.told));
            let is_last_pile = offer.leaves.row().is_some_and(|row| row.left.is_empty());
            assert!(parts(&read) == parts(&offer.via) || is_last_pile, "{game}: {}", offer.told);
        }
    });
}

#[test]
fn every_move_can_be_pointed_at_and_changes_as_much_as_its_difference_says() {
    in_random_play(|game, offers| {
        let offered: BTreeSet<_> = offers.each.iter().map(|offer| (offer.via.to.clone(), offer.via.gain)).collect();
        for via in super::turn(game, &offers.position).each_move() {
            let is_last_pile = offers.board.row().is_some_and(|row| row.left.len() == 1);
            assert!(offered.contains(&(via.to, via.gain)) || is_last_pile, "{game}");
        }
        for offer in &offers.each {
            let difference = &offer.difference;
            assert!(!difference.handles.is_empty(), "{game}: {}", offer.told);
            assert!(offers.fitting(&difference.handles).iter().any(|other| other.via == offer.via));
            let [gone, come] =
                [&difference.gone, &difference.come].map(|spans| spans.iter().map(|span| span.len()).sum::<u64>());
            if offers.board.counts().is_some() || offers.board.row().is_some() || offers.board.is_of_squares() {
                assert_eq!(offers.board.size() - gone + come, offer.leaves.size(), "{game}: {}", offer.told);
            }
        }
    });
}

#[test]
fn a_spot_means_the_move_that_a_player_would_mean() {
    for (line, spots, told) in [
        ("chomp", &[[1, 2]][..], &["eat 6 squares, starting at row 2, column 3"][..]),
        ("chomp", &[[0, 0]], &[]),
        ("tic-tac-toe start=X........", &[[1, 1]], &["take the centre with O"]),
        ("staircase-nim", &[[2, 1]], &["move two coins down from step 3"]),
        ("staircase-nim", &[[0, 1]], &["move one coin off step 1"]),
        ("wythoff", &[[5, 2]], &["move the queen 3 diagonally"]),
        ("chase", &[[0, 5]], &["move C to 5"]),
        ("moore-nim", &[[0, 0], [3, 4]], &["take 2 from heap 1 and 1 from heap 4"]),
        ("laskers-nim", &[[0, 3]], &["take 4 from 7, leaving 3", "split 7 into 3 and 4"]),
        ("dawson 9", &[[0, 6]], &["take 3 from 9, leaving 5 and 1"]),
        ("kayles 9", &[[0, 6], [0, 7]], &["take 2 from 9, leaving 6 and 1"]),
        ("nim 10^18", &[[0, 10u64.pow(18) - 2]], &["take 2"]),
    ] {
        let offers = offers(&loaded(&game(line)), &[]);
        assert_eq!(offers.fitting(spots).iter().map(|offer| &offer.told).collect::<Vec<_>>(), told, "{line}");
    }
}

#[test]
fn pins_stay_where_they_stood() {
    let game = game("kayles 9");
    let mut moves = Vec::new();
    for spots in [&[[0, 6], [0, 7]][..], &[[0, 2]], &[[0, 5]]] {
        moves.push(offers(&game, &moves).fitting(spots)[0].via.clone());
    }
    let board = offers(&game, &moves).board;
    let Layout::Pins(pins) = &board.layout else { panic!("{board:?}") };
    assert_eq!(pins.runs.iter().map(|run| run.places.clone()).collect::<Vec<_>>(), [0..2, 3..5, 8..9]);
}

#[test]
fn words_that_leave_a_number_out_or_add_one_name_no_move() {
    let game = loaded(&game("moore-nim heaps=0,1"));
    let (turn, _) = (super::turn(&game, &game.start), offers(&game, &[]));
    let read = |text: &str| read_move(text, &game, game.counting(), &game.start, &turn).is_ok();
    assert_eq!(
        ["1 from 2", "Take one from heap 2", "take 2", "take 1 from heap 2 twice"].map(read),
        [true, true, false, false]
    );
}

const TAKE: &str = "start = 7\ndef moves(n):\n    return range(max(n - 2, 0), n)\n";

#[test]
fn a_draw_that_is_something_else_gets_a_remark_and_stops_nothing() {
    for (draw, remark) in [
        ("draw = 0", "“draw” is no function"),
        ("def draw(n):\n    return 1 // 0", "ZeroDivisionError"),
        ("def draw(n):\n    while True:\n        pass", "Line 5"),
        ("def draw(deck, hand):\n    return deck.pop()", "does not fit"),
        ("def draw(n):\n    print(n)", "something other than a dict"),
        ("def draw(n):\n    yield n", "draw gave a generator"),
        ("def draw(n):\n    return {'heap': [n]}", "heaps"),
        ("def draw(n):\n    return {'heaps': [-n]}", "none below 0"),
        ("def draw(n):\n    return {'heaps': [n], 'line': 1}", "no meaning beside"),
        ("def draw(n):\n    return {'plane': (2, 2), 'tokens': {'a': (n, 0)}}", "outside its board"),
        ("def draw(n):\n    a = []\n    a.append(a)\n    return {'heaps': a}", "nested"),
    ] {
        let (game, job) = (rule(&format!("{TAKE}{draw}"), "").unwrap(), Job::default());
        let game = finish(game.loaded(&job)).unwrap();
        let printed = job.take_printed();
        assert!(printed.contains(remark) && printed.contains("as if it had no “draw”"), "{draw}: {printed}");
        assert_eq!(solved(&game).unwrap().outcome, Outcome::Win);
        assert_eq!((&start_of(&game).layout, game.words().label(&game.start)), (&Layout::Name, "7".into()));
    }
}

#[test]
fn with_no_draw_a_rule_gets_no_picture_that_could_be_wrong() {
    let named = loaded(&rule("n = 17\nstart = (n, 4)\ndef moves(stones, limit):\n    return []", "").unwrap());
    assert_eq!(
        (&start_of(&named).layout, named.words().label(&named.start)),
        (&Layout::Name, "stones 17, limit 4".into())
    );
    let pair = loaded(&rule("start = (7, 9)\ndef moves(at):\n    return []", "").unwrap());
    assert!(start_of(&pair).is_a_plot() && pair.words().label(&pair.start) == "7, 9");
    let labelled = loaded(&rule(&format!("{TAKE}def label(n):\n    return f'X . 12\\n# {{n}} O'"), "").unwrap());
    let board = start_of(&labelled);
    let grid = board.grid().unwrap();
    assert_eq!((grid.size, grid.at([0, 1]), grid.at([1, 1])), ([2, 3], &Square::Empty, &Square::Text("7".into())));
}

fn lost(line: &str, all_small: bool) -> Vec<Vec<u64>> {
    let (planner, job) = (Planner::for_drawing(&loaded(&game(line))), Job::default());
    finish(planner.solve_once(&job)).unwrap();
    let each = finish(losses(&planner, all_small, &job)).unwrap().each;
    assert!(each.is_sorted_by_key(|loss| loss.board.size()), "{line}");
    let rows = |board: &Board| board.name.split('-').map(|length| length.parse().unwrap()).collect();
    each.iter().map(|loss| loss.board.counts().unwrap_or_else(|| rows(&loss.board))).collect()
}

#[test]
fn the_losses_are_those_that_theory_names_and_the_smallest_come_first() {
    assert_eq!(lost("nim 13", false), [[0], [4], [8], [12]]);
    assert_eq!(lost("chomp 2 4", false), [vec![1], vec![2, 1], vec![3, 2], vec![4, 3]]);
    let nim = lost("nim 3+4+7 take=any", false);
    let ordered = (0..8).flat_map(|a| (a..8).filter(move |b| a ^ b >= *b).map(move |b| vec![a, b, a ^ b]));
    assert_eq!(BTreeSet::from_iter(nim), ordered.collect());
    let stairs = lost("staircase-nim coins=1,0,1", true);
    assert!(stairs.len() == 64 && stairs.iter().all(|steps| steps[0] == steps[2]));
    let moore = lost("moore-nim", false);
    assert!(
        moore.len() > 5
            && moore
                .iter()
                .all(|heaps| (0..3).all(|bit| heaps.iter().map(|heap| heap >> bit & 1).sum::<u64>() % 3 == 0))
    );
    assert!(lost("kayles 12", false).contains(&vec![1, 4]));
}

#[test]
fn a_range_over_a_tuple_gives_what_named_numbers_give() {
    let moves =
        "def moves(a, b, c):\n    return [(k, b, c) for k in range(a)] + [(a, k, c) for k in range(max(b - c, 0), b)]";
    let outcomes = |start: &str, keys: [&str; 2]| {
        let game = rule(&format!("{start}\n{moves}"), "").unwrap();
        let overs = keys.map(|key| Over { key: key.into(), first: 0, last: 6 });
        let mut survey = Survey::new(&game, &Range::new(&game.spec, overs.into()).unwrap(), Filter::default());
        std::iter::from_fn(|| finish(survey.next(&Job::default())).unwrap()).collect::<Vec<_>>()
    };
    let by_tuple = outcomes("start = (2, 5, 3)", ["start3", "start1"]);
    assert!(by_tuple.len() == 49 && by_tuple.iter().any(|answer| answer.outcome == Outcome::Loss));
    assert_eq!(by_tuple, outcomes("a = 2\nc = 3\nstart = (a, 5, c)", ["c", "a"]));
}

#[test]
fn a_game_goes_by_its_own_name_and_states_its_settings() {
    assert_eq!(
        ["kayles 5", "grundy 5", "octal 0.16 5"].map(|line| game(line).title().to_owned()),
        ["Kayles", "Grundy's game", "Octal 0.16"]
    );
    assert!(
        game("moore-nim k=3 heaps=1,9").words().sentence().contains("up to 3 heaps at once. The heaps are 1 and 9.")
    );
    assert_eq!(
        ["Kayles", "dawsons chess"].map(|name| catalog::game_named(name, catalog::kinds()).unwrap()),
        ["kayles 12", "dawson 20"].map(game)
    );
    let cards = catalog::cards(catalog::kinds());
    let found =
        |query: &str| catalog::search(&cards, query).into_iter().map(|place| &cards[place].title).collect::<Vec<_>>();
    assert_eq!(found("noughts"), ["Tic-tac-toe"]);
    assert_eq!(
        found("stone game")[..5],
        ["Stone Game II", "Stone Game III", "Stone Game VII", "Take from either end", "Nim with squares"]
    );
}

#[test]
fn a_setting_as_a_field_shows_it_reads_back_the_same() {
    let text = "a = (1, -2)\nb = [5]\nc = 'X.O'\nd = '12'\ne = ''\nf = {3, 1}\ng = (1, 'x')\nh = '+-'\ni = [-1, -200, 300]\nstart = 0\ndef moves(n): pass";
    for (param, setting) in rule(text, "").unwrap().spec.params() {
        assert_eq!(catalog::read_setting(param, &setting.plainly()).as_ref(), Ok(setting));
    }
}

#[test]
fn a_pair_is_the_same_square_in_a_list_as_in_a_tuple() {
    let game = loaded(&rule("start = (7, 9)\ndef moves(a, b):\n    return [[a - 1, b]] if a else []", "").unwrap());
    assert_eq!(offers(&game, &[]).each[0].difference.moved, [[[9, 7], [9, 6]]]);
}
