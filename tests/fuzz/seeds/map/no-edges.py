G.add_weighted_edges_from([])
start = 0
