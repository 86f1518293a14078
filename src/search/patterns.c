#include "search/puzzle.h"

#include <stdlib.h>

enum {
    LARGEST_GROUP = 6,
    INDEX_BITS = 24 /* which hold the cells of six tiles */
};

/* A placement's index is its tiles' cells, read as the digits of a number in base `cells`. */
struct group {
    int count;
    int home[LARGEST_GROUP];
    uint32_t weight[LARGEST_GROUP];
    size_t size;
    uint8_t *cost; /* by index */
};

struct patterns {
    struct group groups[PATTERN_GROUPS];
};

/* The blank's row is the last group. The other cells make one group, or else a left and a right. */
static void split(struct patterns *patterns, const struct puzzle *puzzle, int blank) {
    int rest = puzzle->cells - puzzle->width;
    for (int i = 0; i < PATTERN_GROUPS; i++) {
        patterns->groups[i].size = 1;
    }
    for (int i = 0; i < puzzle->cells; i++) {
        int row = i % puzzle->height;
        int cell = row * puzzle->width + i / puzzle->height;
        int half = rest <= LARGEST_GROUP || patterns->groups[0].count < rest / 2 ? 0 : 1;
        struct group *group = &patterns->groups[row == blank / puzzle->width ? 2 : half];
        if (cell != blank) {
            group->home[group->count] = cell;
            group->weight[group->count++] = (uint32_t)group->size;
            group->size *= (size_t)puzzle->cells;
        }
    }
}

/* ---- Building a table: breadth-first from the goal, with sets of cells as bits ---- */

struct builder {
    const struct puzzle *puzzle;
    const struct astar_options *options;
    uint32_t beside[ASTAR_MAX_PATTERN_CELLS]; /* by cell */
    uint32_t all;
    uint32_t has_left; /* the cells with another to their left */
    size_t done;       /* placements that have a cost, out of the total */
    size_t total;

    struct group *group;
    /* These are by index, and hold cells of the blank. */
    uint16_t *seen;
    uint16_t *level; /* reached with the cost that is being expanded */
    uint16_t *next;  /* and with one more */
};

/* Where the blank can get to for free, which is without moving a tile of the group. */
static uint32_t spread_blank(const struct builder *builder, uint32_t blank, uint32_t vacant) {
    int width = builder->puzzle->width;
    for (uint32_t before = 0; blank != before;) {
        before = blank;
        blank |= (blank & builder->has_left) >> 1 | (blank << 1 & builder->has_left) |
                 blank >> width | blank << width;
        blank &= vacant;
    }
    return blank;
}

/* Slides each tile into each cell beside it that the blank can get to. False if that is old news.
 */
static bool expand(struct builder *builder, uint32_t index, uint8_t cost) {
    const struct group *group = builder->group;
    uint32_t blank = builder->level[index] & ~(uint32_t)builder->seen[index];
    builder->level[index] = 0;
    if (blank == 0) {
        return false;
    }
    uint32_t cells = (uint32_t)builder->puzzle->cells;
    uint32_t at[LARGEST_GROUP];
    uint32_t vacant = builder->all;
    uint32_t digits = index;
    for (int i = 0; i < group->count; i++, digits /= cells) {
        at[i] = digits % cells;
        vacant &= ~(1U << at[i]);
    }
    blank = spread_blank(builder, blank, vacant);
    if (builder->seen[index] == 0) {
        group->cost[index] = cost;
        builder->done++;
    }
    builder->seen[index] |= (uint16_t)blank;
    for (int i = 0; i < group->count; i++) {
        for (uint32_t to = builder->beside[at[i]] & blank; to != 0; to &= to - 1) {
            uint32_t moved = index + ((uint32_t)__builtin_ctz(to) - at[i]) * group->weight[i];
            builder->next[moved] |= (uint16_t)(1U << at[i]);
        }
    }
    return true;
}

/* A level is swept in order of index, and not from a queue, which would jump all over memory. */
static enum astar_error sweep_levels(struct builder *builder) {
    const struct astar_options *options = builder->options;
    bool has_grown = true;
    for (uint8_t cost = 0; has_grown; cost++) {
        has_grown = false;
        uint16_t *level = builder->level;
        for (uint32_t index = 0, size = (uint32_t)builder->group->size; index < size; index++) {
            if (level[index] != 0) {
                has_grown |= expand(builder, index, cost);
            }
        }
        builder->level = builder->next;
        builder->next = level;
        if (options->keep_going != NULL &&
            !options->keep_going(options->context, builder->done, builder->total)) {
            return ASTAR_ERROR_CANCELED;
        }
    }
    return ASTAR_OK;
}

static enum astar_error fill(struct builder *builder, struct group *group, int blank) {
    uint16_t *sets = calloc(3 * group->size, sizeof *sets);
    group->cost = calloc(group->size, sizeof *group->cost);
    enum astar_error error = ASTAR_ERROR_MEMORY;
    if (sets != NULL && group->cost != NULL) {
        builder->group = group;
        builder->seen = sets;
        builder->level = sets + group->size;
        builder->next = sets + 2 * group->size;
        uint32_t goal = 0;
        for (int i = 0; i < group->count; i++) {
            goal += (uint32_t)group->home[i] * group->weight[i];
        }
        builder->level[goal] = (uint16_t)(1U << blank);
        error = sweep_levels(builder);
    }
    free(sets);
    return error;
}

static enum astar_error build(struct patterns *patterns, const struct puzzle *puzzle, int blank,
                              const struct astar_options *options) {
    struct builder builder = {puzzle, options, .all = (1U << puzzle->cells) - 1};
    for (int cell = 0; cell < puzzle->cells; cell++) {
        builder.has_left |= cell % puzzle->width > 0 ? 1U << cell : 0;
        for (enum astar_direction way = ASTAR_N; way <= ASTAR_W; way++) {
            int other = astar_cell_beside(puzzle, cell, way);
            builder.beside[cell] |= other >= 0 ? 1U << other : 0;
        }
    }
    split(patterns, puzzle, blank);
    for (int i = 0; i < PATTERN_GROUPS; i++) {
        size_t placements = 1;
        for (int tile = 0; tile < patterns->groups[i].count; tile++) {
            placements *= (size_t)(puzzle->cells - tile);
        }
        builder.total += placements;
    }
    enum astar_error error = ASTAR_OK;
    for (int i = 0; i < PATTERN_GROUPS && error == ASTAR_OK; i++) {
        error = fill(&builder, &patterns->groups[i], blank);
    }
    return error;
}

void astar_patterns_free(struct patterns *patterns) {
    for (int i = 0; patterns != NULL && i < PATTERN_GROUPS; i++) {
        free(patterns->groups[i].cost);
    }
    free(patterns);
}

/* ---- Looking a board up ---- */

/*
 * Mirroring a square board and its goal in a diagonal gives a puzzle that takes just as many moves.
 * If the blank's home is on that diagonal, the same tables give a second estimate of them.
 */
static int mirrored(const struct puzzle *puzzle, int blank, int cell) {
    int side = puzzle->width;
    int transposed = cell % side * side + cell / side;
    if (side == puzzle->height && blank % side == blank / side) {
        return transposed;
    }
    bool is_on_other = side == puzzle->height && blank % side + blank / side == side - 1;
    return is_on_other ? puzzle->cells - 1 - transposed : cell;
}

static uint64_t key_of(const struct patterns *patterns, int home, int cell) {
    for (int i = 0; i < PATTERN_GROUPS; i++) {
        const struct group *group = &patterns->groups[i];
        for (int tile = 0; tile < group->count; tile++) {
            if (group->home[tile] == home) {
                return (uint64_t)cell * group->weight[tile] << i * INDEX_BITS;
            }
        }
    }
    return 0;
}

enum astar_error astar_patterns_prepare(struct pattern_lookup *lookup, const struct puzzle *puzzle,
                                        const uint8_t *home, const struct astar_options *options) {
    int blank = home[BLANK];
    if (puzzle->patterns[blank] == NULL) {
        struct patterns *made = calloc(1, sizeof *made);
        enum astar_error error =
            made == NULL ? ASTAR_ERROR_MEMORY : build(made, puzzle, blank, options);
        if (error != ASTAR_OK) {
            astar_patterns_free(made);
            return error;
        }
        puzzle->patterns[blank] = made;
    }
    lookup->patterns = puzzle->patterns[blank];
    lookup->cells = puzzle->cells;
    for (int cell = 0; cell < puzzle->cells; cell++) {
        for (int tile = 0; tile < puzzle->cells; tile++) {
            lookup->keys[cell][tile][0] = key_of(lookup->patterns, home[tile], cell);
            lookup->keys[cell][tile][1] =
                key_of(lookup->patterns, mirrored(puzzle, blank, home[tile]),
                       mirrored(puzzle, blank, cell));
        }
    }
    return ASTAR_OK;
}

static inline int sum_at(const struct group *groups, uint64_t key) {
    const uint64_t mask = (1U << INDEX_BITS) - 1;
    return groups[0].cost[key & mask] + groups[1].cost[key >> INDEX_BITS & mask] +
           groups[2].cost[key >> 2 * INDEX_BITS];
}

int astar_patterns_sum(const struct pattern_lookup *lookup, const uint8_t *board) {
    uint64_t keys[PATTERN_VIEWS] = {0};
    for (int cell = 0; cell < lookup->cells; cell++) {
        keys[0] += lookup->keys[cell][board[cell]][0];
        keys[1] += lookup->keys[cell][board[cell]][1];
    }
    int plain = sum_at(lookup->patterns->groups, keys[0]);
    int mirror = sum_at(lookup->patterns->groups, keys[1]);
    return plain > mirror ? plain : mirror;
}
