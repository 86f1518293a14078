#!/bin/bash
# A full disk and a closed pipe, for every command.
# shellcheck disable=SC2086 # each use of a command is split into its words
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"
# shellcheck source=tests/support/commands.sh
. "$ROOT/tests/support/commands.sh"

# exits STATUS COMMAND...: the output goes where the caller has sent it.
exits() {
    local wanted=$1 status=0
    shift
    "$@" 2>err || status=$?
    [ "$status" = "$wanted" ] || fail "$* exited with $status, not $wanted:" "$(cat err)"
}

# Descriptor 4 becomes a pipe whose reader has gone.
open_dead_pipe() {
    mkfifo pipe
    exec 3<>pipe
    exec 4>pipe 3<&-
}

test_no_command_is_left_out() {
    lists_every_command
}

test_a_full_disk_is_reported() {
    [ -c /dev/full ] || return 0
    make_inputs
    for use in "${PRINTING[@]}"; do
        exits 2 "$ASTAR" $use --lang en >/dev/full
        has err 'astar: cannot write the output (No space left on device)'
    done
}

test_a_closed_pipe_ends_the_program_quietly() {
    make_inputs
    open_dead_pipe
    for use in "${PRINTING[@]}"; do
        (
            trap '' PIPE
            exits 2 "$ASTAR" $use >&4
        )
        lacks err 'cannot write' 'pipe'
        # A shell cannot restore a signal that was ignored when it started.
        if [ -z "$(trap -p PIPE)" ]; then
            exits 141 "$ASTAR" $use >&4
            lacks err 'cannot write' 'pipe'
        fi
    done
}

test_a_long_trace_stops_when_its_reader_does() {
    astar 0 generate blank --size 400x400 --out big.grid
    open_dead_pipe
    trap '' PIPE
    # All of it would take hours.
    ulimit -t 20
    for format in text json csv; do
        exits 2 "$ASTAR" trace big.grid --algorithm dijkstra --format $format >&4
    done
}

test_a_file_that_cannot_be_finished_stays_as_it_was() {
    make_inputs
    for use in "${WRITING[@]}"; do
        rm -rf made/* before
        (
            ulimit -f 1
            astar 2 $use
        )
        has err 'File too large'
        find made -type f >left
        is left </dev/null

        astar 0 $use
        for file in made/*; do
            echo precious >"$file"
        done
        cp -R made before
        (
            ulimit -f 1
            astar 2 $use
        )
        diff -r before made
    done
}

run_tests
