#!/bin/bash
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

test_random_graphs_have_the_edges_that_graphviz_finds() {
    python3 "$ROOT/tests/oracles/graphviz.py" "$ASTAR" "${GRAPHS:-30}" >out
    grep -qE '^[0-9]{3,} arcs agree' out
}

test_a_drawing_that_dot_has_laid_out_opens() {
    printf '%s\n' 'digraph { S [label="S\nh=4"]; S -> A [label=2]; A -> G [label=3]; S -> G }' | dot >laid
    astar 0 convert laid
    has out 'S -> A: 2' 'A -> G: 3' 'S -> G: 1' 'S: h=4 at='
}

run_tests
