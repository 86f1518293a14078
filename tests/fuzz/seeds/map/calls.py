import networkx as nx
G = nx.DiGraph()
G.add_node('S', h=2)
G.add_edge('S', 'A', weight=2)
G.add_weighted_edges_from([('A', 'G', 1)])
h = {}
h['A'] = 1
pos = {'S': (0, 0), 'A': (1, 1), 'G': (2, 0)}
print(nx.astar_path(G, 'S', 'G'))
