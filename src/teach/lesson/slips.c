/*
 * Markdown that will not show as its author meant.
 *
 * A text about A* is full of asterisks, and Markdown pairs them up where it can: "A*算法和A*搜索"
 * loses both. It also leaves "**列表（open）**是" unpaired. Neither shows until the page is drawn.
 */
#include "teach/lesson/reader.h"

#include <ctype.h>
#include <string.h>

/* One mistake that is made all through a lesson needs only so many reports. */
enum {
    MOST_SLIPS = 100
};

static const char *text_of(cmark_node *node) {
    return cmark_node_get_type(node) == CMARK_NODE_TEXT ? cmark_node_get_literal(node) : "";
}

static bool ends_in_letter_or_digit(const char *text) {
    unsigned char last = text[0] == '\0' ? 0 : (unsigned char)text[strlen(text) - 1];
    return last < 0x80 && isalnum(last);
}

static bool ends_in_word_a(const char *text) {
    size_t length = strlen(text);
    return length >= 2 && text[length - 1] == 'A' &&
           (text[length - 2] == ' ' || (unsigned char)text[length - 2] >= 0x80);
}

static bool has_closer(const char *text) {
    for (const char *star = strchr(text, '*'); star != NULL; star = strchr(star + 1, '*')) {
        if (star > text && star[-1] != ' ' && star[-1] != 'A') {
            return true;
        }
    }
    return false;
}

/* Emphasis that starts inside a word, or that was closed by the star of an "A*" inside it. */
static bool is_accident(cmark_node *emphasis) {
    return ends_in_letter_or_digit(text_of(cmark_node_previous(emphasis))) ||
           (ends_in_word_a(text_of(cmark_node_last_child(emphasis))) &&
            has_closer(text_of(cmark_node_next(emphasis))));
}

/* "A*", "2*h" and "2 * h" are meant as they are. A star that starts a word is not. */
static bool has_unpaired(const char *text) {
    for (const char *star = strchr(text, '*'); star != NULL; star = strchr(star + 1, '*')) {
        bool starts_word = (star == text || star[-1] == ' ') && star[1] != ' ' && star[1] != '\0';
        if (star[1] == '*' || starts_word) {
            return true;
        }
    }
    return false;
}

/* "##Heading", or one with a no-break or a full-width space: it would join two pages. */
static bool is_failed_heading(cmark_node *node) {
    cmark_node *before = cmark_node_previous(node);
    bool starts_line = before != NULL
                           ? cmark_node_get_type(before) == CMARK_NODE_SOFTBREAK
                           : cmark_node_get_type(cmark_node_parent(node)) == CMARK_NODE_PARAGRAPH;
    const char *text = text_of(node);
    return starts_line && text[0] == '#' && (text[1] == '#' || (unsigned char)text[1] >= 0x80);
}

bool slips_have_room(const struct notes *slips, size_t line) {
    return slips->count == 0 ||
           (slips->count < MOST_SLIPS && slips->items[slips->count - 1].line != line);
}

void slips_check_inline(struct notes *slips, cmark_node *node, struct place place) {
    if (!slips_have_room(slips, place.line)) {
        return;
    }
    if (cmark_node_get_type(node) == CMARK_NODE_EMPH && is_accident(node)) {
        NOTE(slips, place, MSG_LESSON_STAR_PAIRED, NO_FILLS);
    } else if (has_unpaired(text_of(node))) {
        NOTE(slips, place, MSG_LESSON_STAR_UNPAIRED, NO_FILLS);
    } else if (is_failed_heading(node)) {
        NOTE(slips, place, MSG_LESSON_HEADING, NO_FILLS);
        slips->items[slips->count - 1].class = ERROR_STRUCTURE;
    }
}
