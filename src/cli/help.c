/* --help, made from the tables of commands, flags and options. */
#include "cli/output.h"
#include "text/choice.h"
#include "text/unicode.h"

#include <string.h>

enum {
    TEXT_COLUMN = 24
};

/* A term, with its text in a column beside it. A long term gets a line to itself. */
static void add_entry(struct buffer *out, const char *term, const char *text) {
    int width = 2 + unicode_width(term);
    if (width + 2 > TEXT_COLUMN) {
        buffer_format(out, "  %s\n", term);
        output_paragraph(out, TEXT_COLUMN, text);
        return;
    }
    struct buffer body = {0};
    output_paragraph(&body, TEXT_COLUMN, text);
    buffer_format(out, "  %s%s", term, body.items + width);
    ARRAY_FREE(&body);
}

static void add_flag(struct buffer *out, enum language language, const struct flag *flag) {
    struct buffer term = {0};
    buffer_format(&term, "--%s", flag->name);
    if (flag->placeholder != NULL) {
        buffer_format(&term, " %s", flag->placeholder);
    }
    add_entry(out, term.items, message_text(language, flag->help));
    if (flag->choices != NULL && strchr(term.items, '|') == NULL) {
        output_paragraph(
            out, TEXT_COLUMN,
            SAY(language, MSG_HELP_CHOICES, {"choices", choice_list(flag->choices, ", ").text})
                .text);
    }
    ARRAY_FREE(&term);
}

static void add_heading(struct buffer *out, enum language language, enum message heading) {
    buffer_format(out, "\n%s\n", message_text(language, heading));
}

static void add_commands(struct buffer *out, enum language language) {
    add_heading(out, language, MSG_HELP_COMMANDS);
    for (size_t i = 1; commands[i] != NULL; i++) {
        struct buffer term = {0};
        buffer_format(&term, "%s %s", commands[i]->name, commands[i]->operands);
        add_entry(out, term.items, message_text(language, commands[i]->summary));
        ARRAY_FREE(&term);
    }
    buffer_add(out, "\n");
    output_paragraph(out, 0, message_text(language, MSG_HELP_MORE));
}

static void add_examples(struct buffer *out, enum language language, const char *examples) {
    add_heading(out, language, MSG_HELP_EXAMPLES);
    while (*examples != '\0') {
        size_t length = strcspn(examples, "\n");
        buffer_format(out, "  %.*s\n", (int)length, examples);
        examples += length + (examples[length] == '\n');
    }
}

static void add_all_flags(struct buffer *out, enum language language,
                          const struct command *command) {
    add_heading(out, language, MSG_HELP_FLAGS);
    struct flag flag;
    for (size_t i = 0; (flag = command_flag(command, i)).name != NULL; i++) {
        if (flag.name == option_info(0)->name && command->takes_search_options) {
            add_heading(out, language, MSG_HELP_OPTIONS);
        }
        add_flag(out, language, &flag);
    }
}

static void add_flag_names(struct buffer *out, enum language language,
                           const struct command *command) {
    struct buffer names = {0};
    for (size_t i = 0; command_flag(command, i).name != NULL; i++) {
        buffer_format(&names, "--%s ", command_flag(command, i).name);
    }
    add_heading(out, language, MSG_HELP_FLAG_NAMES);
    output_paragraph(out, 2, unicode_trim(names.items));
    ARRAY_FREE(&names);
}

void help_print(const struct invocation *invocation) {
    const struct command *command = invocation->command;
    enum language language = invocation->language;
    struct buffer out = {0};
    struct buffer usage = {0};
    buffer_format(&usage, "astar%s%s %s", command->name[0] == '\0' ? "" : " ", command->name,
                  command->operands);
    output_line(&out, SAY(language, MSG_HELP_USAGE, {"usage", unicode_trim(usage.items)}).text);
    ARRAY_FREE(&usage);
    output_paragraph(&out, 0, message_text(language, command->summary));
    if (command == commands[0]) {
        add_commands(&out, language);
    }
    add_examples(&out, language, command->examples);
    if (command == commands[0] && !flag_given(invocation, "help-all")) {
        add_flag_names(&out, language, command);
    } else {
        add_all_flags(&out, language, command);
    }
    output_finish(&out);
}
