/*
 * The step of a search that does not merge repeats. Its entries form a tree, in which a node may
 * appear any number of times, so an offer never changes an entry: it adds one, or is skipped.
 *
 * A depth-first tree search never returns to an entry that it has backed out of, so it frees it,
 * and holds only one path and the open entries beside it. That is the whole point of IDA*.
 */
#include "search/machine/machine.h"

/* ---- Its entries ---- */

static astar_node node_of_entry(const astar_search *search, astar_entry entry) {
    return search->tree.branches[entry].node;
}

static astar_entry add_branch(astar_search *search, astar_node node, astar_entry parent) {
    struct tree *tree = &search->tree;
    astar_entry entry = tree->free;
    if (entry != ASTAR_NO_ENTRY) {
        tree->free = search->entries[entry].parent;
    } else {
        entry = (astar_entry)tree->used++;
    }
    tree->branches[entry] = (struct branch){node, 0};
    tree->held++;
    workspace_hold(search->workspace, node);
    /* A new iteration's start is not counted beside the last iteration's path. */
    if (parent != ASTAR_NO_ENTRY) {
        tree->branches[parent].children++;
        tree->most_held = tree->held > tree->most_held ? tree->held : tree->most_held;
    }
    return entry;
}

/* Steps back from an entry to its parent, which it returns. */
static astar_entry back_out_of(astar_search *search, astar_entry entry) {
    struct tree *tree = &search->tree;
    astar_entry parent = search->entries[entry].parent;
    if (search->space->options.repeats == ASTAR_SKIP_PATH) {
        tree->is_barred[tree->branches[entry].node] = false;
    }
    if (tree->branches[entry].children == 0 && tree->frees_entries) {
        workspace_release(search->workspace, tree->branches[entry].node);
        search->entries[entry] = (struct entry){.parent = tree->free};
        tree->free = entry;
        tree->held--;
        if (parent != ASTAR_NO_ENTRY) {
            tree->branches[parent].children--;
        }
    }
    return parent;
}

static int64_t depth_of(const astar_search *search, astar_entry entry) {
    return entry == ASTAR_NO_ENTRY ? -1 : (int64_t)search->entries[entry].depth;
}

/*
 * Leaves the path of the last entry taken for this one's, or for none. Only the parts in which the
 * two paths differ are walked, which is little in depth-first order.
 */
static void move_to(astar_search *search, astar_entry entry) {
    enum astar_repeats repeats = search->space->options.repeats;
    if (repeats == ASTAR_SKIP_CLOSED) {
        return;
    }
    astar_entry shared = entry;
    for (astar_entry old = search->taken; old != shared;) {
        if (depth_of(search, old) >= depth_of(search, shared)) {
            old = back_out_of(search, old);
        } else {
            shared = search->entries[shared].parent;
        }
    }
    for (; repeats == ASTAR_SKIP_PATH && entry != shared; entry = search->entries[entry].parent) {
        search->tree.is_barred[node_of_entry(search, entry)] = true;
    }
}

/* The entry that stands for a node: the closed one, the current, or the first open. */
static astar_entry entry_for(const astar_search *search, astar_node node) {
    for (size_t i = 0; i < search->closed.length; i++) {
        if (node_of_entry(search, search->closed.list[i]) == node) {
            return search->closed.list[i];
        }
    }
    if (search->current != ASTAR_NO_ENTRY && node_of_entry(search, search->current) == node) {
        return search->current;
    }
    size_t first = SIZE_MAX;
    for (size_t i = 0; i < search->open.count; i++) {
        if (node_of_entry(search, astar_open_at(&search->open, i)) == node &&
            (first == SIZE_MAX || astar_open_is_before(&search->open, i, first))) {
            first = i;
        }
    }
    return first == SIZE_MAX ? ASTAR_NO_ENTRY : astar_open_at(&search->open, first);
}

/* A workspace has room for as many nodes as there can be entries. */
static bool resize(astar_search *search, size_t count) {
    struct tree *tree = &search->tree;
    size_t old = search->capacity;
    bool has_room = true;
    tree->frees_entries = astar_frees_entries(&search->space->options);
    tree->branches = astar_extend(tree->branches, old, count, sizeof *tree->branches, &has_room);
    if (search->workspace != NULL || old == 0) {
        size_t nodes = search->workspace != NULL ? count : search->space->map->node_count;
        tree->is_barred = astar_extend(tree->is_barred, old, nodes, sizeof(bool), &has_room);
    }
    return has_room;
}

static void forget(astar_search *search) {
    struct tree *tree = &search->tree;
    for (size_t i = 0; i < search->closed.length; i++) {
        tree->is_barred[node_of_entry(search, search->closed.list[i])] = false;
    }
    if (search->steps > 0) {
        move_to(search, ASTAR_NO_ENTRY);
    }
    tree->used = 0;
    tree->held = 0;
    tree->most_held = 1;
    tree->free = ASTAR_NO_ENTRY;
}

/* ---- The phases ---- */

static inline void open_branch(astar_search *search, astar_node node, astar_cost g,
                               astar_entry parent) {
    struct astar_values values = values_of(search->space, node, g, depth_below(search, parent));
    astar_entry entry = add_branch(search, node, parent);
    search->entries[entry] = open_entry(g, parent, values.depth);
    astar_open_add(&search->open, entry, place_in_line(search, entry, &values));
}

static void begin(astar_search *search) {
    astar_limit_begin(search);
    open_branch(search, search->space->start, 0, ASTAR_NO_ENTRY);
}

static enum astar_status check_open(astar_search *search) {
    if (search->open.count > 0) {
        return ASTAR_RUNNING;
    }
    return search->limit.has_cut_off ? ASTAR_CUTOFF : ASTAR_NO_PATH;
}

static astar_entry take(astar_search *search) {
    astar_entry n = astar_take(search);
    move_to(search, n);
    return n;
}

static enum astar_result test(astar_search *search, astar_entry n) {
    enum astar_result result = astar_tree_result(search, n);
    astar_limit_note(search, n, result);
    return result;
}

/* Only ASTAR_SKIP_CLOSED keeps a closed set. The other rules are what books call tree search. */
static struct neighbors expand(astar_search *search, astar_entry n) {
    astar_node node = node_of_entry(search, n);
    if (search->space->options.repeats == ASTAR_SKIP_CLOSED) {
        astar_close(search, n);
        search->tree.is_barred[node] = true;
    }
    return space_neighbors(search->space, node);
}

/* Whether the rule for repeats keeps n from going on to m. */
static bool skips(const astar_search *search, astar_entry n, astar_node m) {
    if (search->space->options.repeats != ASTAR_SKIP_PARENT) {
        return search->tree.is_barred[m];
    }
    astar_entry parent = search->entries[n].parent;
    return parent != ASTAR_NO_ENTRY && node_of_entry(search, parent) == m;
}

static struct offer offer_to(astar_search *search, astar_entry n, astar_node m, astar_cost cost) {
    astar_cost offer = cost_add(search->entries[n].g, cost);
    if (skips(search, n, m)) {
        return (struct offer){offer, ASTAR_SKIPPED};
    }
    open_branch(search, m, offer, n);
    return (struct offer){offer, ASTAR_ADDED};
}

const struct step astar_tree = {
    .open = open_branch,
    .check = check_open,
    .take = take,
    .test = test,
    .expand = expand,
    .offer = offer_to,
    .begin = begin,
    .node_of = node_of_entry,
    .entry_for = entry_for,
    .resize = resize,
    .forget = forget,
};
