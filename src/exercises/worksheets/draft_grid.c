/* Grids for exercises: S at the left, G at the right, and some walls and rough ground between. */
#include "exercises/worksheets/draft.h"

#include "base/array.h"
#include "maps/problem.h"

static int random_inner_cell(const struct draft *draft, struct random *random) {
    int cell = draft->start;
    while (cell == draft->start || cell == draft->goal) {
        cell = random_between(random, 0, draft->count - 1);
    }
    return cell;
}

static uint8_t random_ground(struct random *random) {
    static const uint8_t grounds[] = {1, 1, 1, 1, 1, 1, 2, 2, 3, 3, 4, 5};
    return grounds[random_between(random, 0, (int)COUNT_OF(grounds) - 1)];
}

static bool begin(struct draft *draft, int nodes, struct random *random) {
    int least_cells = nodes + nodes / 6;
    int height = 3;
    while ((height + 1) * (height + 2) <= least_cells) {
        height++;
    }
    draft->width = (least_cells + height - 1) / height;
    draft->count = draft->width * height;
    draft->start = draft->width * random_between(random, 0, height - 1);
    draft->goal = draft->width * random_between(random, 1, height) - 1;
    for (int cell = 0; cell < draft->count; cell++) {
        draft->terrain[cell] = random_ground(random);
    }
    draft->terrain[draft->start] = draft->terrain[draft->goal] = ASTAR_FLOOR;
    for (int open = draft->count; open > nodes;) {
        int cell = random_inner_cell(draft, random);
        open -= draft->terrain[cell] != ASTAR_WALL;
        draft->terrain[cell] = ASTAR_WALL;
    }
    return true;
}

/* A wall moves and never vanishes, so the number of open cells stays. */
static void change(struct draft *draft, struct random *random) {
    int cell = random_inner_cell(draft, random);
    if (draft->terrain[cell] != ASTAR_WALL) {
        draft->terrain[cell] = random_ground(random);
        return;
    }
    int other = random_inner_cell(draft, random);
    draft->terrain[cell] = draft->terrain[other];
    draft->terrain[other] = ASTAR_WALL;
}

static astar_map *build(const struct draft *draft) {
    astar_map *map = NULL;
    library_checked(astar_grid_new(draft->width, draft->count / draft->width, &map));
    for (int cell = 0; cell < draft->count; cell++) {
        astar_grid_set(map, (astar_node)cell, draft->terrain[cell]);
    }
    return map;
}

const struct draft_kind grid_drafts = {9, 20, DRAFT_MOST_OPEN_CELLS, 45, begin, change, build};
