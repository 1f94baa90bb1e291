"""Turn two pluses that touch into minuses"""
start = "++++++-+++++"


def moves(row):
    at = row.find("++")
    while at != -1:
        # Minuses at the ends, and runs of them, make no difference.
        parts = f"{row[:at]}--{row[at + 2:]}".replace("-", " ").split()
        yield "-".join(parts)
        at = row.find("++", at + 1)


def label(row):
    return "[{:^16}] {!r}".format(row, row[::-1])
