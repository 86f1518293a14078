/*
 * The scans of jump point search. They follow the later rules (Harabor and Grastien, 2014), in
 * which a diagonal move cuts no corner, so they find other jump points than the rules of 2011
 * would.
 *
 * On open ground, many cheapest paths differ only in the order of their moves. This rule keeps the
 * one that makes its diagonal moves first. So a straight scan goes straight on, and a diagonal scan
 * goes on or branches into its two straight parts. The only other turn that a cheapest path needs
 * is around the end of a wall, where the diagonal move could not have come first.
 *
 * A cell where a path may turn is a jump point. The cells between are scanned, and never opened.
 */
#include "search/variants/scans.h"

#include "search/cost.h"
#include "search/spaces/space.h"

#include <stdlib.h>

/* ---- Lines ---- */

/*
 * A grid as bits, so that a straight scan passes 64 cells at a time.
 *
 * A line is a row or a column, with a wall added at each end; the lines outside the grid are all
 * wall. Columns are the rows of the transposed grid, so one piece of code scans both.
 *
 * Invariant: a cell's bit in stops[way] is set exactly if a scan that goes that way stops there. It
 * is a wall, or a goal, or a wall in a line beside it has just ended.
 */

enum {
    CELLS_IN_WORD = 64
};

struct line_word {
    uint64_t stops[2]; /* going up the line, and down it */
    uint64_t walls;
    uint64_t goals;
};

/* Lines and the places on them count from 1, since 0 is the added wall. The first words of all the
 * lines come first, then the second: a diagonal scan crosses many lines, and few words of each. */
struct bit_lines {
    struct line_word *words;
    size_t count;
    size_t words_in_line;
};

static inline struct line_word *lines_word(const struct bit_lines *lines, unsigned line,
                                           unsigned place) {
    return &lines->words[place / CELLS_IN_WORD * lines->count + line];
}

static inline bool lines_has_wall(const struct bit_lines *lines, unsigned line, unsigned place) {
    return lines_word(lines, line, place)->walls >> place % CELLS_IN_WORD & 1;
}

static inline bool lines_has_goal(const struct bit_lines *lines, unsigned line, unsigned place) {
    return lines_word(lines, line, place)->goals >> place % CELLS_IN_WORD & 1;
}

struct line_scan {
    unsigned moves; /* to the last cell that is no wall */
    bool has_found; /* it stopped on a cell, and not before a wall */
};

/* Scans from the cell after `place`, going by `way`, which is 1 or -1. */
static inline struct line_scan lines_scan(const struct bit_lines *lines, unsigned line,
                                          unsigned place, int way) {
    const struct line_word *word = lines_word(lines, line, place);
    unsigned first = place % CELLS_IN_WORD;
    unsigned passed = 0; /* in whole words */
    unsigned bit = 0;
    if (way > 0) {
        uint64_t stops = word->stops[0] & ~UINT64_C(1) << first;
        for (; stops == 0; passed += CELLS_IN_WORD) {
            word += lines->count;
            stops = word->stops[0];
        }
        bit = (unsigned)__builtin_ctzll(stops);
        passed += bit - first;
    } else {
        uint64_t stops = word->stops[1] & ((UINT64_C(1) << first) - 1);
        for (; stops == 0; passed += CELLS_IN_WORD) {
            word -= lines->count;
            stops = word->stops[1];
        }
        bit = CELLS_IN_WORD - 1 - (unsigned)__builtin_clzll(stops);
        passed += first - bit;
    }
    bool is_wall = word->walls >> bit & 1;
    return (struct line_scan){passed - is_wall, !is_wall};
}

/* The cells of a line that are open, and come just after a wall when going up it or down it. */
static uint64_t wall_ends(const struct bit_lines *lines, size_t index, bool is_down) {
    const struct line_word *word = &lines->words[index];
    size_t along = index / lines->count;
    uint64_t before = is_down ? word->walls >> 1 : word->walls << 1;
    if (is_down && along + 1 < lines->words_in_line) {
        before |= (word + lines->count)->walls << (CELLS_IN_WORD - 1);
    } else if (!is_down && along > 0) {
        before |= (word - lines->count)->walls >> (CELLS_IN_WORD - 1);
    }
    return before & ~word->walls;
}

static void set_stops(struct bit_lines *lines, size_t index) {
    struct line_word *word = &lines->words[index];
    for (int is_down = 0; is_down <= 1; is_down++) {
        word->stops[is_down] = word->walls | word->goals | wall_ends(lines, index - 1, is_down) |
                               wall_ends(lines, index + 1, is_down);
    }
}

/* Of the grid's rows, or its columns. False when memory runs out. Free `words` either way. */
static bool lines_init(struct bit_lines *lines, const struct grid *grid, bool of_columns) {
    lines->count = (size_t)(of_columns ? grid->width : grid->height) + 2;
    size_t length = (size_t)(of_columns ? grid->height : grid->width);
    lines->words_in_line = (length + 1) / CELLS_IN_WORD + 1;
    size_t word_count = lines->count * lines->words_in_line;
    lines->words = aligned_alloc(sizeof *lines->words, word_count * sizeof *lines->words);
    if (lines->words == NULL) {
        return false;
    }
    for (size_t i = 0; i < word_count; i++) {
        lines->words[i] = (struct line_word){.walls = UINT64_MAX};
    }
    const uint8_t *terrain = grid->terrain;
    for (unsigned y = 1; y <= (unsigned)grid->height; y++) {
        for (unsigned x = 1; x <= (unsigned)grid->width; x++) {
            unsigned place = of_columns ? y : x;
            uint64_t is_open = *terrain++ != ASTAR_WALL;
            lines_word(lines, of_columns ? x : y, place)->walls ^= is_open << place % CELLS_IN_WORD;
        }
    }
    for (size_t first = 0; first < word_count; first += lines->count) {
        for (size_t line = 1; line + 1 < lines->count; line++) {
            set_stops(lines, first + line);
        }
    }
    return true;
}

static void lines_mark_goal(struct bit_lines *lines, unsigned line, unsigned place, bool is_goal) {
    struct line_word *word = lines_word(lines, line, place);
    uint64_t bit = UINT64_C(1) << place % CELLS_IN_WORD;
    word->goals = is_goal ? word->goals | bit : word->goals & ~bit;
    set_stops(lines, (size_t)(word - lines->words));
}

/* ---- Cells and directions ---- */

/* A cell, counted from 1 as lines are; or a direction. */
struct xy {
    int x;
    int y;
};

static const struct xy compass[ASTAR_DIRECTION_COUNT] = {
    [ASTAR_N] = {0, -1},  [ASTAR_E] = {1, 0},  [ASTAR_S] = {0, 1},   [ASTAR_W] = {-1, 0},
    [ASTAR_NE] = {1, -1}, [ASTAR_SE] = {1, 1}, [ASTAR_SW] = {-1, 1}, [ASTAR_NW] = {-1, -1},
};

struct jumps {
    struct bit_lines rows;
    struct bit_lines columns;
    astar_node width;
    astar_cost costs[2]; /* of a straight move, and of a diagonal one */
    /* A set of directions has bit i for order[i], so that its lowest bit is the first to scan. */
    enum astar_direction order[ASTAR_DIRECTION_COUNT];
    uint8_t bits[3][3]; /* by y + 1 and x + 1 */
};

static struct xy xy_of(const struct jumps *jumps, astar_node cell) {
    return (struct xy){(int)(cell % jumps->width) + 1, (int)(cell / jumps->width) + 1};
}

static astar_node cell_of(const struct jumps *jumps, struct xy at) {
    return (astar_node)(at.y - 1) * jumps->width + (astar_node)(at.x - 1);
}

static struct xy go(struct xy at, struct xy way, int moves) {
    return (struct xy){at.x + way.x * moves, at.y + way.y * moves};
}

static int sign(int value) {
    return (value > 0) - (value < 0);
}

static bool is_diagonal(struct xy way) {
    return way.x != 0 && way.y != 0;
}

static bool is_wall(const struct jumps *jumps, struct xy at) {
    return lines_has_wall(&jumps->rows, (unsigned)at.y, (unsigned)at.x);
}

static bool is_goal(const struct jumps *jumps, struct xy at) {
    return lines_has_goal(&jumps->rows, (unsigned)at.y, (unsigned)at.x);
}

/* ---- The rule ---- */

/* Whether a wall on this side has just ended, for a path that has come straight to a cell. */
static bool is_forced(const struct jumps *jumps, struct xy at, struct xy way, struct xy side) {
    struct xy beside = go(at, side, 1);
    bool is_open = !is_wall(jumps, beside);
    return is_open & is_wall(jumps, go(beside, way, -1));
}

static unsigned bit_of(const struct jumps *jumps, struct xy way) {
    return jumps->bits[way.y + 1][way.x + 1];
}

/* The directions in which a path from the parent may need to go on. */
static unsigned directions_from(const struct jumps *jumps, struct xy at, astar_node parent) {
    if (parent == ASTAR_NO_NODE) {
        return (1U << ASTAR_DIRECTION_COUNT) - 1;
    }
    struct xy from = xy_of(jumps, parent);
    struct xy way = {sign(at.x - from.x), sign(at.y - from.y)};
    unsigned directions = bit_of(jumps, way);
    if (is_diagonal(way)) {
        return directions | bit_of(jumps, (struct xy){way.x, 0}) |
               bit_of(jumps, (struct xy){0, way.y});
    }
    for (int turn = -1; turn <= 1; turn += 2) {
        struct xy side = {way.y * turn, way.x * turn};
        directions |= is_forced(jumps, at, way, side) *
                      (bit_of(jumps, side) | bit_of(jumps, go(way, side, 1)));
    }
    return directions;
}

static struct line_scan scan_row(const struct jumps *jumps, struct xy at, int way) {
    return lines_scan(&jumps->rows, (unsigned)at.y, (unsigned)at.x, way);
}

static struct line_scan scan_column(const struct jumps *jumps, struct xy at, int way) {
    return lines_scan(&jumps->columns, (unsigned)at.x, (unsigned)at.y, way);
}

/* Goes on until it is blocked, or is on a goal, or one of its straight parts finds a jump point. */
static struct line_scan scan_diagonal(const struct jumps *jumps, struct xy at, struct xy way,
                                      uint64_t *cells) {
    bool has_room = !is_wall(jumps, (struct xy){at.x + way.x, at.y});
    has_room &= !is_wall(jumps, (struct xy){at.x, at.y + way.y});
    struct line_scan scan = {0, false};
    while (has_room & !is_wall(jumps, go(at, way, 1))) {
        at = go(at, way, 1);
        scan.moves++;
        if (is_goal(jumps, at)) {
            return (struct line_scan){scan.moves, true};
        }
        struct line_scan across = scan_row(jumps, at, way.x);
        struct line_scan down = scan_column(jumps, at, way.y);
        *cells += across.moves + down.moves;
        if (across.has_found | down.has_found) {
            return (struct line_scan){scan.moves, true};
        }
        has_room = (across.moves > 0) & (down.moves > 0);
    }
    return scan;
}

static struct line_scan scan_from(const struct jumps *jumps, struct xy at, struct xy way,
                                  uint64_t *cells) {
    struct line_scan scan = is_diagonal(way) ? scan_diagonal(jumps, at, way, cells)
                            : way.x != 0     ? scan_row(jumps, at, way.x)
                                             : scan_column(jumps, at, way.y);
    *cells += scan.moves;
    return scan;
}

__attribute__((flatten)) uint32_t astar_jump(const struct jumps *jumps, astar_node cell,
                                             astar_node parent, struct astar_move *arcs,
                                             uint64_t *scanned) {
    struct xy at = xy_of(jumps, cell);
    uint32_t count = 0;
    uint64_t cells = 0;
    for (unsigned rest = directions_from(jumps, at, parent); rest != 0; rest &= rest - 1) {
        struct xy way = compass[jumps->order[__builtin_ctz(rest)]];
        struct line_scan scan = scan_from(jumps, at, way, &cells);
        /* Unless it has found a jump point, the next scan writes over this. */
        arcs[count] = (struct astar_move){cell_of(jumps, go(at, way, (int)scan.moves)),
                                          cost_times(jumps->costs[is_diagonal(way)], scan.moves)};
        count += scan.has_found;
    }
    *scanned += cells;
    return count;
}

/* ---- The same scans, told in full ---- */

/* Says what a straight scan stopped on. */
static void name_find(const struct jumps *jumps, struct xy at, struct xy way,
                      struct astar_scan *told) {
    struct xy side = {way.y, way.x};
    told->found = cell_of(jumps, at);
    if (!is_goal(jumps, at)) {
        told->wall =
            cell_of(jumps, go(go(at, side, is_forced(jumps, at, way, side) ? 1 : -1), way, -1));
    }
}

/* Goes over the straight parts of a diagonal scan again, from one of its cells. */
static void tell_branches(const struct jumps *jumps, struct xy at, struct xy way,
                          struct astar_scan *told, uint8_t *scanned) {
    const struct xy parts[] = {{0, way.y}, {way.x, 0}};
    for (size_t i = 0; i < 2; i++) {
        uint64_t cells = 0;
        struct line_scan scan = scan_from(jumps, at, parts[i], &cells);
        for (int move = 1; scanned != NULL && move <= (int)scan.moves; move++) {
            scanned[cell_of(jumps, go(at, parts[i], move))] = 1;
        }
        if (scan.has_found && (told->found == ASTAR_NO_NODE || told->wall != ASTAR_NO_NODE)) {
            told->wall = ASTAR_NO_NODE;
            name_find(jumps, go(at, parts[i], (int)scan.moves), parts[i], told);
        }
    }
}

static struct astar_scan tell_scan(const struct jumps *jumps, struct xy at,
                                   enum astar_direction direction, uint8_t *scanned) {
    struct xy way = compass[direction];
    uint64_t cells = 0;
    struct line_scan scan = scan_from(jumps, at, way, &cells);
    struct xy last = go(at, way, (int)scan.moves);
    struct astar_scan told = {direction,       ASTAR_SCAN_BLOCKED, cell_of(jumps, last), scan.moves,
                              (uint32_t)cells, ASTAR_NO_NODE,      ASTAR_NO_NODE};
    for (int move = 1; move <= (int)scan.moves; move++) {
        struct xy passed = go(at, way, move);
        if (scanned != NULL) {
            scanned[cell_of(jumps, passed)] = 1;
        }
        if (is_diagonal(way) && !is_goal(jumps, passed)) {
            tell_branches(jumps, passed, way, &told, scanned);
        }
    }
    if (scan.has_found && is_diagonal(way) && !is_goal(jumps, last)) {
        told.end = ASTAR_SCAN_BRANCH;
    } else if (scan.has_found) {
        told.end = is_goal(jumps, last) ? ASTAR_SCAN_GOAL : ASTAR_SCAN_FORCED;
        name_find(jumps, last, way, &told);
    }
    return told;
}

size_t astar_space_scans(const astar_space *space, astar_node cell, astar_node parent,
                         struct astar_scan *scans, uint8_t *scanned) {
    const struct jumps *jumps = space->jumps;
    if (jumps == NULL) {
        return 0;
    }
    struct xy at = xy_of(jumps, cell);
    size_t count = 0;
    for (unsigned rest = directions_from(jumps, at, parent); rest != 0; rest &= rest - 1) {
        scans[count] = tell_scan(jumps, at, jumps->order[__builtin_ctz(rest)], scanned);
        count += scans[count].moves > 0;
    }
    return count;
}

void astar_space_offers(const astar_space *space, astar_node node, astar_node parent,
                        struct astar_neighbors *offers) {
    uint64_t scanned = 0;
    if (space->jumps == NULL) {
        astar_space_neighbors(space, node, offers);
    } else {
        offers->moves = offers->room;
        offers->count = astar_jump(space->jumps, node, parent, offers->room, &scanned);
    }
}

astar_node astar_grid_toward(const astar_map *map, astar_node from, astar_node to) {
    int width = map->grid.width;
    int across = sign((int)to % width - (int)from % width);
    return (astar_node)((int)from + sign((int)to / width - (int)from / width) * width + across);
}

/* ---- Preparing ---- */

/* Each of these would let a path that turns somewhere else be cheaper. */
enum astar_obstacle astar_obstacle_to_jumps(const astar_map *map,
                                            const struct astar_options *options) {
    if (map->kind != ASTAR_GRID) {
        return ASTAR_NEEDS_GRID;
    }
    for (size_t cell = 0; cell < map->node_count; cell++) {
        if (map->grid.terrain[cell] > ASTAR_FLOOR) {
            return ASTAR_NEEDS_NO_TERRAIN;
        }
    }
    if (options->moves != ASTAR_DIRECTION_COUNT) {
        return ASTAR_NEEDS_DIAGONALS;
    }
    if (options->cut_corners != ASTAR_CUT_NEVER) {
        return ASTAR_NEEDS_WHOLE_CORNERS;
    }
    astar_cost extra = options->diagonal_cost - options->straight_cost;
    return extra > 0 && extra < options->straight_cost ? ASTAR_NO_OBSTACLE
                                                       : ASTAR_NEEDS_FAIR_DIAGONAL;
}

struct jumps *astar_jumps_new(const struct grid *grid, const struct astar_options *options) {
    struct jumps *jumps = calloc(1, sizeof *jumps);
    if (jumps == NULL || !lines_init(&jumps->rows, grid, false) ||
        !lines_init(&jumps->columns, grid, true)) {
        astar_jumps_free(jumps);
        return NULL;
    }
    jumps->width = (astar_node)grid->width;
    jumps->costs[0] = options->straight_cost;
    jumps->costs[1] = options->diagonal_cost;
    for (int i = 0; i < ASTAR_DIRECTION_COUNT; i++) {
        struct xy way = compass[options->neighbors[i]];
        jumps->order[i] = options->neighbors[i];
        jumps->bits[way.y + 1][way.x + 1] = (uint8_t)(1U << i);
    }
    return jumps;
}

void astar_jumps_free(struct jumps *jumps) {
    if (jumps != NULL) {
        free(jumps->rows.words);
        free(jumps->columns.words);
        free(jumps);
    }
}

void astar_jumps_mark_goal(struct jumps *jumps, astar_node cell, bool is_goal) {
    struct xy at = xy_of(jumps, cell);
    lines_mark_goal(&jumps->rows, (unsigned)at.y, (unsigned)at.x, is_goal);
    lines_mark_goal(&jumps->columns, (unsigned)at.x, (unsigned)at.y, is_goal);
}
