# expect: right
# no-update: elif g[m] > g[n] + weight: => elif False:
# greedy: g[v] + heuristic(v) < g[n] + heuristic(n) => heuristic(v) < heuristic(n)
# dijkstra: g[v] + heuristic(v) < g[n] + heuristic(n) => g[v] < g[n]
def lab_search(first, last):
    waiting = set(first)
    done = set()
    g = {first: 0}
    parents = {first: first}
    while len(waiting) > 0:
        n = None
        for v in waiting:
            if n == None or g[v] + heuristic(v) < g[n] + heuristic(n):
                n = v
        if n != last and Roads[n] != None:
            for (m, weight) in around(n):
                if m not in waiting and m not in done:
                    waiting.add(m)
                    parents[m] = n
                    g[m] = g[n] + weight
                elif g[m] > g[n] + weight:
                    g[m] = g[n] + weight
                    parents[m] = n
                    if m in done:
                        done.remove(m)
                        waiting.add(m)
        if n == last:
            way = [n]
            while parents[n] != n:
                n = parents[n]
                way.append(n)
            print('A* found a path: {}'.format(way[::-1]))
            return
        waiting.remove(n)
        done.add(n)
    print('Path does not exist!')

def around(v):
    return Roads[v] if v in Roads else None

def heuristic(n):
    H_dist = {'A': 11, 'B': 6, 'C': 99, 'D': 1, 'E': 7, 'G': 0}
    return H_dist[n]

Roads = {'A': [('B', 2), ('E', 3)], 'B': [('C', 1), ('G', 9)], 'C': None, 'E': [('D', 6)], 'D': [('G', 1)]}
lab_search('A', 'G')
