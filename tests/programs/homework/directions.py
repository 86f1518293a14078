# expect: right
# declined: STEP = dict.fromkeys(MOVES, 1) => STEP = dict(U=3, D=1, L=2, R=2)
import heapq
MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
STEP = dict.fromkeys(MOVES, 1)

def escape(maze, start, goal):
    heap, seen = [(0, 0, "", start)], set()
    while heap:
        _, g, moves, at = heapq.heappop(heap)
        if at == goal:
            return moves
        if at in seen:
            continue
        seen.add(at)
        for name, (dr, dc) in MOVES.items():
            r, c = at[0] + dr, at[1] + dc
            if 0 <= r < len(maze) and 0 <= c < len(maze[0]) and not maze[r][c]:
                heapq.heappush(heap, (g + STEP[name] + abs(goal[0] - r) + abs(goal[1] - c), g + STEP[name], moves + name, (r, c)))
    return "NO WAY!"

print(escape([[0, 0, 1, 0], [1, 0, 1, 0], [0, 0, 0, 0], [0, 1, 1, 0]], (0, 0), (3, 3)))
