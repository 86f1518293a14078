#!/bin/bash
# Work that is long, or has no end in sight: it shows progress, can be stopped, and has a limit.
# shellcheck source=tests/support/screen.sh
. "$(dirname "$0")/../support/screen.sh"

# Each of 30 levels has a free detour that A* takes last, and that reopens all the levels below.
write_exponential_graph() {
    local level
    printf 'start: v30\ngoal: end\nv0 -> end: %d\n' $((4 << 30))
    for ((level = 30; level > 0; level--)); do
        echo "v$level -> v$((level - 1)): $((1 << level))"
        echo "v$level -> u$level: 0"
        echo "u$level -> v$((level - 1)): 0"
        echo "u$level: h=$((2 << level))"
    done
} >exponential.graph

test_solve_ends_at_max_steps() {
    write_exponential_graph
    astar 1 solve exponential.graph --max-steps 100000
    has out 'Stopped at the limit of 100000 steps; raise max-steps to go on.'
    has out 'Expanded: 100000, with '
}

test_the_screen_ends_at_the_cap_and_still_answers() {
    write_exponential_graph
    launch 120x36 exponential.graph --view step
    press End
    see 'the timeline holds at most'
    press Home Right
    see 'step 1 of '
    press q
    ends_with 0
}

test_escape_cancels_work_on_the_largest_grid() {
    astar 0 generate terrain --size 2048x2048 --moves 8 --out large.grid
    launch 80x24 large.grid
    press End
    see 'working; Esc stops'
    press Escape
    see_no 'working; Esc stops'
    see ' of ?'
    press i
    see 'Measuring distances; Esc cancels'
    press Escape
    see_no 'Measuring distances'
    press q
    ends_with 0
}

test_a_long_solve_shows_its_progress_and_ends_on_ctrl_c() {
    local board='13 10 14 8/11 15 2 7/9 5 12 3/1 _ 4 6'
    shell 80x24 "\$ASTAR solve fifteen --start '$board' --goal blank-first --algorithm ids \
        --max-steps 1000000000000"
    see_pattern 'searching: [0-9]+ steps'
    press C-c
    ends_with 130
}

run_tests
