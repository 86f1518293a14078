#!/bin/bash
# compare --generate
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

# agrees GENERATE-FLAGS RUN...: the rows and the tallies are those of each map, made and compared alone.
agrees() {
    python3 - "$ASTAR" "$@" <<'EOF'
import csv, json, statistics, subprocess, sys

astar, (kind, *recipe), names = sys.argv[1], sys.argv[2].split(), sys.argv[3:]
runs = [word for name in names for word in ("--run", name)]


def output(*words, given=None):
    done = subprocess.run([astar, *words], input=given, capture_output=True, text=True)
    assert done.returncode in (0, 1), done.stderr
    return done.stdout


seeds = range(5, 11)
many = ["compare", "--generate", kind, *recipe, "--seed", "5", "--count", "6", *runs, "--format"]
maps = [output("generate", kind, *recipe, "--seed", str(seed)) for seed in seeds]
alone = [list(csv.DictReader(output("compare", "-", *runs, "--format", "csv", given=text)
                             .lstrip("\ufeff").splitlines())) for text in maps]
shared = ["algorithm", "status", "cost", "expanded", "largest open", "most held"]
assert [[int(row["seed"])] + [row[key] for key in shared]
        for row in csv.DictReader(output(*many, "csv").splitlines())] == [
    [seed] + [row[key] for key in shared] for seed, rows in zip(seeds, alone) for row in rows]
for tally, rows in zip(json.loads(output(*many, "json"))["runs"], zip(*alone), strict=True):
    counts = [int(row["expanded"]) for row in rows]
    ratios = [float(row["cost"]) / (float(row["cost"]) - float(row["excess"]))
              for row in rows if row["cost"]]
    wanted = {"solved": len(ratios), "cheapest": ratios.count(1),
              "mean_expanded": statistics.mean(counts), "median_expanded": statistics.median(counts),
              "min_expanded": min(counts), "max_expanded": max(counts),
              "mean_cost_ratio": statistics.mean(ratios), "max_cost_ratio": max(ratios)}
    for key, value in wanted.items():
        assert abs(tally[key] - value) < 2e-6, (tally, key, value)
EOF
}

test_grids_give_what_each_gives_alone() {
    agrees 'scatter --size 20x10' astar greedy 'astar moves=8 heuristic=dx^2 + dy^2' 'bfs max-steps=145'
    agrees 'terrain --size 14x9 --moves 8' ucs 'astar weight=3'
}

test_puzzles_give_what_each_gives_alone() {
    agrees 'puzzle --size 3x2 --depth 14' 'astar heuristic=misplaced' greedy
    agrees 'puzzle --size 4x3 --depth 10 --goal blank-first' idastar
}

test_puzzles_are_grouped_by_depth() {
    astar 0 compare --generate puzzle --size 3x2 --depth 12,2:6:4 --count 3 --run astar --format json
    has out '"maps": 9' '"by_depth": [{"depth": 2, "mean_expanded": 2, "mean_branching_factor": 1}, {"depth": 6,' \
        '{"depth": 12,'
    astar 0 compare --generate puzzle --size 3x2 --depth 2,12 --count 3 --run astar --run bfs --plot a.svg
    has out 'depth  mean (a)  mean (b)  b* (a)  b* (b)' 'Mean nodes expanded'
    has a.svg 'Depth: moves in the shortest solution' '>BFS<'
}

test_the_chart_puts_each_quartile_over_its_number() {
    astar 0 compare --generate scatter --size 20x10 --seed 5 --count 10
    tail -n 5 out >chart
    is chart <<'EOF'
A*                 =O==---
Dijkstra                                           ---====O=--
Greedy             =O==-
          +---------------+---------------+---------------+---------------+
          0               50              100             150             200
EOF
}

test_a_plot_names_its_options_and_replaces_no_file() {
    astar 0 compare --generate rooms --count 3 --run jps --ties fifo --plot runs.svg
    python3 -c 'import xml.dom.minidom; xml.dom.minidom.parse("runs.svg")'
    has runs.svg '3 rooms maps, 31x15, seeds 1 to 3' 'ties=fifo' 'moves=8'
    astar 2 compare --generate maze --count 3 --plot runs.svg
    is out </dev/null
    astar 0 compare --generate maze --count 3 --plot runs.svg --force
    has runs.svg '3 maze maps'
}

test_an_unsolved_map_is_a_negative_answer() {
    astar 1 compare --generate maze --count 2 --run 'astar max-steps=5' --format json
    has out '"solved": 0' '"mean_expanded": 5' '"mean_cost_ratio": null' '"max_cost_ratio": null'
}

test_each_refusal_has_its_reason() {
    local words reason
    while IFS='|' read -r words reason; do
        # shellcheck disable=SC2086 # one word each
        astar 2 compare $words
        has err "$reason"
    done <<'EOF'
|write astar compare MAP
trap --generate maze|not both
trap --count 3|--count is for many maps
--generate maze --count 0|--count
--generate maze --seed 18446744073709551615 --count 2|--seed
--generate maze --plot runs.png|must end in .svg
--generate puzzle --depth 8:4|--depth cannot be "8:4"
--generate puzzle --depth 2:8:0|--depth cannot be
--generate puzzle --size 2x2 --depth 2:8|the most is 6
--generate scatter --goal 3,3|generate scatter --size 31x15 --seed 2: cell 3,3 is a wall
--generate maze --heuristic dx-1|--seed 1: h = dx-1 is negative at 30,0
EOF
}

# The lesson's claims cannot speak of many maps, so its table is checked here.
test_the_lesson_prints_what_its_command_gives() {
    local lang name mean ratio
    for lang in en zh-TW; do
        sed -n '/^astar compare/,/^```/p' "$ROOT/lessons/$lang/24-your-own-h.md" | sed '$d' >line
        eval "$(sed 's/^astar /astar 0 /' line)"
        grep -E '^\| `' "$ROOT/lessons/$lang/24-your-own-h.md" | tr -d '`' | sed 's/ *| */|/g' >rows
        [ "$(wc -l <rows)" = 3 ]
        while IFS='|' read -r _ name mean ratio _; do
            grep -F "=$name " out | grep -qE " 100 +$mean .* $ratio\$" || fail "$name" "$(cat out)"
        done <rows
    done
}

run_tests
