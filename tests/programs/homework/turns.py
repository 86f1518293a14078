# expect: declined
# right: TURN = 2 => TURN = 0
import heapq
TURN = 2
floor = [[0, 0, 0, 0, 0], [0, 1, 1, 0, 1], [0, 0, 0, 0, 0], [1, 0, 1, 1, 0]]

def a_star(floor, start, goal):
    heap, seen = [(0, 0, [start], ())], set()
    while heap:
        _, g, path, facing = heapq.heappop(heap)
        r, c = path[-1]
        if (r, c) == goal:
            return path
        if (r, c, facing) in seen:
            continue
        seen.add((r, c, facing))
        for move in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            y, x = r + move[0], c + move[1]
            if 0 <= y < len(floor) and 0 <= x < len(floor[0]) and floor[y][x] == 0:
                cost = g + 1 + (TURN if facing and move != facing else 0)
                rest = abs(y - goal[0]) + abs(x - goal[1])
                heapq.heappush(heap, (cost + rest, cost, [*path, (y, x)], move))

print(a_star(floor, (0, 0), (3, 4)))
