#!/bin/bash
# The man page against the program.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

# part HEADING: the page from that heading to the next of its rank, without markup. No heading: all.
part() {
    awk -v heading="${1-}" '
        { gsub(/\\-/, "-") }
        heading != "" && (/^\.SH/ || $1 == substr(heading, 1, 3)) { inside = index($0 " ", heading " ") == 1 }
        heading == "" || inside' "$ROOT/src/cli/astar.1" | sed 's/^\.[A-Z]* *//; s/"//g' | tr -s ' '
}

# mentions FILE WORD...: the file has each, and not merely as a part of a longer word.
mentions() {
    local file=$1 word
    shift
    [ $# -gt 0 ] || fail "there is nothing to look for in $file"
    for word in "$@"; do
        grep -qE -- "(^|[^[:alnum:]_-])$word([^[:alnum:]_-]|\$)" "$file" || fail "$file lacks: $word"
    done
}

commands() {
    "$ASTAR" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z]*\).*/\1/p'
}

# The flags in the help in `out`, and the values that they offer.
flags() {
    sed -n 's/^  \(--[a-z-]*\).*/\1/p' out
}

choices() {
    tr -s ' \n' ' ' <out | grep -o 'One of: [^.]*' | cut -d: -f2 | tr -d ,
}

test_each_command_has_a_section_with_its_flags() {
    local command
    part >page
    for command in '' $(commands); do
        astar 0 ${command:+"$command"} --help-all
        part ".SS astar ${command:-[MAP]}" >"section-$command"
        has "section-$command" "astar $command"
        for heading in 'COMMON FLAGS' 'READING MAPS' 'SEARCH OPTIONS'; do
            part ".SH $heading" >>"section-$command"
        done
        # shellcheck disable=SC2046 # one word each
        mentions "section-$command" $(flags)
        # shellcheck disable=SC2046 # one word each
        mentions page $(choices)
    done
    [ -f section-solve ]
}

test_it_names_no_flag_that_is_gone() {
    for command in '' $(commands); do
        "$ASTAR" ${command:+"$command"} --help
    done >help
    # shellcheck disable=SC2046 # one word each
    mentions help $(part | grep -v pkg-config | grep -oE -- '--[a-z][a-z-]*' | sort -u)
}

test_it_has_every_key_of_the_help_screens() {
    part '.SH KEYS' >keys
    sed -n 's/^MESSAGE(KEY_[A-Z_]*, "\(.*\)")$/\1/p' "$ROOT"/src/text/en/*.def |
        grep -vxE 'This help|Quit|Go back|.*\{name\}.*' >meanings
    [ -s meanings ]
    while IFS= read -r meaning; do
        grep -qF -- "$meaning" keys || echo "$meaning"
    done <meanings >missing
    is missing </dev/null
}

test_it_has_every_json_key() {
    echo A B >answer
    printf 'S.G\n' >line.grid
    printf 'version 1\n0 line.grid 3 1 0 0 2 0 2\n' >line.scen
    part '.SH JSON' >json
    for line in list 'check 1' {solve,compare,trace,check}' four-nodes' 'solve nilsson' \
        'compare --generate puzzle --size 2x2 --count 1' 'grade four-nodes answer' \
        'bench line.scen' 'test true'; do
        # shellcheck disable=SC2046,SC2086 # one word each
        mentions json $("$ASTAR" $line --format json | grep -oE '"[a-z_]+":' | tr -d '":' | sort -u)
    done
}

test_it_has_the_version() {
    astar 0 --version
    has "$ROOT/src/cli/astar.1" "\"$(cat out)\""
}

run_tests
