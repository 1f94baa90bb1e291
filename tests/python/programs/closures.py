"""Functions that remember the variables around them."""
def adder(n):
    return lambda x: x + n

def compose(*functions):
    def composed(x):
        for function in reversed(functions):
            x = function(x)
        return x
    return composed

print(adder(3)(4), compose(adder(1), abs, adder(-10))(3), compose()(7))

def outer(a):
    def middle(b):
        def inner(c):
            return a, b, c
        return inner
    a *= 2
    return middle

print(outer(1)(5)(9))

def parity(n):
    def even(k):
        return k == 0 or odd(k - 1)
    def odd(k):
        return k != 0 and even(k - 1)
    return even(n), odd(n)

print(parity(7), parity(10), (lambda f: f(f, 5))(lambda f, n: n * f(f, n - 1) if n else 1))
