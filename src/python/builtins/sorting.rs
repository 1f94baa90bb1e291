//! A stable sort whose comparisons can fail.

use crate::python::error::{Result, unsupported};
use crate::python::value::{Heap, Value};

/// Sorts by `key`. Equal items keep their order, in reverse too.
pub fn sort<T: Copy>(heap: &Heap, items: &mut [T], key: impl Fn(&T) -> Value + Copy, reverse: bool) -> Result<()> {
    heap.spend(items.len() * (items.len() + 1).ilog2() as usize / 2)?;
    if reverse {
        items.reverse();
    }
    if items.iter().all(|item| matches!(key(item), Value::Int(_))) {
        items.sort_by_key(|item| key(item).whole());
    } else {
        merge_sort(items, &mut Vec::new(), &|a, b| match heap.order(key(a), key(b), "<")? {
            Some(order) => Ok(order.is_lt()),
            None => Err(unsupported!("a sort of values that have no one order, such as sets or NaN. Give it a key")),
        })?;
    }
    if reverse {
        items.reverse();
    }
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
