#!/bin/bash
# shellcheck source=tests/support/screen.sh
. "$(dirname "$0")/../support/screen.sh"

test_a_replay_goes_to_where_the_runs_part() {
    echo 'Arad Sibiu Fagaras Bucharest' >answer
    launch 80x24 romania --replay answer
    see 'Your run' 'The right run' 'Press d'
    press d
    see 'step 3 of 6' 'At step 3 you took Fagaras' 'Rimnicu Vilcea, which has the lowest f'
    for key in e o p f m; do
        press "$key"
        see 'A replay cannot be changed'
        press Right Left
        see_no 'A replay cannot be changed'
    done
}

test_watch_goes_to_where_a_python_search_parts() {
    sed 's/g\[v\] + heuristic(v) < g\[n\] + heuristic(n)/heuristic(v) < heuristic(n)/' \
        "$ROOT/tests/programs/homework/lab_sets.py" >hw.py
    launch 120x36 watch hw.py
    see 'Your run' 'The right run' 'Only the order of your steps was observed'
    press d
    see 'step 3 of' 'ended with a path to G. Its f is 11' 'would first take E'
}

test_watch_does_not_blame_a_step_that_it_could_not_see() {
    sed "s/'C': 99/'C': 0/" "$ROOT/tests/programs/homework/lab_sets.py" >hw.py
    launch 120x36 watch hw.py
    see 'Your run'
    press d
    see 'There is no such difference'
    press Right Right Right
    see 'C has no neighbors'
}

test_wrong_numbers_and_impossible_moves_are_shown_as_written() {
    printf 'node,g,f\nArad,0,366\nSibiu,150,403\nPitesti,317,417\nBucharest,999,3\n' >answer
    launch 120x36 romania --replay answer
    press d
    see 'you gave Sibiu g = 150, but its g is 140' '150 253 403' '140 253 393'
    press Right
    see 'you took Pitesti, which is not in the open set'
    press End
    see '999'
}

test_a_wrong_path_parts_at_the_end_and_a_right_answer_nowhere() {
    echo 'Arad Sibiu Rimnicu Fagaras Pitesti Bucharest' >answer
    launch 80x24 romania --replay answer
    press d
    see 'step 0 of 6'
    press End
    see 'Your trace is correct.'
    press q
    echo 'Path: Arad Pitesti Bucharest' >>answer
    launch 80x24 romania --replay answer
    press d
    see 'step 6 of 6' 'there is no such move'
}

run_tests
