/* The lines of a fenced block. */
#include "base/memory.h"
#include "base/minmax.h"
#include "formats/native/header_lines.h"
#include "teach/lesson/reader.h"
#include "text/number.h"
#include "text/unicode.h"

#include <string.h>
#include <strings.h>
#include <unistr.h>

char *block_next_line(struct lines *lines) {
    char *line = lines_next_filled(lines);
    while (line != NULL && strncmp(line, "//", 2) == 0) {
        line = lines_next_filled(lines);
    }
    return line;
}

bool block_read_pairs(struct lesson_reader *reader, struct lines *lines,
                      bool (*take)(struct lesson_reader *reader, char *key, char *value,
                                   struct place place)) {
    bool is_read = true;
    for (char *line = NULL; is_read && (line = block_next_line(lines)) != NULL;) {
        char *at = line;
        while (at != NULL && *at != '\0' && header_colon_at(at) == 0) {
            at = *at == '"' ? header_quote_end(at) : at + 1;
        }
        if (at == NULL || *at == '\0') {
            return FAIL(reader->error, lines->place, MSG_LESSON_LINE, {"line", line});
        }
        char *value = unicode_trim(at + header_colon_at(at));
        *at = '\0';
        char *key = unicode_trim(line);
        is_read = *value != '\0'
                      ? take(reader, key, value, lines->place)
                      : FAIL(reader->error, lines->place, MSG_OPTION_EMPTY, {"name", key});
    }
    return is_read;
}

char *block_unquote(char *text) {
    const char *end = text[0] == '"' ? header_quote_end(text) : NULL;
    if (end != NULL && *end == '\0') {
        header_unquote(text);
    }
    return text;
}

char *block_cut_subject(char *text) {
    char *subject = text + strcspn(text, " \t");
    if (*subject != '\0') {
        *subject++ = '\0';
    }
    subject = unicode_trim(subject);
    return strncasecmp(subject, "of ", 3) == 0 ? unicode_trim(subject + 3) : subject;
}

/* The first `separator` outside quotes, or NULL. */
static char *find_unquoted(char *text, const char *separator) {
    size_t length = strlen(separator);
    while (text != NULL && *text != '\0' && strncmp(text, separator, length) != 0) {
        text = *text == '"' ? header_quote_end(text) : text + 1;
    }
    return text != NULL && *text != '\0' ? text : NULL;
}

/* A cell has a comma of its own, so only names can be listed with commas. */
static const char *separator_in(const astar_map *map, char *list) {
    static const char *const separators[] = {"->", "→", "--", ";", "、"};
    for (size_t i = 0; i < COUNT_OF(separators); i++) {
        if (find_unquoted(list, separators[i]) != NULL) {
            return separators[i];
        }
    }
    return map_kind(map)->names_are_pairs ? ";" : ",";
}

bool block_parse_nodes(const astar_map *map, const char *text, struct place place,
                       struct nodes *nodes, struct diagnostic *error) {
    char *list = memory_copy_text(text);
    const char *separator = separator_in(map, list);
    bool is_parsed = true;
    for (char *name = list[0] != '\0' ? list : NULL; is_parsed && name != NULL;) {
        char *end = find_unquoted(name, separator);
        if (end != NULL) {
            *end = '\0';
        }
        astar_node node = ASTAR_NO_NODE;
        is_parsed = node_parse(map, block_unquote(unicode_trim(name)), place, &node, error);
        ARRAY_PUSH(nodes, node);
        name = end != NULL ? end + strlen(separator) : NULL;
    }
    free(list);
    return is_parsed;
}

bool block_parse_step(const char *text, struct place place, size_t *step,
                      struct diagnostic *error) {
    uint64_t count = LESSON_LAST_STEP;
    if (strcasecmp(text, "end") != 0 && (!number_parse_count(text, &count) || count > UINT32_MAX)) {
        return FAIL(error, place, MSG_LESSON_STEP, {"value", text});
    }
    *step = (size_t)count;
    return true;
}

bool block_needs_space(const char *before, size_t length, const char *after) {
    ucs4_t code = 0;
    const uint8_t *start = (const uint8_t *)before;
    const char *last = (const char *)u8_prev(&code, start + length, start);
    if (last == NULL || after[0] == '\0') {
        return true;
    }
    return min_int(unicode_next(last).width, unicode_next(after).width) < 2;
}
