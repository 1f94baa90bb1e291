//! Long work stops, pauses, and is never done twice.

use super::toy::ASKED;
use super::{game, solved};
use crate::error::Fault;
use crate::explain::pattern;
use crate::method::Method;
use crate::solve::Planner;
use crate::solve::solution::solution;
use crate::work::{Job, finish};
use std::task::{Context, Poll, Waker};

/// The result of work that pauses at every checkpoint, and how often it did.
pub fn in_slices<T>(work: impl AsyncFnOnce(&Job) -> T) -> (T, usize) {
    let job = Job::pausing();
    let mut work = std::pin::pin!(work(&job));
    let mut pauses = 0;
    loop {
        match work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => return (result, pauses),
            Poll::Pending => pauses += 1,
        }
    }
}

#[test]
fn every_solver_pauses_without_a_thread_and_comes_to_the_same_answer() {
    for (line, method) in [
        ("nim 3000001", Method::Table),
        ("nim 3000001 take=squares", Method::Auto),
        ("nim 1500000 take=primes misere", Method::Auto),
        ("nim 10^18 take=7,25,31,49,56 misere", Method::Formula),
        ("nim 30001", Method::Memo),
        ("nim 90000+70000 take=cubes", Method::Table),
        ("nim 300000+7 take=primes", Method::Table),
        ("divisor 400000", Method::Table),
        ("can-i-win 7 30000001 reuse=yes", Method::Table),
        ("can-i-win 26 230", Method::Table),
        ("can-i-win 40 90", Method::Auto),
        ("halves 5000", Method::Auto),
        ("ends 10", Method::Auto),
    ] {
        let game = game(line);
        let (paused, pauses) = in_slices(async |job| solution(&Planner::new(&game), method, job).await);
        assert_eq!(paused.unwrap(), game.solve(method).unwrap(), "{line}");
        assert!(pauses >= 10, "{line} paused {pauses} times");
    }
    let game = game("can-i-win 12 1");
    let (paused, pauses) = in_slices(async |job| pattern::find(&Planner::new(&game), job).await);
    assert_eq!(paused.unwrap().losses, game.pattern().unwrap().losses);
    assert!(pauses >= 78);
}

#[test]
fn cancelled_work_stops() {
    let job = Job::default();
    job.cancel();
    for (line, method) in [
        ("nim 2^31-1", Method::Table),
        ("nim 10^7", Method::Memo),
        ("divisor 10^8", Method::Table),
        ("can-i-win 30 300", Method::Table),
        ("nim 10^6 take=primes", Method::Auto),
    ] {
        assert_eq!(finish(Planner::new(&game(line)).solve(method, &job)), Err(Fault::cancelled()), "{line}");
    }
}

#[test]
fn a_larger_game_goes_on_from_the_table_of_a_smaller_one() {
    let planner = solved(&game("halves 2000"), Method::Auto);
    let before = ASKED.get();
    for line in ["halves 2300", "halves 50", "halves 2300"] {
        finish(planner.turned_to(&game(line)).solve(Method::Table, &Job::default())).unwrap();
    }
    assert_eq!(ASKED.get() - before, 300);
}

#[test]
fn what_a_user_of_the_library_holds_can_cross_threads() {
    fn can_cross(_: impl Send + Sync) {}
    let game = game("nim 5");
    can_cross((game.table(None), game.pattern(), game.solve(Method::Auto), game));
}
