/* What the files of the machine ask of one another, and what a step may ask of the machine. */
#ifndef SEARCH_MACHINE_MACHINE_H
#define SEARCH_MACHINE_MACHINE_H

#include "search/search.h"

/* driver.c */
/* Ends step 0, once the start is open. */
void astar_start_running(astar_search *search);

/* lifecycle.c */
/* Makes sure that a step can add all its entries. False past ASTAR_MAX_MEMORY, or with no memory.
 */
bool astar_reserve(astar_search *search);
/* Gives a longer array, whose new items are zero. If memory runs out, it gives the old one. */
void *astar_extend(void *array, size_t old_count, size_t count, size_t size, bool *has_room);

/* speed.c */
/* Chooses the tricks that suit a new search, before it is given room. */
void astar_tune(astar_search *search);
/* Leaves out of search->neighbors some whose offers would change nothing. */
void astar_pass_over_kept(astar_search *search);

#endif
