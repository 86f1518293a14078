#include "formats/native/header_lines.h"

#include "base/memory.h"
#include "formats/build.h"
#include "text/unicode.h"

#include <string.h>
#include <strings.h>

static const char *const word_keys[] = {"title", "about", "run", "ask", NULL};

size_t header_colon_at(const char *text) {
    static const char full_width[] = "：";
    if (*text == ':') {
        return 1;
    }
    return *text == *full_width && strncmp(text, full_width, strlen(full_width)) == 0
               ? strlen(full_width)
               : 0;
}

bool header_split(char *line, char **key, char **value) {
    for (char *at = line; *at != '\0'; at++) {
        size_t colon = header_colon_at(at);
        if (colon > 0) {
            *at = '\0';
            *key = unicode_trim(line);
            *value = unicode_trim(at + colon);
            return true;
        }
    }
    return false;
}

bool header_take_comment(struct reading *reading, const char *line) {
    if (strncmp(line, "//", 2) != 0) {
        return false;
    }
    buffer_add(&reading->problem->comments, line);
    buffer_add(&reading->problem->comments, "\n");
    return true;
}

void header_anchor(struct reading *reading, enum line_kind kind, size_t index) {
    struct problem *problem = reading->problem;
    size_t start = problem_anchored_length(problem);
    if (start == 0 && problem->comments.count > 0) {
        const char *text = reading->source->text;
        const char *gap = strstr(text, "\n\n");
        size_t top = gap != NULL ? (size_t)(gap + 1 - text) : 0;
        start = strncmp(text, problem->comments.items, top) == 0 ? top : 0;
        if (start > 0) {
            ARRAY_PUSH(&problem->anchors, (struct anchor){LINE_TOP, 0, 0, start});
        }
    }
    if (start < problem->comments.count) {
        ARRAY_PUSH(&problem->anchors, (struct anchor){kind, index, start, problem->comments.count});
    }
}

static bool is_escape(const char *text) {
    return text[0] == '\\' && (text[1] == '"' || text[1] == '\\');
}

char *header_quote_end(char *text) {
    for (text++; *text != '"'; text += is_escape(text) ? 2 : 1) {
        if (*text == '\0') {
            return NULL;
        }
    }
    return text + 1;
}

void header_unquote(char *text) {
    char *to = text;
    for (const char *from = text + 1; *from != '"'; from++) {
        from += is_escape(from);
        *to++ = *from;
    }
    *to = '\0';
}

/* Whether `key` is `word`, alone or with a language, as in "title.zh-TW". */
static bool is_word_key(const char *key, const char *word, enum language *language) {
    size_t length = strlen(word);
    *language = LANGUAGE_EN;
    return strncasecmp(key, word, length) == 0 &&
           (key[length] == '\0' ||
            (key[length] == '.' && language_parse(key + length + 1, language)));
}

bool header_is_key(const char *key) {
    enum language language = LANGUAGE_EN;
    enum option option = 0;
    return is_word_key(key, "title", &language) || is_word_key(key, "about", &language) ||
           strcasecmp(key, "run") == 0 || strcasecmp(key, "ask") == 0 || option_find(key, &option);
}

static bool take_words(struct reading *reading, char **words, const char *key, const char *value,
                       struct place place) {
    if (*words != NULL) {
        return FAIL(reading->error, place, MSG_KEY_TWICE, {"name", key});
    }
    *words = value[0] == '\0' ? NULL : memory_copy_text(value);
    return true;
}

static void anchor_option(struct reading *reading, enum option option) {
    size_t earlier = 0;
    for (size_t i = 0; option == OPTION_GOAL && i < reading->settings.count; i++) {
        earlier += reading->settings.items[i].option == OPTION_GOAL;
    }
    if (option == OPTION_START || option == OPTION_GOAL) {
        header_anchor(reading, option == OPTION_START ? LINE_START : LINE_GOAL, earlier);
    } else {
        header_anchor(reading, LINE_OPTION, option);
    }
}

static bool take_option(struct reading *reading, enum option option, const char *value,
                        struct place place) {
    struct settings *settings = &reading->settings;
    if (option == OPTION_GOAL && settings->count >= ASTAR_MAX_GOALS + OPTION_COUNT) {
        return build_past_limit(reading, MSG_LIMIT_GOALS, ASTAR_MAX_GOALS, place);
    }
    anchor_option(reading, option);
    const struct setting *earlier = option == OPTION_GOAL ? NULL : settings_find(settings, option);
    if (earlier == NULL) {
        settings_add(settings, option, value, place);
        return true;
    }
    if (strcmp(earlier->value, value) != 0) {
        return FAIL(reading->error, place, MSG_KEY_TWICE, {"name", option_info(option)->name});
    }
    /* The search goes from the end, so a line that keeps repeating need not pass every goal. */
    size_t index = (size_t)(earlier - settings->items);
    struct setting repeated = *earlier;
    memmove(&settings->items[index], earlier + 1, (settings->count - index - 1) * sizeof repeated);
    settings->items[settings->count - 1] = repeated;
    return true;
}

bool header_take(struct reading *reading, const char *key, char *value, struct place place) {
    const char *end = value[0] == '"' ? header_quote_end(value) : NULL;
    if (end != NULL && *end == '\0') {
        header_unquote(value);
    }
    enum language language = LANGUAGE_EN;
    if (is_word_key(key, "title", &language)) {
        header_anchor(reading, LINE_TITLE, language);
        return take_words(reading, &reading->problem->title[language], key, value, place);
    }
    if (is_word_key(key, "about", &language)) {
        header_anchor(reading, LINE_ABOUT, language);
        return take_words(reading, &reading->problem->about[language], key, value, place);
    }
    struct tasks *tasks = &reading->problem->tasks;
    if (strcasecmp(key, "run") == 0) {
        header_anchor(reading, LINE_RUN, tasks->run_count);
        return tasks_add_run(tasks, value, place, reading->error);
    }
    if (strcasecmp(key, "ask") == 0) {
        header_anchor(reading, LINE_ASK, 0);
        return tasks_add_asks(tasks, value, place, reading->error);
    }
    enum option option = 0;
    return option_parse_name(key, word_keys, place, &option, reading->error) &&
           take_option(reading, option, value, place);
}
