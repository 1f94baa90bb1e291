"""The paths through try, except, else and finally."""
def divide(a, b):
    try:
        result = a // b
    except ZeroDivisionError:
        return "zero"
    except (TypeError, ValueError) as e:
        return type(e).__name__
    else:
        print("else")
        return result
    finally:
        print("finally", a, b)

print(divide(7, 2), divide(7, 0), divide("7", 2))

def overridden():
    try:
        raise ValueError("lost")
    finally:
        return "finally wins"

def kept():
    value = 1
    try:
        return value
    finally:
        value = 2

print(overridden(), kept())
for i in range(4):
    try:
        try:
            if i == 0:
                continue
            if i == 2:
                break
            print("body", i)
        finally:
            print("inner", i)
    finally:
        print("outer", i)
try:
    try:
        pass
    except KeyError:
        print("not reached")
    else:
        raise KeyError("from else")
except:
    print("the outer handler")
