#include "maps/generate.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "base/random.h"
#include "maps/node_name.h"
#include "text/number.h"

enum {
    SMALLEST_ROOM = 3,
    SCATTER_PERCENT = 28,
    HILL_SPACING = 6
};

const char *const generated_kind_names[] = {"maze",  "rooms",  "scatter", "terrain",
                                            "blank", "puzzle", NULL};

struct plot {
    astar_map *map;
    int width;
    int height;
    struct random random;
};

struct box {
    int left;
    int top;
    int right; /* included, as is the bottom */
    int bottom;
};

static astar_node cell_at(const struct plot *plot, int x, int y) {
    return (astar_node)(y * plot->width + x);
}

static void paint(struct plot *plot, int x, int y, int terrain) {
    astar_grid_set(plot->map, cell_at(plot, x, y), terrain);
}

static void paint_box(struct plot *plot, struct box box, int terrain) {
    for (int y = box.top; y <= box.bottom; y++) {
        for (int x = box.left; x <= box.right; x++) {
            paint(plot, x, y, terrain);
        }
    }
}

static bool is_wall(const struct plot *plot, int x, int y) {
    return x >= 0 && y >= 0 && x < plot->width && y < plot->height &&
           !astar_map_is_passable(plot->map, cell_at(plot, x, y));
}

/* Digs from x,y to an undug junction two cells away. ASTAR_NO_NODE if there is none. */
static astar_node dig_onward(struct plot *plot, int x, int y) {
    static const int steps[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const int *choices[4];
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        if (is_wall(plot, x + 2 * steps[i][0], y + 2 * steps[i][1])) {
            choices[count++] = steps[i];
        }
    }
    if (count == 0) {
        return ASTAR_NO_NODE;
    }
    const int *step = choices[random_between(&plot->random, 0, count - 1)];
    paint(plot, x + step[0], y + step[1], ASTAR_FLOOR);
    paint(plot, x + 2 * step[0], y + 2 * step[1], ASTAR_FLOOR);
    return cell_at(plot, x + 2 * step[0], y + 2 * step[1]);
}

/* Depth-first digging between the cells whose x and y are even. */
static void make_maze(struct plot *plot) {
    struct box all = {0, 0, plot->width - 1, plot->height - 1};
    paint_box(plot, all, ASTAR_WALL);
    paint(plot, 0, 0, ASTAR_FLOOR);
    struct nodes trail = {0};
    ARRAY_PUSH(&trail, 0);
    while (trail.count > 0) {
        int here = (int)trail.items[trail.count - 1];
        astar_node next = dig_onward(plot, here % plot->width, here / plot->width);
        if (next == ASTAR_NO_NODE) {
            trail.count--;
        } else {
            ARRAY_PUSH(&trail, next);
        }
    }
    ARRAY_FREE(&trail);
    /* With an even side the far corner is no junction, so it gets a stub to the nearest. */
    paint_box(plot, (struct box){all.right / 2 * 2, all.bottom / 2 * 2, all.right, all.bottom},
              ASTAR_FLOOR);
}

static int random_even(struct plot *plot, int low, int high) {
    return 2 * random_between(&plot->random, (low + 1) / 2, high / 2);
}

/* Splits a room with a wall and two doors. Walls are at odd places and doors at even ones, so a
 * later wall never blocks a door. */
static void make_rooms(struct plot *plot, struct box room, int largest) {
    bool is_wide = room.right - room.left >= room.bottom - room.top;
    int low = is_wide ? room.left : room.top;
    int high = is_wide ? room.right : room.bottom;
    if (high - low < largest) {
        return;
    }
    int at = random_even(plot, low + SMALLEST_ROOM - 1, high - SMALLEST_ROOM - 1) + 1;
    struct box wall = is_wide ? (struct box){at, room.top, at, room.bottom}
                              : (struct box){room.left, at, room.right, at};
    paint_box(plot, wall, ASTAR_WALL);
    for (int doors = 0; doors < 2; doors++) {
        int door = is_wide ? random_even(plot, room.top, room.bottom)
                           : random_even(plot, room.left, room.right);
        paint(plot, is_wide ? at : door, is_wide ? door : at, ASTAR_FLOOR);
    }
    struct box first = room;
    struct box second = room;
    *(is_wide ? &first.right : &first.bottom) = at - 1;
    *(is_wide ? &second.left : &second.top) = at + 1;
    make_rooms(plot, first, largest);
    make_rooms(plot, second, largest);
}

/* Random walls, and then one random staircase cleared from corner to corner. */
static void make_scatter(struct plot *plot) {
    for (astar_node cell = 0; cell < astar_map_node_count(plot->map); cell++) {
        bool is_blocked = random_between(&plot->random, 1, 100) <= SCATTER_PERCENT;
        astar_grid_set(plot->map, cell, is_blocked ? ASTAR_WALL : ASTAR_FLOOR);
    }
    for (int x = plot->width - 1, y = plot->height - 1; x + y > 0;) {
        paint(plot, x, y, ASTAR_FLOOR);
        if (random_between(&plot->random, 1, x + y) <= x) {
            x--;
        } else {
            y--;
        }
    }
}

/* The height of the land at a point of the coarse lattice. Low ground is cut off as floor. */
static int lattice_height(const struct plot *plot, int x, int y) {
    struct random random = {plot->random.state ^ ((uint64_t)x << 40) ^ ((uint64_t)y << 20)};
    return random_between(&random, -5, 12);
}

static void make_terrain(struct plot *plot) {
    int span = max_int(HILL_SPACING, min_int(plot->width, plot->height) / 12);
    for (int y = 0; y < plot->height; y++) {
        for (int x = 0; x < plot->width; x++) {
            int sum = 0;
            for (int corner = 0; corner < 4; corner++) {
                int across = corner % 2 == 1 ? x % span : span - x % span;
                int down = corner / 2 == 1 ? y % span : span - y % span;
                sum += across * down *
                       lattice_height(plot, x / span + corner % 2, y / span + corner / 2);
            }
            paint(plot, x, y, clamp_int(sum / (span * span), ASTAR_FLOOR, ASTAR_MAX_TERRAIN));
        }
    }
}

static void make_house(struct plot *plot) {
    make_rooms(plot, (struct box){0, 0, plot->width - 1, plot->height - 1},
               max_int(2 * SMALLEST_ROOM + 2, min_int(plot->width, plot->height) / 12));
}

struct problem generate_problem(const struct recipe *recipe) {
    static void (*const makers[GRID_KIND_COUNT])(struct plot *) = {make_maze, make_house,
                                                                   make_scatter, make_terrain};
    struct problem problem = problem_empty();
    library_checked(astar_grid_new(recipe->width, recipe->height, &problem.map));
    struct plot plot = {problem.map, recipe->width, recipe->height, {recipe->seed}};
    plot.random.state = random_next(&plot.random);
    problem.setup.start = 0;
    problem.setup.goals[problem.setup.goal_count++] =
        cell_at(&plot, plot.width - 1, plot.height - 1);
    if (recipe->kind != GRID_BLANK) {
        makers[recipe->kind](&plot);
        paint(&plot, 0, 0, ASTAR_FLOOR);
        paint(&plot, plot.width - 1, plot.height - 1, ASTAR_FLOOR);
        problem.title[LANGUAGE_EN] = memory_copy_text(
            SAY(LANGUAGE_EN, MSG_GENERATE_TITLE, {"kind", generated_kind_names[recipe->kind]},
                {"width", number_count((uint64_t)recipe->width).text},
                {"height", number_count((uint64_t)recipe->height).text},
                {"seed", number_count(recipe->seed).text})
                .text);
    }
    return problem;
}

struct recipe recipe_default(void) {
    return (struct recipe){GRID_MAZE, 31, 15, 1};
}

bool recipe_parse_size(struct recipe *recipe, const char *text, struct diagnostic *error) {
    uint64_t width = 0;
    uint64_t height = 0;
    if (!number_parse_pair(text, 'x', &width, &height) || width < 2 || height < 2 ||
        width > ASTAR_MAX_SIDE || height > ASTAR_MAX_SIDE) {
        return FAIL(error, NOWHERE, MSG_GENERATE_BAD_SIZE, {"value", text},
                    {"limit", number_count(ASTAR_MAX_SIDE).text});
    }
    recipe->width = (int)width;
    recipe->height = (int)height;
    return true;
}
