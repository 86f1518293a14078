# expect: right
# no-priority: (g + cost + h, g + cost, => (n, g + cost,
import heapq
from collections import deque
graph = {'S': [('A', 1, 3), ('B', 4, 2)], 'A': [('B', 2, 2), ('G', 12, 0)], 'B': [('C', 2, 1)], 'C': [('G', 3, 0)], 'G': []}

def bfs(graph, start, goal):
    queue = deque([[start]])
    while queue:
        path = queue.popleft()
        if path[-1] == goal:
            return path
        queue.extend(path + [n] for n, _, _ in graph[path[-1]] if n not in path)

def a_star(graph, start, goal):
    fringe, closed = [(0, 0, [start])], set()
    while fringe:
        f, g, path = heapq.heappop(fringe)
        if path[-1] == goal:
            return g, path
        if path[-1] not in closed:
            closed.add(path[-1])
            for n, cost, h in graph[path[-1]]:
                heapq.heappush(fringe, (g + cost + h, g + cost, path + [n]))
    raise ValueError("there is no path")

print(bfs(graph, 'S', 'G'))
print(a_star(graph, 'S', 'G'))
