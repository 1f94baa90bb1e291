//! Memory is reckoned before it is taken.

use super::{IN_BROWSER, PAGE_REMARK};
use crate::error::{Cause, Fault, Result, past_limit};
use crate::text::prose::grouped;

const MIB: u64 = 1 << 20;
/// Asking the system costs more than taking this little.
const NEGLIGIBLE: u64 = 32 * MIB;

/// For one table on the web page.
const PAGE_LIMIT: u64 = 64 * MIB;

#[cfg(test)]
thread_local! {
    /// Stands in for the machine's free memory, on this thread.
    pub static PRETENDED_FREE: std::cell::Cell<Option<u64>> = const { std::cell::Cell::new(None) };
}

/// Refuses `what` if its `bytes` would not fit.
pub fn reserve(bytes: u64, what: &str) -> Result<()> {
    if IN_BROWSER && bytes > PAGE_LIMIT {
        let (needed, allowed) = (grouped(bytes.div_ceil(MIB)), PAGE_LIMIT / MIB);
        return Err(past_limit!(
            "{what} needs {needed} MiB of memory, and may have {allowed} MiB.{PAGE_REMARK} Ask for a smaller game."
        ));
    }
    if bytes < NEGLIGIBLE { Ok(()) } else { fit(bytes, available(bytes), what) }
}

fn fit(bytes: u64, available: u64, what: &str) -> Result<()> {
    if bytes + NEGLIGIBLE <= available {
        return Ok(());
    }
    Err(Fault::new(
        Cause::Memory,
        format!(
            "{what} needs {} MiB of memory, and only about {} MiB is free. \
             Ask for a smaller game, or close other programs.",
            grouped(bytes.div_ceil(MIB)),
            grouped(available / MIB)
        ),
    ))
}

#[cfg(target_arch = "wasm32")]
fn free_on_the_machine() -> u64 {
    u64::MAX
}

#[cfg(not(target_arch = "wasm32"))]
fn free_on_the_machine() -> u64 {
    sysinfo::System::new().map_or(u64::MAX, |mut system| {
        system.refresh_memory();
        let machine = Some(system.available_memory()).filter(|&bytes| bytes > 0).unwrap_or(u64::MAX);
        // A container counts the file cache as used, though it gives that up when asked.
        let own = sysinfo::get_current_pid().ok().and_then(|pid| {
            system.refresh_processes_specifics(
                sysinfo::ProcessesToUpdate::Some(&[pid]),
                false,
                sysinfo::ProcessRefreshKind::nothing(),
            );
            system.process(pid)?.cgroup_limits()
        });
        own.into_iter()
            .chain(system.cgroup_limits())
            .map(|limits| limits.total_memory.saturating_sub(limits.rss))
            .fold(machine, u64::min)
    })
}

/// The least of what the machine, the container and the address space allow.
fn available(wanted: u64) -> u64 {
    #[cfg(test)]
    if let Some(free) = PRETENDED_FREE.get() {
        return free;
    }
    let can_map = |bytes: u64| {
        let mut probe = Vec::<u8>::new();
        let mapped = usize::try_from(bytes).is_ok_and(|bytes| probe.try_reserve_exact(bytes).is_ok());
        std::hint::black_box(&probe);
        mapped
    };
    let needed = wanted + NEGLIGIBLE;
    let mappable = if can_map(needed) {
        u64::MAX
    } else {
        crate::halving::first_where(0, needed / MIB, |mib| !can_map((mib + 1) * MIB)) * MIB
    };
    free_on_the_machine().min(mappable)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_does_not_fit_is_refused_with_both_sizes() {
        let message = fit(512 * MIB, 300 * MIB, "The table").unwrap_err().to_string();
        assert!(message.contains("needs 512 MiB") && message.contains("300 MiB is free"), "{message}");
        assert_eq!(fit(256 * MIB, 300 * MIB, "The table"), Ok(()));
        assert!(reserve(1 << 55, "The table").is_err());
    }
}
