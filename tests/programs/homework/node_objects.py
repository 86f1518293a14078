# expect: right
# overwrites-g: if cost < other.g: => if True:
# early-goal-test: # seen => if other is goal: return goal
import heapq

class Town:
    def __init__(self, name, h):
        self.name = name
        self.h = h
        self.g = float('inf')
        self.parent = None
        self.roads = {}

    def __lt__(self, other):
        return self.name < other.name

def a_star(start, goal):
    start.g = 0
    heap = [(start.h, start)]
    closed = set()
    while heap:
        _, town = heapq.heappop(heap)
        if town is goal:
            return town
        if town in closed:
            continue
        closed.add(town)
        for other, km in town.roads.items():
            cost = town.g + km
            if other in closed:
                continue
            if cost < other.g:
                other.g, other.parent = cost, town
                # seen
                heapq.heappush(heap, (cost + other.h, other))

s, a, b, c, t = Town("S", 5), Town("A", 4), Town("B", 2), Town("C", 3), Town("T", 0)
s.roads = {a: 1, b: 4}
a.roads = {b: 2, c: 5}
b.roads = {t: 3}
c.roads = {t: 3}
end = a_star(s, t)
while end:
    print(end.name)
    end = end.parent
