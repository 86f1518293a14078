#include "layout/tree_layout.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "layout/geometry.h"

#include <assert.h>
#include <string.h>

enum {
    /* Up to this many new entries are counted by walking up from each. More take one pass over all.
     */
    FEW_CHANGES = 16
};

/* ---- Placing ---- */

/* The leftmost and rightmost x at each level of a subtree, from its top, which is at 0. */
struct outline {
    double left[TREE_MOST_LEVELS + 2];
    double right[TREE_MOST_LEVELS + 2];
    int levels;
};

/* Sets each child's x from its parent's, and works out the parent's outline. */
static void join_children(struct tree_layout *layout, struct outline *outlines, size_t parent) {
    struct tree_spot *children = &layout->items[layout->items[parent].first_child];
    size_t count = layout->items[parent].children;
    struct outline *all = &outlines[parent];
    /* The count under a folded entry needs a slot too, or a cousin's line would cross it. */
    all->levels = 1 + (layout->items[parent].folded > 0 && layout->items[parent].entry != NO_ENTRY);
    all->left[1] = all->right[1] = 0;
    for (size_t i = 0; i < count; i++) {
        const struct outline *child = &outlines[&children[i] - layout->items];
        double x = 0;
        for (int level = 1; level < min_int(all->levels, child->levels + 1); level++) {
            x = larger(x, all->right[level] + 1 - child->left[level - 1]);
        }
        for (int level = 1; level <= child->levels; level++) {
            all->left[level] = level < all->levels ? all->left[level] : x + child->left[level - 1];
            all->right[level] = x + child->right[level - 1];
        }
        all->levels = max_int(all->levels, child->levels + 1);
        children[i].x = x;
    }
    double middle = count > 0 ? children[count - 1].x / 2 : 0;
    for (size_t i = 0; i < count; i++) {
        children[i].x -= middle;
    }
    for (int level = 1; level < all->levels; level++) {
        all->left[level] -= middle;
        all->right[level] -= middle;
    }
}

static void place(struct tree_layout *layout) {
    struct outline *outlines = memory_new(layout->count, sizeof *outlines);
    for (size_t i = layout->count; i-- > 0;) {
        join_children(layout, outlines, i);
    }
    double left = 0;
    double right = 0;
    layout->levels = outlines[0].levels - 1;
    for (int level = 1; level <= layout->levels; level++) {
        left = smaller(left, outlines[0].left[level]);
        right = larger(right, outlines[0].right[level]);
    }
    layout->width = right - left + 1;
    layout->items[0].x = 0.5 - left;
    for (size_t i = 1; i < layout->count; i++) {
        layout->items[i].x += layout->items[layout->items[i].parent].x;
    }
    free(outlines);
}

/* A spot's children must be added one after another. */
static void add_spot(struct tree_layout *layout, size_t parent, entry_id entry, size_t folded) {
    struct tree_spot spot = {entry, folded, layout->items[parent].level + 1, .parent = parent};
    if (layout->items[parent].children++ == 0) {
        layout->items[parent].first_child = layout->count;
    }
    ARRAY_PUSH(layout, spot);
}

static struct tree_layout layout_new(void) {
    struct tree_layout layout = {.is_whole = false};
    ARRAY_PUSH(&layout, (struct tree_spot){NO_ENTRY, .level = -1});
    return layout;
}

struct tree_layout tree_layout_whole(struct snapshot now) {
    struct tree_layout layout = layout_new();
    for (size_t i = 0; i < layout.count; i++) {
        struct entry_span children =
            i == 0 ? snapshot_roots(now) : run_children(now.run, layout.items[i].entry);
        if (layout.count + children.count > TREE_MOST_SPOTS ||
            layout.items[i].level + 1 >= TREE_MOST_LEVELS) {
            ARRAY_FREE(&layout);
            return layout;
        }
        for (entry_id child = 0; child < children.count; child++) {
            add_spot(&layout, i, children.first + child, 0);
        }
    }
    layout.is_whole = true;
    place(&layout);
    return layout;
}

size_t tree_layout_find(const struct tree_layout *layout, entry_id entry) {
    for (size_t i = 1; entry != NO_ENTRY && i < layout->count; i++) {
        if (layout->items[i].entry == entry) {
            return i;
        }
    }
    return 0;
}

/* ---- Folding ---- */

static void count_descendants(struct snapshot now, struct descendants *descendants) {
    size_t known = descendants->count;
    size_t wanted = snapshot_entry_count(now);
    size_t low = min_size(known, wanted);
    size_t high = max_size(known, wanted);
    ARRAY_RESERVE(descendants, wanted);
    uint32_t *counts = descendants->items;
    descendants->count = wanted;
    if (high - low > FEW_CHANGES) {
        memset(counts, 0, wanted * sizeof *counts);
        for (entry_id id = (entry_id)wanted; id-- > 0;) {
            entry_id parent = run_parent(now.run, id);
            if (parent != NO_ENTRY) {
                counts[parent] += counts[id] + 1;
            }
        }
        return;
    }
    memset(counts + low, 0, (wanted - low) * sizeof *counts);
    /* Siblings come together, and share one walk. */
    for (size_t first = low, end = low; first < high; first = end) {
        entry_id parent = run_parent(now.run, (entry_id)first);
        while (end < high && run_parent(now.run, (entry_id)end) == parent) {
            end++;
        }
        uint32_t change = (uint32_t)(wanted > known ? end - first : first - end);
        for (; parent != NO_ENTRY; parent = run_parent(now.run, parent)) {
            counts[parent] += change;
        }
    }
}

struct folding {
    struct snapshot now;
    const struct descendants *descendants;
    struct tree_layout layout;
};

/* One spot for the siblings from `first` up to `end`, and all that is under them. */
static void add_count(struct folding *folding, size_t parent, entry_id first, entry_id end) {
    size_t count = end - first;
    for (entry_id id = first; id < end; id++) {
        count += folding->descendants->items[id];
    }
    if (end - first == 1) {
        add_spot(&folding->layout, parent, first, count - 1);
    } else if (count > 0) {
        add_spot(&folding->layout, parent, NO_ENTRY, count);
    }
}

/* Gives spots to at most `most` of a spot's children, around `kept` if that is one of them. */
static void unfold(struct folding *folding, size_t spot, entry_id kept, size_t most) {
    struct entry_span span = run_children(folding->now.run, folding->layout.items[spot].entry);
    entry_id end = (entry_id)min_size(span.first + span.count, folding->descendants->count);
    if (span.first >= end) {
        return;
    }
    entry_id shown = (entry_id)min_size(most, end - span.first);
    entry_id first =
        kept != NO_ENTRY && kept > span.first + shown / 2 ? kept - shown / 2 : span.first;
    first = (entry_id)min_size(first, end - shown);
    folding->layout.items[spot].folded = 0;
    add_count(folding, spot, span.first, first);
    for (entry_id id = first; id < first + shown; id++) {
        add_count(folding, spot, id, id + 1);
    }
    add_count(folding, spot, first + shown, end);
}

/* `path` runs from the focus upward. */
static void unfold_path(struct folding *folding, const struct entry_ids *path, size_t siblings,
                        int levels) {
    ARRAY_FREE(&folding->layout);
    folding->layout = layout_new();
    entry_id top = path->items[path->count - 1];
    struct entry_span tops = run_parent(folding->now.run, top) == NO_ENTRY
                                 ? snapshot_roots(folding->now)
                                 : (struct entry_span){top, 1};
    for (entry_id id = tops.first; id < tops.first + tops.count; id++) {
        add_count(folding, 0, id, id + 1);
    }
    for (size_t i = path->count;
         i-- > 0 && folding->layout.items[folding->layout.count - 1].level + 1 < levels;) {
        size_t spot = tree_layout_find(&folding->layout, path->items[i]);
        assert(spot != 0);
        unfold(folding, spot, i > 0 ? path->items[i - 1] : NO_ENTRY, siblings);
    }
    place(&folding->layout);
}

static int distance_between(const struct tree_layout *layout, size_t a, size_t b) {
    int distance = 0;
    for (; a != b; distance++) {
        size_t *deeper = layout->items[a].level >= layout->items[b].level ? &a : &b;
        *deeper = layout->items[*deeper].parent;
    }
    return distance;
}

/* The subtrees nearest to the focus go first, and each stays open only if it fits. */
static void unfold_rest(struct folding *folding, size_t focus, double width, int levels) {
    struct tree_layout *layout = &folding->layout;
    for (int distance = 1; distance <= 2 * levels; distance++) {
        for (size_t i = 1; i < layout->count && layout->count < TREE_MOST_SPOTS / 2; i++) {
            struct tree_spot before = layout->items[i];
            size_t count = layout->count;
            if (before.entry == NO_ENTRY || before.folded == 0 || before.level + 1 >= levels ||
                distance_between(layout, i, focus) != distance) {
                continue;
            }
            unfold(folding, i, NO_ENTRY, (size_t)width);
            place(layout);
            if (layout->width > width) {
                layout->items[i] = before;
                layout->count = count;
            }
        }
    }
    place(layout);
}

struct tree_layout tree_layout_around(struct snapshot now, entry_id focus, double width, int levels,
                                      struct descendants *descendants) {
    count_descendants(now, descendants);
    levels = clamp_int(levels, 1, TREE_MOST_LEVELS);
    width = larger(1, smaller(width, TREE_MOST_SPOTS / 8.0));
    struct folding folding = {now, descendants, {0}};
    struct entry_ids path = {0};
    /* The last level is kept for the focus's children. */
    struct entry_span children = run_children(now.run, focus);
    int ancestry = max_int(1, levels - (children.count > 0 && children.first < descendants->count));
    ARRAY_PUSH(&path, focus);
    for (entry_id id = run_parent(now.run, focus); id != NO_ENTRY && (int)path.count < ancestry;
         id = run_parent(now.run, id)) {
        ARRAY_PUSH(&path, id);
    }
    size_t siblings = (size_t)width;
    unfold_path(&folding, &path, siblings, levels);
    /* Whole families matter more than distant ancestors, and near ones more than either. */
    while (folding.layout.width > width && (siblings > 1 || path.count > 1)) {
        if (path.count > 3 || siblings == 1) {
            path.count--;
        } else {
            siblings--;
        }
        unfold_path(&folding, &path, siblings, levels);
    }
    unfold_rest(&folding, tree_layout_find(&folding.layout, focus),
                larger(width, folding.layout.width), levels);
    ARRAY_FREE(&path);
    return folding.layout;
}
