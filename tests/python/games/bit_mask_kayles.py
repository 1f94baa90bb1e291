"""Kayles, with a bit for each pin"""
PINS = 10
start = (1 << PINS) - 1


def moves(mask):
    rest = mask
    while rest:
        pin = rest & -rest
        rest ^= pin
        yield mask & ~pin
        if mask & pin << 1:
            yield mask ^ pin * 0b11


def label(mask):
    return f"{mask:0{PINS}b} ({bin(mask).count('1')} of {mask.bit_length()})"
