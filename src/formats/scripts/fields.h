/* Finding a dictionary's members by the names that people give them. */
#ifndef FORMATS_SCRIPTS_FIELDS_H
#define FORMATS_SCRIPTS_FIELDS_H

#include "formats/reader.h"
#include "formats/scripts/literal.h"

/* The likelier names come first. */
#define FIELDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define FIELDS_FROM FIELDS("source", "from")
#define FIELDS_TO FIELDS("target", "to")

/* The value under the first of `names` that is a key, in any case. NULL if it is no dictionary. */
const struct literal *fields_find(struct literals *document, const struct literal *dict,
                                  const char *const *names);
/* The edges in a record of one node, as in {'h': 3, 'edges': {...}}, or NULL. */
const struct literal *fields_neighbors(struct literals *document, const struct literal *record);
/* Fails if the dictionary, or one inside it, has a key twice. */
bool fields_check_keys(struct literals *document, const struct literal *value,
                       struct diagnostic *error);

/* A graph with no edges serves as a set of names. Returns the name's place, or ASTAR_NO_NODE. */
astar_node fields_remember(astar_map *names, const char *name);
bool fields_parse_point(struct literals *document, const struct literal *x, const struct literal *y,
                        struct astar_point *point, struct diagnostic *error);

#endif
