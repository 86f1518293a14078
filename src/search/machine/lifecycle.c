/* Making, restarting and freeing a search, and finding room for its entries. */
#include "search/machine/machine.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 64
};

/* ---- Room ---- */

void *astar_extend(void *array, size_t old_count, size_t count, size_t size, bool *has_room) {
    /* Unlike realloc and memset, calloc leaves alone the pages that a search never reaches. */
    char *longer = array == NULL ? calloc(count, size) : realloc(array, count * size);
    if (longer != NULL && array != NULL) {
        memset(longer + old_count * size, 0, (count - old_count) * size);
    }
    *has_room &= longer != NULL;
    return longer != NULL ? longer : array;
}

/* A workspace has room for as many nodes as there can be entries. */
static bool resize(astar_search *search, size_t count) {
    size_t old = search->capacity;
    bool has_room = astar_open_resize(&search->open, count);
    search->entries = astar_extend(search->entries, old, count, sizeof *search->entries, &has_room);
    search->closed.place = search->step != &astar_tree ? search->open.place : NULL;
    has_room = has_room && (search->step->resize == NULL || search->step->resize(search, count));
    if (search->workspace != NULL) {
        has_room = has_room && astar_closed_resize(&search->closed, count) &&
                   astar_workspace_resize(search->workspace, count);
    } else if (old == 0) {
        size_t nodes = search->grows ? search->space->map->node_count : count;
        has_room = has_room && astar_closed_resize(&search->closed, nodes);
    }
    search->capacity = has_room ? count : old;
    return has_room;
}

static size_t entries_a_node(const astar_search *search) {
    return search->step == &astar_two_sided ? 2 : 1;
}

/* A map that numbers states on demand may take a quarter of the memory for that. */
static size_t most_entries(const astar_search *search) {
    size_t bytes = sizeof(struct entry) + sizeof(struct branch) + sizeof(struct slot) +
                   sizeof *search->open.place;
    if (search->workspace == NULL) {
        return ASTAR_MAX_MEMORY / bytes;
    }
    bytes += search->workspace->states.size + WORKSPACE_OVERHEAD + 2 * sizeof(astar_entry) + 1;
    return ASTAR_MAX_MEMORY / 4 * 3 / bytes;
}

static bool grow_to_hold(astar_search *search, size_t wanted) {
    size_t most = most_entries(search);
    size_t capacity = wanted + wanted / 2 + FIRST_CAPACITY;
    return wanted <= most && resize(search, capacity < most ? capacity : most);
}

bool astar_reserve(astar_search *search) {
    size_t nodes = search->workspace != NULL ? search->workspace->states.count : 0;
    size_t held = search->tree.held > nodes ? search->tree.held : nodes;
    size_t wanted = held + search->space->moves.most + 2; /* a new start, and one imposed */
    wanted *= entries_a_node(search);
    return wanted <= search->capacity || grow_to_hold(search, wanted);
}

/* ---- Restarting ---- */

/* Clears the entries that were used, so that the time does not depend on the size of the map. */
static void clear_entries(astar_search *search) {
    astar_open_gather(&search->open);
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

static void forget(astar_search *search) {
    if (search->step->forget != NULL) {
        search->step->forget(search);
    }
    clear_entries(search);
    astar_open_clear(&search->open);
    search->closed.length = 0;
    search->closed.count = 0;
    search->closed.reopened = 0;
    search->limit = (struct limit){.bound = ASTAR_INFINITY};
    search->sides = (struct sides){.meeting = ASTAR_NO_NODE, .cost = ASTAR_INFINITY};
    search->taken = ASTAR_NO_ENTRY;
    search->current = ASTAR_NO_ENTRY;
    search->steps = 0;
    search->expanded = 0;
    search->arrivals = 0;
}

void astar_restart(astar_search *search) {
    forget(search);
    search->space = search->given;
    if (search->workspace != NULL) {
        astar_workspace_begin(search->workspace, search->given);
        search->space = &search->workspace->space;
    }
    astar_node start = search->space->start;
    search->status = start != ASTAR_NO_NODE ? ASTAR_RUNNING : ASTAR_NO_PATH;
    if (start != ASTAR_NO_NODE && search->step->begin != NULL) {
        search->step->begin(search);
    } else if (start != ASTAR_NO_NODE) {
        search->step->open(search, start, 0, ASTAR_NO_ENTRY);
    }
    astar_start_running(search);
    if (astar_space_is_hopeless(search->given)) {
        search->status = ASTAR_NO_PATH;
    }
}

enum astar_error astar_reset(astar_search *search, astar_node start, const astar_node *goals,
                             size_t goal_count) {
    enum astar_error error = astar_space_aim(search->given, start, goals, goal_count);
    astar_restart(search);
    return error;
}

/* ---- Making and freeing ---- */

static const struct step *step_for(const struct astar_options *options) {
    static const struct step *const steps[ASTAR_STEP_KIND_COUNT] = {
        [ASTAR_STEP_BEST_FIRST] = &astar_best_first,
        [ASTAR_STEP_TREE] = &astar_tree,
        [ASTAR_STEP_TWO_SIDED] = &astar_two_sided,
        [ASTAR_STEP_JUMPING] = &astar_jumping,
    };
    return options->mistake != ASTAR_NO_MISTAKE ? &astar_mistaken
                                                : steps[astar_step_kind_of(options)];
}

static bool allocate(astar_search *search) {
    const astar_map *map = search->given->map;
    search->grows = search->step == &astar_tree || map->states != NULL;
    astar_tune(search);
    if (!search->grows) {
        /* Jump points count from 1. */
        return resize(search,
                      map->node_count * entries_a_node(search) + (search->step == &astar_jumping));
    }
    if (map->states == NULL) {
        return astar_reserve(search);
    }
    search->workspace = astar_workspace_new(search->given);
    if (search->workspace == NULL) {
        return false;
    }
    search->space = &search->workspace->space;
    return grow_to_hold(search, (1 + ASTAR_MAX_GOALS) * entries_a_node(search));
}

enum astar_error astar_search_in(astar_space *space, astar_search **search) {
    astar_search *made = calloc(1, sizeof *made);
    *search = NULL;
    if (made == NULL) {
        return ASTAR_ERROR_MEMORY;
    }
    made->step = step_for(&space->options);
    made->space = space;
    made->given = space;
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
    astar_space_free(search->owns_space ? search->given : NULL);
    astar_workspace_free(search->workspace);
    astar_open_free(&search->open);
    astar_closed_free(&search->closed);
    free(search->entries);
    free(search->tree.branches);
    free(search->tree.is_barred);
    free(search->first_f);
    free(search->points.entry_of);
    free(search->points.cells);
    free(search);
}
