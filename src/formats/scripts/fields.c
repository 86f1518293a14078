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

struct key {
    size_t start; /* of its text, until all are gathered and the text stops moving */
    const char *text;
    uint32_t line;
};

struct keys {
    ARRAY_OF(struct key);
    struct buffer text;
};

static int compare_keys(const void *first, const void *second) {
    const struct key *a = first;
    const struct key *b = second;
    int order = strcmp(a->text, b->text);
    return order != 0 ? order : (a->start > b->start) - (a->start < b->start);
}

/* A dictionary with more keys than a graph has nodes is refused by whatever reads it. */
static void gather_keys(struct literals *document, const struct literal *dict, struct keys *keys) {
    keys->count = keys->text.count = 0;
    for (const struct literal *key = literal_first(dict);
         key != NULL && keys->count <= ASTAR_MAX_NODES; key = literal_next(dict, key + key->size)) {
        const char *text = literal_text(document, key);
        if (literal_is_name(key)) {
            char *normal = unicode_normalize(text);
            ARRAY_PUSH(keys, (struct key){.start = keys->text.count, .line = key->line});
            buffer_add_span(&keys->text, normal, strlen(normal) + 1);
            free(normal);
        }
    }
    for (size_t i = 0; i < keys->count; i++) {
        keys->items[i].text = keys->text.items + keys->items[i].start;
    }
}

bool fields_check_keys(struct literals *document, const struct literal *value,
                       struct diagnostic *error) {
    struct keys keys = {0};
    const struct key *repeat = NULL;
    for (const struct literal *at = value; repeat == NULL && at < value + value->size; at++) {
        if (at->kind != LITERAL_DICT || at->size < 5) {
            continue;
        }
        gather_keys(document, at, &keys);
        if (keys.count > 1) {
            qsort(keys.items, keys.count, sizeof *keys.items, compare_keys);
        }
        for (size_t i = 1; repeat == NULL && i < keys.count; i++) {
            repeat =
                strcmp(keys.items[i - 1].text, keys.items[i].text) == 0 ? &keys.items[i] : NULL;
        }
    }
    bool is_fine =
        repeat == NULL || FAIL(error, ((struct place){document->source->name, repeat->line}),
                               MSG_LITERAL_KEY_TWICE, {"name", repeat->text});
    ARRAY_FREE(&keys.text);
    ARRAY_FREE(&keys);
    return is_fine;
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
