#include "formats/scripts/numbered.h"

#include "base/memory.h"
#include "formats/scripts/fields.h"
#include "text/number.h"
#include "text/unicode.h"

#include <string.h>

static bool is_index(struct literals *document, const struct literal *value, size_t count,
                     uint64_t *index) {
    return value->kind == LITERAL_NUMBER &&
           number_parse_count(literal_text(document, value), index) && *index < count;
}

enum index_fit numbered_fit_index(struct literals *document, const struct literal *list) {
    size_t count = list->kind == LITERAL_LIST ? literal_count(list) : 0;
    size_t *seen_in = memory_new(count + 1, sizeof *seen_in); /* a row, counting from 1 */
    size_t number = 0;
    size_t items[2] = {0, 0}; /* plain, and pairs */
    bool is_fit = count > 1;
    bool is_no_table = false;
    for (const struct literal *row = literal_first(list); is_fit && row != NULL;
         row = literal_next(list, row)) {
        seen_in[number] = number + 1;
        number++;
        is_fit = row->kind == LITERAL_LIST || (row->kind == LITERAL_DICT && row->size == 1);
        is_no_table |= row->size != list[1].size || row->size < 3;
        for (const struct literal *item = literal_first(row); is_fit && item != NULL;
             item = literal_next(row, item)) {
            uint64_t to = 0;
            bool is_pair = literal_is_point(item);
            items[is_pair]++;
            if (is_pair) {
                is_fit = is_index(document, item + 1, count, &to) ||
                         is_index(document, item + 2, count, &to);
            } else {
                is_fit = is_index(document, item, count, &to) && seen_in[to] != number;
                seen_in[is_fit ? to : count] = number;
            }
        }
    }
    free(seen_in);
    if (!is_fit || (items[0] > 0) == (items[1] > 0)) {
        return INDEX_UNFIT;
    }
    return is_no_table || items[1] > 0 ? INDEX_SURE : INDEX_POSSIBLE;
}

/* What speaks against the first numbers of the pairs being the neighbors, and against the second.
 */
struct evidence {
    struct literals *document;
    astar_map *listed; /* a graph with no edges, as a set of names */
    const struct literal *example;
    size_t unlisted[2];
    size_t absurd[2]; /* the node itself, or a fraction */
};

static void weigh_pair(struct evidence *evidence, astar_node from, const struct literal *pair) {
    evidence->example = evidence->example != NULL ? evidence->example : pair;
    for (size_t side = 0; side < 2; side++) {
        const char *name = literal_text(evidence->document, pair + 1 + side);
        astar_node to = astar_graph_find(evidence->listed, name);
        evidence->unlisted[side] += to == ASTAR_NO_NODE;
        evidence->absurd[side] += to == ASTAR_NO_NODE ? strchr(name, '.') != NULL : to == from;
    }
}

/* A pair is an item of a list. One under a key is a position. */
static void weigh_node(struct evidence *evidence, astar_node from, const struct literal *value) {
    const struct literal *edges = fields_neighbors(evidence->document, value);
    value = edges != NULL ? edges : value;
    for (const struct literal *list = value;
         value->kind == LITERAL_LIST && list < value + value->size; list++) {
        for (const struct literal *item = literal_first(list);
             list->kind == LITERAL_LIST && item != NULL; item = literal_next(list, item)) {
            if (literal_is_point(item)) {
                weigh_pair(evidence, from, item);
            }
        }
    }
}

/* Lists each node, by its key, its id or its index; and if `weighs`, weighs its pairs. */
static void visit_nodes(struct evidence *evidence, const struct literal *nodes, bool weighs) {
    size_t index = 0;
    for (const struct literal *at = literal_first(nodes); at != NULL;
         at = literal_next(nodes, at)) {
        const struct literal *name = fields_find(evidence->document, at, FIELDS("id"));
        if (nodes->kind == LITERAL_DICT) {
            name = at;
            at += at->size;
        }
        struct number number = number_count(index++);
        const char *text = name != NULL ? literal_text(evidence->document, name) : number.text;
        astar_node node = 0;
        if (library_checked(astar_graph_add_node(evidence->listed, text, &node)) == ASTAR_OK &&
            weighs) {
            weigh_node(evidence, node, at);
        }
    }
}

static bool has_point(const struct literal *value) {
    for (const struct literal *at = value; at < value + value->size; at++) {
        if (literal_is_point(at)) {
            return true;
        }
    }
    return false;
}

bool numbered_is_cost_first(struct reading *reading, struct literals *document,
                            const struct literal *nodes) {
    if (!has_point(nodes)) {
        return false;
    }
    struct evidence evidence = {.document = document};
    library_checked(astar_graph_new(&evidence.listed));
    visit_nodes(&evidence, nodes, false);
    visit_nodes(&evidence, nodes, true);
    astar_map_free(evidence.listed);
    if (evidence.example == NULL) {
        return false;
    }
    const char *asked = reading->options->cost_column;
    if (asked != NULL && (strcmp(asked, "1") == 0 || strcmp(asked, "2") == 0)) {
        reading->used.cost_column = true;
        return *asked == '1';
    }
    size_t against_second = evidence.unlisted[1] + evidence.absurd[1];
    /* Either fault alone is fair: a leaf may be left unlisted, and a graph may have a loop. */
    bool is_cost_first = against_second == 0 && evidence.unlisted[0] > 0 && evidence.absurd[0] > 0;
    if (against_second <= evidence.unlisted[0] + evidence.absurd[0]) {
        struct number first;
        unicode_copy(first.text, sizeof first.text, literal_text(document, evidence.example + 1));
        NOTE(&reading->problem->notes, literal_place(document, evidence.example),
             is_cost_first ? MSG_LITERAL_COST_FIRST : MSG_LITERAL_COST_SECOND,
             {"first", first.text}, {"second", literal_text(document, evidence.example + 2)});
    }
    return is_cost_first;
}
