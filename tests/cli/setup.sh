#!/bin/bash
# src/setup.sh on made-up machines, whose PATH holds only mocks and a few basic tools.
# shellcheck disable=SC2016 # the mocks expand their own arguments
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

unset CC CXX CPPFLAGS

mock() {
    printf '#!/bin/sh\n%s\n' "$2" >"bin/$1"
    chmod +x "bin/$1"
}

# machine SYSTEM USER-ID COMMAND...: each command logs its calls. There is no compiler yet.
machine() {
    local name
    mkdir bin
    for name in sh env tr sed sort grep mktemp rm; do
        ln -s "$(command -v $name)" bin/$name
    done
    mock uname "echo $1"
    mock id "echo $2"
    : >calls
    for name in "${@:3}"; do
        case $name in
        sudo) mock sudo 'printf "sudo " >>calls; "$@"' ;;
        brew) mock brew '[ "$1" = --prefix ] && echo /brew || echo "brew $*" >>calls' ;;
        *) mock "$name" "echo \"$name \$*\" >>calls" ;;
        esac
    done
}

# compiler_without HEADER: a compiler that finds all the others.
compiler_without() {
    mock cc "! grep -qF '<$1>'"
}

setup() {
    local wanted=$1 status=0
    PATH=$PWD/bin sh "$ROOT/src/setup.sh" "${@:2}" >out 2>err || status=$?
    [ "$status" = "$wanted" ] || fail "setup exited with $status, not $wanted:" "$(cat out err)"
}

test_a_bare_debian_gets_the_compiler_and_the_libraries_through_sudo() {
    machine Linux 1000 apt-get sudo
    setup 0 build
    is calls <<'END'
sudo apt-get update
sudo apt-get install -y --no-install-recommends gcc libc6-dev libcmark-dev libncurses-dev libunistring-dev
END
    has out 'Running: sudo apt-get update' 'Running: sudo env' "$(tail -n 1 calls | cut -d ' ' -f 2-)"
}

test_root_uses_no_sudo_and_installs_only_what_is_missing() {
    machine Linux 0 apt-get sudo
    compiler_without cmark.h
    setup 0 build
    is calls <<<$'apt-get update\napt-get install -y --no-install-recommends libcmark-dev'
}

test_with_nothing_missing_nothing_is_run() {
    machine Linux 1000 apt-get sudo
    compiler_without cmocka.h
    setup 0 build
    is out <<<'Nothing to install.'
    is calls </dev/null
}

test_the_compiler_that_cc_names_is_the_one_asked() {
    machine Linux 0 apt-get
    mock clang 'true'
    CC='clang -m64' setup 0 build
    is calls </dev/null
}

test_each_purpose_adds_its_own_packages() {
    machine Linux 0 apt-get ps pkg-config python3 chromium-browser
    compiler_without cmocka.h
    setup 0 build test fuzz
    tail -n 1 calls >last
    is last <<<'apt-get install -y --no-install-recommends clang graphviz libclang-rt-dev libcmocka-dev tmux'
}

test_fedora_and_homebrew_have_their_own_names() {
    machine Linux 1000 dnf brew sudo
    compiler_without cmark.h
    setup 0 build
    mock uname 'echo Darwin'
    setup 0 build
    is calls <<<$'sudo dnf install -y cmark-devel\nbrew install cmark'
}

test_without_sudo_or_a_package_manager_it_says_what_to_do() {
    machine Linux 1000 apt-get
    compiler_without unistr.h
    setup 1 build
    has err 'As root, run: apt-get install libunistring-dev'
    rm bin/apt-get
    setup 1 build
    has err 'Install the equivalents of: libunistring-dev'
    is calls </dev/null
}

test_ruff_comes_from_the_system_or_from_conda_forge_or_is_asked_for() {
    machine Linux 0 apt-get
    setup 1 lint
    has calls 'apt-get install'
    has err 'pipx install ruff'
    mock micromamba 'echo "micromamba $*" >>calls'
    setup 0 lint
    has calls "micromamba create -y -p $PWD/build/tools -c conda-forge ruff"
    mv bin/apt-get bin/dnf
    : >calls
    setup 0 lint
    has calls ' ruff'
    lacks calls micromamba
}

test_a_failed_update_is_passed_over_and_a_failed_install_is_not() {
    machine Linux 0
    mock apt-get '[ "$1" = install ]'
    setup 0 build
    mock apt-get '[ "$1" = update ] || exit 100'
    setup 100 build
}

test_on_a_mac_the_build_asks_curses_for_wide_characters() {
    machine Darwin 501 brew
    MAKEFLAGS='' PATH=$PWD/bin:$PATH make -n -C "$ROOT" BUILD="$PWD/build" products >out
    has out '-D_XOPEN_SOURCE_EXTENDED' '-I/brew/opt/ncurses/include'
}

run_tests
