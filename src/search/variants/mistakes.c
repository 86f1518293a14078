/* Best-first search with a mistake that students make in it, to be shown. Do not copy these. */
#include "search/machine/machine.h"

/* ASTAR_OLD_PRIORITY: an open entry keeps the f that its first route gave it. */
static struct astar_values values_with_old_f(const astar_search *search, astar_entry entry) {
    const struct entry *kept = &search->entries[entry];
    struct astar_values values = values_of(search->space, entry, kept->g, kept->depth);
    values.f = search->first_f != NULL ? search->first_f[entry] : values.f;
    return values;
}

static void open_node(astar_search *search, astar_node node, astar_cost g, astar_entry parent) {
    struct astar_values values = values_of(search->space, node, g, depth_below(search, parent));
    if (search->first_f != NULL && search->entries[node].state == ASTAR_OPEN) {
        values.f = search->first_f[node];
    } else if (search->first_f != NULL) {
        search->first_f[node] = values.f;
    }
    astar_put_in_open(search, node, parent, &values);
}

/* What the mistake takes for g(n). */
static astar_cost cost_so_far(const astar_search *search, astar_entry n) {
    switch (search->space->options.mistake) {
    case ASTAR_LAST_EDGE_G:
        return 0;
    case ASTAR_G_FROM_F:
        return values_with_old_f(search, n).f;
    default:
        return search->entries[n].g;
    }
}

static struct offer offer_to(astar_search *search, astar_entry n, astar_node m, astar_cost cost) {
    astar_cost offer = cost_add(cost_so_far(search, n), cost);
    enum astar_outcome outcome = astar_judge(search, m, offer);
    if (astar_opens(outcome)) {
        open_node(search, m, offer, n);
    }
    return (struct offer){offer, outcome};
}

static bool resize(astar_search *search, size_t count) {
    bool has_room = true;
    if (search->space->options.mistake == ASTAR_OLD_PRIORITY) {
        search->first_f = astar_extend(search->first_f, search->capacity, count,
                                       sizeof *search->first_f, &has_room);
    }
    return has_room;
}

const struct step astar_mistaken = {
    .open = open_node,
    .check = astar_check_open,
    .take = astar_take,
    .test = astar_test,
    .expand = astar_expand,
    .offer = offer_to,
    .values_of = values_with_old_f,
    .resize = resize,
};
