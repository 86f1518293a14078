/* Making, restarting and freeing a search, and finding room for its entries. */
#include "search/search.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 64
};

/* ---- Room ---- */

/* Gives a longer array, whose new items are zero. If memory runs out, it gives the old one. */
static void *extend(void *array, size_t old_count, size_t count, size_t size, bool *has_room) {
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
    const struct astar_options *options = &search->space->options;
    struct tree *tree = &search->tree;
    size_t old = search->capacity;
    bool has_room = astar_open_resize(&search->open, count);
    search->entries = extend(search->entries, old, count, sizeof *search->entries, &has_room);
    if (options->repeats == ASTAR_MERGE) {
        search->closed.place = search->open.place;
    } else {
        tree->branches = extend(tree->branches, old, count, sizeof *tree->branches, &has_room);
    }
    if (options->mistake == ASTAR_OLD_PRIORITY) {
        search->first_f = extend(search->first_f, old, count, sizeof *search->first_f, &has_room);
    }
    if (search->workspace != NULL || old == 0) {
        size_t nodes =
            search->workspace != NULL || !search->grows ? count : search->space->map->node_count;
        if (options->repeats != ASTAR_MERGE) {
            tree->is_barred = extend(tree->is_barred, old, nodes, sizeof(bool), &has_room);
        }
        has_room = has_room && astar_closed_resize(&search->closed, nodes) &&
                   (search->workspace == NULL || astar_workspace_resize(search->workspace, nodes));
    }
    search->capacity = has_room ? count : old;
    return has_room;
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

bool astar_search_reserve(astar_search *search) {
    size_t nodes = search->workspace != NULL ? search->workspace->states.count : 0;
    size_t held = search->tree.held > nodes ? search->tree.held : nodes;
    size_t wanted = held + search->space->moves.most + 2; /* a new start, and one imposed */
    wanted <<= search->side_bits;
    return wanted <= search->capacity || grow_to_hold(search, wanted);
}

/* ---- Restarting ---- */

/* Clears the entries that were used, so that the time does not depend on the size of the map. */
static void forget_merged(astar_search *search) {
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
    astar_open_clear(&search->open);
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
    if (search_jumps(search)) {
        astar_points_restart(&search->points, search->given->start);
    }
    search->space = search->workspace != NULL ? &search->workspace->space : search->given;
    if (search->workspace != NULL) {
        astar_workspace_begin(search->workspace, search->given);
    }
    search->sides = (struct sides){
        {search->space, search->space->backward}, .meeting = ASTAR_NO_NODE, .cost = ASTAR_INFINITY};
    if (search->space->start != ASTAR_NO_NODE) {
        astar_search_begin(search, &search->space->start, 1);
    }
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

enum astar_error astar_choose(astar_search *search, astar_entry entry) {
    size_t count = search_merges(search) ? search->capacity : search->tree.used;
    if (search->status != ASTAR_RUNNING || search->next_event != ASTAR_SELECT || entry >= count ||
        search->entries[entry].state != ASTAR_OPEN) {
        return ASTAR_ERROR_ARGUMENT;
    }
    search->chosen = entry;
    return ASTAR_OK;
}

enum astar_error astar_impose(astar_search *search, astar_node node, astar_cost g) {
    node = astar_map_is_passable(search->space->map, node) ? astar_from_map(search->workspace, node)
                                                           : ASTAR_NO_NODE;
    if (search->status != ASTAR_RUNNING || search->next_event != ASTAR_SELECT ||
        node == ASTAR_NO_NODE || g < 0 || g > ASTAR_INFINITY / 4 ||
        astar_is_speedup(search->space->options.algorithm)) {
        return ASTAR_ERROR_ARGUMENT;
    }
    if (search->chosen == ASTAR_NO_ENTRY) {
        /* Its parent is the entry just expanded. One that it has already stays, lest parents form a
         * ring. */
        if (search->steps == 0 || search->result != ASTAR_RESULT_EXPANDED ||
            search->event.kind == ASTAR_DEEPEN) {
            return ASTAR_ERROR_ARGUMENT;
        }
        bool is_seen = search_merges(search) && search->entries[node].state != ASTAR_UNSEEN;
        astar_search_open(search, node, is_seen ? search->entries[node].parent : search->taken, g);
        search->chosen = search->added;
    }
    search->entries[search->chosen].g = g;
    return ASTAR_OK;
}

/* ---- Making and freeing ---- */

static bool allocate(astar_search *search) {
    const astar_space *space = search->given;
    /* Many siblings would be slow to sort on a stack. */
    search->open.is_stack =
        astar_frees_entries(&space->options) && space->moves.most <= ASTAR_DIRECTION_COUNT;
    search->frees_entries = astar_frees_entries(&space->options);
    search->side_bits = space->backward != NULL;
    search->grows = space->options.repeats != ASTAR_MERGE || space->map->states != NULL;
    if (space->moves.legal != NULL && !search->grows && space->jumps == NULL) {
        /* A frontier is about as long as the map is wide, and is spread over many buckets. Jump
         * points are too few to gain from any. */
        const struct grid *grid = &space->map->grid;
        astar_open_use_buckets(&search->open, space->options.straight_cost,
                               (size_t)(grid->width + grid->height) / 4);
    }
    if (space->jumps != NULL) {
        return astar_points_allocate(&search->points, space->map->node_count) &&
               resize(search, space->map->node_count + 1);
    }
    if (space->map->states == NULL) {
        return search->grows ? astar_search_reserve(search)
                             : resize(search, space->map->node_count << search->side_bits);
    }
    search->workspace = astar_workspace_new(space);
    if (search->workspace == NULL) {
        return false;
    }
    search->space = &search->workspace->space;
    return grow_to_hold(search, (size_t)(1 + ASTAR_MAX_GOALS) << search->side_bits);
}

enum astar_error astar_search_in(astar_space *space, astar_search **search) {
    astar_search *made = calloc(1, sizeof *made);
    *search = NULL;
    if (made == NULL) {
        return ASTAR_ERROR_MEMORY;
    }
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
