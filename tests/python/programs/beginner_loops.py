"""A pupil's loops, counters and appends."""
wins = []
for n in range(0, 21):
    good = False
    for take in [1, 3, 4]:
        if n - take >= 0:
            if wins[n - take] == False:
                good = True
    wins.append(good)
for i in range(len(wins)):
    if not wins[i]:
        print("Position " + str(i) + " loses")

number = 90417
total = 0
backwards = ""
while number > 0:
    total = total + number % 10
    backwards += str(number % 10)
    number //= 10
print(total, backwards)

for row in range(1, 5):
    for column in range(1, row + 1):
        print(row * column, end=" ")
    print()
for mark in (95, 70, 12):
    if mark >= 90: grade = "A"
    elif mark >= 60: grade = "B"
    else: grade = "C"
    print(mark, grade, sep=" -> ")
a = b = 1; print(a, b, sep="", end="!\n")
