#include "maps/settings.h"

#include "base/memory.h"

#include <string.h>
#include <strings.h>

#define BLANKS " \t"

void settings_add(struct settings *settings, enum option option, const char *value,
                  struct place place) {
    ARRAY_PUSH(settings, (struct setting){option, memory_copy_text(value), place});
}

const struct setting *settings_find(const struct settings *settings, enum option option) {
    for (size_t i = settings->count; i-- > 0;) {
        if (settings->items[i].option == option) {
            return &settings->items[i];
        }
    }
    return NULL;
}

void settings_remove(struct settings *settings, enum option option) {
    for (size_t i = settings->count; i-- > 0;) {
        struct setting *setting = &settings->items[i];
        if (setting->option == option) {
            free(setting->value);
            memmove(setting, setting + 1, (--settings->count - i) * sizeof *setting);
        }
    }
}

void settings_override(struct settings *settings, const struct settings *later) {
    for (enum option option = 0; option < OPTION_COUNT; option++) {
        if (settings_find(later, option) != NULL) {
            settings_remove(settings, option);
        }
    }
    for (size_t i = 0; i < later->count; i++) {
        settings_add(settings, later->items[i].option, later->items[i].value,
                     later->items[i].place);
    }
}

void settings_free(struct settings *settings) {
    for (size_t i = 0; i < settings->count; i++) {
        free(settings->items[i].value);
    }
    ARRAY_FREE(settings);
}

bool settings_apply(const struct settings *settings, const astar_map *map, struct setup *setup,
                    struct diagnostic *error) {
    struct setup changed = *setup;
    if (settings_find(settings, OPTION_GOAL) != NULL) {
        changed.goal_count = 0;
    }
    const struct setting *none = NULL;
    const struct setting *goal = NULL;
    for (size_t i = 0; i < settings->count; i++) {
        const struct setting *setting = &settings->items[i];
        if (setting->option == OPTION_GOAL) {
            *(goal_is_none(map, setting->value) ? &none : &goal) = setting;
        }
        if (none != NULL && goal != NULL) {
            return FAIL(error, setting->place, MSG_GOAL_NONE_AND_OTHERS, {"goal", goal->value});
        }
        if (!option_set(&changed, map, setting->option, setting->value, setting->place, error)) {
            return false;
        }
    }
    *setup = changed;
    return true;
}

static bool parse_run_word(char *word, bool is_first, struct place place, struct settings *settings,
                           struct diagnostic *error) {
    char *equals = strchr(word, '=');
    if (equals == NULL) {
        settings_add(settings, OPTION_ALGORITHM, word, place);
        return is_first || FAIL(error, place, MSG_RUN_MALFORMED, {"value", word});
    }
    *equals = '\0';
    enum option option = 0;
    if (!option_parse_name(word, NULL, place, &option, error)) {
        return false;
    }
    if (option == OPTION_START || option == OPTION_GOAL) {
        return FAIL(error, place, MSG_RUN_ENDPOINT, {"name", word});
    }
    settings_add(settings, option, equals + 1, place);
    return true;
}

/* Blanks end a word, but a formula for h goes on until the next option's name and its "=". */
static size_t word_length(const char *word) {
    const char name[] = "heuristic=";
    size_t length = strcspn(word, BLANKS);
    while (strncasecmp(word, name, strlen(name)) == 0) {
        const char *next = word + length + strspn(word + length, BLANKS);
        size_t more = strcspn(next, BLANKS "=");
        if (more == 0 || next[more] == '=') {
            break;
        }
        length = (size_t)(next - word) + more;
    }
    return length;
}

bool settings_parse_run(const char *text, struct place place, struct settings *settings,
                        struct diagnostic *error) {
    const char *rest = text + strspn(text, BLANKS);
    bool parsed = *rest != '\0' || FAIL(error, place, MSG_RUN_MALFORMED, {"value", text});
    for (bool is_first = true; parsed && *rest != '\0'; is_first = false) {
        size_t length = word_length(rest);
        char *word = memory_copy_span(rest, length);
        parsed = parse_run_word(word, is_first, place, settings, error);
        free(word);
        rest += length + strspn(rest + length, BLANKS);
    }
    return parsed;
}
