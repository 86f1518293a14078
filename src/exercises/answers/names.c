#include "exercises/answers/names.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "maps/node_name.h"
#include "text/number.h"

#include <stdio.h>
#include <string.h>
#include <unicase.h>
#include <unictype.h>

enum {
    LONGEST_CELL = sizeof "( 2047 , 2047 )",
    /* A name in full-width letters takes this many times the bytes. */
    WIDEST_SPELLING = 3
};

struct name_entry {
    char *plain;
    astar_node node;
};

/* The nodes that a text may stand for. There is a rival only if none has it as its exact name. */
struct match {
    bool is_known;
    astar_node node;
    astar_node rival;
};

/* Nearly every word is ASCII, which folds many times faster by itself. */
static char *fold(const char *text) {
    char *folded = memory_copy_text(text);
    for (char *at = folded; *at != '\0'; at++) {
        if ((unsigned char)*at >= 0x80) {
            size_t size = 0;
            free(folded);
            return memory_checked(u8_casefold((const uint8_t *)text, strlen(text) + 1, NULL,
                                              UNINORM_NFKC, NULL, &size));
        }
        *at = (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
    }
    return folded;
}

char *plain_form(const char *text) {
    char *folded = fold(text);
    struct buffer plain = {0};
    bool is_in_gap = false;
    for (const char *at = unicode_trim(folded); *at != '\0';) {
        struct character character = unicode_next(at);
        bool is_space = uc_is_property_white_space(character.code);
        if (!is_space) {
            buffer_add(&plain, is_in_gap ? " " : "");
            buffer_add_span(&plain, at, character.size);
        }
        is_in_gap = is_space;
        at += character.size;
    }
    free(folded);
    return buffer_release(&plain);
}

static int compare_entries(const void *a, const void *b) {
    const struct name_entry *first = a;
    const struct name_entry *second = b;
    int order = strcmp(first->plain, second->plain);
    return order != 0 ? order : (first->node > second->node) - (first->node < second->node);
}

struct names names_open(const astar_map *map, bool has_row_first) {
    struct names names = {.map = map,
                          .longest = max_size(LONGEST_CELL, strlen(node_name(map, 0).text)),
                          .has_row_first = has_row_first};
    if (map_kind(map)->lists_names) {
        names.count = astar_map_node_count(map);
        names.entries = memory_new(names.count, sizeof *names.entries);
        for (astar_node node = 0; node < names.count; node++) {
            const char *name = astar_graph_name(map, node);
            names.entries[node] = (struct name_entry){plain_form(name), node};
            names.longest = max_size(names.longest, strlen(name));
            names.names_are_numbers |= name[strspn(name, "0123456789")] == '\0';
        }
        qsort(names.entries, names.count, sizeof *names.entries, compare_entries);
    }
    names.longest *= WIDEST_SPELLING;
    return names;
}

void names_close(struct names *names) {
    for (size_t i = 0; i < names->count; i++) {
        free(names->entries[i].plain);
    }
    free(names->entries);
}

static size_t first_not_before(const struct names *names, const char *plain) {
    size_t low = 0;
    for (size_t high = names->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (strcmp(names->entries[middle].plain, plain) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static astar_node node_if_named(const struct names *names, size_t index, const char *plain) {
    bool is_named = index < names->count && strcmp(names->entries[index].plain, plain) == 0;
    return is_named ? names->entries[index].node : ASTAR_NO_NODE;
}

static struct match match_name(const struct names *names, const char *text, const char *plain) {
    char *normal = unicode_normalize(text);
    struct match match = {true, astar_graph_find(names->map, normal), ASTAR_NO_NODE};
    free(normal);
    if (match.node == ASTAR_NO_NODE) {
        size_t index = first_not_before(names, plain);
        match.node = node_if_named(names, index, plain);
        match.rival = node_if_named(names, index + 1, plain);
        match.is_known = match.node != ASTAR_NO_NODE;
    }
    return match;
}

static struct match match_cell(const struct names *names, const char *plain) {
    struct diagnostic why_not;
    astar_node cell = ASTAR_NO_NODE;
    char swapped[2 * LONGEST_CELL];
    const char *comma = strchr(plain, ',');
    size_t bracket = plain[0] == '(' && plain[strlen(plain) - 1] == ')';
    if (names->has_row_first && comma != NULL && strlen(plain) < LONGEST_CELL) {
        snprintf(swapped, sizeof swapped, "%.*s,%.*s", (int)(strlen(comma + 1) - bracket),
                 comma + 1, (int)((size_t)(comma - plain) - bracket), plain + bracket);
        plain = swapped;
    }
    if (node_parse(names->map, plain, NOWHERE, &cell, &why_not)) {
        return (struct match){true, cell, ASTAR_NO_NODE};
    }
    return (struct match){why_not.message == MSG_CELL_OUTSIDE || why_not.message == MSG_CELL_WALL,
                          ASTAR_NO_NODE, ASTAR_NO_NODE};
}

static struct match match_text(const struct names *names, struct span text) {
    char *copy = memory_copy_span(text.text, text.length);
    char *plain = plain_form(copy);
    struct match match =
        names->count > 0 ? match_name(names, copy, plain) : match_cell(names, plain);
    free(plain);
    free(copy);
    return match;
}

bool names_knows(const struct names *names, struct span text) {
    return match_text(names, text).is_known;
}

bool names_may_begin(const struct names *names, struct span text) {
    char *copy = memory_copy_span(text.text, text.length);
    char *plain = plain_form(copy);
    size_t first = first_not_before(names, plain);
    const char *close = strchr(plain, ')');
    bool may = names->count == 0 ? close == NULL || close[1] == '\0'
                                 : first < names->count && strncmp(names->entries[first].plain,
                                                                   plain, strlen(plain)) == 0;
    free(plain);
    free(copy);
    return may;
}

bool names_knows_name(const struct names *names, const char *text) {
    return names_knows(names, (struct span){text, strlen(text)});
}

bool names_mention(const struct names *names, struct span text, struct place place,
                   struct mention *mention, struct diagnostic *error) {
    struct match match = match_text(names, text);
    char *name = memory_copy_span(text.text, text.length);
    bool is_clear =
        match.rival == ASTAR_NO_NODE || FAIL(error, place, MSG_ANSWER_AMBIGUOUS, {"name", name},
                                             {"first", astar_graph_name(names->map, match.node)},
                                             {"second", astar_graph_name(names->map, match.rival)});
    if (match.node != ASTAR_NO_NODE) {
        free(name);
        name = NULL;
    }
    *mention = (struct mention){.node = match.node, .unknown_name = name};
    return is_clear;
}

astar_node names_complete(const struct names *names, struct span start) {
    char *copy = memory_copy_span(start.text, start.length);
    char *plain = plain_form(copy);
    size_t first = first_not_before(names, plain);
    size_t count = 0;
    while (count < 2 && first + count < names->count &&
           strncmp(names->entries[first + count].plain, plain, strlen(plain)) == 0) {
        count++;
    }
    bool is_whole = count > 0 && strcmp(names->entries[first].plain, plain) == 0;
    free(plain);
    free(copy);
    return count == 1 || is_whole ? names->entries[first].node : ASTAR_NO_NODE;
}
