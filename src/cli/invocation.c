/* The command line, parsed against the table of commands. */
#include "base/file.h"
#include "base/memory.h"
#include "cli/command.h"
#include "formats/builtin.h"
#include "text/choice.h"
#include "text/number.h"
#include "text/suggest.h"

#include <string.h>

static const char *const languages[] = {"en", "zh-TW", NULL};

static const struct flag common_flags[] = {
    {"lang", "TAG", MSG_FLAG_LANG, languages},
    {"help", NULL, MSG_FLAG_HELP, NULL},
    {"help-all", NULL, MSG_FLAG_HELP_ALL, NULL},
    {"version", NULL, MSG_FLAG_VERSION, NULL},
    {0},
};

struct words {
    char **items;
    int count;
    int next;
};

bool wants_help(const struct invocation *invocation) {
    return flag_given(invocation, "help") || flag_given(invocation, "help-all");
}

struct flag command_flag(const struct command *command, size_t index) {
    for (size_t list = 0; list <= FLAG_LISTS; list++) {
        const struct flag *flag = list < FLAG_LISTS ? command->flags[list] : common_flags;
        for (; flag != NULL && flag->name != NULL; flag++) {
            if (index-- == 0) {
                return *flag;
            }
        }
    }
    if (!command->takes_search_options || index >= OPTION_COUNT) {
        return (struct flag){0};
    }
    const struct option_info *info = option_info((enum option)index);
    return (struct flag){info->name, info->placeholder, info->help, info->choices};
}

static bool add_flag(struct invocation *invocation, const struct flag *flag, const char *word,
                     const char *value, struct diagnostic *error) {
    enum language language = LANGUAGE_EN;
    if (flag->choices == languages && language_parse(value, &language)) {
        value = language_tag(language);
    }
    size_t index = 0;
    if (flag->choices != NULL &&
        !choice_parse(flag->choices, word, value, NOWHERE, &index, error)) {
        return false;
    }
    ARRAY_PUSH(
        &invocation->flags,
        (struct given_flag){flag->name, flag->choices != NULL ? flag->choices[index] : value});
    return true;
}

/* Whether a word is this flag, with one dash or two, and with or without "=VALUE". */
static bool is_flag(const char *word, const char *name) {
    const char *rest = word + strspn(word, "-");
    return rest > word && strcspn(rest, "=") == strlen(name) &&
           strncmp(rest, name, strlen(name)) == 0;
}

/* `word` is the flag as typed, up to any equals sign, and `value` is what followed that. */
static bool take_flag(struct invocation *invocation, struct words *words, const char *word,
                      const char *value, struct diagnostic *error) {
    const struct command *command = invocation->command;
    const char *name = strcmp(word, "-h") == 0 ? "help" : word + strspn(word, "-");
    enum option option = 0;
    bool is_option = command->takes_search_options && option_find(name, &option);
    name = is_option ? option_info(option)->name : name;
    struct suggestion suggestion = {.typed = name};
    struct flag flag = command_flag(command, 0);
    for (size_t i = 1; flag.name != NULL && strcmp(flag.name, name) != 0; i++) {
        suggestion_consider(&suggestion, flag.name);
        flag = command_flag(command, i);
    }
    if (flag.name == NULL) {
        enum message unknown = command->name[0] == '\0' ? MSG_FLAG_UNKNOWN : MSG_FLAG_UNKNOWN_TO;
        return FAIL(error, NOWHERE, suggestion.best != NULL ? MSG_FLAG_MISTYPED : unknown,
                    {"flag", word}, {"nearest", suggestion.best}, {"command", command->name});
    }
    if (flag.placeholder == NULL) {
        return value == NULL ? add_flag(invocation, &flag, word, "", error)
                             : FAIL(error, NOWHERE, MSG_FLAG_TAKES_NO_VALUE, {"flag", word});
    }
    if (value == NULL && words->next == words->count) {
        return FAIL(error, NOWHERE, MSG_FLAG_NEEDS_VALUE, {"flag", word},
                    {"value", flag.placeholder});
    }
    value = value != NULL ? value : words->items[words->next++];
    if (!is_option) {
        return add_flag(invocation, &flag, word, value, error);
    }
    settings_add(&invocation->settings, option, value, NOWHERE);
    return true;
}

static bool take_words(struct invocation *invocation, struct words *words, int command_at,
                       struct diagnostic *error) {
    bool is_taken = true;
    while (is_taken && words->next < words->count) {
        const char *word = words->items[words->next++];
        if (words->next - 1 == command_at) {
            continue;
        }
        if (invocation->has_dashes || word[0] != '-' || word[1] == '\0') {
            ARRAY_PUSH(&invocation->operands, word);
        } else if (strcmp(word, "--") == 0) {
            invocation->has_dashes = true;
        } else {
            size_t length = strcspn(word, "=");
            char *flag = memory_copy_span(word, length);
            is_taken =
                take_flag(invocation, words, flag, word[length] ? word + length + 1 : NULL, error);
            free(flag);
        }
    }
    return is_taken;
}

/* Read ahead of the rest, so that an error in any other word is in the right language. */
static enum language language_of(const struct words *words) {
    enum language language = language_from_environment();
    for (int i = 1; i < words->count && strcmp(words->items[i], "--") != 0; i++) {
        const char *equals = strchr(words->items[i], '=');
        if (is_flag(words->items[i], "lang") && (equals != NULL || i + 1 < words->count)) {
            language_parse(equals != NULL ? equals + 1 : words->items[i + 1], &language);
        }
    }
    return language;
}

/* Returns where the command's name is, or 0. Only the common flags may come before it. */
static int find_command(struct invocation *invocation, const struct words *words) {
    int at = 1;
    while (at < words->count &&
           (is_flag(words->items[at], "lang") || is_flag(words->items[at], "help") ||
            is_flag(words->items[at], "help-all"))) {
        at += is_flag(words->items[at], "lang") && strchr(words->items[at], '=') == NULL ? 2 : 1;
    }
    invocation->command = commands[0];
    for (size_t i = 1; commands[i] != NULL && at < words->count; i++) {
        if (strcmp(commands[i]->name, words->items[at]) == 0) {
            invocation->command = commands[i];
            return at;
        }
    }
    return 0;
}

/* A first word that is no command is a map, unless there is no such map and it is nearly one. */
static bool check_spelling(const char *word, struct diagnostic *error) {
    if (word[0] == '-' || file_exists(word) || builtin_find(BUILTIN_MAPS, word) != NULL) {
        return true;
    }
    if (strcmp(word, "help") == 0 || strcmp(word, "version") == 0) {
        return FAIL(error, NOWHERE, MSG_COMMAND_IS_FLAG, {"name", word});
    }
    struct suggestion suggestion = {.typed = word};
    const char *map = builtin_nearest(BUILTIN_MAPS, word);
    for (size_t i = 1; commands[i] != NULL; i++) {
        suggestion_consider(&suggestion, commands[i]->name);
    }
    if (map != NULL) {
        suggestion_consider(&suggestion, map);
    }
    return suggestion.best == NULL || suggestion.best == map ||
           FAIL(error, NOWHERE, MSG_COMMAND_MISTYPED, {"name", word}, {"nearest", suggestion.best});
}

static bool check_operands(const struct invocation *invocation, struct diagnostic *error) {
    const struct command *command = invocation->command;
    size_t count = invocation->operands.count;
    size_t named =
        (size_t)(command->operands[0] != '\0') + (strchr(command->operands, ' ') != NULL);
    if (count + (command->operands[0] == '[') < named) {
        return FAIL(error, NOWHERE, MSG_OPERAND_MISSING, {"command", command->name},
                    {"operands", command->operands});
    }
    return count <= named || command->takes_more_operands ||
           FAIL(error, NOWHERE, MSG_OPERAND_EXTRA, {"word", invocation->operands.items[named]});
}

bool invocation_parse(int count, char **words, struct invocation *invocation,
                      struct diagnostic *error) {
    struct words line = {words, count, 1};
    *invocation = (struct invocation){.language = language_of(&line)};
    int command_at = find_command(invocation, &line);
    return (command_at > 0 || count <= 1 || check_spelling(words[1], error)) &&
           take_words(invocation, &line, command_at, error) &&
           (wants_help(invocation) || flag_given(invocation, "version") ||
            check_operands(invocation, error));
}

void invocation_free(struct invocation *invocation) {
    ARRAY_FREE(&invocation->operands);
    ARRAY_FREE(&invocation->flags);
    settings_free(&invocation->settings);
}

const char *flag_value(const struct invocation *invocation, const char *name) {
    for (size_t i = invocation->flags.count; i-- > 0;) {
        if (strcmp(invocation->flags.items[i].name, name) == 0) {
            return invocation->flags.items[i].value;
        }
    }
    return NULL;
}

bool flag_is(const struct invocation *invocation, const char *name, const char *value) {
    const char *given = flag_value(invocation, name);
    return given != NULL && strcmp(given, value) == 0;
}

bool flag_given(const struct invocation *invocation, const char *name) {
    return flag_value(invocation, name) != NULL;
}

unsigned flag_choice(const struct invocation *invocation, const char *name,
                     const char *const *choices, unsigned usual) {
    size_t index =
        choice_find(choices, flag_given(invocation, name) ? flag_value(invocation, name) : "");
    return choices[index] != NULL ? (unsigned)index : usual;
}

bool flag_count(const struct invocation *invocation, const char *name, uint64_t low, uint64_t high,
                uint64_t *count, struct diagnostic *error) {
    const char *value = flag_value(invocation, name);
    return value == NULL || (number_parse_count(value, count) && *count >= low && *count <= high) ||
           FAIL(error, NOWHERE, MSG_FLAG_RANGE, {"flag", name}, {"value", value},
                {"low", number_count(low).text}, {"high", number_count(high).text});
}

bool flag_steps(const struct invocation *invocation, struct range *range,
                struct diagnostic *error) {
    const char *text = flag_value(invocation, "steps");
    *range = (struct range){0, UINT64_MAX};
    if (text == NULL) {
        return true;
    }
    const char *colon = strchr(text, ':');
    char *first = memory_copy_span(text, colon != NULL ? (size_t)(colon - text) : strlen(text));
    const char *last = colon != NULL ? colon + 1 : text;
    bool is_read = *text != '\0' && (*first == '\0' || number_parse_count(first, &range->first)) &&
                   (*last == '\0' || number_parse_count(last, &range->last)) &&
                   range->first <= range->last;
    free(first);
    return is_read || FAIL(error, NOWHERE, MSG_TRACE_BAD_STEPS, {"value", text});
}
