# expect: right
# greedy: g + 10 + h => h
import heapq

class Maze:
    def __init__(self, text):
        self.rows = [list(line) for line in text.split()]

    def find(self, mark):
        for y, row in enumerate(self.rows):
            if mark in row:
                return row.index(mark), y

    def solve(self):
        start, end = self.find("S"), self.find("E")
        heap, seen = [(0, 0, start, [])], set()
        while heap:
            _, g, (x, y), path = heapq.heappop(heap)
            if (x, y) == end:
                return path, g
            if (x, y) in seen:
                continue
            seen.add((x, y))
            for a, b in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
                if 0 <= b < len(self.rows) and 0 <= a < len(self.rows[0]) and self.rows[b][a] != "#":
                    h = 10 * (abs(a - end[0]) + abs(b - end[1]))
                    heapq.heappush(heap, (g + 10 + h, g + 10, (a, b), path + [(a, b)]))
        return None, 0

print(Maze("S..#... .#.#.#. .#...#E ...#...").solve())
