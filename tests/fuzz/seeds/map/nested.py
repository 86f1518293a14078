maze = [[0,0,0,0],[0,1,1,0]]
def outer(m):
    def inner(r): m[r][1] = 1
    inner(0)
    return m
astar(outer(maze), (0,0), (1,3))
