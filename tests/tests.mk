# make test [ONLY=PATTERN]   the tests whose paths match, under AddressSanitizer and UBSan
# make distcheck             the slow tests of a release: tarball, clone, compilers, large inputs
# make lint [FILES='...']    all the checks, or those of some C files

.PHONY: test test-programs distcheck lint lint-all lint-python lint-java lint-javascript format

SANITIZED := build/sanitized
# Sanitizers cannot run under a memory limit, so tests/plain/ gets a quick build without them.
PLAIN := build/plain
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

UNIT_SOURCES := $(sort $(wildcard tests/unit/*.c))
# Apple's linker has no --wrap.
UNIT_SOURCES := $(filter-out $(if $(BREW),tests/unit/library_memory.c),$(UNIT_SOURCES))
SUPPORT_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(sort $(wildcard tests/support/*.c)))
# All but the command line, which the shell tests drive. The screens work without a terminal.
CORE_OBJECTS := $(filter-out $(BUILD)/src/cli/%,$(OBJECTS))
TESTS := $(wildcard tests/screen/*.sh tests/plain/*.sh tests/cli/*.sh) $(UNIT_SOURCES)
CHOSEN_TESTS := $(foreach test,$(TESTS),$(if $(findstring $(or $(ONLY),tests),$(test)),$(test)))

test: libraries
	@:$(if $(call compiles_with,stdarg.h stddef.h setjmp.h cmocka.h),,$(error cmocka is missing: run 'make setup test'))
	@$(IN_PARALLEL) BUILD=$(SANITIZED) CFLAGS='-Og -g $(SANITIZERS)' test-programs
	@$(if $(filter tests/plain/%,$(CHOSEN_TESTS)),$(IN_PARALLEL) BUILD=$(PLAIN) CFLAGS=-O0 products)
	@sh tests/run.sh $(SANITIZED) $(JOBS) $(CHOSEN_TESTS)

distcheck: all
	@THOROUGH=yes sh tests/run.sh $(BUILD) 1 $(wildcard tests/release/*.sh) tests/plain/memory.sh \
	    tests/cli/python.sh

test-programs: $(BUILD)/astar $(patsubst %.c,$(BUILD)/%,$(filter %.c,$(CHOSEN_TESTS)))
	@:

$(BUILD)/core.a: $(CORE_OBJECTS)
	@rm -f $@
	@$(AR) rcs $@ $^

$(UNIT_SOURCES:%.c=$(BUILD)/%): %: %.o $(SUPPORT_OBJECTS) $(BUILD)/core.a
	@$(CC) $(CFLAGS) $(LDFLAGS) $(TEST_LDFLAGS) -o $@ $(filter %.o,$^) $(BUILD)/core.a \
	    $(LIBS) -lcmocka

$(BUILD)/tests/unit/library_memory: TEST_LDFLAGS = -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc

-include $(UNIT_SOURCES:%.c=$(BUILD)/%.d) $(SUPPORT_OBJECTS:.o=.d)

FILES ?= $(shell find src tests -name '*.[ch]' -o -name '*.cpp' | sort)
SCRIPTS := .ci/run $(shell find src tests -name '*.sh' -o -name '*.bash' | sort)

lint: libraries
	@$(IN_PARALLEL) -k lint-all

lint-all: lint-python lint-java lint-javascript $(addprefix lint/,$(filter %.c %.cpp,$(FILES)))
	@echo clang-format
	@clang-format --dry-run --Werror $(FILES)
	@echo shellcheck
	@shellcheck -x $(SCRIPTS)
	sh tests/layers.sh $(CC) $(PROJECT_CPPFLAGS)

TYPED_PYTHON := $(HELPER) $(wildcard src/exercises/programs/starters/*/*.py)
# Where the system has no package of ruff, `make setup lint` puts it in build/tools.
RUFF := PATH="$$PATH:build/tools/bin" ruff

lint-python:
	@echo ruff
	@$(RUFF) check --quiet $(TYPED_PYTHON) $(wildcard tests/*/*.py)
	@$(RUFF) format --quiet --check $(HELPER)
	@echo mypy
	@mypy --strict --no-error-summary --cache-dir $(BUILD)/mypy $(TYPED_PYTHON) tests/programs/styles.py

lint-java:
	@echo javac
	@javac -Xlint:all -Xdoclint:all,-missing -Werror -d $(BUILD)/java \
	    $(wildcard src/exercises/programs/starters/*/*.java)

PAGE_SCRIPTS := src/exercises/worksheets/page/form.js src/figures/page/stepper.js

# Debian's eslint finds its modules by itself only under Debian's own Node.js.
lint-javascript:
	@echo eslint
	@NODE_PATH=/usr/share/nodejs eslint --no-eslintrc -f unix -c tests/browser/eslint.json $(PAGE_SCRIPTS)
	@echo tsc
	@for script in $(PAGE_SCRIPTS); do \
	    tsc --noEmit --allowJs --checkJs --strict --target es2019 $$script || exit; done

# How many states clang-tidy's analyzer explores in each function. Its own default, 225000, follows
# longer paths and takes about seven times as long.
ANALYZER_NODES ?= 25000
TIDY_FLAGS = -fno-caret-diagnostics -Xclang -analyzer-config -Xclang max-nodes=$(ANALYZER_NODES)

# The example includes astar.h as if it were installed.
AS_INSTALLED = $(if $(filter tests/example/%,$*),-Isrc/search)

lint/%.c: $(MADE_HEADERS)
	@echo "lint $*.c"
	@$(COMPILE) $(AS_INSTALLED) -Werror -c -o /dev/null $*.c
	@clang-tidy --quiet $*.c -- $(PROJECT_CPPFLAGS) $(WARNINGS) $(AS_INSTALLED) $(TIDY_FLAGS)

lint/%.cpp:
	@echo "lint $*.cpp"
	@$(CXX) -std=c++17 -Isrc -Wall -Wextra -Wconversion -Werror -fsyntax-only $*.cpp
	@clang-tidy --quiet $*.cpp -- -std=c++17 -Isrc $(TIDY_FLAGS)

format:
	@clang-format -i $(FILES)
	@$(RUFF) format --quiet $(HELPER)
