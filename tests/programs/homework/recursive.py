# expect: right
class Edge:
    def __init__(self, to, weight):
        self.to, self.weight = to, weight

stops = {"P": {"h": 4, "out": [Edge("Q", 2), Edge("R", 6)]}, "Q": {"h": 3, "out": [Edge("R", 1), Edge("T", 8)]},
         "R": {"h": 2, "out": [Edge("T", 2)]}, "T": {"h": 0, "out": []}}

def go(opened, closed, goal):
    if not opened:
        return None
    best = min(opened, key=lambda e: e[0] + stops[e[1][-1]]["h"])
    opened.remove(best)
    g, path = best
    if path[-1] == goal:
        return path, g
    if path[-1] not in closed:
        opened += [(g + edge.weight, path + [edge.to]) for edge in stops[path[-1]]["out"]]
    return go(opened, closed | {path[-1]}, goal)

def a_star(start, goal):
    return go([(0, [start])], set(), goal)

print(a_star("P", "T"))
