#!/bin/bash
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

write_two_roads() {
    printf '%s\n' 'start: S' 'goal: G' 'S -- M: 6' 'M -- G: 6' 'S -- A: 3' 'A -- B: 4' 'B -- G: 4' \
        >roads.graph
}

test_the_first_meeting_does_not_end_the_search() {
    write_two_roads
    astar 0 trace roads.graph --algorithm bidirectional --explain
    has out 'The sides meet at M' 'may not stop yet' 'which beats 12' 'Path: S -> A -> B -> G'
    astar 0 trace roads.graph --algorithm bidirectional --steps 2:2 --format json
    has out '"side": "backward", "joined": 12, "meeting": "M"'
}

test_scans_are_counted_beside_expansions() {
    astar 0 solve trap --algorithm jps --moves 8 --format json
    has out '"expanded": 6,' '"scanned": 92'
    astar 0 compare trap --moves 8 --run astar --run jps
    has out 'expanded  scanned'
    astar 0 trace trap --algorithm jps --moves 8 --explain
    has out '1,0 is forced: the wall at 2,1'
}

test_jumps_take_eight_moves_where_none_are_set() {
    astar 0 solve trap --algorithm jps --format json
    has out '"cost": 16.828428'
    astar 0 compare trap --run astar --run jps --format csv
    has out 'A*,found,16.828428' 'Jump points,found,16.828428'
    astar 1 compare trap --run all --format csv
    lacks out 'Jump points'
    astar 2 solve trap --algorithm jps --moves 4
}

test_all_runs_jumps_only_where_they_suit() {
    astar 0 compare romania --run all --format csv
    has out 'Bidirectional,found,418'
    lacks out 'Jump points'
}

test_fixed_options_are_noted_and_do_not_act() {
    astar 0 solve trap --algorithm jps --moves 8 --weight 5 --format json
    has err '--weight has no effect'
    has out '"cost": 16.828428'
}

test_both_export_in_every_format() {
    for format in svg tikz html; do
        astar 0 export trap --moves 8 --run jps --run bidirectional --format "$format"
        has out 'forcing wall' 'open, backward'
    done
}

test_exercises_say_that_they_cannot_serve_them() {
    echo Arad >answer
    astar 2 worksheet romania --algorithm bidirectional
    has err 'cannot be set as an exercise'
    astar 2 worksheet --run astar --run bidirectional
    has err 'cannot be set as an exercise'
    astar 2 worksheet --kind grid --moves 8 --algorithm jps
    has err 'cannot be set as an exercise'
    astar 2 grade romania answer --algorithm bidirectional
    has err 'cannot be set as an exercise'
}

run_tests
