# expect: right
# overwrites-g: if new < g.get(p, 1e9): => if p not in done:
import heapq
LAND = [[1, 1, 5, 1, 1], [1, 0, 5, 0, 1], [1, 3, 1, 3, 1], [1, 0, 0, 0, 1], [1, 1, 1, 1, 1]]
START, GOAL = (0, 0), (2, 4)

def cheapest():
    heap, g, back, done = [(0, START)], {START: 0}, {}, set()
    while heap:
        _, at = heapq.heappop(heap)
        if at == GOAL:
            path = []
            while at in back:
                path.append(at)
                at = back[at]
            return path
        if at in done:
            continue
        done.add(at)
        for d in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            p = (at[0] + d[0], at[1] + d[1])
            if 0 <= p[0] < 5 and 0 <= p[1] < 5 and LAND[p[0]][p[1]]:
                new = g[at] + LAND[p[0]][p[1]]
                if new < g.get(p, 1e9):
                    g[p], back[p] = new, at
                    heapq.heappush(heap, (new + abs(p[0] - GOAL[0]) + abs(p[1] - GOAL[1]), p))
    return False

print(cheapest())
