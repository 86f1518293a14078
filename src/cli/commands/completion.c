/* astar completion: a bash script, made from the tables of commands, flags and built-in files. */
#include "cli/output.h"
#include "formats/builtin.h"
#include "maps/generate.h"

#include <ctype.h>
#include <string.h>

/* The word FILE in a list stands for the names of files. */
static const char completer[] =
    "_astar() {\n"
    "    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}\n"
    "    local at=1 command='' commands='' operands='' flags='' values='' list name\n"
    "    # Bash splits --flag=value into three words.\n"
    "    if [[ $word == = ]]; then\n"
    "        word=''\n"
    "    elif [[ $before == = ]]; then\n"
    "        before=${COMP_WORDS[COMP_CWORD - 2]}\n"
    "    fi\n"
    "    if [[ ${COMP_WORDS[at]} == --lang ]]; then\n"
    "        [[ ${COMP_WORDS[at + 1]-} == = ]] && at=4 || at=3\n"
    "    fi\n"
    "    ((at < COMP_CWORD)) && command=${COMP_WORDS[at]}\n"
    "    _astar_tables\n"
    "    if [[ $values ]]; then\n"
    "        list=$values\n"
    "    elif [[ $word == -* ]]; then\n"
    "        list=$flags\n"
    "    elif ((at == COMP_CWORD)); then\n"
    "        list=\"$commands $operands\"\n"
    "    else\n"
    "        list=$operands\n"
    "    fi\n"
    "    COMPREPLY=()\n"
    "    for name in $list; do\n"
    "        [[ $name != FILE && $name != ANY && $name == \"$word\"* ]] && COMPREPLY+=(\"$name\")\n"
    "    done\n"
    "    if [[ $list == *FILE* ]]; then\n"
    "        while IFS= read -r name; do\n"
    "            COMPREPLY+=(\"$name\")\n"
    "        done < <(compgen -f -- \"$word\")\n"
    "    fi\n"
    "}\n"
    "complete -o filenames -F _astar astar\n";

static void add_words(struct buffer *out, const char *const *words) {
    for (size_t i = 0; words[i] != NULL; i++) {
        buffer_format(out, "%s ", words[i]);
    }
}

static void add_builtins(struct buffer *out, const char *folder) {
    for (const struct builtin *file = NULL; (file = builtin_next(folder, file)) != NULL;) {
        buffer_format(out, "%s ", file->name);
    }
}

/* Judged by how help shows the operands. */
static void add_operands(struct buffer *out, const char *operands) {
    buffer_add(out, "        operands='");
    if (strstr(operands, "MAP") != NULL) {
        add_builtins(out, BUILTIN_MAPS);
    }
    if (strstr(operands, "LESSON") != NULL || strstr(operands, "NAME") != NULL) {
        add_builtins(out, "lessons/en");
    }
    if (strcmp(operands, "KIND") == 0) {
        add_words(out, generated_kind_names);
    } else if (islower((unsigned char)operands[0])) {
        for (; *operands != '\0'; operands++) {
            buffer_add_span(out, *operands == '|' ? " " : operands, 1);
        }
    } else if (operands[0] != '\0') {
        buffer_add(out, "FILE");
    }
    buffer_add(out, "'\n");
}

/* A flag that takes a value gets a case. ANY stands for a value that cannot be guessed. */
static void add_flag(struct buffer *names, struct buffer *cases, const struct flag *flag) {
    buffer_format(names, "--%s ", flag->name);
    if (flag->placeholder == NULL) {
        return;
    }
    buffer_format(cases, "        --%s) values='", flag->name);
    if (flag->choices != NULL) {
        add_words(cases, flag->choices);
    } else {
        bool is_path =
            strcmp(flag->placeholder, "FILE") == 0 || strcmp(flag->placeholder, "DIR") == 0;
        buffer_add(cases, is_path ? "FILE" : "ANY");
    }
    buffer_add(cases, "' ;;\n");
}

static void add_command(struct buffer *out, const struct command *command, const char *pattern) {
    struct buffer names = {0};
    struct buffer cases = {0};
    struct flag flag;
    for (size_t i = 0; (flag = command_flag(command, i)).name != NULL; i++) {
        add_flag(&names, &cases, &flag);
    }
    buffer_format(out, "    %s)\n", pattern);
    add_operands(out, command->operands);
    buffer_format(out, "        flags='%s'\n        case $before in\n%s        esac\n        ;;\n",
                  buffer_text(&names), buffer_text(&cases));
    ARRAY_FREE(&names);
    ARRAY_FREE(&cases);
}

static enum exit_status run_completion(const struct invocation *invocation) {
    (void)invocation;
    struct buffer out = {0};
    buffer_add(&out, "# Made by `astar completion`.\n_astar_tables() {\n    case $command in\n");
    struct buffer names = {0};
    for (size_t i = 1; commands[i] != NULL; i++) {
        add_command(&out, commands[i], commands[i]->name);
        buffer_format(&names, "%s ", commands[i]->name);
    }
    add_command(&out, commands[0], "*");
    buffer_format(&out, "    esac\n    commands='%s'\n}\n\n%s", buffer_text(&names), completer);
    ARRAY_FREE(&names);
    output_finish(&out);
    return EXIT_YES;
}

const struct command completion_command = {
    .name = "completion",
    .operands = "",
    .summary = MSG_COMMAND_COMPLETION,
    .examples = "astar completion > ~/.local/share/bash-completion/completions/astar\n"
                "eval \"$(astar completion)\"",
    .run = run_completion,
};
