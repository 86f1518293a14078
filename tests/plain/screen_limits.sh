#!/bin/bash
# The screen with too little memory or disk. Only Linux enforces a limit on memory.
# shellcheck disable=SC2016 # the terminal's shell expands $ASTAR
# shellcheck source=tests/support/screen.sh
. "$(dirname "$0")/../support/screen.sh"

[ "$(uname -s)" = Linux ] || exit 0

test_running_out_of_memory_gives_the_terminal_back() {
    astar 0 generate blank --size 2048x2048 --out big.grid
    shell 80x24 '(ulimit -v 40000; exec $ASTAR)'
    wait_until 'the first frame' has_drawn
    press o
    enter big.grid
    ends_with 2
    see 'astar: out of memory'
}

test_a_save_that_fails_keeps_the_file_and_the_screen() {
    astar 0 generate maze --size 99x99 --out mine.grid
    cp mine.grid before
    shell 80x24 '(ulimit -f 1; exec $ASTAR mine.grid --moves 8)'
    wait_until 'the first frame' has_drawn
    press w Enter y
    see 'File too large'
    press q
    ends_with 0
    is mine.grid <before
    [ "$(echo mine*)" = mine.grid ]
}

run_tests
