# expect: right
# crash: while opened: => while True:
weights = {('a', 'b'): 2, ('a', 'c'): 5, ('b', 'c'): 1, ('c', 'z'): 3, ('b', 'z'): 9}
children = {'a': ['b', 'c'], 'b': ['c', 'z'], 'c': ['z'], 'z': []}

def h(n):
    if n == 'a':
        return 5
    elif n == 'b':
        return 4
    elif n == 'c':
        return 2
    elif n == 'z':
        return 0

def total(path):
    return sum(weights[a, b] for a, b in zip(path, path[1:])) + h(path[-1])

def solve(start, goals):
    opened, closed = [[start]], []
    while opened:
        opened.sort(key=total)
        path = opened.pop(0)
        if path[-1] in goals:
            return "->".join(path)
        if path[-1] not in closed:
            closed.append(path[-1])
            opened += [path + [n] for n in children[path[-1]]]
    return "FAIL"

print(solve('a', ['z']))
