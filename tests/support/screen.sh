#!/bin/bash
# For tests of the real program in tmux. They wait for text on the screen, and never just sleep.

# shellcheck source=tests/support/cli.sh
. "$(dirname "${BASH_SOURCE[0]}")/cli.sh"

PATIENCE=${PATIENCE:-30}

term() {
    command tmux -u -f /dev/null -S "$PWD/tmux.sock" "$@"
}

# shell WIDTHxHEIGHT COMMAND: runs a line of shell in a fresh terminal, and keeps its exit status.
shell() {
    if [ -S tmux.sock ]; then
        check_sanitizers
        term kill-server
        wait_until 'the old terminal to close' server_is_gone
    fi
    rm -f status
    # shellcheck disable=SC2016 # the script expands these itself
    printf '%s\n' 'trap : INT' "export TERM=xterm-256color ASTAR='$ASTAR' ASAN_OPTIONS=exitcode=99:log_path=$PWD/report" \
        'export UBSAN_OPTIONS=$ASAN_OPTIONS' "$2" 'echo $? >status.new; mv status.new status; exec sleep 600' >script
    term set -g status off \; set -g escape-time 0 \; new -d -x "${1%x*}" -y "${1#*x}" 'bash script'
}

server_is_gone() {
    ! term has-session 2>/dev/null
}

# launch WIDTHxHEIGHT ARGUMENT...: starts the program, and waits for its first frame.
launch() {
    local size=$1
    shift
    shell "$size" "\$ASTAR $([ $# = 0 ] || printf '%q ' "$@")"
    wait_until 'the first frame' has_drawn
}

has_drawn() {
    screen | tail -n 1 | grep -q '? '
}

screen() {
    term capture-pane -p
}

screen_with_colors() {
    term capture-pane -p -e
}

wait_until() {
    local what=$1 deadline=$((SECONDS + PATIENCE))
    shift
    until "$@"; do
        [ "$SECONDS" -lt "$deadline" ] || fail "gave up waiting for $what" "$(screen)"
        sleep 0.01
    done
}

shows() {
    local now text
    now=$(screen)
    for text in "$@"; do
        [[ $now == *"$text"* ]] || return 1
    done
}

# see TEXT...: waits until the screen holds them all.
see() {
    wait_until "$*" shows "$@"
}

# see_pattern REGEX: waits until a row matches.
see_pattern() {
    wait_until "$1" matches "$1"
}

matches() {
    screen | grep -qE -- "$1"
}

hides() {
    ! shows "$1"
}

see_no() {
    wait_until "no $1" hides "$1"
}

press() {
    term send-keys -- "$@"
}

# enter TEXT: types it, and then Enter.
enter() {
    term send-keys -l -- "$1"
    press Enter
}

# mouse BUTTON X Y: 0 clicks, 32 drags, and 64 and 65 turn the wheel. X and Y count from 0.
mouse() {
    term send-keys -l $'\033'"[<$1;$(($2 + 1));$(($3 + 1))M"
}

# where TEXT: the column and row at which it first stands. What precedes it must be narrow.
where() {
    local row=0 line before
    while IFS= read -r line; do
        before=${line%%"$1"*}
        if [ "$before" != "$line" ]; then
            echo "${#before} $row"
            return
        fi
        row=$((row + 1))
    done < <(screen)
    fail "the screen lacks: $1" "$(screen)"
}

click_on() {
    local x y
    see "$1"
    read -r x y < <(where "$1")
    mouse 0 "$x" "$y"
}

resize() {
    term resize-window -x "${1%x*}" -y "${1#*x}"
}

program_id() {
    ps -A -o pid= -o tty= -o comm= |
        awk -v tty="$(term display -p '#{pane_tty}')" '"/dev/" $2 == tty && $3 ~ /astar$/ { print $1 }'
}

# mode NAME VALUE: whether a tmux format, such as alternate_on, has the value.
mode() {
    [ "$(term display -p "#{$1}")" = "$2" ]
}

# ends_with STATUS: waits for the end, and checks that the terminal is as it was.
ends_with() {
    wait_until 'the program to end' test -e status
    is status <<<"$1"
    wait_until 'the usual screen' mode alternate_on 0
    mode mouse_any_flag 0 || fail 'mouse reporting is still on'
    mode cursor_flag 1 || fail 'the cursor is still hidden'
    stty -a <"$(term display -p '#{pane_tty}')" >modes
    lacks modes '-icanon' '-echo '
}

check_sanitizers() {
    if compgen -G 'report.*' >/dev/null; then
        fail "$(cat report.*)"
    fi
}

after_test() {
    term kill-server 2>/dev/null || true
    check_sanitizers
}
