# expect: right
# declined: field.mud = {(2, 5): 4, (5, 2): 7} => field.mud = {(2, 5): 4, (5, 2): 2.5}
# dijkstra: new + abs(nxt[0] - goal[0]) + abs(nxt[1] - goal[1]) => new
import heapq

class Field:
    def __init__(self, width, height):
        self.width, self.height, self.walls, self.mud = width, height, [], {}

    def neighbors(self, at):
        x, y = at
        near = [(x + 1, y), (x - 1, y), (x, y - 1), (x, y + 1)]
        return filter(lambda p: 0 <= p[0] < self.width and 0 <= p[1] < self.height and p not in self.walls, near)

def search(field, start, goal):
    frontier, came_from, so_far = [(0, start)], {start: None}, {start: 0}
    while frontier:
        current = heapq.heappop(frontier)[1]
        if current == goal:
            break
        for nxt in field.neighbors(current):
            new = so_far[current] + field.mud.get(nxt, 1)
            if nxt not in so_far or new < so_far[nxt]:
                so_far[nxt], came_from[nxt] = new, current
                heapq.heappush(frontier, (new + abs(nxt[0] - goal[0]) + abs(nxt[1] - goal[1]), nxt))
    return came_from, so_far

field = Field(8, 6)
field.walls = [(3, y) for y in range(5)]
field.mud = {(2, 5): 4, (5, 2): 7}
search(field, (1, 2), (6, 1))
