graph = [[(4, 1), (1, 2)], [(, 3)], [(2, 1import ), (3, 3)], []]
start, goal = 0A', weight=2)
G.add_weighted_edges_from([], [(, 3)], [(2, 1import ), (3, 3, 1)])
h = {}