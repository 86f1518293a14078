# expect: right
# overestimates: 1.414 if di and dj else 1.0 => 1.0
import heapq
ROW = 5
COL = 6

class Cell:
    def __init__(self):
        self.pi, self.pj, self.g = 0, 0, float('inf')

def show(cells, dest):
    print("The Path is ")
    i, j = dest
    path = [(i, j)]
    while (cells[i][j].pi, cells[i][j].pj) != (i, j):
        i, j = cells[i][j].pi, cells[i][j].pj
        path.append((i, j))
    for step in reversed(path):
        print("->", step, end=" ")
    print()

def a_star_search(grid, src, dest):
    if src == dest:
        print("We are there already")
        return
    cells = [[Cell() for _ in range(COL)] for _ in range(ROW)]
    first = cells[src[0]][src[1]]
    first.g, first.pi, first.pj = 0, src[0], src[1]
    heap = [(0.0, src[0], src[1])]
    while heap:
        p = heapq.heappop(heap)
        i = p[1]
        j = p[2]
        if [i, j] == dest:
            print("The destination is found")
            return show(cells, dest)
        for di, dj in [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]:
            a, b = i + di, j + dj
            if 0 <= a < ROW and 0 <= b < COL and grid[a][b] == 1:
                g = cells[i][j].g + (1.414 if di and dj else 1.0)
                if g < cells[a][b].g:
                    cells[a][b].g, cells[a][b].pi, cells[a][b].pj = g, i, j
                    heapq.heappush(heap, (g + ((a - dest[0]) ** 2 + (b - dest[1]) ** 2) ** 0.5, a, b))
    print("Failed to find the destination")

a_star_search([[1, 0, 1, 1, 1, 1], [1, 1, 1, 0, 1, 1], [1, 1, 1, 0, 1, 1], [0, 0, 1, 0, 1, 0], [1, 1, 1, 0, 1, 1]], [4, 0], [0, 5])
