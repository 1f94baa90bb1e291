"""Names and text beyond ASCII."""
куча = 7
ходы = (1, 2)

def выигрыш(камни):
    return any(not выигрыш(камни - ход) for ход in ходы if ход <= камни)

def 石を取る(山, 数=1):
    return 山 - 数

class Spielstand:
    größe = 3

φ = (1 + 5 ** 0.5) / 2
año = {"número": 1}
print([выигрыш(н) for н in range(куча)], 石を取る(5, 数=2), Spielstand.größe, f"{φ=:.3f}", año)
слово = "Привет, мир"
print(len(слово), слово.upper(), слово.find("мир"), слово[-3:].title(), слово.center(15, "·"))
print("straße".upper(), "É".lower(), "語".isalpha(), ord("я"), chr(9679), sorted("яaЯé😀"))
print(["●○", "\u00a0"], f"{'●':○^5}", "%4s" % "é")
