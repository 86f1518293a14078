#include "draw/graph/board.h"

#include "base/memory.h"
#include "base/minmax.h"

enum {
    FEWEST_DOTS = 3,
    AMPLE_DOTS = 8,
    DOTS_UNDER_ARROWHEAD = 3
};

struct board board_new(int width, int height, const struct prices *prices) {
    size_t count = (size_t)(width + 2) * (size_t)(height + 2);
    return (struct board){width, height, prices, memory_new(count, sizeof(struct square))};
}

void board_free(struct board *board) {
    free(board->squares);
    board->squares = NULL;
}

struct square *board_square(const struct board *board, int x, int y) {
    return &board->squares[(y + 1) * (board->width + 2) + x + 1];
}

void board_change_text(struct board *board, enum text_kind kind, struct rect box, int change) {
    const int *prices = board->prices->line_by_text[kind];
    for (int y = -1; y <= box.height; y++) {
        struct square *row = board_square(board, box.x, box.y + y);
        bool is_inside = y >= 0 && y < box.height;
        int along = change * prices[is_inside ? NEAR_INSIDE : NEAR_ABOVE];
        int at_ends = change * prices[is_inside ? NEAR_BESIDE : NEAR_CORNER];
        row[-1].line_price += at_ends;
        row[box.width].line_price += at_ends;
        for (int x = 0; x < box.width; x++) {
            row[x].line_price += along;
            row[x].texts[kind] = (int16_t)(row[x].texts[kind] + (is_inside ? change : 0));
        }
    }
}

/* The price of a run of squares that all lie the same way to a new box of text. */
static inline int run_price(const struct prices *prices, enum text_kind kind,
                            enum nearness nearness, const struct square *squares, int count) {
    int labels = 0;
    int costs = 0;
    int lines = 0;
    for (int i = 0; i < count; i++) {
        labels += squares[i].texts[TEXT_LABEL];
        costs += squares[i].texts[TEXT_COST];
        lines += squares[i].lines;
    }
    return labels * prices->text_by_text[kind][TEXT_LABEL][nearness] +
           costs * prices->text_by_text[kind][TEXT_COST][nearness] +
           lines * prices->line_by_text[kind][nearness];
}

int board_text_price(const struct board *board, enum text_kind kind, struct rect box) {
    int price = 0;
    for (int y = -1; y <= box.height; y++) {
        const struct square *row = board_square(board, box.x, box.y + y);
        bool is_inside = y >= 0 && y < box.height;
        enum nearness at_ends = is_inside ? NEAR_BESIDE : NEAR_CORNER;
        price += run_price(board->prices, kind, at_ends, row - 1, 1);
        price += run_price(board->prices, kind, at_ends, row + box.width, 1);
        price +=
            run_price(board->prices, kind, is_inside ? NEAR_INSIDE : NEAR_ABOVE, row, box.width);
    }
    return price;
}

/* NULL for a line without one. */
static struct square *arrowhead_square(const struct board *board, const struct route *route,
                                       enum way way) {
    if (way == WAY_BOTH || route->count == 0) {
        return NULL;
    }
    struct stitch head = route->stitches[way == WAY_FORWARD ? route->count - 1 : 0];
    return board_square(board, head.x, head.y);
}

void board_change_line(struct board *board, const struct route *route, enum way way, int change) {
    for (int i = 0; i < route->count; i++) {
        struct square *square = board_square(board, route->stitches[i].x, route->stitches[i].y);
        square->lines = (int16_t)(square->lines + change);
    }
    struct square *head = arrowhead_square(board, route, way);
    if (head != NULL) {
        head->arrowheads = (int16_t)(head->arrowheads + change);
    }
}

/* What a label has added to the line price of a cell outside it. */
static inline int label_share(const struct prices *prices, struct rect box, struct stitch cell) {
    int x = cell.x - box.x;
    int y = cell.y - box.y;
    if (x < -1 || x > box.width || y < -1 || y > box.height) {
        return 0;
    }
    enum nearness nearness = y >= 0 && y < box.height ? NEAR_BESIDE : NEAR_CORNER;
    return prices->line_by_text[TEXT_LABEL][x >= 0 && x < box.width ? NEAR_ABOVE : nearness];
}

static inline bool is_along(struct rect box, struct stitch cell) {
    return (cell.y == box.y - 1 || cell.y == box.y + box.height) && cell.x >= box.x &&
           cell.x < box.x + box.width;
}

static bool has_a_jog(struct dot run) {
    int less = min_int(abs(run.x), abs(run.y));
    return less > 0 && less < DOTS_DOWN && max_int(abs(run.x), abs(run.y)) > 2 * less;
}

int board_line_price(const struct board *board, const struct route *route, enum way way,
                     struct rect a, struct rect b) {
    const struct prices *prices = board->prices;
    int price = route->dot_count < FEWEST_DOTS ? prices->hidden_line : 0;
    int ample = AMPLE_DOTS + (way == WAY_BOTH ? 0 : DOTS_UNDER_ARROWHEAD);
    /* A short slant between two corners is the easiest line to miss. */
    struct dot run = route_run(route);
    int faintness = run.x != 0 && run.y != 0 ? 3 : 1;
    price += prices->short_line * faintness * max_int(0, ample - route->dot_count);
    price += has_a_jog(run) ? prices->jog : 0;
    for (int i = 0; i < route->count; i++) {
        struct stitch cell = route->stitches[i];
        /* A line that runs along its own label looks like an underline. */
        bool is_end = i == 0 || i == route->count - 1;
        price += !is_end && (is_along(a, cell) || is_along(b, cell)) ? prices->hugging_line : 0;
        const struct square *square = board_square(board, cell.x, cell.y);
        price +=
            square->lines * prices->shared_cell + square->arrowheads * prices->shared_arrowhead;
        if (square->line_price != 0) {
            price +=
                square->line_price - label_share(prices, a, cell) - label_share(prices, b, cell);
        }
    }
    const struct square *head = arrowhead_square(board, route, way);
    return price + (head == NULL ? 0 : head->lines * prices->shared_arrowhead);
}
