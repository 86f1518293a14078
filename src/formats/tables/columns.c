#include "formats/tables/columns.h"

#include "formats/tables/rows.h"
#include "text/unicode.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

const char *const columns_cost_names[] = {"cost", "weight", "distance", "dist", "length",
                                          "成本", "權重",   "距離",     NULL};

/* Numbers that count the edges, or say how Graphviz is to draw them. */
static const char *const never_costs[] = {"id",       "key",      "index",  "no",   "no.",
                                          "#",        "edge",     "row",    "編號", "arrowsize",
                                          "fontsize", "penwidth", "minlen", NULL};

/* The count, if there is no such column. */
static size_t find_column(const struct columns *columns, const char *name) {
    size_t at = 0;
    while (at < columns->count && strcasecmp(columns->items[at].name, name) != 0) {
        at++;
    }
    return at;
}

void columns_add(struct columns *columns, const char *name, bool could_be_cost) {
    struct heading column;
    unicode_copy(column.name, sizeof column.name, name);
    size_t at = find_column(columns, column.name);
    if (*name == '\0' || (at < columns->count && columns->items[at].could_be_cost)) {
        return;
    }
    bool is_cost = cells_heading_rank(name, columns_cost_names) != NO_COLUMN;
    size_t rank = cells_heading_rank(name, never_costs);
    column.could_be_cost = could_be_cost && (is_cost || rank >= PARTIAL_HEADING) &&
                           strncmp(name, "Unnamed:", strlen("Unnamed:")) != 0;
    if (at < COLUMNS_MAX || is_cost) {
        at -= at == COLUMNS_MAX;
        columns->items[at] = column;
        columns->count += at == columns->count;
    }
}

static struct sentence list_names(const struct columns *columns, const struct heading *except) {
    struct sentence list = {""};
    for (const struct heading *at = columns->items; at < columns->items + columns->count; at++) {
        if (at != except) {
            sentence_add(&list, list.text[0] != '\0' ? ", \"" : "\"");
            sentence_add(&list, at->name);
            sentence_add(&list, "\"");
        }
    }
    return list;
}

bool columns_choose_cost(struct reading *reading, const struct columns *columns,
                         const char **cost) {
    *cost = NULL;
    const char *asked = reading->options->cost_column;
    if (asked != NULL && columns->count > 0) {
        size_t at = find_column(columns, asked);
        reading->used.cost_column = true;
        *cost = at < columns->count ? columns->items[at].name : NULL;
        return *cost != NULL || FAIL(reading->error, reading_place(reading), MSG_COLUMNS_UNKNOWN,
                                     {"name", asked}, {"names", list_names(columns, NULL).text});
    }
    const struct heading *best = NULL;
    size_t best_rank = NO_COLUMN;
    size_t candidates = 0;
    for (const struct heading *at = columns->items; at < columns->items + columns->count; at++) {
        size_t rank = cells_heading_rank(at->name, columns_cost_names);
        candidates += at->could_be_cost;
        if (at->could_be_cost && (best == NULL || rank < best_rank)) {
            best = at;
            best_rank = rank;
        }
    }
    struct place place = reading_place(reading);
    struct notes *notes = &reading->problem->notes;
    if (best == NULL) {
        columns_note_unused(reading, columns, place);
        return true;
    }
    if (best_rank == NO_COLUMN && candidates > 1) {
        return FAIL(reading->error, place, MSG_COLUMNS_SEVERAL,
                    {"names", list_names(columns, NULL).text});
    }
    *cost = best->name;
    if (columns->count > 1) {
        NOTE(notes, place, MSG_COLUMNS_CHOSEN, {"name", best->name},
             {"names", list_names(columns, best).text});
    } else if (best_rank == NO_COLUMN) {
        NOTE(notes, place, MSG_COLUMNS_LONE, {"name", best->name});
    }
    return true;
}

void columns_note_unused(struct reading *reading, const struct columns *columns,
                         struct place place) {
    if (columns->count > 0) {
        NOTE(&reading->problem->notes, place, MSG_COLUMNS_UNUSED,
             {"names", list_names(columns, NULL).text});
    }
}

/* Each word has a space on both sides. These serve as names of fields and as their values. */
static const char one_way_words[] =
    " oneway isoneway directed isdirected unidirectional 單向 單行道 ";
static const char both_ways_words[] =
    " twoway bothways both undirected bidirectional isbidirectional 雙向 ";

/* In any letter case, and whether it is written one_way, one-way or "one way". */
static bool is_among(const char *text, const char *words) {
    char word[24] = " ";
    size_t length = 1;
    for (const char *at = text; *at != '\0'; at++) {
        if (length + 2 == sizeof word) {
            return false;
        }
        if (at == text || strchr("_- ", *at) == NULL) {
            word[length++] = (char)tolower((unsigned char)*at);
        }
    }
    word[length] = ' ';
    return strstr(words, word) != NULL;
}

bool direction_is_switch(const char *name) {
    return is_among(name, one_way_words) || is_among(name, both_ways_words);
}

bool direction_is_bit(const char *number) {
    return is_among(number, " 0 1 -1 0.0 1.0 ");
}

bool direction_is_field(const char *name) {
    return direction_is_switch(name) || is_among(name, " direction 方向 ");
}

void direction_apply(struct reading *reading, const char *name, const char *value,
                     struct place place, struct astar_edge *edge) {
    bool is_yes = is_among(value, " yes y true t 1 1.0 是 ");
    bool is_answer =
        direction_is_switch(name) && (is_yes || is_among(value, " no n false f 0 0.0 否 "));
    bool is_one_way =
        is_answer ? is_yes == is_among(name, one_way_words) : is_among(value, one_way_words);
    bool is_known = is_answer || direction_is_switch(value);
    struct notes *notes = &reading->problem->notes;
    if (is_one_way && edge->both_ways) {
        edge->both_ways = false;
        if (!reading->has_one_way_field) {
            NOTE(notes, place, MSG_DIRECTION_FOLLOWED, {"name", name});
        }
        reading->has_one_way_field = true;
    } else if (*value != '\0' && !reading->has_doubted_way &&
               (!is_known || (!is_one_way && !edge->both_ways))) {
        reading->has_doubted_way = true;
        NOTE(notes, place, is_known ? MSG_DIRECTION_OVERRULED : MSG_DIRECTION_UNKNOWN,
             {"name", name}, {"value", value});
    }
}

void direction_note_both_ways(struct reading *reading) {
    if (!reading->options->is_directed && !reading->has_one_way_field) {
        NOTE(&reading->problem->notes, reading_place(reading), MSG_EDGES_UNDIRECTED, NO_FILLS);
    }
}
