#!/bin/bash
# shellcheck source=tests/support/screen.sh
. "$(dirname "$0")/../support/screen.sh"

# Enter alone must get from the start screen through every page of every lesson.
play_course() {
    local language=$1 page_word=$2 ending=$3 before title presses=0
    astar 0 list --lang "$language"
    launch 80x24 --lang "$language"
    press Enter
    see "$page_word"
    until shows "$ending"; do
        before=$(screen)
        echo "$before" >>seen
        press Enter
        wait_until 'Enter to do something' differs_from "$before"
        presses=$((presses + 1))
        [ $presses -lt 400 ] || fail 'the course does not end'
    done
    grep -E '^  [0-9]{2}-' out | cut -c25- >titles
    [ "$(wc -l <titles)" -ge 13 ] || fail 'lessons are missing'
    while IFS= read -r title; do
        has seen "$title"
    done <titles
    lacks seen '.md:' '{page}'
    press q
    ends_with 0
}

differs_from() {
    [ "$(screen)" != "$1" ]
}

test_enter_alone_plays_the_course_in_english() {
    play_course en 'page 1 of' 'You have finished'
}

test_enter_alone_plays_the_course_in_chinese() {
    play_course zh-TW '第 1 /' '你完成了'
}

run_tests
