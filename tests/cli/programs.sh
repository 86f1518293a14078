#!/bin/bash
# astar test on programs in several styles, right and wrong.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"
# shellcheck source=tests/support/programs.sh
. "$ROOT/tests/support/programs.sh"

test_right_programs_pass_in_any_style() {
    styled 0 '--count 3 --require reopen' dict_of_g takes or-equal
    said 'right on all 18 problems' 'so were its take: lines'
    styled 0 '--format json' path_in_queue numbers cost
    has out '{"correct": true, "problems": 14, "failed": 0, "diagnosis": null, "diagnoses": [], "smallest": null'
    styled 0 '--moves 8' linear_scan takes cost
    styled 0 '--algorithm bfs' blind takes
}

test_a_failure_is_shown_on_its_smallest_map() {
    styled 1 '' closed_set old-priority takes cost
    has out 'S -> B: 9' 'path: S G' 'path: S A B G'
    said 'Your path costs 7, and the cheapest costs 6.' 'The likely mistake is old-priority' \
        'push the node again' 'add --out DIR'
}

test_entries_changed_inside_a_heap_keep_their_old_priority() {
    styled 1 '--count 10 --format json' objects old-priority
    diagnosed old-priority
}

test_a_mistake_comes_before_a_wrong_cost() {
    styled 1 '--format json' linear_scan no-update counts-moves
    diagnosed no-update wrong-cost
}

test_paths_that_are_all_illegal_suggest_no_other_mistake() {
    styled 1 '--format json' dict_of_g no-start
    diagnosed illegal-path
}

test_take_lines_show_what_paths_cannot() {
    styled 1 '' path_in_queue dijkstra takes
    said 'which has f = g + h' 'The likely mistake is dijkstra'
}

test_it_says_so_when_no_mistake_fits() {
    styled 1 '--moves 8 --count 8' closed_set overestimate
    said 'No known mistake fits' 'must never overestimate'
}

test_out_keeps_a_map_that_fails_again() {
    styled 1 '--require reopen --out kept' closed_set takes
    has out 'no-reopen' '    astar kept/failure.graph --replay kept/failure.log'
    "$PYTHON" "$ROOT/tests/programs/styles.py" closed_set takes <kept/failure.in | is kept/failure.log
    astar 1 grade kept/failure.graph kept/failure.log
    has out no-reopen
    astar 2 test --out kept -- true
    has err 'kept/failure.graph' --force
}

test_a_reply_that_is_no_path_is_explained() {
    astar 1 test --count 0 -- echo hello
    said no-answer 'without printing a path'
    astar 1 test --count 0 -- echo "path: ['S', 'G']"
    said illegal-path "\"['S',\", which is not a node"
    astar 1 test --count 0 --lang zh-TW -- echo 'path: G S'
    has out illegal-path '路徑'
}

test_flags_that_make_no_sense_are_refused() {
    astar 2 test -- ./no-such-program
    has err 'cannot start "./no-such-program"'
    astar 2 test --timeout 0 -- true
    has err '--timeout cannot be "0"'
    astar 2 test --kind graph --moves 8 -- true
    has err '--moves is for grids'
    astar 2 test --kind grid --require reopen -- true
    has err 'needs graphs'
    astar 2 starter cobol
    has err 'python, c, java'
}

run_tests
