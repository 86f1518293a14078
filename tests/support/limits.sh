#!/bin/bash
# For tests of input that is past a limit. Source it after cli.sh.

# refuses TEXT ARGUMENT...: says so within 1 GB, and within SECONDS_ALLOWED of processor time.
refuses() {
    local text=$1
    shift
    (
        ulimit -t "${SECONDS_ALLOWED:-5}"
        ulimit -v "${KB_ALLOWED:-1000000}" 2>/dev/null || true
        astar 2 "$@"
    )
    has err "$text"
}

refuses_at_once() {
    SECONDS_ALLOWED=1 KB_ALLOWED=30000 refuses "$@"
}

# repeat COUNT TEXT: the text so many times. \n in it is a newline, and %d counts from 1.
repeat() {
    awk -v count="$1" -v text="$2" 'BEGIN { for (i = 1; i <= count; i++) printf text, i, i }'
}
