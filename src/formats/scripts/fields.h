/* Finding a dictionary's members by the names that people give them. */
#ifndef FORMATS_SCRIPTS_FIELDS_H
#define FORMATS_SCRIPTS_FIELDS_H

#include "formats/reader.h"
#include "formats/scripts/literal.h"

/* Each list ends with NULL, and has the likelier names first. */
extern const char *const fields_from[];
extern const char *const fields_to[];

#define FIELDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* The value under the first of `names` that is a key, in any case. NULL if it is no dictionary. */
const struct literal *fields_find(struct literals *document, const struct literal *dict,
                                  const char *const *names);
/* The edges in a record of one node, as in {'h': 3, 'edges': {...}}, or NULL. */
const struct literal *fields_neighbors(struct literals *document, const struct literal *record);
/* Fails if the dictionary, or one inside it, has a key twice. */
bool fields_check_keys(struct literals *document, const struct literal *value,
                       struct diagnostic *error);

/* Finds or adds the node that a string or a number names. */
bool fields_node(struct reading *reading, struct literals *document, const struct literal *name,
                 astar_node *node);
bool fields_parse_point(struct literals *document, const struct literal *x, const struct literal *y,
                        struct astar_point *point, struct diagnostic *error);

#endif
