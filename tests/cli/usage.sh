#!/bin/bash
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

test_mistyped_names_get_the_nearest() {
    astar 2 slove trap
    is err <<<'astar: there is no command or map "slove"; did you mean "astar solve"?'
    astar 2 solve trpa
    has err 'did you mean "trap"?'
    astar 2 solve romania --start Sibu
    has err 'did you mean "Sibiu"?'
    astar 2 solve trap --tie fifo
    has err 'did you mean --ties?'
    astar 2 solve trap --format jsno
    has err 'did you mean "json"?'
}

test_bad_usage_says_the_mend() {
    astar 2 solve
    has err 'write astar solve MAP'
    astar 2 solve trap --weight
    has err 'write --weight W'
    astar 2 solve romania --start Rimnicu Vilcea
    has err 'put quotes around'
    astar 2 solve romania --heuristic manhattan
    has err 'needs a grid'
}

test_the_bare_help_fits_two_screens_and_names_the_full_one() {
    local lang
    for lang in en zh-TW; do
        astar 0 --help --lang "$lang"
        [ "$(wc -l <out)" -le 48 ] || fail "$(wc -l <out) lines in $lang"
        has out 'astar --help-all' --heuristic
    done
    astar 0 --help-all
    has out '--heuristic NAME' 'One of: astar, dijkstra'
}

test_every_command_has_help_with_examples() {
    local command
    astar 0 --help
    sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z]*\) .*/\1/p' out >commands
    has commands solve trace compare lesson check list
    while read -r command; do
        astar 0 "$command" --help
        has out "Usage: astar $command" 'Examples:' "  astar $command"
    done <commands
    astar 0 --version
    grep -qE '^astar [0-9]+\.[0-9]+\.[0-9]+$' out || fail "$(cat out)"
}

test_the_language_comes_from_the_flag_or_else_the_environment() {
    LC_ALL='' LANG=zh_TW.UTF-8 astar 0 solve trap
    has out '成本：18'
    LANGUAGE=fr:zh_TW astar 0 solve trap --lang en
    has out 'Cost: 18'
    astar 2 solve nowhere --lang zh_TW
    has err '沒有這個檔案'
}

test_list_names_what_is_built_in() {
    astar 0 list
    has out 04-romania 'four-nodes-fixed' 'The trap'
    astar 0 list --format json
    has out '{"name": "romania", "title": "Romania", "kind": "graph"'
}

test_a_seed_gives_the_same_grid_everywhere() {
    local kind
    for kind in maze rooms scatter terrain; do
        astar 0 generate $kind --size 40x20 --seed 5
        cksum <out >>sums
    done
    is sums <<'END'
967266474 847
4194027115 848
781385302 850
3439238868 850
END
    astar 2 generate maze --size 1x5000
    has err 'from 2 to 2048'
    touch taken.grid
    astar 2 generate rooms --out taken.grid
    has err --force
}

test_bench_checks_published_costs() {
    printf 'type octile\nheight 2\nwidth 3\nmap\n...\n.@.\n' >small.map
    printf 'version 1\n' >small.scen
    printf '0\told/small.map\t3\t2\t0\t1\t2\t%s\n' '1 4.00' '0 9' '0 3' '1 4' >>small.scen
    astar 1 bench small.scen --format json
    has out '"queries": 4, "matched": 3,'
    has err 'small.scen:3: the published cost is 9, and this search'
    astar 0 bench small.scen --limit 2
    has out '2 of 2 queries matched'
}

run_tests
