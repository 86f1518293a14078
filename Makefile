# make setup   install the packages that are missing      make run    build and open the program
# make         build build/astar and build/libastar.a     make test   run the tests
# make lint    check format, warnings and layering        make format rewrite the format
# src/install.mk has install, uninstall, dist and static. The files tests/*.mk have the rest.

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.PHONY: all products run setup libraries clean FORCE

# Build on every core, unless the command line says how many. Goals still go in the order given.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
MAKEFLAGS += --no-print-directory
IN_PARALLEL = $(MAKE) $(if $(filter -j%,$(MAKEFLAGS)),,-j$(JOBS))
AFTER_SETUP := $(filter setup,$(MAKECMDGOALS))

BUILD ?= build
CFLAGS ?= -O2 -g
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wformat=2

# Homebrew keeps its libraries outside the compiler's paths, and macOS has no separate ncursesw.
ifeq ($(shell uname -s),Darwin)
BREW := $(shell brew --prefix 2>/dev/null)
# Apple's own curses.h has wide characters only with _XOPEN_SOURCE_EXTENDED.
SYSTEM_CPPFLAGS := -D_DARWIN_C_SOURCE -D_XOPEN_SOURCE_EXTENDED \
    -I$(BREW)/opt/ncurses/include -I$(BREW)/include
SYSTEM_LIBS = -L$(BREW)/opt/ncurses/lib -L$(BREW)/lib -lncurses -liconv
else
SYSTEM_LIBS = -lncursesw -ltinfo
endif

PROJECT_CPPFLAGS = -std=c11 -D_XOPEN_SOURCE=700 -Isrc -I$(BUILD)/made $(SYSTEM_CPPFLAGS)
# Fused multiply-add would let graph layouts differ from one processor to another.
COMPILE = $(CC) $(PROJECT_CPPFLAGS) $(CPPFLAGS) $(WARNINGS) -ffp-contract=off $(CFLAGS)
LIBS = $(SYSTEM_LIBS) -lcmark -lunistring -lm $(LDLIBS)

SOURCES := $(sort $(wildcard src/*/*.c src/*/*/*.c))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/made/builtin_files.o
SEARCH_OBJECTS := $(filter $(BUILD)/src/search/%,$(OBJECTS))
BUILT_IN := $(sort $(wildcard maps/*.grid maps/*.graph maps/*.puzzle lessons/*/*.md))
BUILT_IN += $(sort $(wildcard src/exercises/programs/traps/*/*.* src/exercises/programs/starters/*/*.*))
BUILT_IN += $(sort $(wildcard src/exercises/worksheets/page/*.* src/figures/page/*.*))
LANGUAGES := $(notdir $(patsubst %/,%,$(sort $(dir $(wildcard src/text/*/*.def)))))
MESSAGES := $(LANGUAGES:%=$(BUILD)/made/messages-%.inc)
HELPER := $(sort $(wildcard src/process/helper/*.py))
MADE_HEADERS := $(MESSAGES) $(BUILD)/made/message-ids.inc $(BUILD)/made/helper.inc

all: libraries
	@$(IN_PARALLEL) products

products: $(BUILD)/astar $(BUILD)/libastar.a
	@:

run: all
	@$(BUILD)/astar $(MAP)

setup:
	@sh src/setup.sh build $(filter test lint bench fuzz distcheck,$(MAKECMDGOALS))

HASH := \#
compiles_with = $(shell printf '$(HASH)include <%s>\n' $(1) | $(COMPILE) -E - >/dev/null 2>&1 && echo yes)
LIBRARY_MISSING := A C compiler, ncursesw, libunistring or cmark is missing: run 'make setup'

libraries: $(AFTER_SETUP)
	@:$(if $(call compiles_with,curses.h unistr.h cmark.h),,$(error $(LIBRARY_MISSING)))

$(BUILD)/astar: $(OBJECTS)
	@echo "$(CC) -o $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(OBJECTS) $(LIBS)

$(BUILD)/libastar.a: $(SEARCH_OBJECTS)
	@rm -f $@
	@$(AR) rcs $@ $^

$(BUILD)/%.o: %.c $(BUILD)/made/flags | $(MADE_HEADERS)
	@mkdir -p $(@D)
	@echo "$(CC) $<"
	@$(COMPILE) -MMD -MP -c -o $@ $<

$(BUILD)/made/builtin_files.o: $(BUILD)/made/builtin_files.c $(BUILD)/made/flags
	@$(COMPILE) -c -o $@ $<

# These are remade every time, so that they notice removed files, but change only if need be.
COMMA := ,
define update
	@mkdir -p $(@D)
	@$(1) >$@.new && if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi
endef

$(BUILD)/made/flags: FORCE
	$(call update,echo '$(subst ','\'',$(COMPILE) $(LDFLAGS) $(LIBS))')

$(BUILD)/made/builtin_files.c: FORCE
	$(call update,sh src/formats/embed.sh $(BUILT_IN))

$(BUILD)/made/helper.inc: FORCE
	$(call update,for file in $(HELPER); do printf '\f%s\n' $$(basename $$file .py); cat $$file; done | \
	    od -An -v -tu1 | sed 's/[0-9][0-9]*/&$(COMMA)/g')

$(MESSAGES): $(BUILD)/made/messages-%.inc: FORCE
	$(call update,cat $(sort $(wildcard src/text/$*/*.def)))

$(BUILD)/made/message-ids.inc: $(BUILD)/made/messages-en.inc FORCE
	$(call update,sed -n 's/^MESSAGE.\([A-Z0-9_]*\).*/MSG_\1$(COMMA)/p' $<)

clean:
	rm -rf build

include $(wildcard src/*.mk tests/*.mk)
-include $(OBJECTS:.o=.d)
