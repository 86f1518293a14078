# expect: right
import heapq
graph = {'A': {'B': 1, 'C': 3}, 'B': {'D': 5}, 'C': {'D': 1}, 'D': {}}
h = {'A': 3, 'B': 2, 'C': 1, 'D': 0}

def a_star(start, goal):
    heap, closed = [(h[start], 0, start)], set()
    while heap:
        _, g, node = heapq.heappop(heap)
        if node == goal:
            return g
        if node not in closed:
            closed.add(node)
            for n, w in graph[node].items():
                print("Trying the path from", node, "to", n)
                heapq.heappush(heap, (g + w + h[n], g + w, n))

print(a_star('A', 'D'))
