"""Searches random graphs with no goal, against Bellman-Ford. Then it writes each table as students
do, right and with one number wrong, and no verdict may be false."""
import csv
import heapq
import json
import random
import subprocess
import sys

ASTAR, COUNT = sys.argv[1], int(sys.argv[2])
INF = float("inf")
NAMES = [list("ABCDEFGH"), list("uvwxyzts"), [str(n) for n in range(8)],
         ["Oslo", "New York", "Rome", "Lima", "台北", "Cairo", "Perth", "Quito"]]


def astar(*words):
    done = subprocess.run([ASTAR, *words], capture_output=True, text=True, check=False)
    assert done.returncode in (0, 1, 2), done.stderr
    return done


def bellman_ford(nodes, edges):
    best = dict.fromkeys(nodes, INF) | {nodes[0]: 0}
    for _ in nodes:
        for a, b, cost in edges:
            best[b] = min(best[b], best[a] + cost)
    return best


def by_hand(nodes, edges, rng):
    """Each step's node, distances and parents, with ties broken at random."""
    g, parent, rows = dict.fromkeys(nodes, INF) | {nodes[0]: 0}, {}, []
    queue = [(0, 0.0, nodes[0])]
    while queue:
        node = heapq.heappop(queue)[2]
        if all(node != row[0] for row in rows):
            for a, b, cost in edges:
                if a == node and g[a] + cost < g[b]:
                    g[b], parent[b] = g[a] + cost, a
                    heapq.heappush(queue, (g[b], rng.random(), b))
            rows.append((node, dict(g), dict(parent)))
    return rows


def styles(nodes, rows):
    def cell(row, node, form):
        if row[1][node] == INF:
            return "∞"
        return form.format(row[1][node], row[2][node]) if node in row[2] else str(row[1][node])

    def aligned(table):
        return "\n".join("".join(text.ljust(18 - 2 * text.count("台")) for text in line).rstrip()
                         for line in table)

    last, others = rows[-1], nodes[1:]
    before = [(None, dict.fromkeys(nodes, INF) | {nodes[0]: 0}, {})] + rows
    taken = [[row[0] for row in rows[:i + 1]] for i in range(len(rows))]
    yield "csv", "\n".join(",".join(line) for line in [["Visited", *nodes]] + [
        [row[0]] + [cell(row, node, "{}") for node in nodes] for row in rows])
    yield "markdown", "\n".join("| " + " | ".join(line) + " |" for line in [
        ["Step", "Current", *nodes], ["---"] * (len(nodes) + 2)] + [
        [str(i + 1), row[0]] + [cell(row, node, "{} ({})") for node in nodes]
        for i, row in enumerate(rows)])
    yield "before", "\n".join("\t".join(line) for line in [["node", *nodes]] + [
        [row[0]] + [cell(before[i], node, "{}/{}") for node in nodes]
        for i, row in enumerate(rows)])
    yield "routers", aligned([["Step", "N'"] + [f"D({node})" for node in others]] + [
        [str(i), row[0]] + ["" if node in taken[i] else cell(row, node, "{},{}") for node in others]
        for i, row in enumerate(rows)])
    yield "finals", "Dijkstra, homework 3\n" + aligned([["Vertex", "Distance", "Previous"]] + [
        [node, cell(last, node, "{}"), last[2].get(node, "-")] for node in nodes])
    yield "lines", "\n".join(f"{node}: " + cell(last, node, "{} via {}") for node in nodes)
    yield "printed", f"dist = {last[1]}\nprev = { {node: last[2].get(node) for node in nodes} }"
    yield "across", "\n".join(",".join(line) for line in [
        ["頂點", *nodes], ["距離"] + [cell(last, node, "{}") for node in nodes],
        ["前一個頂點"] + [last[2].get(node, "無") for node in nodes]])


def check_searches(nodes, edges):
    best = {node: None if g == INF else g for node, g in bellman_ford(nodes, edges).items()}
    moves = bellman_ford(nodes, [(a, b, 1) for a, b, _ in edges])
    for flags in ([], ["--course", "cs188"], ["--algorithm", "bfs"], ["--algorithm", "dfs"]):
        found = json.loads(astar("solve", "map.graph", "--format", "json", *flags).stdout)
        g, parents = found["distances"], found["parents"]
        assert found["status"] == "done" and ("--algorithm" in flags or g == best), found
        for node in nodes[1:]:
            parent = parents[node]
            assert (parent is None) == (g[node] is None) == (best[node] is None), found
            assert parent is None or (parent, node, g[node] - g[parent]) in edges, found
            assert parent is None or "bfs" not in flags or moves[node] == moves[parent] + 1, found
        table = astar("trace", "map.graph", "--distances", "--format", "csv", *flags).stdout
        last = list(csv.reader(table.splitlines()))[-1][2:]
        assert last == [("inf" if g[node] is None else str(g[node])) +
                        (f" ({parents[node]})" if parents[node] else "") for node in nodes], table
        with open("answer", "w", encoding="utf-8") as file:
            file.write(table)
        assert astar("grade", "map.graph", "answer", *flags).returncode == 0, (flags, table)


def main():
    tally = {}
    for seed in range(COUNT):
        rng = random.Random(seed)
        nodes = NAMES[seed % len(NAMES)][:rng.randint(4, 8)]
        pairs = [(a, b) for a in nodes for b in nodes if a != b]
        edges = [(nodes[0], nodes[1], 3)] + [(a, b, rng.randint(seed % 3 > 0, 6))
                                             for a, b in rng.sample(pairs, 2 * len(nodes))]
        with open("map.graph", "w", encoding="utf-8") as file:
            file.write(f"start: {nodes[0]}\ngoal: none\n" + "".join(f'"{n}"\n' for n in nodes) +
                       "".join(f"{a} -> {b}: {cost}\n" for a, b, cost in edges))
        check_searches(nodes, edges)
        rows = by_hand(nodes, edges, rng)
        slip = rng.choice(rows[1:])[0]
        wrong = [(node, g | {slip: g[slip] + 1}, parent) for node, g, parent in rows]
        for truth, work in (("correct", rows), ("wrong", wrong)):
            for style, text in styles(nodes, work):
                with open("answer", "w", encoding="utf-8") as file:
                    file.write(text + "\n")
                mark = json.loads(astar("grade", "map.graph", "answer", "--format", "json").stdout)
                assert mark["verdict"] in (truth, "needs-a-look"), (seed, style, text, mark)
                assert mark["verdict"] == truth or truth == "wrong", (seed, style, text, mark)
                tally[mark["verdict"]] = tally.get(mark["verdict"], 0) + 1
    print(tally)
    assert tally["wrong"] > 2 * tally.get("needs-a-look", 0), tally


main()
