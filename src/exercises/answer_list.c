/*
 * An answer written as a list of nodes. A name may itself hold spaces, commas or arrows, so a line
 * is not split first: at each point, the longest name that ends at a separator is taken.
 */
#include "exercises/answer_forms.h"

#include <string.h>
#include <unictype.h>

/* Where one begins another, the longer is first. */
static const char *const separators[] = {
    "-->", "->", "=>", "-", ">", "–",  "—", "→", "⇒",  "⟶",  "➔",  "➜",  "－", "＞", ",",
    ";",   "(",  ")",  "[", "]", "\"", "“", "”", "，", "、", "；", "。", "（", "）",
};

static size_t space_size(const char *text) {
    struct character character = unicode_next(text);
    return *text != '\0' && uc_is_property_white_space(character.code) ? character.size : 0;
}

/* The size of the separator at `text`, or 0. A period is one only at the end of a line. */
static size_t separator_size(const char *text) {
    for (size_t i = 0; i < COUNT_OF(separators); i++) {
        if (*text == separators[i][0] && strncmp(text, separators[i], strlen(separators[i])) == 0) {
            return strlen(separators[i]);
        }
    }
    return text[0] == '.' && text[1] == '\0' ? 1 : space_size(text);
}

static bool is_boundary(const char *text) {
    return *text == '\0' || separator_size(text) > 0;
}

/* The length of the longest name at `text`, or 0. */
static size_t name_length(const struct roster *roster, const char *text) {
    size_t longest = 0;
    if (space_size(text) > 0) {
        return 0;
    }
    for (size_t length = 0; text[length] != '\0' && length < roster->longest;) {
        bool ends_in_space = space_size(text + length) > 0;
        length += unicode_next(text + length).size;
        if (!ends_in_space && is_boundary(text + length) &&
            roster_knows(roster, (struct span){text, length})) {
            longest = length;
        }
    }
    return longest;
}

/* A misspelled name runs on through its spaces, up to another separator or a real name. */
static size_t unknown_length(const struct roster *roster, const char *text) {
    size_t length = 0;
    for (;;) {
        while (!is_boundary(text + length)) {
            length += unicode_next(text + length).size;
        }
        const char *next = text + length + 1;
        if (text[length] != ' ' || length > roster->longest || is_boundary(next) ||
            name_length(roster, next) > 0) {
            return length;
        }
        length++;
    }
}

/* Passes over the "3." or "3)" that numbers a line, or the "3:". */
static const char *after_numbering(const struct roster *roster, const char *line) {
    size_t digits = strspn(line, "0123456789");
    bool is_numbered = digits > 0 && line[digits] != '\0' && strchr(".):", line[digits]) != NULL &&
                       space_size(line + digits + 1) > 0 && name_length(roster, line) <= digits;
    return is_numbered ? line + digits + 1 : line;
}

/* Nothing after a name that is not on the map can change the mark, so reading stops there. */
static bool is_settled(const struct answer *answer) {
    return answer->count > 0 && answer->items[answer->count - 1].node == ASTAR_NO_NODE;
}

static bool read_line(const struct roster *roster, const char *line, struct place place,
                      struct answer *answer, struct diagnostic *error) {
    if ((strncmp(line, "//", 2) == 0 && name_length(roster, line) == 0) ||
        answer_is_aside(roster, answer, line)) {
        return true;
    }
    for (const char *at = after_numbering(roster, line); *at != '\0' && !is_settled(answer);) {
        struct span name = {at, name_length(roster, at)};
        if (name.length == 0 && separator_size(at) > 0) {
            at += separator_size(at);
            continue;
        }
        if (name.length == 0) {
            name.length = unknown_length(roster, at);
        }
        if (!roster_add_step(roster, name, place, answer, error)) {
            return false;
        }
        at += name.length;
    }
    return true;
}

bool answer_read_list(const struct source *source, const struct roster *roster,
                      struct answer *answer, struct diagnostic *error) {
    struct lines lines = lines_open(source);
    bool is_read = true;
    for (const char *line; is_read && !is_settled(answer) && (line = lines_next_filled(&lines));) {
        is_read = read_line(roster, line, lines.place, answer, error);
    }
    lines_close(&lines);
    return is_read;
}
