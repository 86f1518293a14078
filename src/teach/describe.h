/* Words for a run: its name, its formula, the conventions in force, and how it ended. */
#ifndef TEACH_DESCRIBE_H
#define TEACH_DESCRIBE_H

#include "maps/settings.h"
#include "runs/run.h"
#include "runs/snapshot.h"

const char *describe_algorithm(enum language language, const struct setup *setup);
/* The algorithm, then the run's own options if it has any: "A* weight=2". */
struct sentence describe_run(enum language language, const struct setup *setup,
                             const struct settings *own);
/* "f = g + h"; or "depth" or "h", for a search that has no f. */
struct sentence describe_formula(enum language language, const struct astar_options *options);
/* "bound 413", or nothing for a search that has none. */
struct sentence describe_bound(enum language language, struct snapshot now);
/* In full sentences, all that someone needs to get the same trace by hand. */
struct sentence describe_conventions(enum language language, const astar_map *map,
                                     const struct setup *setup);
/* "From Arad to Bucharest." */
struct sentence describe_query(enum language language, const astar_map *map,
                               const struct setup *setup);
/* An entry's node as a set lists it, with a note if it is on the backward side. */
struct sentence describe_entry_name(enum language language, const astar_map *map,
                                    struct astar_values entry);
/* "Arad -> Sibiu -> Fagaras". A very long path loses its middle. */
struct sentence describe_path(const astar_map *map, const astar_node *path, size_t length);
/* The word that scripts read: "added", "kept" and so on; "found", "no-path" and so on. */
const char *outcome_word(enum astar_outcome outcome);
const char *side_word(enum astar_side side);
const char *result_word(enum astar_result result);
const char *status_word(enum astar_status status);
extern const char *const status_words[]; /* by status; ends with NULL */
/* The same for people. */
const char *describe_status(enum language language, enum run_status status);
const char *describe_side(enum language language, enum astar_side side);
const char *describe_outcome(enum language language, enum astar_outcome outcome);

#endif
