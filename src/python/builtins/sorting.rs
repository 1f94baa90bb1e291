//! A stable sort whose comparisons can fail.

use crate::python::error::{Error, Result, unsupported};
use crate::python::value::{Heap, Value};

/// Sorts by `key`. Equal items keep their order, in reverse too.
pub fn sort<T: Copy>(heap: &Heap, items: &mut [T], key: impl Fn(&T) -> Value + Copy, reverse: bool) -> Result<()> {
    heap.spend(items.len() * (items.len() + 1).ilog2() as usize / 2)?;
    if items.iter().all(|item| matches!(key(item), Value::Int(_))) {
        items.sort_by_key(|item| key(item).whole().map(|number| if reverse { !number } else { number }));
        return Ok(());
    }
    let is_before = |a: &T, b: &T| {
        let [a, b] = if reverse { [b, a] } else { [a, b] }.map(key);
        match heap.order(a, b, "<").map_err(Error::left_to_python)? {
            Some(order) => Ok(order.is_lt()),
            None => Err(unsupported!("a sort of values that have no one order, such as sets or NaN. Give it a key")),
        }
    };
    // A comparison that fails must leave them as they were.
    let mut sorted = items.to_vec();
    merge_sort(&mut sorted, &mut Vec::new(), &is_before)?;
    items.copy_from_slice(&sorted);
    Ok(())
}

/// The standard library's sort may panic once a comparison has failed.
fn merge_sort<T: Copy>(items: &mut [T], left: &mut Vec<T>, is_less: &impl Fn(&T, &T) -> Result<bool>) -> Result<()> {
    if items.len() < 2 {
        return Ok(());
    }
    let mut right = items.len() / 2;
    merge_sort(&mut items[..right], left, is_less)?;
    merge_sort(&mut items[right..], left, is_less)?;
    left.clear();
    left.extend(&items[..right]);
    let mut filled = 0;
    for item in left.iter() {
        while right < items.len() && is_less(&items[right], item)? {
            items[filled] = items[right];
            filled += 1;
            right += 1;
        }
        items[filled] = *item;
        filled += 1;
    }
    Ok(())
}
