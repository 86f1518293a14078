#!/bin/bash
# Shapes that invite quadratic work, which would take minutes. `make bench` measures the growth.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

ulimit -t 15

test_a_brief_trace_of_a_star() {
    awk 'BEGIN { print "start: hub\ngoal: n30000"; for (i = 1; i <= 30000; i++) print "hub -> n" i }' >star.graph
    astar 0 trace star.graph --brief
    has out 'Expanded: 30000'
}

test_an_explained_trace_of_many_ties() {
    awk 'BEGIN { print "start: n1\ngoal: n65535"; for (i = 2; i <= 65535; i++) print "n" int(i / 2) " -> n" i }' >tree.graph
    astar 0 trace tree.graph --brief --explain
    has out 'Tied on f with 32767 more'
}

test_many_pages_about_a_large_map() {
    astar 0 generate rooms --size 600x600 --out large.grid
    awk 'BEGIN { print "# Long"; for (i = 0; i < 300; i++) print "## A page\n```stage\nmap: large.grid\nstep: " i "\n```" }' >long.md
    astar 0 check long.md
    has out '300 pages'
}

run_tests
