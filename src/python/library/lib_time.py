"""A clock for solutions that time themselves. It is not the real one: each reading takes a millisecond."""

_nanoseconds = 1_700_000_000 * 10**9


def time_ns() -> int:
    global _nanoseconds
    _nanoseconds += 10**6
    return _nanoseconds


def time() -> float:
    return time_ns() / 1e9


def sleep(seconds: float, /) -> None:
    global _nanoseconds
    _nanoseconds += int(seconds * 1e9)


monotonic = perf_counter = process_time = time
monotonic_ns = perf_counter_ns = process_time_ns = time_ns
