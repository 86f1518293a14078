/* A grid's x above it and its y beside it, with the column and the row of the current cell lit. */
#include "base/minmax.h"
#include "draw/grid/grid.h"

/* Along one side, `cells` cells take `characters` characters. */
struct ruler {
    int first; /* of the cells in view */
    int count;
    int cells;
    int characters;
    int lit;
};

/* The least of 1, 2, 5, 10, 20 and so on that keeps labels so many characters apart. */
static int label_step(struct ruler ruler, int apart) {
    static const int steps[] = {1, 2, 5};
    int scale = 1;
    size_t i = 0;
    while (steps[i] * scale * ruler.characters < apart * ruler.cells) {
        i = (i + 1) % COUNT_OF(steps);
        scale *= i == 0 ? 10 : 1;
    }
    return steps[i] * scale;
}

static bool is_in_view(struct ruler ruler, int cell) {
    return cell >= ruler.first && cell < ruler.first + ruler.count;
}

/* Where a label of this length begins, to be centered on its cell. */
static int offset_of(struct ruler ruler, int cell, int length) {
    return (cell - ruler.first) / ruler.cells * ruler.characters +
           max_int(0, ruler.characters - length) / 2;
}

static struct rect x_label(struct ruler ruler, int cell) {
    int length = unicode_width(number_count((uint64_t)cell).text);
    int last = offset_of(ruler, ruler.first + ruler.count - 1, ruler.characters) + ruler.characters;
    return (struct rect){min_int(offset_of(ruler, cell, length), last - length), 0, length, 1};
}

static void draw_x_ruler(struct canvas *canvas, const struct grid_window *window,
                         struct ruler ruler) {
    int end = ruler.first + ruler.count;
    int step = label_step(ruler, x_label(ruler, end - 1).width + 1);
    struct rect lit =
        is_in_view(ruler, ruler.lit) ? x_label(ruler, ruler.lit) : (struct rect){.x = -2};
    int free_from = 0;
    for (int cell = ruler.first; cell < end; cell++) {
        if (cell != ruler.lit && cell % step != 0) {
            continue;
        }
        struct rect label = x_label(ruler, cell);
        bool touches_lit = label.x + label.width >= lit.x && label.x <= lit.x + lit.width;
        if (cell == ruler.lit || (!touches_lit && label.x >= free_from)) {
            canvas_text(canvas, window->x + label.x, window->y - 1, label.width,
                        cell == ruler.lit ? ROLE_KEY : ROLE_DIM, number_count((uint64_t)cell).text);
            free_from = label.x + label.width + 1;
        }
    }
}

static void draw_y_ruler(struct canvas *canvas, const struct grid_window *window,
                         struct ruler ruler, int margin) {
    int end = ruler.first + ruler.count;
    int step = label_step(ruler, ruler.cells > 1 ? 2 : 1);
    int digits = unicode_width(number_count((uint64_t)end - 1).text);
    int lit_row = is_in_view(ruler, ruler.lit) ? offset_of(ruler, ruler.lit, 1) : -1;
    for (int cell = ruler.first; cell < end; cell++) {
        int row = offset_of(ruler, cell, 1);
        if (cell == ruler.lit || (cell % step == 0 && row != lit_row)) {
            canvas_text_right(canvas, window->x - digits - (margin > digits), window->y + row,
                              digits, cell == ruler.lit ? ROLE_KEY : ROLE_DIM,
                              number_count((uint64_t)cell).text);
        }
    }
}

void grid_draw_rulers(struct canvas *canvas, const struct grid_window *window,
                      const struct scene *scene, int margin) {
    struct rect cells = window->cells;
    struct grid_scale scale = window->scale;
    struct ruler across = {cells.x, cells.width, scale.across, scale.columns, -1};
    struct ruler down = {cells.y, cells.height, scale.down, scale.rows, -1};
    astar_node lit = scene->path.count > 0 ? scene->current : ASTAR_NO_NODE;
    lit = scene->cursor != ASTAR_NO_NODE ? scene->cursor : lit;
    if (lit != ASTAR_NO_NODE) {
        across.lit = (int)lit % astar_grid_width(scene->map);
        down.lit = (int)lit / astar_grid_width(scene->map);
    }
    draw_x_ruler(canvas, window, across);
    draw_y_ruler(canvas, window, down, margin);
}
