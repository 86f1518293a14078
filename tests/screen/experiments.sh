#!/bin/bash
# shellcheck source=tests/support/screen.sh
. "$(dirname "$0")/../support/screen.sh"

test_an_option_changes_live_and_the_step_stays() {
    launch 80x24 open-field
    press g
    enter 30
    see 'step 30 of 100' ' 18 expanded'
    press o Down Down Down Down Down Right Right
    see 'ties fifo' ' 30 expanded' 'step 30 of 100'
    press Up Enter
    enter heavy
    see 'weight cannot be "heavy"'
    enter 3
    see 'weight 3' ' 18 expanded'
}

test_the_picture_and_the_audit_follow_a_formula_as_it_is_typed() {
    launch 80x24 trap
    press End o Down Down Down Enter 'dx^2+dy^2'
    see '69 expanded' 'h overestimates at 72 nodes' 'heuristic: dx^2+dy^2_'
    press +dz
    see '69 expanded' 'the name "dz"'
    press Escape
    see '64 expanded' 'default  manhattan' 'h consistent'
    press Enter
    enter 'max(dx, dy) / 2'
    see '81 expanded' 'heuristic    max(dx, dy) / 2' 'Enter type'
}

test_runs_are_added_changed_and_removed() {
    launch 120x36 romania
    press o a Right Right Right Escape
    see_pattern 'A\* .*Dijkstra .*Greedy .*BFS '
    press o a
    see 'at most 4 runs'
    press 2 x x x
    see 'A comparison needs two runs.'
    press Escape
    see_pattern '^ A\* f=g\+h ─+ 0 expanded +BFS '
}

test_a_grid_is_edited_saved_and_read_back() {
    printf 'title: Row\n// keep me\nS..G\n....\n' >row.grid
    launch 80x24 row.grid
    press e End Right Space
    see 'Editing: Row (edited)' ' 5  ✓ cheapest'
    press Down 9
    see ' 13  ✓ cheapest'
    press Space
    see 'no path'
    press u
    see ' 13  ✓ cheapest'
    press Right G Left Left s w Enter
    see 'row.grid exists. Replace it?'
    press n w Enter
    has row.grid 'S..G'
    press y
    see 'Saved row.grid.'
    printf 'title: Row\n\n// keep me\n.#.G\nS9G.\n' | is row.grid
    press q
    ends_with 0
}

test_the_mouse_paints_and_a_drag_is_one_edit() {
    launch 80x24 open-field --theme mono
    press e
    see Editing
    mouse 0 7 4
    mouse 32 9 4
    mouse 32 11 4
    see '. ######. '
    press u
    see_no '##'
}

test_only_a_click_on_a_cell_paints() {
    launch 80x24 open-field
    press e Right
    click_on Dijkstra
    see 'What happened'
    mouse 32 20 6
    press n
    see 'step 1 of'
    see_no '(edited)'
}

test_a_graphs_costs_and_h_are_edited() {
    launch 80x24 four-nodes --view step
    press e End /
    enter B
    press h
    enter 3
    see 'Its path costs 4' 'No path is cheaper.'
    press Space c
    see 'Cost of A -- B:'
    enter 9
    see 'Its path costs 5'
    press w Enter
    see 'Saved four-nodes.graph.'
    has four-nodes.graph 'A -- B: 9' 'B: h=3'
}

test_unsaved_edits_are_not_lost_without_asking() {
    launch 80x24 open-field
    press e Right Space Escape q
    see 'unsaved edits'
    press n m c
    see 'unsaved edits' 'Lessons'
    press n Escape
    see 'Open field (edited)'
    see_no 'unsaved edits'
    press C-c
    see 'unsaved edits'
    press y
    ends_with 0
}

test_a_failed_save_says_why_and_keeps_the_edits() {
    launch 80x24 open-field
    press e Right Space w
    enter missing/field.grid
    see 'missing/field.grid: cannot write it' '(edited)' 'Save as:'
}

test_r_reads_a_changed_file_and_survives_a_broken_one() {
    printf 'S.G\n' >row.grid
    launch 80x24 row.grid
    press End
    see ' 2  ✓ cheapest'
    printf 'S5G\n' >row.grid
    press r
    see ' 6  ✓ cheapest' 'has been read again'
    printf 'title: x\nS?G\n' >row.grid
    press r
    see 'row.grid:2:' ' 6  ✓ cheapest'
}

test_the_start_screen_is_one_key_from_the_comparison() {
    launch 80x24
    see 'Lessons' '1 The open set and the closed set'
    press c
    see 'The garden' Dijkstra Greedy 'playing'
    press m Tab
    see 'The castle' 'A game level.'
    press Enter
    see 'The castle' 'step 0 of'
}

test_the_start_screen_opens_files_and_makes_grids() {
    printf 'from,to,cost\nA,B,2\n' >edges.csv
    launch 80x24
    press o
    enter edge.csv
    see 'edge.csv: there is no such file'
    enter edges.csv
    see 'step 0 of 2' 'Note:' '--directed'
    press m n Down Down Right Enter
    enter 11x7
    see 'maze 11x7, seed 2'
    press m n Down Enter Enter
    see 'Editing: Untitled'
}

test_esc_cancels_long_work() {
    astar 0 generate terrain --size 2048x2048 --out large.grid
    launch 80x24 large.grid
    press End
    see 'working; Esc stops' 'of ?'
    press Escape
    see_no working
    press i
    see 'Measuring distances; Esc cancels'
    press Escape
    see 'Canceled.'
}

run_tests
