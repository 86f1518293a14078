# make install, make uninstall   under DESTDIR and PREFIX       make dist   a source tarball
# make static                    one binary to copy to a machine where you have no root

.PHONY: install uninstall dist static

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
MANDIR ?= $(PREFIX)/share/man
COMPLETIONDIR ?= $(PREFIX)/share/bash-completion/completions
INSTALL ?= install

VERSION := $(shell sed -n 's/^.define ASTAR_VERSION "\(.*\)"/\1/p' src/search/astar.h)
RELEASE := astar-$(VERSION)
DISTRIBUTED := $(wildcard Makefile README.md src lessons maps tests \
                          .ci .github .clang-format .clang-tidy .gitignore)

# Not every shell expands the ~ of PREFIX=~/.local, and astar.pc needs paths that hold anywhere.
absolute = $(if $(filter ~ ~/%,$(firstword $(1))),$(HOME)$(patsubst ~%,%,$(1)),$(if \
           $(filter /%,$(firstword $(1))),$(1),$(CURDIR)/$(1)))
destination = "$(DESTDIR)$(call absolute,$(1))"
SPACE := $(subst ,, )
for_pkg_config = $(subst $(SPACE),\ ,$(call absolute,$(1)))

# Each installed file: $(1) is called with its mode, where it comes from, its folder and its name.
define each_installed_file
	$(call $(1),755,$(BUILD)/astar,$(BINDIR),astar)
	$(call $(1),644,$(BUILD)/libastar.a,$(LIBDIR),libastar.a)
	$(call $(1),644,$(BUILD)/astar.pc,$(LIBDIR)/pkgconfig,astar.pc)
	$(call $(1),644,src/search/astar.h,$(INCLUDEDIR),astar.h)
	$(call $(1),644,src/cli/astar.1,$(MANDIR)/man1,astar.1)
	$(call $(1),644,$(BUILD)/astar.bash,$(COMPLETIONDIR),astar)
endef
install_file = @umask 022 && mkdir -p $(call destination,$(3)) && \
               $(INSTALL) -m $(1) $(2) $(call destination,$(3)/$(4)) && \
               echo installed $(call destination,$(3)/$(4))
remove_file = rm -f $(call destination,$(3)/$(4))

install: all $(BUILD)/astar.pc $(BUILD)/astar.bash
	$(call each_installed_file,install_file)

uninstall:
	$(call each_installed_file,remove_file)

$(BUILD)/astar.pc: all
	$(call update,printf '%s\n' \
	    "libdir=$(call for_pkg_config,$(LIBDIR))" \
	    "includedir=$(call for_pkg_config,$(INCLUDEDIR))" \
	    '' \
	    'Name: astar' \
	    'Description: A* search that pauses after every step' \
	    'Version: $(VERSION)' \
	    'Cflags: -I$${includedir}' \
	    'Libs: -L$${libdir} -lastar -lm')

$(BUILD)/astar.bash: all
	$(call update,$(BUILD)/astar completion)

dist:
	@rm -rf $(BUILD)/$(RELEASE)
	@mkdir -p $(BUILD)/$(RELEASE)
	@cp -R $(DISTRIBUTED) $(BUILD)/$(RELEASE)
	tar -czf $(BUILD)/$(RELEASE).tar.gz --numeric-owner -C $(BUILD) $(RELEASE)
	@rm -rf $(BUILD)/$(RELEASE)

static: all
	@mkdir -p $(BUILD)/static
	@$(CC) $(CFLAGS) $(LDFLAGS) -static -s -o $(BUILD)/static/astar $(OBJECTS) $(LIBS)
	@echo "$(BUILD)/static/astar is the whole program: copy it anywhere."
	@echo "There, --encoding still needs that machine's iconv modules."
