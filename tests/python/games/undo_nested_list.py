"""Cram: cover two free cells that touch"""
height, width = 3, 3
start = [[0] * width for _ in range(height)]


def moves(grid):
    for r in range(height):
        for c in range(width):
            for dr, dc in (0, 1), (1, 0):
                r2, c2 = r + dr, c + dc
                if r2 >= height or c2 >= width or grid[r][c] or grid[r2][c2]:
                    continue
                grid[r][c] = grid[r2][c2] = 1
                yield grid
                grid[r][c] = grid[r2][c2] = 0


def label(grid):
    return "\n".join(" ".join(".#"[cell] for cell in row) for row in grid)
