/* Making, restarting and freeing a search. */
#include "search/search.h"

#include <stdlib.h>

/* Clears the entries that were used, so that the time does not depend on the size of the map. */
static void forget_merged(astar_search *search) {
    for (size_t i = 0; i < search->open.count; i++) {
        search->entries[astar_open_at(&search->open, i)] = (struct entry){0};
    }
    for (size_t i = 0; i < search->closed.length; i++) {
        if (search->closed.list[i] != ASTAR_NO_ENTRY) {
            search->entries[search->closed.list[i]] = (struct entry){0};
        }
    }
    if (search->steps > 0) {
        search->entries[search->taken] = (struct entry){0};
    }
}

static void forget_tree(astar_search *search) {
    struct tree *tree = &search->tree;
    for (size_t i = 0; i < search->closed.length; i++) {
        tree->is_barred[tree->branches[search->closed.list[i]].node] = false;
    }
    if (search->steps > 0) {
        astar_tree_move_to(search, ASTAR_NO_ENTRY);
    }
    tree->used = 0;
    tree->held = 0;
    tree->free = ASTAR_NO_ENTRY;
}

void astar_restart(astar_search *search) {
    (search_merges(search) ? forget_merged : forget_tree)(search);
    search->open.count = 0;
    search->closed.length = 0;
    search->closed.count = 0;
    search->limit = (struct limit){.bound = ASTAR_INFINITY};
    search->taken = ASTAR_NO_ENTRY;
    search->most_held = 1;
    search->status = ASTAR_NO_PATH;
    search->chosen = ASTAR_NO_ENTRY;
    search->current = ASTAR_NO_ENTRY;
    search->steps = 0;
    search->expanded = 0;
    search->reopened = 0;
    search->arrivals = 0;
    search->largest_open = 0;
    if (search->space->start != ASTAR_NO_NODE) {
        astar_search_begin(search, &search->space->start, 1);
    }
}

enum astar_error astar_reset(astar_search *search, astar_node start, const astar_node *goals,
                             size_t goal_count) {
    enum astar_error error = astar_space_aim(search->space, start, goals, goal_count);
    astar_restart(search);
    return error;
}

enum astar_error astar_choose(astar_search *search, astar_entry entry) {
    size_t count = search_merges(search) ? search->space->map->node_count : search->tree.used;
    if (search->status != ASTAR_RUNNING || search->next_event != ASTAR_SELECT || entry >= count ||
        search->entries[entry].state != ASTAR_OPEN) {
        return ASTAR_ERROR_ARGUMENT;
    }
    search->chosen = entry;
    return ASTAR_OK;
}

static bool allocate(astar_search *search) {
    const struct astar_options *options = &search->space->options;
    size_t count = search->space->map->node_count;
    if (options->repeats != ASTAR_MERGE) {
        search->tree.is_barred = calloc(count, sizeof *search->tree.is_barred);
        return search->tree.is_barred != NULL && astar_tree_reserve(search) &&
               astar_closed_init(&search->closed, count, NULL);
    }
    if (options->mistake == ASTAR_OLD_PRIORITY) {
        search->first_f = calloc(count, sizeof *search->first_f);
        if (search->first_f == NULL) {
            return false;
        }
    }
    search->entries = calloc(count, sizeof *search->entries);
    return search->entries != NULL && astar_open_resize(&search->open, count) &&
           astar_closed_init(&search->closed, count, search->open.place);
}

enum astar_error astar_search_in(astar_space *space, astar_search **search) {
    astar_search *made = calloc(1, sizeof *made);
    *search = NULL;
    if (made == NULL) {
        return ASTAR_ERROR_MEMORY;
    }
    made->space = space;
    if (!allocate(made)) {
        astar_search_free(made);
        return ASTAR_ERROR_MEMORY;
    }
    astar_restart(made);
    *search = made;
    return ASTAR_OK;
}

enum astar_error astar_search_new(const astar_map *map, const struct astar_options *options,
                                  astar_search **search) {
    astar_space *space = NULL;
    *search = NULL;
    enum astar_error error = astar_space_new(map, options, &space);
    if (error == ASTAR_OK) {
        error = astar_search_in(space, search);
    }
    if (error != ASTAR_OK) {
        astar_space_free(space);
        return error;
    }
    (*search)->owns_space = true;
    return ASTAR_OK;
}

void astar_search_free(astar_search *search) {
    if (search == NULL) {
        return;
    }
    astar_space_free(search->owns_space ? search->space : NULL);
    astar_open_free(&search->open);
    astar_closed_free(&search->closed);
    free(search->entries);
    free(search->tree.branches);
    free(search->tree.is_barred);
    free(search->first_f);
    free(search);
}
