#!/bin/bash
# Each limit, through the program. tests/release/large_inputs.sh has files of the largest size.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"
# shellcheck source=tests/support/limits.sh
. "$ROOT/tests/support/limits.sh"

test_an_oversized_file_is_refused_unread() {
    dd if=/dev/null of=huge bs=1 seek=$((64 * 1024 * 1024 + 1)) 2>/dev/null
    for use in {solve,trace,compare,check,convert,export,worksheet,bench,lesson}' huge' \
        'grade romania huge' 'solve romania --h-table huge' 'solve romania --positions huge'; do
        # shellcheck disable=SC2086 # split into words
        refuses_at_once 'limit of 64 MiB' $use
    done
}

test_endless_tree_search_stops_by_itself() {
    astar 0 generate blank --size 512x512 --out open.grid
    ulimit -v 2000000
    astar 1 solve open.grid --algorithm dfs --repeats allow
    has out 'at most 1 GiB' 'going round forever'
    astar 1 solve romania --algorithm dfs --repeats allow
    has out 'going round forever'
}

test_endless_input_is_cut_off() {
    refuses 'limit of 64 MiB' solve - </dev/zero
}

test_a_size_that_is_only_claimed_is_refused_at_once() {
    for size in 2049 4294967297; do
        printf 'type octile\nheight %s\nwidth %s\nmap\n..\n' $size $size >claim.map
        refuses_at_once 2048 solve claim.map
        refuses_at_once 2048 generate maze --size "${size}x$size"
    done
}

test_sides() {
    repeat 2049 . >wide
    repeat 2049 '..\n' >tall
    repeat 2049 '0,1\n' >matrix
    { echo '[' && repeat 2049 '[0, 1],\n' && echo ']'; } >python
    for file in wide tall matrix python; do
        refuses 'limit of 2048 cells a side' solve $file
    done
}

test_nodes_and_edges() {
    repeat 500001 'a%d -- b%d\n' >nodes
    SECONDS_ALLOWED=20 refuses 'more nodes than the limit of 1000000' solve nodes
    repeat 2000001 'a--b\n' >edges
    SECONDS_ALLOWED=20 refuses 'more edges than the limit of 2000000' solve edges
}

test_goals_names_nesting_and_numbers() {
    { repeat 1001 'goal: n%d\n' && repeat 1001 'a -- n%d\n'; } >goals
    refuses 'more goals than the limit of 1000' solve goals
    for form in '%s -- b' '%s,b,1' '{"%s": {"b": 1}}'; do
        # shellcheck disable=SC2059 # the form is the format
        printf "$form\n" "$(repeat 257 n)" >name
        refuses 'limit of 256 bytes' solve name
    done
    { repeat 65 '[' && repeat 65 ']'; } >nest
    refuses 'limit of 64 levels' solve nest
    for text in 'a -- b: 10000000001' $'a -- b\na: h=10000000001' 'a,b,1e11' '{"a": {"b": 1e11}}'; do
        echo "$text" >number
        refuses 'limit of 10000000000' solve number
    done
}

test_lessons_and_answers() {
    { echo '# Title' && repeat 530000 '- a\n'; } >long.md
    refuses_at_once 'limit of 2 MiB' check long.md
    refuses_at_once 'limit of 2 MiB' grade romania long.md
    repeat 1001 '# Page %d\n\nText.\n\n' >pages.md
    refuses 'more pages than the limit of 1000' check pages.md
}

run_tests
