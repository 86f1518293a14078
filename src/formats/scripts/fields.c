#include "formats/scripts/fields.h"

#include "formats/build.h"
#include "maps/cost_input.h"
#include "text/unicode.h"

#include <string.h>
#include <strings.h>

const char *const fields_from[] = {"source", "from", NULL};
const char *const fields_to[] = {"target", "to", NULL};

const struct literal *fields_find(struct literals *document, const struct literal *dict,
                                  const char *const *names) {
    if (dict->kind != LITERAL_DICT) {
        return NULL;
    }
    const struct literal *found = NULL;
    size_t best = SIZE_MAX;
    for (const struct literal *key = literal_first(dict); key != NULL && best > 0;) {
        const struct literal *value = key + key->size;
        const char *text = literal_text(document, key);
        for (size_t i = 0; i < best && names[i] != NULL; i++) {
            if (strcasecmp(text, names[i]) == 0) {
                found = value;
                best = i;
            }
        }
        key = literal_next(dict, value);
    }
    return found;
}

const struct literal *fields_neighbors(struct literals *document, const struct literal *record) {
    const struct literal *edges =
        fields_find(document, record,
                    FIELDS("edges", "neighbors", "neighbours", "children", "successors", "adjacent",
                           "adj", "connections", "links", "roads"));
    return edges != NULL && (edges->kind >= LITERAL_LIST || edges->kind == LITERAL_NONE) ? edges
                                                                                         : NULL;
}

/* A dictionary with more keys than a graph has nodes is refused by whatever reads it. */
static const struct literal *find_repeat(struct literals *document, const struct literal *dict) {
    astar_map *seen = NULL; /* a graph with no edges, as a set of names */
    library_checked(astar_graph_new(&seen));
    const struct literal *key = literal_first(dict);
    for (; key != NULL; key = literal_next(dict, key + key->size)) {
        char *name = unicode_normalize(literal_text(document, key));
        size_t known = astar_map_node_count(seen);
        astar_node node = 0;
        bool is_added = literal_is_name(key) &&
                        library_checked(astar_graph_add_node(seen, name, &node)) == ASTAR_OK;
        free(name);
        if (is_added && node < known) {
            break;
        }
    }
    astar_map_free(seen);
    return key;
}

bool fields_check_keys(struct literals *document, const struct literal *value,
                       struct diagnostic *error) {
    for (const struct literal *at = value; at < value + value->size; at++) {
        const struct literal *repeat =
            at->kind == LITERAL_DICT && at->size >= 5 ? find_repeat(document, at) : NULL;
        if (repeat != NULL) {
            return FAIL(error, literal_place(document, repeat), MSG_LITERAL_KEY_TWICE,
                        {"name", literal_text(document, repeat)});
        }
    }
    return true;
}

bool fields_node(struct reading *reading, struct literals *document, const struct literal *name,
                 astar_node *node) {
    struct place place = literal_place(document, name);
    const char *text = literal_text(document, name);
    return literal_is_name(name) ? build_node(reading, text, place, node)
                                 : FAIL(reading->error, place, MSG_LITERAL_NAME, {"text", text});
}

bool fields_parse_point(struct literals *document, const struct literal *x, const struct literal *y,
                        struct astar_point *point, struct diagnostic *error) {
    struct place place = literal_place(document, x);
    return coordinate_parse(literal_text(document, x), place, &point->x, error) &&
           coordinate_parse(literal_text(document, y), place, &point->y, error);
}
