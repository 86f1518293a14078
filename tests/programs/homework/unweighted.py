# expect: right
# greedy: steps + 1 + h[n] => h[n]
from heapq import *
friends = {"Ann": {"Bo", "Cy"}, "Bo": {"Di"}, "Cy": {"Di", "Ed"}, "Di": {"Ed"}, "Ed": set()}

def hops(h, a, b):
    heap, seen = [(h[a], 0, a, (a,))], set()
    while heap:
        _, steps, who, chain = heappop(heap)
        if who == b:
            return chain
        if who not in seen:
            seen.add(who)
            for n in friends[who]:
                heappush(heap, (steps + 1 + h[n], steps + 1, n, chain + (n,)))

print(hops(dict(Ann=2, Bo=2, Cy=1, Di=1, Ed=0), "Ann", "Ed"))
