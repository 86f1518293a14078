#!/bin/bash
# No edit is lost to Ctrl-C, to a signal, or to a terminal that closes.
# They are kept in the state folder, which for a test is .state.
# shellcheck source=tests/support/screen.sh
. "$(dirname "$0")/../support/screen.sh"

edit_a_row() {
    printf 'S..G\n....\n' >row.grid
    launch 80x24 row.grid
    press e Right Space
    see '(edited)'
}

# In another folder, and on another map.
start_again() {
    # shellcheck disable=SC2016 # the script expands it itself
    shell 80x24 'mkdir -p elsewhere; (cd elsewhere && exec $ASTAR romania)'
    see 'your edits to row.grid'
}

has_rescued() {
    compgen -G '.state/astar/unsaved/*.from' >/dev/null
}

test_ctrl_c_cancels_a_prompt_and_quitting_asks_first() {
    edit_a_row
    press w
    see 'Save as:'
    press C-c
    see_no 'Save as:'
    press C-c
    see 'unsaved edits'
    press C-c
    see_no 'unsaved edits'
    press C-c
    see 'unsaved edits' '(edited)'
    press y
    ends_with 0
    ! has_rescued || fail 'edits that were discarded have been kept'
}

test_edits_come_back_after_a_signal() {
    for signal in HUP:129 TERM:143; do
        edit_a_row
        kill -"${signal%:*}" "$(program_id)"
        ends_with "${signal#*:}"
        has row.grid 'S..G'
        start_again
        press y
        see 'Your edits are back' '(edited)'
        press w Enter
        see 'Replace it?'
        press y
        see 'Saved'
        has row.grid 'S#.G'
        [ -z "$(ls .state/astar/unsaved)" ] || fail 'the rescued copy is still there'
    done
}

test_edits_that_are_declined_stay_in_a_file_and_are_offered_once() {
    edit_a_row
    term kill-server
    wait_until 'the edits to be written' has_rescued
    rm tmux.sock
    start_again
    press n
    see 'The edited map stays' 'Romania'
    has .state/astar/unsaved/*.grid 'S#.G'
    launch 80x24 romania
    see_no 'your edits'
}

test_an_offer_that_gets_no_answer_is_made_again() {
    edit_a_row
    kill -TERM "$(program_id)"
    ends_with 143
    start_again
    kill -TERM "$(program_id)"
    ends_with 143
    start_again
}

test_it_says_so_if_edits_cannot_be_kept() {
    touch .state
    edit_a_row
    kill -TERM "$(program_id)"
    ends_with 2
    see 'astar/unsaved'
}

run_tests
