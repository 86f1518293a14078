# expect: right
# no-update: if n not in g or new < g[n]: => if n not in g:
import heapq, math

class Plan:
    spots = {"gate": (0, 0), "hall": (3, 4), "lab": (6, 0), "pool": (6, 8), "inn": (10, 4)}
    near = {"gate": ["hall", "lab"], "hall": ["gate", "pool", "lab"], "lab": ["gate", "hall", "inn"],
            "pool": ["hall", "inn"], "inn": ["lab", "pool"]}

    def dist(self, a, b):
        return math.dist(self.spots[a], self.spots[b])

def walk(plan, start, goal):
    heap, g = [(0, [start])], {start: 0}
    while heap:
        path = heapq.heappop(heap)[1]
        if path[-1] == goal:
            return path
        for n in plan.near[path[-1]]:
            new = g[path[-1]] + plan.dist(path[-1], n)
            if n not in g or new < g[n]:
                g[n] = new
                heapq.heappush(heap, (new + plan.dist(n, goal), path + [n]))

print(walk(Plan(), "gate", "inn"))
