#!/bin/bash
# Sheets of several parts, and a class's answers.
# shellcheck source=tests/support/cli.sh

test_a_sheets_number_needs_no_colon() {
    astar 0 worksheet --count 3 --out sheets
    mkdir answers
    printf 'Sheet no. 2\nS\n' >answers/week3.txt
    printf 'Worksheet 1.3\nS\n' >answers/hw1.txt
    astar 1 grade sheets answers
    grep -q '^answers/week3.txt,.*,2,,' out || fail "$(cat out)"
    grep -q '^answers/hw1.txt,.*,3,,' out || fail "$(cat out)"
}

test_a_class_is_paired_by_the_sheets_numbers() {
    astar 0 worksheet --count 4 --require update,greedy-wrong --out homework
    mkdir -p answers/bo
    { printf 'Sheet: 2\nName: =Ann\nStudent ID: B1\n' && "$ASTAR" trace homework/sheet-2.graph --format csv; } >answers/ann-4.txt
    "$ASTAR" trace homework/sheet-1.graph --algorithm greedy --format csv | cut -d, -f2 >answers/bo/sheet-1-answer-2.csv
    echo 'I forgot.' >answers/cy-3.txt
    echo S >answers/di.txt
    echo S >answers/b1234.txt
    echo hidden >answers/.DS_Store
    astar 2 grade homework answers
    has out 'answers/ann-4.txt,true,' ",1,,2,'=Ann,B1" 'answers/bo/sheet-1-answer-2.csv,false,' \
        'no answer to this sheet was found,,,4,,'
    lacks out DS_Store
    has err 'cy-3.txt: no trace' 'di.txt: nothing says which sheet' 'answer sheet 1234' \
        '5 answers: 1 correct, 1 wrong, 3 to look at.' '1 sheet has no answer: 4' 'ordered by h'
    astar 1 grade homework answers/ann-4.txt --format text
    has out 'missing' '3 sheets have no answer: 1, 3, 4'
    astar 2 grade answers homework
    has err 'holds no map'
}

run_tests
