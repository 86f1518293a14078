/* The mistakes that students make in A*, which the loop can be asked to show. Do not copy these. */
#include "search/search.h"

astar_cost astar_mistaken_g(const astar_search *search) {
    switch (search->space->options.mistake) {
    case ASTAR_LAST_EDGE_G:
        return 0;
    case ASTAR_G_FROM_F:
        return astar_inspect_entry(search, search->taken).values.f;
    default:
        return search->entries[search->taken].g;
    }
}

astar_cost astar_mistaken_f(astar_search *search, astar_entry entry, astar_cost f) {
    if (search->entries[entry].state != ASTAR_OPEN) {
        search->first_f[entry] = f;
    }
    return search->first_f[entry];
}
