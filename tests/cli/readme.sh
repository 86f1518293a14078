#!/bin/bash
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

# blocks KIND: the lines inside the README's fenced blocks of that kind.
blocks() {
    sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/p" "$ROOT/README.md" | grep -v '^```'
}

test_the_commands_run() {
    blocks sh >examples
    has examples 'astar solve'
    PATH=$(dirname "$ASTAR"):$PATH bash -e examples >out
    has out 'Cost:' 'Hill climbing' 'Your trace is correct'
    has slide.svg '<svg'
}

test_the_output_shown_is_the_programs() {
    local command line
    blocks console >example
    command=$(sed -n 's/^\$ //p' example)
    PATH=$(dirname "$ASTAR"):$PATH bash -ec "$command" >out
    while IFS= read -r line; do
        has out "$line"
    done < <(grep -v '^\$ \|^\.\.\.$' example)
}

test_the_distances_shown_to_students_are_correct() {
    local page
    for page in "$ROOT"/lessons/answers*.md; do
        awk '/^```/ { inside = $0 == "```text"; next } inside' "$page" >distances
        astar 0 grade one-way distances --goal none
        has out 'final parents (right)'
    done
}

test_links_in_the_manual_lead_somewhere() {
    local page link
    for page in README.md {src,maps,lessons,tests}/README.md lessons/{teaching,programs,marking,answers,answers.zh-TW}.md; do
        while read -r link; do
            [ -e "$ROOT/$(dirname "$page")/$link" ] || fail "$page links to $link"
        done < <(grep -oE '\]\([^)#:]+' "$ROOT/$page" | cut -c3-)
    done
}

run_tests
