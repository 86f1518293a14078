# expect: right
# declined: for v in range(N): => for v in range(min(N, 4 + 4)):
# old-priority: if True: => if v not in [w for _, w in heap]:
import heapq
N = 5
cost = [[0, 2, 6, 0, 0],
        [0, 0, 3, 8, 0],
        [0, 0, 0, 1, 7],
        [0, 0, 0, 0, 2],
        [0, 0, 0, 0, 0]]
h = [7, 5, 3, 2, 0]

def astar(src, dst):
    dist, prev = [float("inf")] * N, [-1] * N
    dist[src] = 0
    heap = [(h[src], src)]
    while heap:
        u = heapq.heappop(heap)[1]
        if u == dst:
            break
        for v in range(N):
            if cost[u][v] > 0 and dist[u] + cost[u][v] < dist[v]:
                dist[v], prev[v] = dist[u] + cost[u][v], u
                if True:
                    heapq.heappush(heap, (dist[v] + h[v], v))
    if dist[dst] == float("inf"):
        return {"path": [], "cost": -1}
    path = [dst]
    while prev[path[0]] != -1:
        path.insert(0, prev[path[0]])
    return {"path": path, "cost": dist[dst]}

print(astar(0, 4))
