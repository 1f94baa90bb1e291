"""Late binding, default arguments and variables that are not yet bound."""
late = [lambda: i for i in range(3)]
early = [lambda i=i: i for i in range(3)]
print([f() for f in late], [f() for f in early])
size = 1

def collect(item, into=[], times=size):
    into.extend([item] * times)
    return into

size = 5
print(collect(1), collect(2), collect(3, []))

def read_before_write():
    size += 1

def only_in_branch(flag=False):
    if flag:
        value = 1
    return value

def empty_loop():
    for item in []:
        pass
    return item

def after_handler():
    try:
        1 / 0
    except ZeroDivisionError as error:
        pass
    return error

def free_too_soon():
    def look():
        return value
    look()
    value = 1

def deleted():
    value = 1
    del value
    return value

for function in (read_before_write, only_in_branch, empty_loop, after_handler, free_too_soon, deleted):
    try:
        function()
    except NameError as e:
        print(type(e).__name__)
