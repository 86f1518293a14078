#!/bin/bash
# Puzzles on the command line: lists of them, making them, and converting them.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

test_bench_checks_a_list_of_puzzles() {
    printf '%s\n' 'goal: spiral' '' '283/164/7_5: 5' '// The goal itself.' '123/8_4/765: 0' >list
    astar 0 bench list --algorithm idastar --heuristic patterns --format json
    has out '"queries": 2, "matched": 2'
    echo '123/_84/765: 3' >>list
    astar 1 bench list
    has err 'list:6: the published cost is 3' 'is 1'
    astar 0 bench list --limit 1
    has out '1 of 1'
}

test_a_list_has_a_step_limit_only_if_one_is_given() {
    printf '%s\n' 'max-steps: 3' 'goal: spiral' '283/164/7_5: 5' >list
    astar 1 bench list
    astar 0 bench list --max-steps 6
}

test_a_fault_in_a_list_is_named_with_its_line() {
    printf '%s\n' '123/4_5/786: 2' '123/4_5/788: 2' >list
    astar 2 bench list
    has err 'list:2: the tile 8 is on the board twice'
    printf '%s\n' '123/4_5/786: 2' '123/4_5/786' >list
    astar 2 bench list
    has err 'list:2: write a board, a colon'
    printf '%s\n' 'goals: spiral' '123/4_5/786: 2' >list
    astar 2 bench list
    has err 'list:1:'
}

test_a_generated_puzzle_is_as_deep_as_asked() {
    local size depth
    for size in 2x2:6 3x3:0 3x3:31 4x4:25 5x5:20; do
        depth=${size#*:}
        astar 0 generate puzzle --size "${size%:*}" --depth "$depth" --out "$size.puzzle"
        astar 0 solve "$size.puzzle" --format json
        has out "\"cost\": $depth,"
    done
}

test_a_seed_and_a_goal_choose_the_puzzle() {
    astar 0 generate puzzle --depth 9 --goal spiral --seed 5
    has out 'goal: 123/8_4/765'
    mv out first
    astar 0 generate puzzle --depth 9 --goal spiral --seed 5
    is out <first
    astar 0 generate puzzle --depth 9 --goal spiral --seed 6
    [ "$(tail -n 3 out)" != "$(tail -n 3 first)" ] || fail 'another seed gave the same board'
}

test_a_puzzle_that_cannot_be_made_is_refused() {
    astar 2 generate puzzle --depth 32
    has err 'no board of this size is 32 moves from the goal; the most is 31'
    astar 2 generate puzzle --size 6x6
    has err '2 to 5 rows'
    astar 2 generate puzzle --start 123/456/7_8
    has err 'leave out --start'
    astar 0 generate maze --depth 3
    has err '--depth has no effect'
}

test_a_script_converts_to_a_puzzle_and_that_to_itself() {
    printf '%s\n' 'start = [[1, 2, 3], [0, 4, 5]]' 'goal = [[1, 2, 3], [4, 5, 0]]' >boards.py
    astar 0 convert boards.py --heuristic conflicts --out made.puzzle
    has made.puzzle 'goal: 123/45_' 'heuristic: conflicts' '_ 4 5'
    astar 0 convert made.puzzle
    is out <made.puzzle
}

test_the_classic_state_spaces_have_their_known_costs_and_a_sound_h() {
    astar 0 check missionaries --format json
    has out '"consistent": true' '"optimal_cost": 11'
    astar 0 check jugs --format json
    has out '"consistent": true' '"optimal_cost": 6'
}

run_tests
