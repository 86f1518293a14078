#!/bin/bash
# shellcheck disable=SC2016 # $ASTAR is for the shell inside the terminal
# shellcheck source=tests/support/screen.sh
. "$(dirname "$0")/../support/screen.sh"

test_every_signal_restores_the_terminal() {
    local signal
    for signal in HUP:129 INT:130 TERM:143; do
        launch 80x24 trap
        mode mouse_any_flag 1 || fail 'the mouse is not being reported'
        kill -"${signal%:*}" "$(program_id)"
        ends_with "${signal#*:}"
    done
}

is_gone() {
    ! ps -o stat= -p "$1" | grep -qv Z
}

test_it_quits_when_the_terminal_is_gone() {
    # In a session of its own it gets no SIGHUP, and must notice for itself.
    command -v setsid >/dev/null || return 0
    shell 80x24 'setsid sh -c '\''echo $$ >id; exec $ASTAR trap'\'
    see 'step 0 of'
    term kill-server
    wait_until 'the program to notice' is_gone "$(cat id)"
}

test_ctrl_z_and_fg() {
    shell 80x24 'PS1=ready: bash --norc -i'
    see ready:
    enter '$ASTAR trap'
    see 'step 0 of'
    press C-z
    see Stopped
    mode mouse_any_flag 0 || fail 'mouse reporting is still on'
    enter fg
    see 'step 0 of'
    press Right
    see 'step 1 of'
    mode mouse_button_flag 1 || fail 'drags are no longer reported'
}

test_the_map_may_come_on_standard_input() {
    shell 80x24 'echo "start: q
q -- b" | $ASTAR -'
    see 'step 0 of 2'
    press Right
    see 'step 1 of 2'
}

test_without_a_usable_terminal_it_points_to_trace() {
    astar 2 trap
    has err 'needs a terminal' 'astar trace'
    local type
    for type in dumb no-such-terminal; do
        # ncurses itself leaks when it does not know the type.
        shell 200x24 "LSAN_OPTIONS=detect_leaks=0 TERM=$type \$ASTAR trap"
        see "\"$type\" cannot show the screen" 'astar trace'
        ends_with 2
    done
}

# colors_with SETTINGS ARGUMENT...: leaves a frame, with its colors, in `colors`.
colors_with() {
    shell 80x24 "$1 \$ASTAR trap ${*:2}"
    see 'step 0 of'
    press n n n
    see 'step 3 of' ' 3 expanded'
    screen_with_colors >colors
}

test_colors_follow_the_terminal_and_the_theme() {
    colors_with ''
    has colors '48;5;80m' '48;5;235m'
    see_no 'o open'
    colors_with '' --marks
    see 'o open' 'x closed'
    colors_with '' --theme light
    has colors '48;5;254m'
    colors_with 'COLORFGBG="0;15"'
    has colors '48;5;254m'
    colors_with TERM=screen
    has colors '[46m'
    see 'o open' 'x closed'
    lacks colors '8;5;'
    local plain
    for plain in NO_COLOR=1 TERM=vt100; do
        colors_with $plain
        ! grep -qE '\[(3|4)[0-8][m;]' colors || fail "$plain has colors"
        see 'o open' 'x closed' '####'
    done
}

test_many_kinds_of_cell_do_not_wrap_the_color_pairs() {
    astar 0 generate terrain --size 200x200 --out hills.grid
    launch 200x55 hills.grid
    press End v v v v v
    see 'low f' Scoreboard
    press v
    see 'whatever else orders the open set'
    press Escape
    see ' open   closed '
    screen_with_colors | grep 'open.*closed' >legend
    has legend '48;5;80m open' '48;5;24m closed'
}

is_ascii() {
    ! screen | LC_ALL=C grep -q '[^ -~]'
}

test_it_draws_in_ascii_when_asked_or_without_utf8() {
    launch 80x24 romania --ascii
    is_ascii || fail "$(screen)"
    shell 80x24 'LC_ALL=C $ASTAR taiwan --lang zh-TW'
    see 'needs a UTF-8 locale' 'step 0 of'
    is_ascii || fail "$(screen)"
}

test_no_locale_need_be_installed() {
    shell 80x24 'LC_ALL= LC_TIME=nonsense LANG=zh_TW.UTF-8 $ASTAR taiwan'
    see '貪婪搜尋' '開放列表' '台北'
    # Box lines and blocks are of ambiguous width, and so are left out for CJK terminals.
    screen >frame
    lacks frame '─' '━' '▀' '…'
}

test_wide_names_line_up() {
    printf 'start: 台北\ngoal: x\n台北 -- 新竹市: 11\n台北 -- abcdef: 22\nabcdef -- x\n' >wide.graph
    launch 80x24 wide.graph --view step
    press Right
    see_pattern '新竹市 new +11 '
    screen | sed -n 's/.*新竹市 new\( *\)11  .*/\1/p' >wide
    screen | sed -n 's/.*abcdef new\( *\)22  .*/\1/p' | is wide
    has wide '  '
}

test_a_screen_that_was_redrawn_in_parts_is_the_same_as_one_drawn_afresh() {
    launch 80x24 taiwan --lang zh-TW
    press n n Tab n t t Tab '?' Escape n n End b b
    see '第 11 步'
    screen >in-parts
    launch 80x24 taiwan --lang zh-TW
    press End b b
    see '第 11 步'
    screen | is in-parts
}

test_names_cannot_steer_the_terminal() {
    printf 'title: a\033[2J\b\bb\xe2\x80\xaec\nS.G\n' >title.grid
    launch 80x24 title.grid
    see 'a?[2J??b?c'
}

test_it_resizes_despite_exported_sizes_and_recovers_from_too_small() {
    shell 80x24 'LINES=24 COLUMNS=80 $ASTAR trap --view step'
    see 'What happened'
    resize 120x36
    see Pseudocode
    resize 40x10
    see 'Too small' 60x18 40x10
    resize 80x24
    see 'What happened'
    see_no Pseudocode
}

test_a_click_far_to_the_right_lands_where_it_was_made() {
    launch 300x30 trap
    mouse 0 250 1
    see 'What happened' 'step 0 of 60'
}

test_an_unknown_key_sequence_is_not_a_string_of_keys() {
    launch 80x24 trap
    term send-keys -l $'\033[1;9q'
    press Right
    see 'step 1 of'
}

test_other_sequences_are_swallowed_whole() {
    launch 80x24 trap
    # An unknown keypad key, a function key of the Linux console, and three answers to queries.
    term send-keys -l $'\033O2q\033[[q\033[?1;2$q\033]11;q\a\033Pq\033\\'
    press Right
    see 'step 1 of'
}

test_the_numeric_keypad_types_digits() {
    local type
    for type in tmux-256color xterm-256color; do
        shell 80x24 "TERM=$type \$ASTAR trap"
        see 'step 0 of'
        press g KP1 KP0 KPEnter
        see 'step 10 of'
    done
}

test_ctrl_s_does_not_freeze_the_screen() {
    launch 80x24 trap
    press C-s Right
    see 'step 1 of'
    press q
    ends_with 0
    lacks modes '-ixon'
}

test_an_old_style_click_at_column_95_is_a_click() {
    launch 100x30 trap
    mouse 0 94 1
    see 'What happened'
    screen | head -n 1 >wanted
    launch 100x30 trap
    term send-keys -l $'\033[M \177"'
    see 'What happened'
    screen | head -n 1 | is wanted
}

paste_text() {
    term set-buffer -- "$1" \; paste-buffer -p
}

test_a_paste_is_text_at_a_prompt_and_nothing_elsewhere() {
    echo precious >keep.grid
    launch 80x24 trap
    paste_text $'nnq\n'
    press w
    see 'Save as:' ' 0 expanded'
    paste_text $'keep.grid\nmy notes'
    see 'Save as: keep.grid my notes_'
    press C-u
    enter keep.grid
    see 'Replace it?'
    paste_text yes
    press n Right
    see 'step 1 of'
    is keep.grid <<<precious
}

test_a_paused_screen_makes_no_system_calls() {
    [ -d /proc/self ] || return 0
    launch 80x24 trap
    press Right
    see 'step 1 of'
    local status before
    status=/proc/$(program_id)/status
    wait_until 'the program to sleep' grep -q 'State:.*sleeping' "$status"
    before=$(grep ctxt_switches "$status")
    # Only the passing of time can show that nothing happens.
    sleep 1
    grep ctxt_switches "$status" >after
    is after <<<"$before"
}

run_tests
