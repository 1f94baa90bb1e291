"""Errors that a program raises itself, with their messages."""
def check(n):
    assert n != 0, f"{n} is empty"
    assert n != 1
    if n == 2:
        raise ValueError("two")
    if n == 3:
        raise NotImplementedError
    if n == 4:
        raise KeyError("four")
    if n == 5:
        raise Exception("five", 5)
    return n

for n in range(7):
    try:
        print(check(n))
    except Exception as e:
        print(type(e).__name__, str(e), repr(e), e.args, isinstance(e, LookupError))
try:
    try:
        check(2)
    except ValueError:
        try:
            check(4)
        except KeyError:
            print("handled another")
        raise
except ValueError as e:
    print(f"again: {e}")
try:
    try:
        check(2)
    except ValueError as e:
        raise RuntimeError("wrapped") from e
except RuntimeError as e:
    print(e)
assert True, print("never evaluated")
