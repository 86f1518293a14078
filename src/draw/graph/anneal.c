#include "draw/graph/anneal.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "base/random.h"
#include "draw/graph/cost_spot.h"
#include "draw/graph/homes.h"

#include <limits.h>

enum {
    HOTTEST = 90,
    SHIFT_PRICE = 2,
    TRIES_AT_ONCE = 4
};

struct annealer {
    struct placement *placement;
    struct board board;
    struct homes homes;
    struct random random;
    struct route *spares; /* by bond: the route as it was before the move being tried */
    bool *is_laid;        /* by bond: it is on the board */
    /* A member's bonds are from bonds[first[member]] up to first[member + 1]. */
    int *first;
    int *bonds;
};

/* ---- Lines ---- */

static int line_price(const struct annealer *annealer, int index) {
    const struct placement *placement = annealer->placement;
    const struct bond *bond = &placement->excerpt.bonds.items[index];
    const struct route *route = &placement->routes[index];
    if (bond->a == bond->b) {
        return 0;
    }
    struct rect a = placement->labels[bond->a].box;
    struct rect b = placement->labels[bond->b].box;
    return board_line_price(&annealer->board, route, bond->way, a, b) +
           SHIFT_PRICE * (abs(route->shift[0]) + abs(route->shift[1])) +
           homes_turn_price(&annealer->homes, bond, a, b);
}

static int crossing_price(const struct annealer *annealer, int index) {
    const struct placement *placement = annealer->placement;
    int crossings = 0;
    for (size_t i = 0; i < placement->excerpt.bonds.count; i++) {
        crossings +=
            annealer->is_laid[i] && routes_cross(&placement->routes[index], &placement->routes[i]);
    }
    return crossings * annealer->board.prices->crossing;
}

static void change_bond(struct annealer *annealer, int index, int change) {
    const struct route *route = &annealer->placement->routes[index];
    enum way way = annealer->placement->excerpt.bonds.items[index].way;
    board_change_line(&annealer->board, route, way, change);
    if (route->cost.height > 0) {
        board_change_text(&annealer->board, TEXT_COST, route->cost, change);
    }
    annealer->is_laid[index] = change == PUT_ON;
}

/* Swaps a bond's route with its spare. */
static void swap_route(struct annealer *annealer, int index) {
    struct route route = annealer->placement->routes[index];
    annealer->placement->routes[index] = annealer->spares[index];
    annealer->spares[index] = route;
}

/* Takes a bond off the board, keeps its route as the spare, and returns what it was paying. */
static int lift_bond(struct annealer *annealer, int index) {
    struct route *route = &annealer->placement->routes[index];
    change_bond(annealer, index, TAKE_OFF);
    int price = line_price(annealer, index) + crossing_price(annealer, index);
    price += annealer->placement->style.has_costs ? cost_spot_price(&annealer->board, route) : 0;
    swap_route(annealer, index);
    route->shift[0] = annealer->spares[index].shift[0];
    route->shift[1] = annealer->spares[index].shift[1];
    return price;
}

static void restore_bond(struct annealer *annealer, int index) {
    swap_route(annealer, index);
    change_bond(annealer, index, PUT_ON);
}

/* Routes a lifted bond afresh and lays it, if `*budget` can pay for that. */
static bool lay_bond(struct annealer *annealer, int index, int *budget) {
    struct placement *placement = annealer->placement;
    const struct bond *bond = &placement->excerpt.bonds.items[index];
    struct route *route = &placement->routes[index];
    struct rect a = placement->labels[bond->a].box;
    route_trace(route, a, placement->labels[bond->b].box);
    *budget -= line_price(annealer, index);
    if (*budget >= 0) {
        *budget -= crossing_price(annealer, index);
    }
    if (*budget >= 0 && placement->style.has_costs) {
        *budget -= cost_spot_choose(&annealer->board, route, bond, a);
    }
    if (*budget >= 0) {
        change_bond(annealer, index, PUT_ON);
    }
    return *budget >= 0;
}

/* ---- Moves ---- */

/* How much worse a move may make things: mostly a little, and now and then a lot. */
static int slack(struct annealer *annealer, int heat) {
    int chance = random_between(&annealer->random, 0, 100);
    return 3 * heat * chance * chance * chance / 1000000;
}

static void try_shifting(struct annealer *annealer, int index, int heat) {
    int budget = lift_bond(annealer, index) + slack(annealer, heat);
    int *shift = annealer->placement->routes[index].shift;
    int end = random_between(&annealer->random, 0, 2);
    int step = random_between(&annealer->random, -3, 3);
    for (int i = 0; i < 2; i++) {
        if (end == i || end == 2) {
            shift[i] = step == 0 ? 0 : shift[i] + step;
        }
    }
    if (!lay_bond(annealer, index, &budget)) {
        restore_bond(annealer, index);
    }
}

static int label_price(const struct annealer *annealer, int member) {
    struct rect box = annealer->placement->labels[member].box;
    return board_text_price(&annealer->board, TEXT_LABEL, box) +
           homes_stray_price(&annealer->homes, member, box);
}

/* Lays a lifted label and its lifted bonds, if `budget` can pay for them all. */
static bool lay_member(struct annealer *annealer, int member, int budget) {
    struct rect box = annealer->placement->labels[member].box;
    budget -= label_price(annealer, member);
    if (budget < 0) {
        return false;
    }
    board_change_text(&annealer->board, TEXT_LABEL, box, PUT_ON);
    int next = annealer->first[member];
    while (next < annealer->first[member + 1] &&
           lay_bond(annealer, annealer->bonds[next], &budget)) {
        next++;
    }
    if (budget >= 0) {
        return true;
    }
    while (next-- > annealer->first[member]) {
        change_bond(annealer, annealer->bonds[next], TAKE_OFF);
    }
    board_change_text(&annealer->board, TEXT_LABEL, box, TAKE_OFF);
    return false;
}

static struct rect nudged(struct annealer *annealer, struct rect box) {
    static const struct dot reaches[] = {{2, 0}, {2, 1}, {5, 1}, {12, 3}};
    struct dot reach = reaches[random_between(&annealer->random, 0, COUNT_OF(reaches) - 1)];
    int dx = random_between(&annealer->random, -reach.x, reach.x);
    int dy = random_between(&annealer->random, -reach.y, reach.y);
    box.x = clamp_int(box.x + dx, 0, annealer->board.width - box.width);
    box.y = clamp_int(box.y + dy, 0, annealer->board.height - box.height);
    return box;
}

static void try_moving(struct annealer *annealer, int member, int heat) {
    struct rect *box = &annealer->placement->labels[member].box;
    struct rect was = *box;
    int paid = 0;
    for (int i = annealer->first[member]; i < annealer->first[member + 1]; i++) {
        paid += lift_bond(annealer, annealer->bonds[i]);
    }
    board_change_text(&annealer->board, TEXT_LABEL, was, TAKE_OFF);
    paid += label_price(annealer, member);
    for (int i = 0; i < TRIES_AT_ONCE; i++) {
        *box = nudged(annealer, was);
        bool has_moved = box->x != was.x || box->y != was.y;
        if (has_moved && lay_member(annealer, member, paid + slack(annealer, heat))) {
            return;
        }
    }
    *box = was;
    board_change_text(&annealer->board, TEXT_LABEL, was, PUT_ON);
    for (int i = annealer->first[member]; i < annealer->first[member + 1]; i++) {
        restore_bond(annealer, annealer->bonds[i]);
    }
}

void annealer_run(struct annealer *annealer, int rounds) {
    const struct excerpt *excerpt = &annealer->placement->excerpt;
    for (int left = rounds - 1; left >= 0; left--) {
        int heat = HOTTEST * left / rounds;
        for (int member = 0; member < excerpt->count; member++) {
            try_moving(annealer, member, heat);
        }
        for (int bond = 0; bond < (int)excerpt->bonds.count; bond++) {
            try_shifting(annealer, bond, heat);
        }
    }
}

void annealer_tighten(struct annealer *annealer) {
    const struct placement *placement = annealer->placement;
    board_free(&annealer->board);
    annealer->board = board_new(placement->frame.width, placement->frame.height, &strict_prices);
    for (int i = 0; i < placement->excerpt.count; i++) {
        board_change_text(&annealer->board, TEXT_LABEL, placement->labels[i].box, PUT_ON);
    }
    for (size_t i = 0; i < placement->excerpt.bonds.count; i++) {
        change_bond(annealer, (int)i, PUT_ON);
    }
}

/* ---- Setting up ---- */

static void list_bonds(struct annealer *annealer) {
    const struct excerpt *excerpt = &annealer->placement->excerpt;
    annealer->first = memory_new((size_t)excerpt->count + 1, sizeof(int));
    annealer->bonds = memory_new(2 * excerpt->bonds.count, sizeof(int));
    int count = 0;
    for (int member = 0; member < excerpt->count; member++) {
        for (size_t i = 0; i < excerpt->bonds.count; i++) {
            if (excerpt->bonds.items[i].a == member || excerpt->bonds.items[i].b == member) {
                annealer->bonds[count++] = (int)i;
            }
        }
        annealer->first[member + 1] = count;
    }
}

struct annealer *annealer_new(struct placement *placement, const struct sketch *sketch) {
    struct frame frame = placement->frame;
    size_t bonds = placement->excerpt.bonds.count;
    struct annealer *annealer = memory_new(1, sizeof *annealer);
    *annealer = (struct annealer){
        .placement = placement,
        .board = board_new(frame.width, frame.height, &lenient_prices),
        .homes = homes_new(placement, sketch),
        .random = {1},
        .spares = memory_new(bonds, sizeof(struct route)),
        .is_laid = memory_new(bonds, sizeof(bool)),
    };
    list_bonds(annealer);
    for (int i = 0; i < placement->excerpt.count; i++) {
        placement->labels[i].box = annealer->homes.boxes[i];
        board_change_text(&annealer->board, TEXT_LABEL, placement->labels[i].box, PUT_ON);
    }
    size_t longest = (size_t)frame.width + (size_t)frame.height;
    placement->stitches = memory_new(2 * bonds * longest, sizeof(struct stitch));
    for (size_t i = 0; i < bonds; i++) {
        annealer->spares[i] = placement->routes[i];
        placement->routes[i].stitches = &placement->stitches[2 * i * longest];
        annealer->spares[i].stitches = &placement->stitches[(2 * i + 1) * longest];
        lay_bond(annealer, (int)i, &(int){INT_MAX});
    }
    return annealer;
}

void annealer_free(struct annealer *annealer) {
    board_free(&annealer->board);
    free(annealer->homes.boxes);
    free(annealer->spares);
    free(annealer->is_laid);
    free(annealer->first);
    free(annealer->bonds);
    free(annealer);
}
