#!/bin/bash
# astar test on programs that misbehave. Each writes the numbers of its processes to `started`.
# shellcheck disable=SC2016 # the programs expand their own variables
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

is_any_left() {
    local process
    [ -s started ] || fail 'the program never ran'
    while read -r process; do
        kill -0 "$process" 2>/dev/null && return 0
    done <started
    return 1
}

test_a_crash_shows_the_end_of_standard_error() {
    astar 1 test --count 0 -- sh -c 'seq 100000 >&2; printf "\033[2Jlast words\n" >&2; kill -SEGV $$'
    has out '    99999' '    ?[2Jlast words' 'signal 11' crash
    lacks out '    9998'
}

test_a_program_that_hangs_is_stopped_with_its_children() {
    astar 1 test --timeout 0.3 --format json -- \
        sh -c 'trap "" TERM; echo $$ >>started; sleep 600 & echo $! >>started; exec sleep 600'
    has out '"problems": 1, "failed": 1, "diagnosis": "timeout"'
    ! is_any_left
}

test_a_flood_is_stopped_long_before_the_timeout() {
    astar 1 test --timeout 600 -- yes "$(printf '%01000d' 0)"
    has out 'more than 4 MiB' timeout
}

test_children_left_behind_are_stopped_and_not_waited_for() {
    local leave='sleep 600 & echo $! >>started'
    if command -v setsid >/dev/null; then
        leave="$leave; setsid sleep 600 & echo \$! >>started"
    fi
    astar 1 test --count 0 --timeout 600 --format json -- sh -c "$leave; echo path: none"
    has out '"problems": 14, "failed": 13'
    ! is_any_left
}

# interrupt SIGNAL STATUS
interrupt() {
    local status=0
    rm -f started
    set -m # so that a job in the background does not ignore Ctrl-C
    "$ASTAR" test --timeout 600 -- sh -c 'sleep 600 & echo $! $$ | tr " " "\n" >started; wait' &
    set +m
    until [ -s started ]; do sleep 0.05; done
    kill -"$1" $!
    wait $! 2>/dev/null || status=$?
    [ "$status" = "$2" ] || fail "SIG$1 gave the status $status"
}

test_an_interrupted_test_leaves_nothing_running() {
    interrupt TERM 143
    ! is_any_left || fail 'SIGTERM left a process'
    # Bash itself gives up when a job that it waits for dies of SIGINT, unless it traps that.
    trap : INT
    interrupt INT 130
    ! is_any_left
}

test_the_command_goes_through_no_shell() {
    astar 1 test --count 0 -- echo 'path: $(touch made)' '>made'
    has out '$(touch made) >made'
    [ ! -e made ]
}

run_tests
