/*
 * The entries of a search that does not merge repeats. They form a tree, in which a node may appear
 * any number of times.
 *
 * A depth-first tree search never returns to an entry that it has backed out of, so it frees it,
 * and holds only one path and the open entries beside it. That is the whole point of IDA*.
 */
#include "search/search.h"

astar_entry astar_tree_add(astar_search *search, astar_node node, astar_entry parent) {
    struct tree *tree = &search->tree;
    astar_entry entry = tree->free;
    if (entry != ASTAR_NO_ENTRY) {
        tree->free = search->entries[entry].parent;
    } else {
        entry = (astar_entry)tree->used++;
    }
    search->entries[entry].state = ASTAR_UNSEEN;
    tree->branches[entry] = (struct branch){node, 0};
    tree->held++;
    workspace_hold(search->workspace, node);
    /* A new iteration's start is not counted beside the last iteration's path. */
    if (parent != ASTAR_NO_ENTRY) {
        tree->branches[parent].children++;
        search->most_held = tree->held > search->most_held ? tree->held : search->most_held;
    }
    return entry;
}

bool astar_tree_skips(const astar_search *search, astar_node node) {
    if (search->space->options.repeats != ASTAR_SKIP_PARENT) {
        return search->tree.is_barred[node];
    }
    astar_entry parent = search->entries[search->taken].parent;
    return parent != ASTAR_NO_ENTRY && search->tree.branches[parent].node == node;
}

/* Steps back from an entry to its parent, which it returns. */
static astar_entry back_out_of(astar_search *search, astar_entry entry) {
    struct tree *tree = &search->tree;
    astar_entry parent = search->entries[entry].parent;
    if (search->space->options.repeats == ASTAR_SKIP_PATH) {
        tree->is_barred[tree->branches[entry].node] = false;
    }
    if (tree->branches[entry].children == 0 && search->frees_entries) {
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

/* Only the parts in which the two paths differ are walked, which is little in depth-first order. */
void astar_tree_move_to(astar_search *search, astar_entry entry) {
    const struct astar_options *options = &search->space->options;
    if (!astar_is_tree_search(options)) {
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
    for (; options->repeats == ASTAR_SKIP_PATH && entry != shared;
         entry = search->entries[entry].parent) {
        search->tree.is_barred[search->tree.branches[entry].node] = true;
    }
}
