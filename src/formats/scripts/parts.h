/* The parts of a problem that a script can hold: a graph, tables of its nodes, ends, boards. */
#ifndef FORMATS_SCRIPTS_PARTS_H
#define FORMATS_SCRIPTS_PARTS_H

#include "formats/reader.h"
#include "formats/scripts/shape.h"
#include "formats/tables/node_table.h"

/* A graph that is one literal. A list of lists holds the neighbors of nodes 0, 1, 2 and so on. */
bool graphs_read(struct reading *reading, struct script *script, enum shape shape, enum ways ways);
/* The graph that calls such as add_edge build. */
bool calls_read_graph(struct reading *reading, struct script *script);

/* Lays the script's tables of h and of positions on its graph. Refuses an h that it computes. */
bool node_values_read(struct reading *reading, struct script *script);
/* One such table from a file of its own, which must have it. */
bool node_values_read_file(struct reading *reading, const struct source *source,
                           enum node_column column);

/* Whether the start or a goal is a pair of numbers. */
bool script_ends_are_cells(const struct script *script);
/* Adds them to the reading's settings, once its map is built. */
bool script_ends_read(struct reading *reading, struct script *script);
bool script_moves_read(struct reading *reading, struct script *script);
/* Once the ends are chosen: refuses a grid whose only paths cut corners, as its code may do. */
bool corners_check(struct reading *reading);
/* Once the ends are read: refuses a matrix in which 0 may be the wall. */
bool walls_check(struct reading *reading, struct script *script);

/* A sliding puzzle. FITS_NOT unless some value of a script is a whole board. */
enum text_fit boards_fit(const struct reading *reading);
bool boards_read_script(struct reading *reading);

/* The variable with the highest claim, or NULL if none has any. Refuses a tie. */
bool parts_choose(struct reading *reading, struct script *script,
                  int (*claim_of)(struct reading *, struct script *, const struct variable *),
                  enum message if_two, const struct variable **chosen);
/* Refuses a variable that could change before the search; and if `as_is`, one that is remade. */
bool parts_check(struct reading *reading, const struct script *script,
                 const struct variable *variable, bool as_is);

#endif
