#!/bin/bash
# Sheets of several parts, and a class's answers.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

test_a_sheet_records_its_searches_and_questions() {
    astar 0 worksheet reopen --run 'dfs ties=name' --run ids --run astar --ask admissible,consistent,tree
    has reopen-sheet.graph 'run: dfs ties=name' 'run: ids' 'ask: consistent'
    has reopen-sheet.html 'Part 2: IDS' '>bound<' '>depth<' 'Is h admissible?' 'Draw the search tree.' \
        'data-saved="Sheet: 1"' 'data-file="reopen-sheet-answer.txt"'
    lacks reopen-sheet.html 'h is admissible' 'not consistent' ' src=' 'https:'
    has reopen-sheet-key.html 'h is admissible' 'h is not consistent.' 'cut off'
    lacks reopen-sheet-key.html '<script' '<input'
    astar 0 convert reopen-sheet.graph
    has out 'run: ids' 'ask: tree'
    astar 0 worksheet romania --algorithm dfs
    lacks romania-sheet.html '>f<' '>h<' '>366<'
    astar 2 worksheet --ask admissable
    has err 'did you mean "admissible"'
    printf 'start: S\ngoal: G\nrun: astar weight=x\nS -> G\n' >bad.graph
    astar 2 grade bad.graph reopen-sheet.graph
    has err 'bad.graph:3:'
}

test_each_part_is_marked() {
    astar 0 worksheet romania --run greedy --run astar --ask order,admissible,consistent
    cat >right <<'END'
Name: Ann
A*: Arad Sibiu Rimnicu Fagaras Pitesti
Greedy
Arad Sibiu Fagaras Bucharest
h is admissible and consistent.
END
    astar 0 grade romania-sheet.graph right
    cat >wrong <<'END'
第 1 部分：貪婪搜尋
Arad Sibiu Fagaras Bucharest
第 2 部分：A*
node,g
Arad,0
Sibiu,140
Fagaras,239
Bucharest,450
可採納： 否
一致： 是
END
    astar 1 grade romania-sheet.graph wrong --format json
    has out '"diagnosis": "greedy"' '{"run": "greedy", "correct": true' '{"run": "astar", "correct": false' \
        '"asked": {"admissible": false, "consistent": true}'
    sed -i.old 's/Sibiu,140/Sibiu,many/' wrong
    astar 2 grade romania-sheet.graph wrong
    has out 'Line 6'
    sed '$d' right >silent
    astar 1 grade romania-sheet.graph silent --format json
    has out '"score": 0.8,' '"asked": {"admissible": null, "consistent": null}'
    echo 'h is admissible, not consistent' >>silent
    astar 1 grade romania-sheet.graph silent --format json
    has out '"asked": {"admissible": true, "consistent": false}'
    echo 'Arad Sibiu' >bare
    astar 2 grade romania-sheet.graph bare
    has out 'Line 1' 'Part 1'
    astar 2 grade romania-sheet.graph romania-sheet.html
    has err 'Save button'
}

test_parts_and_verdicts_are_read_as_students_write_them() {
    astar 0 worksheet romania --run greedy --run astar --ask order,admissible,consistent
    cat >right <<'END'
a) Greedy best-first search: Arad Sibiu Fagaras Bucharest
2. A* search: Arad Sibiu Rimnicu Fagaras Pitesti
Admissible: yes, because it never overestimates
Consistent: Y
END
    astar 0 grade romania-sheet.graph right
    sed '$s/Y/yes, so no node is reopened/' right >reasoned
    astar 0 grade romania-sheet.graph reasoned
    printf 'Greedy:\nDequeued: Arad\nDequeued: Sibiu\n' >partial
    astar 1 grade romania-sheet.graph partial
    sed '2s/A. search/Stellar/' right >strange
    astar 2 grade romania-sheet.graph strange
    has out 'Line 2'
    { head -n 2 right && echo 'h is neither admissible nor consistent'; } >denied
    astar 1 grade romania-sheet.graph denied --format json
    has out '"asked": {"admissible": false, "consistent": false}'
}

test_a_path_alone_earns_nothing_for_the_order() {
    printf 'Path: Arad Sibiu Rimnicu Vilcea Pitesti Bucharest\nCost: 418\n' >answer
    astar 1 grade romania answer --format json
    has out '"score": 0.4,' '"diagnosis": "path-only"'
}

test_what_is_not_understood_is_quoted_and_gets_no_score() {
    printf 'Arad Sibiu Rimnicu Fagaras Pitesti\nCost: 418 or 450\n' >answer
    astar 2 grade romania answer
    has out 'answer: needs a look' '"Cost: 418 or 450"' 'order (right)'
    lacks out Score
    astar 2 grade romania answer --format json
    has out '"correct": false, "verdict": "needs-a-look", "first_wrong_step": null' '"score": null'
    astar 2 romania --replay answer
    has err 'answer:2:' 'not wholly understood'
}

test_the_examples_for_students_are_correct() {
    awk '/^```answer/ { file = "example-" ++count; next } /^```/ { file = "" } file { print >file }' \
        "$ROOT"/lessons/answers*.md
    astar 0 grade romania example-*
    has out '7 answers: 7 correct'
}

first_saved_line() {
    grep -o 'data-saved="Worksheet[^"]*"' romania-sheet.html | cut -d'"' -f2
}

test_a_saved_sheet_with_no_table_is_decided() {
    astar 0 worksheet romania --ask path,cost
    { first_saved_line && printf 'Sheet: 1\nName:\nPath: ?\nCost: 418 or 450\n'; } >answer
    astar 1 grade romania-sheet.graph answer
    has out 'Score: 0 of 1'
}

test_each_table_of_a_saved_sheet_has_its_own_head() {
    astar 0 worksheet romania --run greedy --run greedy --ask order
    first_saved_line >answer
    printf 'Part %s: Greedy\n"step","node"\n"1","Arad"\n"2","Sibiu"\n"3","Fagaras"\n' 1 2 >>answer
    astar 0 grade romania-sheet.graph answer
}

test_a_replay_needs_a_map_and_an_answer() {
    echo 'I forgot.' >answer
    astar 2 --replay answer
    has err 'needs the map'
    astar 2 romania --replay answer
    has err 'answer: no trace'
}

test_a_log_that_goes_round_in_a_loop_is_cut_short() {
    awk 'BEGIN { print "Expand Arad"; while (i++ < 2000) print "add Sibiu 393" }' >answer
    astar 2 grade romania answer
    has out 'From line 302 on'
}

test_our_own_trace_is_correct_as_a_table() {
    local format
    for format in csv markdown; do
        "$ASTAR" trace romania --format "$format" >answer
        astar 0 grade romania answer
    done
}

run_tests
