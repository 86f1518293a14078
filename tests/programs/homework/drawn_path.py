# expect: declined
import heapq

def find(grid, start, goal):
    heap, back, g = [(0, start)], {}, {start: 0}
    while heap:
        at = heapq.heappop(heap)[1]
        if at == goal:
            while at in back:
                grid[at[0]][at[1]] = "*"
                at = back[at]
            return True
        for r, c in [(at[0] + 1, at[1]), (at[0] - 1, at[1]), (at[0], at[1] + 1), (at[0], at[1] - 1)]:
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] != "X" and g[at] + 1 < g.get((r, c), 999):
                g[r, c], back[r, c] = g[at] + 1, at
                heapq.heappush(heap, (g[r, c] + abs(r - goal[0]) + abs(c - goal[1]), (r, c)))
    return False

room = [list(row) for row in ["  X  ", "  X  ", "     ", " XXX "]]
find(room, (0, 0), (0, 4))
print("\n".join(map("".join, room)))
