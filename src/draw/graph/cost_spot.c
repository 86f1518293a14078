#include "draw/graph/cost_spot.h"

#include <limits.h>

/* A place on a line, in twelfths of its length, and a side of it: 0 is on the line itself. */
struct spot {
    int twelfths;
    int side;
    int oddness;
};

static const struct spot spots[] = {
    {6, 0, 0}, {4, 0, 1},  {8, 0, 1}, {6, 1, 3},  {6, -1, 3}, {3, 0, 4},
    {9, 0, 4}, {3, -1, 6}, {3, 1, 6}, {9, -1, 6}, {9, 1, 6},
};

static bool is_on_board(const struct board *board, struct rect box) {
    return box.x >= 0 && box.y >= 0 && box.x + box.width <= board->width && box.y < board->height;
}

static bool covers(struct rect box, struct stitch cell) {
    return cell.y == box.y && cell.x >= box.x && cell.x < box.x + box.width;
}

static struct rect box_at(const struct route *route, struct spot spot) {
    struct stitch cell = route->stitches[route->count * spot.twelfths / 12];
    int width = route->cost.width;
    struct rect box = {cell.x - width / 2, cell.y, width, 1};
    struct dot run = route_run(route);
    if (abs(run.x) > 2 * abs(run.y)) {
        box.y -= spot.side;
    } else if (spot.side != 0) {
        box.x = spot.side > 0 ? cell.x + 1 : cell.x - width;
    }
    return box;
}

/* Whether less than two dots show before the cost, going from stitch `end` by `step`. */
static bool hides_end(const struct route *route, struct rect box, int end, int step) {
    const struct stitch *stitches = route->stitches;
    return covers(box, stitches[end]) ||
           (route->count > 1 && is_one_dot(stitches[end]) && covers(box, stitches[end + step]));
}

/* A line must show on both sides of its cost. */
static bool hides_an_end(const struct route *route, struct rect box) {
    return hides_end(route, box, 0, 1) || hides_end(route, box, route->count - 1, -1);
}

static int choose_for_loop(const struct board *board, struct route *route, struct rect label) {
    int width = route->cost.width;
    int least = INT_MAX;
    for (int i = 0; i < 4; i++) {
        struct rect box = {i < 2 ? label.x + label.width - width : label.x,
                           i % 2 == 0 ? label.y - 1 : label.y + label.height, width, 1};
        if (!is_on_board(board, box)) {
            continue;
        }
        /* It must not seem to belong to a label on its other side. */
        int beyond = box.y + (i % 2 == 0 ? -1 : 1);
        bool is_between = board_square(board, box.x + width / 2, beyond)->texts[TEXT_LABEL] > 0;
        int price = board_text_price(board, TEXT_COST, box);
        price += is_between ? board->prices->hidden_line : 0;
        if (price < least) {
            least = price;
            route->cost = box;
        }
    }
    return least;
}

static int choose_for_line(const struct board *board, struct route *route) {
    int least = INT_MAX;
    for (size_t i = 0; i < COUNT_OF(spots) && route->count > 0; i++) {
        int price = spots[i].oddness * board->prices->odd_spot;
        if (price >= least) {
            break;
        }
        struct rect box = box_at(route, spots[i]);
        if (is_on_board(board, box) && !hides_an_end(route, box)) {
            price += board_text_price(board, TEXT_COST, box);
            if (price < least) {
                least = price;
                route->cost = box;
                route->cost_oddness = spots[i].oddness;
            }
        }
    }
    return least;
}

int cost_spot_choose(const struct board *board, struct route *route, const struct bond *bond,
                     struct rect label) {
    route->cost.height = 0;
    route->cost_oddness = 0;
    int price =
        bond->a == bond->b ? choose_for_loop(board, route, label) : choose_for_line(board, route);
    return price == INT_MAX ? board->prices->hidden_line : price;
}

int cost_spot_price(const struct board *board, const struct route *route) {
    if (route->cost.height == 0) {
        return board->prices->hidden_line;
    }
    return route->cost_oddness * board->prices->odd_spot +
           board_text_price(board, TEXT_COST, route->cost);
}
