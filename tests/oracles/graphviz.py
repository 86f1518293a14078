"""Usage: graphviz.py ASTAR COUNT

Writes random graphs in each style of DOT. astar must find in each the edges that `dot -Tjson`
finds, and the same again in what dot writes back.
"""

import json
import random
import re
import subprocess
import sys

NAMES = ["a", "B", "n_1", "7", "-2.5", '"New York"', '"a"', '"No" + "de"', "台北", '"say \\"hi\\""']
NUMBERS = ["3", "0", "2.5", ".5", '"12"', '" 4 "', '"6\\l"', "<8>", "<<b>9</b>>", '"1" + "1"']
ATTRIBUTES = {
    "label": [*NUMBERS, '""', "road", "e5"],
    "weight": ["2", "10", '"5"'],
    "style": ["invis", "dashed", '"bold,invis"', "solid"],
    "dir": ["forward", "back", "both", "none"],
    "arrowhead": ["none", "vee"],
    "arrowtail": ["none", "dot"],
    "penwidth": ["3"],
    "labelfontsize": ["9"],
    "len": ["1.5"],
    "color": ["red", '"#ff0000"'],
}
GAPS = [" ", " ", "\n", "; ", ";\n", " /* a -> B */ ", " // a -- B\n", "\n# 3 a\n"]


class Writer:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.pick = self.random.choice
        self.is_directed = self.pick([True, False])
        self.is_strict = self.pick([True, False, False])
        self.subgraphs = 0

    def some(self, make, least, most):
        return [make() for _ in range(self.random.randint(least, most))]

    def attribute(self):
        key = self.pick([*ATTRIBUTES, "label", "label", "label"])
        return key + self.pick(["=", " = "]) + self.pick(ATTRIBUTES[key])

    def attributes(self):
        return "[" + self.pick([",", " ", "; "]).join(self.some(self.attribute, 0, 3)) + "]"

    def operand(self, depth):
        if depth < 2 and self.random.random() < 0.15:
            return self.subgraph(depth + 1)
        return self.pick(NAMES) + self.pick(["", "", "", ":n", ", " + self.pick(NAMES)])

    def subgraph(self, depth):
        self.subgraphs += 1
        head = self.pick(["", "subgraph ", f"SubGraph s{self.subgraphs} "])
        return head + self.block(depth, 2)

    def statement(self, depth):
        kind = self.random.randrange(10)
        if kind == 0:
            return self.pick(["edge ", "EDGE "]) + self.attributes()
        if kind == 1:
            return self.pick(["rankdir=LR", "node [shape=box]", 'graph [label="Map 2"]'])
        if kind == 2:
            return self.operand(depth)
        arrow = " -> " if self.is_directed else " -- "
        key = self.pick(["", "", "[key=0]", "[key=1]"]) if not self.is_strict else ""
        operands = self.some(lambda: self.operand(depth), 2, 3)
        return arrow.join(operands) + key + "".join(self.some(self.attributes, 0, 2))

    def block(self, depth, most):
        lines = self.some(lambda: self.statement(depth) + self.pick(GAPS), 1, most)
        return "{ " + "".join(lines) + "}"

    def graph(self):
        kind = ("strict " if self.is_strict else "") + ("digraph" if self.is_directed else "graph")
        return kind + self.pick([" ", " G ", ' "a map" ']) + "{ z " + self.block(0, 6)[1:] + "\n"


def run(command, text):
    done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8")
    if done.returncode != 0:
        sys.exit(f"{' '.join(command)} failed on:\n{text}\n{done.stderr}")
    return done.stdout


def arcs_of_graphviz(text):
    graph = json.loads(run(["dot", "-Tjson", "-Kneato", "-Gmaxiter=1"], text), strict=False)
    arcs = []
    for edge in graph.get("edges", []):
        label = re.sub(r"<[^>]*>|\\l", "", edge.get("label", "")).strip()
        cost = float(label if re.fullmatch(r"[0-9.]+", label) else edge.get("weight") or 1)
        way = edge.get("dir") or ("forward" if graph["directed"] else "none")
        at_head = way in ("forward", "both") and edge.get("arrowhead") != "none"
        at_tail = way in ("back", "both") and edge.get("arrowtail") != "none"
        tail, head = (graph["objects"][edge[end]]["name"] for end in ("tail", "head"))
        if "invis" not in edge.get("style", ""):
            arcs += [(tail, head, cost)] * (at_head or not at_tail)
            arcs += [(head, tail, cost)] * (at_tail or not at_head)
    return sorted(arcs)


def arcs_of_astar(astar, text):
    arcs = []
    written = run([astar, "convert", "-"], text)
    for tail, arrow, head, cost in re.findall(r"^(.*) (--|->) (.*): (.*)$", written, re.MULTILINE):
        arcs += [(tail, head, float(cost))] + [(head, tail, float(cost))] * (arrow == "--")
    return sorted(arcs)


def main(astar, count):
    compared = 0
    for seed in range(int(count)):
        text = Writer(seed).graph()
        for form in (text, run(["dot", "-Tdot", "-Kneato", "-Gmaxiter=1"], text)):
            wanted, got = arcs_of_graphviz(form), arcs_of_astar(astar, form)
            if got != wanted:
                sys.exit(f"{form}\nGraphviz reads {wanted}\nastar reads    {got}")
            compared += len(wanted)
    print(f"{compared} arcs agree")


if __name__ == "__main__":
    main(*sys.argv[1:])
