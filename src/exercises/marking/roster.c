#include "exercises/marking/roster.h"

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

struct roster_entry {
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
    const struct roster_entry *first = a;
    const struct roster_entry *second = b;
    int order = strcmp(first->plain, second->plain);
    return order != 0 ? order : (first->node > second->node) - (first->node < second->node);
}

struct roster roster_open(const astar_map *map, bool has_row_first) {
    struct roster roster = {.map = map,
                            .longest = max_size(LONGEST_CELL, strlen(node_name(map, 0).text)),
                            .has_row_first = has_row_first};
    if (map_kind(map)->lists_names) {
        roster.count = astar_map_node_count(map);
        roster.entries = memory_new(roster.count, sizeof *roster.entries);
        for (astar_node node = 0; node < roster.count; node++) {
            const char *name = astar_graph_name(map, node);
            roster.entries[node] = (struct roster_entry){plain_form(name), node};
            roster.longest = max_size(roster.longest, strlen(name));
            roster.names_are_numbers |= name[strspn(name, "0123456789")] == '\0';
        }
        qsort(roster.entries, roster.count, sizeof *roster.entries, compare_entries);
    }
    roster.longest *= WIDEST_SPELLING;
    return roster;
}

void roster_close(struct roster *roster) {
    for (size_t i = 0; i < roster->count; i++) {
        free(roster->entries[i].plain);
    }
    free(roster->entries);
}

static size_t first_not_before(const struct roster *roster, const char *plain) {
    size_t low = 0;
    for (size_t high = roster->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (strcmp(roster->entries[middle].plain, plain) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static astar_node node_if_named(const struct roster *roster, size_t index, const char *plain) {
    bool is_named = index < roster->count && strcmp(roster->entries[index].plain, plain) == 0;
    return is_named ? roster->entries[index].node : ASTAR_NO_NODE;
}

static struct match match_name(const struct roster *roster, const char *text, const char *plain) {
    char *normal = unicode_normalize(text);
    struct match match = {true, astar_graph_find(roster->map, normal), ASTAR_NO_NODE};
    free(normal);
    if (match.node == ASTAR_NO_NODE) {
        size_t index = first_not_before(roster, plain);
        match.node = node_if_named(roster, index, plain);
        match.rival = node_if_named(roster, index + 1, plain);
        match.is_known = match.node != ASTAR_NO_NODE;
    }
    return match;
}

static struct match match_cell(const struct roster *roster, const char *plain) {
    struct diagnostic why_not;
    astar_node cell = ASTAR_NO_NODE;
    char swapped[2 * LONGEST_CELL];
    const char *comma = strchr(plain, ',');
    size_t bracket = plain[0] == '(' && plain[strlen(plain) - 1] == ')';
    if (roster->has_row_first && comma != NULL && strlen(plain) < LONGEST_CELL) {
        snprintf(swapped, sizeof swapped, "%.*s,%.*s", (int)(strlen(comma + 1) - bracket),
                 comma + 1, (int)((size_t)(comma - plain) - bracket), plain + bracket);
        plain = swapped;
    }
    if (node_parse(roster->map, plain, NOWHERE, &cell, &why_not)) {
        return (struct match){true, cell, ASTAR_NO_NODE};
    }
    return (struct match){why_not.message == MSG_CELL_OUTSIDE || why_not.message == MSG_CELL_WALL,
                          ASTAR_NO_NODE, ASTAR_NO_NODE};
}

static struct match match_text(const struct roster *roster, struct span text) {
    char *copy = memory_copy_span(text.text, text.length);
    char *plain = plain_form(copy);
    struct match match =
        roster->count > 0 ? match_name(roster, copy, plain) : match_cell(roster, plain);
    free(plain);
    free(copy);
    return match;
}

bool roster_knows(const struct roster *roster, struct span text) {
    return match_text(roster, text).is_known;
}

bool roster_may_begin(const struct roster *roster, struct span text) {
    char *copy = memory_copy_span(text.text, text.length);
    char *plain = plain_form(copy);
    size_t first = first_not_before(roster, plain);
    const char *close = strchr(plain, ')');
    bool may = roster->count == 0 ? close == NULL || close[1] == '\0'
                                  : first < roster->count && strncmp(roster->entries[first].plain,
                                                                     plain, strlen(plain)) == 0;
    free(plain);
    free(copy);
    return may;
}

bool roster_knows_name(const struct roster *roster, const char *text) {
    return roster_knows(roster, (struct span){text, strlen(text)});
}

bool roster_mention(const struct roster *roster, struct span text, struct place place,
                    struct mention *mention, struct diagnostic *error) {
    struct match match = match_text(roster, text);
    char *name = memory_copy_span(text.text, text.length);
    bool is_clear = match.rival == ASTAR_NO_NODE ||
                    FAIL(error, place, MSG_ANSWER_AMBIGUOUS, {"name", name},
                         {"first", astar_graph_name(roster->map, match.node)},
                         {"second", astar_graph_name(roster->map, match.rival)});
    if (match.node != ASTAR_NO_NODE) {
        free(name);
        name = NULL;
    }
    *mention = (struct mention){.node = match.node, .unknown_name = name};
    return is_clear;
}

astar_node roster_complete(const struct roster *roster, struct span start) {
    char *copy = memory_copy_span(start.text, start.length);
    char *plain = plain_form(copy);
    size_t first = first_not_before(roster, plain);
    size_t count = 0;
    while (count < 2 && first + count < roster->count &&
           strncmp(roster->entries[first + count].plain, plain, strlen(plain)) == 0) {
        count++;
    }
    bool is_whole = count > 0 && strcmp(roster->entries[first].plain, plain) == 0;
    free(plain);
    free(copy);
    return count == 1 || is_whole ? roster->entries[first].node : ASTAR_NO_NODE;
}
