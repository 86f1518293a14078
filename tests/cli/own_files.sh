#!/bin/bash
# Writing a file loses nothing that was there.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

make_map() {
    printf 'start: A\ngoal: B\nA -> B: 1\n' >in.graph
    cp in.graph original
}

test_an_input_is_never_replaced() {
    make_map
    ln -s in.graph soft
    ln in.graph hard
    for command in export convert; do
        for name in in.graph ./in.graph soft hard; do
            astar 2 "$command" in.graph --out "$name" --force
            has err "$name: this file is being read"
        done
    done
    astar 2 export - --out hard --force <in.graph
    is in.graph <original
    printf 'A,1\nB,0\n' >h.csv
    astar 2 export in.graph --h-table h.csv --out h.csv --force
    has h.csv A,1
}

test_a_dangling_link_is_a_file() {
    ln -s nowhere link
    astar 2 convert trap --out link
    has err --force
    [ ! -e nowhere ] || fail 'it was written without --force'
    astar 0 convert trap --out link --force
    [ -L link ] || fail 'the link is gone'
    astar 0 solve nowhere
}

test_a_replaced_file_keeps_its_mode_and_links() {
    echo old >alone
    head -c 9999 /dev/zero >linked
    chmod 640 alone linked
    ln -s alone soft
    ln linked hard
    astar 0 convert trap --out soft --force
    astar 0 convert trap --out linked --force
    astar 0 convert trap
    is alone <out
    is hard <out
    find . -type f -perm 640 | sort >kept
    printf './%s\n' alone hard linked | is kept
    find . -name '*.tmp' >drafts
    is drafts </dev/null
}

test_a_replaced_file_keeps_its_owner() {
    [ "$(id -u)" = 0 ] || return 0
    echo old >theirs
    chown 4321:4322 theirs
    astar 0 convert trap --out theirs --force
    find . -user 4321 -group 4322 >kept
    has kept theirs
}

test_the_longest_name_is_saved() {
    local name
    name=$(printf '%0250d' 0).grid
    astar 0 convert trap --out "$name"
    astar 0 convert wall --out "$name" --force
    astar 0 convert wall
    is "$name" <out
}

# A matrix names each node twice, and a .graph file names it at every edge.
test_convert_writes_nothing_too_large_to_open() {
    awk 'BEGIN {
        for (i = 1; i <= 750; i++) printf ",n%061d", i
        for (i = 1; i <= 750; i++) {
            printf "\nn%061d", i
            for (j = 1; j <= 750; j++) printf ",%d", i == j ? 0 : i < j ? 1 : 2
        }
    }' >matrix.csv
    astar 2 convert matrix.csv --out made.graph
    has err 'larger than the 64 MiB that can be opened'
    [ ! -e made.graph ] || fail 'it was written'
}

run_tests
