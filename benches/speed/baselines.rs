//! The textbook solutions, written well, that the fast paths are measured against.

use std::collections::HashMap;

/// Tries the largest number first, which finds a win in one move at once.
fn some_pick_wins(max: u32, used: u32, left: i32, mut wins: impl FnMut(u32, i32) -> bool) -> bool {
    let mut free = !used & ((1 << max) - 1);
    if 32 - free.leading_zeros() as i32 >= left {
        return true;
    }
    while free != 0 {
        let bit = free.ilog2();
        if !wins(used | 1 << bit, left - bit as i32 - 1) {
            return true;
        }
        free ^= 1 << bit;
    }
    false
}

pub fn can_i_win_by_hash_map(max: u32, total: i32) -> bool {
    fn wins(max: u32, used: u32, left: i32, memo: &mut HashMap<u32, bool>) -> bool {
        if let Some(&known) = memo.get(&used) {
            return known;
        }
        let result = some_pick_wins(max, used, left, |used, left| wins(max, used, left, memo));
        memo.insert(used, result);
        result
    }
    wins(max, 0, total, &mut HashMap::new())
}

pub fn can_i_win_by_flat_array(max: u32, total: i32) -> bool {
    fn wins(max: u32, used: u32, left: i32, memo: &mut [u8]) -> bool {
        if memo[used as usize] == 0 {
            memo[used as usize] =
                1 + u8::from(some_pick_wins(max, used, left, |used, left| wins(max, used, left, memo)));
        }
        memo[used as usize] == 2
    }
    wins(max, 0, total, &mut vec![0; 1 << max])
}

pub fn losses_in_map(largest: u32) -> u128 {
    let games = (1..=largest).flat_map(|max| (1..=max * (max + 1) / 2).map(move |total| (max, total as i32)));
    games.filter(|&(max, total)| !can_i_win_by_flat_array(max, total)).count() as u128
}

/// Looks back from each heap, and stops at the first loss.
pub fn nim_by_look_back(amounts: &[usize], stones: usize) -> bool {
    let mut wins = vec![false; stones + 1];
    for n in 1..=stones {
        wins[n] = amounts.iter().take_while(|&&amount| amount <= n).any(|&amount| !wins[n - amount]);
    }
    wins[stones]
}

pub fn nim_one_to_three(stones: usize) -> bool {
    let mut wins = vec![true; stones + 1];
    wins[0] = false;
    for n in 3..=stones {
        wins[n] = !(wins[n - 1] && wins[n - 2] && wins[n - 3]);
    }
    wins[stones]
}

pub fn divisor_by_trial_division(last: u32) -> bool {
    let mut wins = vec![false; last as usize + 1];
    for n in 2..=last {
        let leaves_loss = |divisor: u32| divisor < n && !wins[(n - divisor) as usize];
        wins[n as usize] =
            (1..=n.isqrt()).any(|divisor| n % divisor == 0 && (leaves_loss(divisor) || leaves_loss(n / divisor)));
    }
    wins[last as usize]
}
