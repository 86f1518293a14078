# expect: right
# overestimates: return math.sqrt(dx * dx + dy * dy) => return dx * dx + dy * dy
import math
WHERE = {0: (0, 0), 1: (2, 1), 2: (1, 4), 3: (5, 3), 4: (7, 7)}
LINKS = {0: [(1, 3), (2, 5)], 1: [(3, 4)], 2: [(3, 5), (4, 9)], 3: [(4, 5)], 4: []}

def apart(p, q):
    dx, dy = p[0] - q[0], p[1] - q[1]
    return math.sqrt(dx * dx + dy * dy)

def route(start, goal):
    g, f, came_from = {start: 0}, {start: apart(WHERE[start], WHERE[goal])}, {}
    while f:
        node = min(f, key=f.get)
        del f[node]
        if node == goal:
            return came_from, g
        for other, length in LINKS[node]:
            if g[node] + length < g.get(other, math.inf):
                g[other] = g[node] + length
                f[other] = g[other] + apart(WHERE[other], WHERE[goal])
                came_from[other] = node
    return came_from, g

print(route(0, 4))
