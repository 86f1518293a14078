#!/bin/bash
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

test_romania_matches_the_textbook() {
    astar 0 solve romania --format json
    has out '"cost": 418,' '"order": ["Arad", "Sibiu", "Rimnicu Vilcea", "Fagaras", "Pitesti"]'
    astar 0 solve romania --algorithm greedy --format=json
    has out '"cost": 450,' '"expanded": 3,'
    astar 0 solve romania --algorithm ucs --format json
    has out '"algorithm": "dijkstra"' '"expanded": 12,'
}

test_a_small_grid_is_drawn_with_its_path() {
    printf '...\nS9G\n' >swamp.grid
    astar 0 solve swamp.grid
    has out '* * *' 'S 9 G' 'Path: 0,1 -> 0,0 -> 1,0 -> 2,0 -> 2,1' 'Cost: 4, in 4 moves'
}

test_a_negative_answer_exits_with_1() {
    printf 'S#G\n' | astar 1 solve - --format json
    has out '"status": "no-path", "cost": null, "path": []'
    astar 1 solve romania --max-steps 2
    has out 'Stopped at the limit of 2 steps'
}

test_an_overflow_is_an_error() {
    printf 'start: A\ngoal: B\nA -> B: 1\nA: h=10000000000\nB: h=0\n' >large.graph
    astar 2 solve large.graph --weight 1000
    has err 'grew past'
}

test_flags_override_the_map() {
    astar 0 solve romania --goal Sibiu --goal Zerind --algorithm dijkstra --format json
    has out '"path": ["Arad", "Zerind"]'
}

test_a_goal_that_the_h_table_was_not_written_for_gets_a_note() {
    astar 0 solve romania --goal Craiova
    has err 'it gives Craiova h = 160'
    for flags in '--goal Bucharest' '--goal Craiova --heuristic landmarks' \
        '--goal Craiova --algorithm dijkstra'; do
        # shellcheck disable=SC2086 # split into words
        astar 0 solve romania $flags
        lacks err 'another goal'
    done
}

test_a_file_wins_over_a_built_in_name() {
    printf 'SG\n' >romania
    astar 0 solve romania --format json
    has out '"cost": 1,'
}

run_tests
