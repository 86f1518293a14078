"""Writes random graphs in each of networkx's styles. astar must read what networkx does."""
import json
import random
import re
import subprocess
import sys

import networkx as nx

NODES = "ABCDE"
KINDS = ["Graph", "DiGraph", "MultiGraph", "MultiDiGraph"]


def pair(rng):
    return tuple(rng.sample(NODES, 2))


def attributes(rng):
    return rng.choice([{}, {"color": "red"}, {"weight": rng.randint(1, 9)}, {"weight": 2.5},
                       {"weight": rng.randint(1, 9), "capacity": 70}])


def keywords(rng):
    return "".join(f", {name}={value!r}" for name, value in attributes(rng).items())


def statement(rng, is_multi, name):
    def key():
        return rng.choice([(), (rng.randint(0, 1),)]) if is_multi else ()

    weighted = [(*pair(rng), rng.randint(1, 9)) for _ in range(3)]
    rows = [pair(rng) + key() + rng.choice([(), (attributes(rng),)]) for _ in range(3)]
    return rng.choice([
        f"G.add_edge({repr(pair(rng) + key())[1:-1]}{keywords(rng)})",
        f"G.add_edge({repr(pair(rng))[1:-1]}, {'key=1, ' * is_multi}weight=7)",
        f"G.add_edges_from({rows}{keywords(rng)})",
        f"{name} = {rows}\nG.add_edges_from({name})",
        f"G.add_weighted_edges_from({weighted})",
        f"{name} = {weighted}\nfor u, v, w in {name}:\n    G.add_edge(u, v, weight=w)",
    ])


def script(rng):
    kind = rng.choice(KINDS)
    lists = {node: rng.sample(NODES.replace(node, ""), 2) for node in NODES[:3]}
    dicts = {node: {to: attributes(rng) for to in lists[node]} for node in lists}
    starts = [f"nx.{kind}()", f"nx.{kind}({[pair(rng), pair(rng)]})"]
    if "Multi" not in kind:
        starts += [f"nx.{kind}({lists})", f"nx.{kind}({dicts})",
                   f"nx.from_dict_of_lists({lists}, create_using=nx.{kind}())",
                   f"nx.from_dict_of_dicts({dicts}, create_using=nx.{kind})",
                   f"nx.from_dict_of_lists({lists})"]
    lines = ["import networkx as nx", f"G = {rng.choice(starts)}", "G.add_edge('A', 'B', weight=3)"]
    lines += [statement(rng, "Multi" in kind, f"edges{i}") for i in range(rng.randint(0, 4))]
    return "\n".join(lines) + "\n"


def arcs(edges):
    return {arc for u, v, cost, both in edges for arc in [(u, v, cost), (v, u, cost)][:1 + both]}


def compare(text, graph, *flags):
    run = subprocess.run([sys.argv[1], "convert", "-", *flags], input=text, text=True,
                         capture_output=True, check=False)
    ours = arcs((u, v, float(cost), sign == "--")
                for u, sign, v, cost in re.findall(r"^(\w) (--|->) (\w): (.*)", run.stdout, re.M))
    theirs = arcs((u, v, cost, not graph.is_directed())
                  for u, v, cost in graph.edges(data="weight", default=1))
    if run.returncode != 0 or ours != theirs:
        sys.exit(f"{text}\n{run.stderr}only ours: {ours - theirs}\nonly theirs: {theirs - ours}")


def main():
    for seed in range(int(sys.argv[2]) if len(sys.argv) > 2 else 80):
        text = script(random.Random(seed))
        names = {}
        exec(text, names)
        graph = names["G"]
        compare(text, graph)
        if seed % 4 == 0:
            compare(json.dumps(nx.node_link_data(graph)), graph)
            compare("\n".join(nx.generate_edgelist(graph)), graph,
                    *["--directed"] * graph.is_directed())


main()
