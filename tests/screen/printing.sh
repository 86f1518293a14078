#!/bin/bash
# Commands that print a file, when their output is a terminal.
# shellcheck source=tests/support/screen.sh
. "$(dirname "$0")/../support/screen.sh"

test_convert_sends_a_terminal_no_control_code() {
    printf 'title: \033[8mHidden\nstart: a\ngoal: b\na -> b\n' >map.graph
    shell 80x24 "\$ASTAR convert map.graph"
    see 'title: ?[8mHidden' 'a -> b'
}

run_tests
