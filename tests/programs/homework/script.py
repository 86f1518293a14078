# expect: right
# g-from-f: g + w + guess[nxt], g + w => f + w + guess[nxt], f + w
import heapq
edges = [("S", "A", 3), ("S", "B", 1), ("B", "A", 1), ("A", "C", 2), ("B", "D", 6), ("C", "D", 1)]
guess = {"S": 4, "A": 3, "B": 4, "C": 1, "D": 0}
start, goal = "S", "D"

queue = [(guess[start], 0, start)]
visited = []
while queue:
    f, g, path = heapq.heappop(queue)
    here = path[-1]
    if here == goal:
        print("Best:", path)
        break
    if here in visited:
        continue
    visited.append(here)
    for a, b, w in edges:
        if here in (a, b):
            nxt = b if a == here else a
            heapq.heappush(queue, (g + w + guess[nxt], g + w, path + nxt))
else:
    print("nothing")
