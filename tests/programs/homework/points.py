# expect: right
# overestimates: 14 * min(dx, dy) + 10 * abs(dx - dy) => 10 * (dx + dy)
import heapq

class Point:
    def __init__(self, x, y):
        self.x, self.y, self.g, self.f, self.parent = x, y, 0, 0, None

    def __lt__(self, other):
        return self.f < other.f

class Finder:
    def __init__(self, board, start, end):
        self.board, self.start, self.end = board, start, end
        self.h, self.w = len(board), len(board[0])
        self.open, self.closed = [], set()

    def free(self, x, y):
        return 0 <= x < self.w and 0 <= y < self.h and self.board[y][x] == "."

    def expand(self, p):
        for i in (-1, 0, 1):
            for j in (-1, 0, 1):
                if (i or j) and self.free(p.x + i, p.y + j) and self.free(p.x + i, p.y) and self.free(p.x, p.y + j):
                    q = Point(p.x + i, p.y + j)
                    dx, dy = abs(q.x - self.end.x), abs(q.y - self.end.y)
                    q.g, q.parent = p.g + (14 if i and j else 10), p
                    q.f = q.g + (14 * min(dx, dy) + 10 * abs(dx - dy))
                    heapq.heappush(self.open, q)

    def run(self):
        self.open.append(self.start)
        while self.open:
            p = heapq.heappop(self.open)
            if (p.x, p.y) == (self.end.x, self.end.y):
                return p
            if (p.x, p.y) not in self.closed:
                self.closed.add((p.x, p.y))
                self.expand(p)

print(Finder(["..X...", "..X.X.", "....X.", ".XX..."], Point(0, 1), Point(5, 2)).run().g)
