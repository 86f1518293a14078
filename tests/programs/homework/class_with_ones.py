# expect: right
# last-edge-g: through = far[n] + km => through = km
class Network:
    def __init__(self):
        self.links = {}

    def add_edge(self, a, b, km):
        self.links.setdefault(a, []).append((km, b))
        self.links.setdefault(b, []).append((km, a))

    def h(self, n):
        return 1

    def shortest(self, start, stop):
        far, back, todo, done = {start: 0}, {start: None}, [start], []
        while todo:
            todo.sort(key=lambda v: far[v] + self.h(v))
            n = todo.pop(0)
            done.append(n)
            if n == stop:
                self.route = []
                while n:
                    self.route.insert(0, n)
                    n = back[n]
                return True
            for km, m in self.links[n]:
                through = far[n] + km
                if m not in done and through < far.get(m, 10 ** 9):
                    far[m], back[m] = through, n
                    if m not in todo:
                        todo.append(m)
        return False

net = Network()
for a, b, km in [("Old Town", "Pier", 4), ("Pier", "Fort", 2), ("Old Town", "Fort", 9), ("Fort", "Zoo", 1)]:
    net.add_edge(a, b, km)
if net.shortest("Old Town", "Zoo"):
    print(net.route)
