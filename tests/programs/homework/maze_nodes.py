# expect: right
# overestimates: max(abs(dr), abs(dc)) => dr ** 2 + dc ** 2
# illegal-path: r < 0 or => r < -1 or
class Node():
    def __init__(self, parent=None, position=None):
        self.parent, self.position = parent, position
        self.g = self.h = self.f = 0

    def __eq__(self, other):
        return self.position == other.position

def astar(maze, start, end):
    target = Node(None, end)
    open_list, closed_list = [Node(None, start)], []
    while len(open_list) > 0:
        index = 0
        for i, item in enumerate(open_list):
            if item.f < open_list[index].f:
                index = i
        current = open_list.pop(index)
        closed_list.append(current)
        if current == target:
            path = []
            while current is not None:
                path.append(current.position)
                current = current.parent
            return path[::-1]
        children = []
        for move in [(0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)]:
            r, c = current.position[0] + move[0], current.position[1] + move[1]
            if r < 0 or c < 0 or r > len(maze) - 1 or c > len(maze[-1]) - 1 or maze[r][c] != 0:
                continue
            children.append(Node(current, (r, c)))
        for child in children:
            if child in closed_list:
                continue
            dr, dc = child.position[0] - end[0], child.position[1] - end[1]
            child.g = current.g + 1
            child.h = max(abs(dr), abs(dc))
            child.f = child.g + child.h
            if not any(child == other and child.g >= other.g for other in open_list):
                open_list.append(child)

def main():
    maze = [[0, 0, 1, 0, 0], [0, 0, 1, 0, 0], [0, 0, 1, 0, 0], [0, 0, 0, 0, 0], [0, 0, 1, 0, 0]]
    print(astar(maze, (0, 0), (1, 4)))

main()
