# expect: illegal-path
import heapq
graph = {'A': {'B': 1, 'C': 3}, 'B': {'D': 5}, 'C': {'D': 1}, 'D': {}}
h = {'A': 3, 'B': 2, 'C': 1, 'D': 0}

def a_star(start, goal):
    heap, path = [(h[start], 0, start)], []
    while heap:
        f, g, node = heapq.heappop(heap)
        if node in path:
            continue
        path.append(node)
        if node == goal:
            return path
        for n, w in graph[node].items():
            heapq.heappush(heap, (g + w + h[n], g + w, n))

print("Shortest path:", a_star('A', 'D'))
