#!/bin/bash
# shellcheck source=tests/support/screen.sh
. "$(dirname "$0")/../support/screen.sh"

test_an_open_question_gives_nothing_away() {
    launch 120x48 lesson 6
    see 'Which node does A* take next?' 'by name' 'step 4 of ?'
    screen | grep -oE '(Bucharest|Craiova|Oradea|Pitesti|Timisoara|Zerind) +[0-9]+ +[0-9]+ +[0-9]+' |
        cut -d' ' -f1 >order
    printf '%s\n' Bucharest Craiova Oradea Pitesti Timisoara Zerind | is order
    screen >page
    lacks page '▸Pitesti' 'next lowest' 'might cost as little'
    press End
    see 'could give the answer away' 'step 4 of ?'
    press f
    see 'This line'
    see_no 'next lowest'
    press i /
    enter Pitesti
    see 'added at step 3'
    see_no 'closed at step'
}

test_a_wrong_answer_gets_its_own_reason() {
    launch 80x24 lesson 6
    press Down Enter
    see '✗  Not quite.' 'Try once more.' 'step 4 of ?'
    press Down Enter
    see '✗  Not quite.' 'Bucharest has f = g + h = 450 + 0 = 450; Pitesti has the' 'might cost as little' 'next first' 'step 4 of 6'
    press Enter 1 3 Enter
    see 'Right.' '317 + 101 = 418'
}

test_the_mouse_picks_an_answer() {
    launch 80x24 lesson 6
    click_on 'Pitesti    '
    see 'Press Enter.'
    press Enter
    see '✓  Right.'
}

test_escape_returns_to_the_pages_state() {
    launch 80x24 lesson 6
    press Home o Down Down Down Down Right Escape
    see 'You have changed the search.' 'weight 1.1' 'step 0 of'
    press Escape
    see 'Which node does A* take next?' 'step 4 of ?'
    see_no 'weight 1.1'
    press PageDown PageDown PageUp
    see 'page 2 of 5'
}

test_a_lecturers_lesson_scrolls_and_is_read_again() {
    mkdir week
    printf 'S.G\n' >week/row.grid
    # shellcheck disable=SC2016 # the backticks are Markdown's
    printf '# Mine\n\n## Long\n\n```stage\nmap: row.grid\n```\n\n' >week/mine.md
    seq 1 30 | sed 's/.*/- Point &./' >>week/mine.md
    launch 80x24 lesson week/mine.md
    see 'Lesson: Mine' 'Point 1.' '▾ more'
    press Enter Enter Enter
    see 'Point 30.'
    printf '\n## Short\n\nAdded later.\n' >>week/mine.md
    press r PageDown
    see 'page 2 of 2' 'Added later.'
}

test_predict_mode_keeps_score_and_hides_the_value_asked_for() {
    launch 80x24 romania
    press p Down Enter
    see 'score 1 of 1'
    press Enter Down Down Enter
    see '✗  Not quite.' 'Try once more.' 'score 1 of 1'
    press Enter
    see 'Answer: Sibiu.' 'score 1 of 2'
    press Enter
    see 'What is the f of Rimnicu Vilcea?'
    see_no 413
    enter 413
    see '✓  Right.' 'score 2 of 3'
    press Escape
    see 'What happened'
}

test_a_tied_node_is_told_from_a_wrong_one() {
    launch 80x24 open-field
    press Right p Down Enter
    see '=  A tie.' 'score 0 of 1, and 1 tied'
}

run_tests
