#include "formats/scripts/fields.h"

#include "text/number.h"
#include "text/unicode.h"

#include <string.h>
#include <strings.h>

const struct literal *fields_find(struct literals *document, const struct literal *dict,
                                  const char *const *names) {
    const struct literal *found = NULL;
    size_t best = SIZE_MAX;
    LITERAL_EACH_KEY(key, dict) {
        const char *text = literal_text(document, key);
        for (size_t i = 0; i < best && names[i] != NULL; i++) {
            if (strcasecmp(text, names[i]) == 0) {
                found = key + key->size;
                best = i;
            }
        }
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

astar_node fields_remember(astar_map *names, const char *name) {
    astar_node place = 0;
    return library_checked(astar_graph_add_node(names, name, &place)) == ASTAR_OK ? place
                                                                                  : ASTAR_NO_NODE;
}

bool fields_check_keys(struct literals *document, const struct literal *value,
                       struct diagnostic *error) {
    bool is_fine = true;
    for (const struct literal *dict = value; is_fine && dict < value + value->size; dict++) {
        astar_map *seen = NULL;
        if (dict->kind != LITERAL_DICT || library_checked(astar_graph_new(&seen)) != ASTAR_OK) {
            continue;
        }
        LITERAL_EACH_KEY(key, dict) {
            char *name = unicode_normalize(literal_text(document, key));
            size_t known = astar_map_node_count(seen);
            is_fine = is_fine && (!literal_is_name(key) || fields_remember(seen, name) >= known ||
                                  FAIL(error, literal_place(document, key), MSG_LITERAL_KEY_TWICE,
                                       {"name", name}));
            free(name);
        }
        astar_map_free(seen);
    }
    return is_fine;
}

bool fields_parse_point(struct literals *document, const struct literal *x, const struct literal *y,
                        struct astar_point *point, struct diagnostic *error) {
    struct place place = literal_place(document, x);
    return coordinate_parse(literal_text(document, x), place, &point->x, error) &&
           coordinate_parse(literal_text(document, y), place, &point->y, error);
}
