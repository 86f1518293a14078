#!/bin/sh
# Installs the missing packages for the purposes named: build, test, lint, bench, fuzz, distcheck.
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# A line a need: purpose, how to look for it, what to look for, then apt, dnf and Homebrew packages.
needs='
build     header    stdio.h                      gcc,libc6-dev         gcc,glibc-devel    -
build     header    curses.h                     libncurses-dev        ncurses-devel      ncurses
build     header    unistr.h                     libunistring-dev      libunistring-devel libunistring
build     header    cmark.h                      libcmark-dev          cmark-devel        cmark
test      header    cmocka.h                     libcmocka-dev         libcmocka-devel    cmocka
test      command   tmux                         tmux                  tmux               tmux
test      command   pkg-config                   pkg-config            pkgconf-pkg-config pkgconf
test      command   python3                      python3               python3            python
test      command   dot                          graphviz              graphviz           graphviz
test      command   ps                           procps                procps-ng          -
test      command   chromium,chromium-browser    chromium              chromium           -
test      python    networkx                     python3-networkx      python3-networkx   -
test      sanitizer address,undefined            gcc                   libasan,libubsan   -
lint      command   clang-format                 clang-format          clang-tools-extra  clang-format
lint      command   clang-tidy                   clang-tidy            clang-tools-extra  llvm
lint      command   shellcheck                   shellcheck            ShellCheck         shellcheck
lint      command   ruff                         -                     ruff               ruff
lint      command   mypy                         mypy                  python3-mypy       mypy
lint      command   eslint                       eslint                -                  eslint
lint      command   tsc                          node-typescript       typescript         typescript
lint      command   javac                        default-jdk-headless  java-devel         openjdk
lint      command   c++                          g++                   gcc-c++            -
lint      c++       boost/graph/astar_search.hpp libboost-graph-dev    boost-devel        boost
bench     command   c++                          g++                   gcc-c++            -
bench     c++       boost/graph/astar_search.hpp libboost-graph-dev    boost-devel        boost
distcheck command   clang                        clang                 clang              -
distcheck command   git                          git                   git                git
distcheck command   tmux                         tmux                  tmux               tmux
fuzz      fuzzer    clang                        clang,libclang-rt-dev clang,compiler-rt  llvm
'

manager=
includes=
if [ "$(uname -s)" = Darwin ] && command -v brew >/dev/null; then
    manager=brew
    includes="-I$(brew --prefix)/include"
elif command -v apt-get >/dev/null; then
    manager=apt-get
elif command -v dnf >/dev/null; then
    manager=dnf
fi

# shellcheck disable=SC2086 # a compiler and its flags may be several words
is_present() {
    case $1 in
    command) command -v "${2%,*}" || command -v "${2#*,}" ;; # it may have two names
    python) python3 -c "import $2" || /usr/bin/python3 -c "import $2" ;;
    header) echo "#include <$2>" | ${CC:-cc} $includes ${CPPFLAGS-} -E - ;;
    c++) echo "#include <$2>" | ${CXX:-c++} $includes ${CPPFLAGS-} -x c++ -E - ;;
    sanitizer) echo 'int main(void) { return 0; }' |
        ${CC:-cc} -fsanitize="$2" -x c -o "$scratch/a" - ;;
    fuzzer) echo 'int LLVMFuzzerTestOneInput(void) { return 0; }' |
        "$2" -fsanitize=fuzzer,address -x c -o "$scratch/a" - ;;
    esac >/dev/null 2>&1
}

list_missing() {
    echo "$needs" | while read -r purpose kind what for_apt for_dnf for_brew; do
        case " $* " in *" ${purpose:-none} "*) ;; *) continue ;; esac
        if ! is_present "$kind" "$what"; then
            case $manager in
            brew) echo "$for_brew" ;;
            dnf) echo "$for_dnf" ;;
            *) echo "$for_apt" ;;
            esac
        fi
    done | tr ',' '\n' | sed '/^-$/d' | LC_ALL=C sort -u | tr '\n' ' ' | sed 's/ $//'
}

give_up() {
    echo "$*" >&2
    exit 1
}

# Debian and Ubuntu have no package of ruff, and conda-forge has.
PATH=$PATH:$PWD/build/tools/bin
needs_ruff=
case " $* /$manager" in
*/dnf | */brew) ;;
*" lint "*) is_present command ruff || needs_ruff=yes ;;
esac

finish() {
    [ -n "$needs_ruff" ] || exit 0
    is_present command micromamba ||
        give_up "There is no package of ruff here. Install it yourself, as with: pipx install ruff"
    echo "Running: micromamba create -y -p build/tools -c conda-forge ruff"
    micromamba create -y -p "$PWD/build/tools" -c conda-forge ruff
    exit 0
}

missing=$(list_missing "$@")
if [ -z "$missing" ]; then
    [ -n "$needs_ruff" ] || echo "Nothing to install."
    finish
fi
[ -n "$manager" ] ||
    give_up "There is no apt, dnf or Homebrew here. Install the equivalents of: $missing"

sudo=
if [ "$manager" != brew ] && [ "$(id -u)" != 0 ]; then
    command -v sudo >/dev/null ||
        give_up "There is no sudo here. As root, run: $manager install $missing"
    sudo=sudo
fi

run() {
    echo "Running: ${sudo:+sudo }$*"
    $sudo "$@"
}

# shellcheck disable=SC2086 # the list is split into package names on purpose
case $manager in
apt-get)
    # One stale source fails the update, and need not stop packages that come from another.
    run apt-get update || true
    run env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $missing
    ;;
dnf) run dnf install -y $missing ;;
brew) run brew install $missing ;;
esac
finish
