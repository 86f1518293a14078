# expect: right
# illegal-path: while way[0] in before: => if way[0] in before:
# last-edge-g: heapq.heappush(heap, (g + w + h[n], g + w, n, node)) => heapq.heappush(heap, (g + w + h[n], w, n, node))
# declined: g + w + h[n], g + w, => g + w + 2 * bool(parent) + h[n], g + w + 2 * bool(parent),
import heapq
graph = {'A': {'B': 1, 'C': 3}, 'B': {'D': 5}, 'C': {'D': 1}, 'D': {}}
h = {'A': 3, 'B': 2, 'C': 1, 'D': 0}

def a_star(start, goal):
    heap, closed, before = [(h[start], 0, start, "")], [], {}
    while heap:
        f, g, node, parent = heapq.heappop(heap)
        if any(node == old for old, _ in closed):
            continue
        closed.append((node, g))
        if parent:
            before[node] = parent
        if node == goal:
            way = [goal]
            while way[0] in before:
                way.insert(0, before[way[0]])
            return closed, way
        for n, w in graph[node].items():
            print("Offer", n, "at", g + w)
            heapq.heappush(heap, (g + w + h[n], g + w, n, node))

print(a_star('A', 'D'))
