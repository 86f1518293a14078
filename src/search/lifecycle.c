/* Making, restarting and freeing a search. */
#include "search/search.h"

#include <stdlib.h>

/* Clears the entries that were used, so that the time does not depend on the size of the map. */
static void forget_entries(astar_search *search) {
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
    search->open.count = 0;
    search->closed.length = 0;
    search->closed.count = 0;
}

void astar_restart(astar_search *search) {
    forget_entries(search);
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
    if (search->status != ASTAR_RUNNING || search->next_event != ASTAR_SELECT ||
        entry >= search->space->map->node_count || search->entries[entry].state != ASTAR_OPEN) {
        return ASTAR_ERROR_ARGUMENT;
    }
    search->chosen = entry;
    return ASTAR_OK;
}

enum astar_error astar_search_in(astar_space *space, astar_search **search) {
    astar_search *made = calloc(1, sizeof *made);
    *search = NULL;
    if (made == NULL) {
        return ASTAR_ERROR_MEMORY;
    }
    size_t count = space->map->node_count;
    made->space = space;
    made->entries = calloc(count, sizeof *made->entries);
    if (made->entries == NULL || !astar_open_init(&made->open, count) ||
        !astar_closed_init(&made->closed, count, made->open.place)) {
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
    free(search);
}
