#!/bin/bash
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

write_puzzle() {
    "$ASTAR" generate puzzle --depth 20 --seed 3 --out eight.puzzle 2>/dev/null
}

test_a_formula_is_searched_with_and_named() {
    astar 0 solve trap --heuristic 'dx^2 + dy^2' --format json
    has out '"cost": 20' '"expanded": 69'
    astar 0 solve trap --heuristic '"dx + dy"'
    has out 'with the "dx + dy" heuristic. Its dx and dy are'
}

test_a_run_keeps_the_blanks_of_its_formula() {
    astar 0 compare trap --format csv --run 'astar heuristic=dx^2 + dy^2 ties=low-h' \
        --run "heuristic='max(dx, dy) / 2'" --run 'astar weight=1 heuristic= dx + dy'
    has out 'ties=low-h,found,20,2,69,' ',found,18,0,81,' 'dx + dy,found,18,0,64,'
}

test_a_map_keeps_its_formula() {
    astar 0 convert trap --heuristic 'max(dx, dy) / 2' --out half.grid
    has half.grid 'heuristic: max(dx, dy) / 2'
    astar 0 solve half.grid --format json
    has out '"expanded": 81'
    astar 0 convert romania --heuristic 'max(table - 100, 0) -- 1' --out less.graph
    astar 0 trace less.graph --explain
    has out 'h = max(table - 100, 0) -- 1 = max(366 - 100, 0) -- 1 = 267.'
    printf 'title: Bad\nheuristic: dx + dz\n\nS.G\n' >bad.grid
    astar 2 solve bad.grid
    has err 'bad.grid:2:' '"dz" at character 6'
}

test_each_fault_has_its_place_or_its_node() {
    local formula reason
    while IFS='|' read -r formula reason; do
        astar 2 solve trap --heuristic "$formula"
        has err "$reason"
        astar 2 solve trap --heuristic "$formula" --lang zh-TW
        lacks err "$reason" '{'
    done <<EOF
manhatan|cannot be "manhatan"; did you mean "manhattan"?
straight-line|or write a formula
1 + manhatan|at character 5 is unknown; did you mean "manhattan"?
2dx|"dx" cannot come at character 2
(dx + dy|ends too soon
1 + max(dx)|"max" at character 5 has the wrong number
misplaced + 1|needs a sliding puzzle
99999999999999|the number 99999999999999 at character 1
dx - dy|is negative at 7,0
1 / dx|division by zero at 11,0
sqrt(dx - 5)|root of a negative number at 7,0
dx^30|overflows at 0,0
$(printf '(%.0s' {1..21})1|more than 20 deep
$(printf '1+%.0s' {1..100})1|at most 200 characters
EOF
}

test_a_fault_in_the_middle_of_a_puzzle_names_its_board() {
    local command faulty='manhattan + 1 / abs(manhattan - 5)'
    write_puzzle
    for command in solve trace compare check export; do
        astar 2 "$command" eight.puzzle --heuristic "$faulty"
        has err 'division by zero at ' 'character 15'
    done
    astar 2 solve eight.puzzle --heuristic 'dx + dy'
    has err 'a puzzle has none'
}

test_the_explanation_works_it_out_for_the_goal_that_gives_least() {
    astar 0 trace trap --heuristic 'sqrt(dx*dx + dy*dy)' --explain --steps 0:0
    has out 'h = sqrt(dx*dx + dy*dy) = sqrt(11*11 + 3*3) = 11.401754.'
    astar 0 trace trap --heuristic 'dx + dy' --goal 11,5 --goal 0,0 --explain --steps 0:0
    has out 'h = dx + dy = 0 + 2 = 2, for the goal 0,0.'
}

test_check_says_whether_it_dominates_the_default() {
    astar 0 check trap --heuristic 'max(dx, dy)'
    has out 'It does not dominate the default, manhattan: it is never higher' 'it is 11, against 16.'
    astar 0 check trap --heuristic 'dx + dy'
    has out 'It equals the default'
    astar 1 check trap --heuristic '2 * dx'
    has out 'it is higher at 63 nodes'
    astar 0 check trap --heuristic 'max(manhattan, landmarks)' --format json
    has out '"heuristic": "max(manhattan, landmarks)"' '"dominates_default": true'
    astar 0 check trap --heuristic zero --format json
    has out '"dominates_default": false'
    astar 0 check trap
    lacks out 'default'
}

test_a_formula_on_a_puzzle_is_not_trusted_to_find_the_cheapest() {
    printf '14 13 15 7\n11 12 9 5\n6 _ 2 1\n4 8 10 3\n' >hard.puzzle
    astar 0 compare hard.puzzle --goal blank-first --run 'astar heuristic=5 * conflicts' --format json
    has out '"optimal_cost": null'
}

run_tests
