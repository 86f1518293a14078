#include "draw/graph/audit.h"

#include "draw/graph/cost_spot.h"

static struct board board_with_labels(const struct placement *placement, int *price) {
    struct board board = board_new(placement->frame.width, placement->frame.height, &audit_prices);
    for (int i = 0; i < placement->excerpt.count; i++) {
        *price += board_text_price(&board, TEXT_LABEL, placement->labels[i].box);
        board_change_text(&board, TEXT_LABEL, placement->labels[i].box, PUT_ON);
    }
    return board;
}

static bool has_a_cell_to_itself(const struct board *board, const struct route *route) {
    for (int i = 0; i < route->count; i++) {
        const struct square *square =
            board_square(board, route->stitches[i].x, route->stitches[i].y);
        if (square->lines == 1 && square->texts[TEXT_COST] == 0) {
            return true;
        }
    }
    return false;
}

static int add_bond(struct board *board, const struct placement *placement, size_t index) {
    const struct bond *bond = &placement->excerpt.bonds.items[index];
    const struct route *route = &placement->routes[index];
    int price = 0;
    if (bond->a != bond->b) {
        price += board_line_price(board, route, bond->way, placement->labels[bond->a].box,
                                  placement->labels[bond->b].box);
    }
    for (size_t i = 0; i < index; i++) {
        price += routes_cross(route, &placement->routes[i]) ? audit_prices.crossing : 0;
    }
    if (placement->style.has_costs) {
        price += cost_spot_price(board, route);
        if (route->cost.height > 0) {
            board_change_text(board, TEXT_COST, route->cost, PUT_ON);
        }
    }
    board_change_line(board, route, bond->way, PUT_ON);
    return price;
}

int audit_placement(const struct placement *placement) {
    enum {
        HOPELESS = 100 * AUDIT_FAULT
    };
    int price = 0;
    struct board board = board_with_labels(placement, &price);
    size_t count = placement->excerpt.bonds.count;
    for (size_t i = 0; i < count && price < HOPELESS; i++) {
        price += add_bond(&board, placement, i);
    }
    for (size_t i = 0; i < count; i++) {
        const struct route *route = &placement->routes[i];
        price += route->count > 0 && !has_a_cell_to_itself(&board, route) ? AUDIT_FAULT : 0;
    }
    board_free(&board);
    return price;
}

int audit_tolerance(const struct sketch *sketch) {
    /* A crossing brings shared cells with it. */
    return 2 * audit_prices.crossing * sketch_crossings(sketch) + (int)sketch->links.count / 4 + 1;
}

void audit_find_spare_spots(struct placement *placement) {
    if (placement->style.has_costs) {
        return;
    }
    int ignored = 0;
    struct board board = board_with_labels(placement, &ignored);
    const struct bond *bonds = placement->excerpt.bonds.items;
    for (size_t i = 0; i < placement->excerpt.bonds.count; i++) {
        board_change_line(&board, &placement->routes[i], bonds[i].way, PUT_ON);
    }
    for (size_t i = 0; i < placement->excerpt.bonds.count; i++) {
        struct route *route = &placement->routes[i];
        board_change_line(&board, route, bonds[i].way, TAKE_OFF);
        if (cost_spot_choose(&board, route, &bonds[i], placement->labels[bonds[i].a].box) >=
            AUDIT_FAULT) {
            route->cost.height = 0;
        }
        board_change_line(&board, route, bonds[i].way, PUT_ON);
    }
    board_free(&board);
}
