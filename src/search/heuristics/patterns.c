#include "search/spaces/puzzle.h"

#include <stdlib.h>

enum {
    LARGEST_GROUP = 6,
    INDEX_BITS = 24, /* which hold the cells of six tiles */
    SET_BITS = ASTAR_MAX_PATTERN_CELLS,
    WORD_BITS = 64
};

/* A placement's index is its tiles' cells, read as the digits of a number in base `cells`. */
struct group {
    int count;
    int home[LARGEST_GROUP];
    uint32_t weight[LARGEST_GROUP];
    size_t size;
    uint8_t *cost;   /* by index */
    bool is_flipped; /* it is the group before it with left and right swapped, and has that table */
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

static int flipped(const struct puzzle *puzzle, int cell) {
    return cell + puzzle->width - 1 - 2 * (cell % puzzle->width);
}

/* On a board of even width the two halves are mirror images, so one table serves both. */
static void share_halves(struct patterns *patterns, const struct puzzle *puzzle) {
    const struct group *left = &patterns->groups[0];
    struct group *right = &patterns->groups[1];
    right->is_flipped = puzzle->width % 2 == 0 && right->count > 0;
    for (int i = 0; right->is_flipped && i < right->count; i++) {
        right->home[i] = flipped(puzzle, left->home[i]);
    }
}

/* ---- Building a table: breadth-first from the goal, with sets of cells as bits ---- */

/*
 * Each move takes one tile from a black cell of the checkerboard to a white one, or back. So a
 * placement is reached only at even costs or only at odd ones, and no level of the search can add
 * to a placement that the same level expands.
 */
struct builder {
    const struct puzzle *puzzle;
    const struct astar_options *options;
    uint32_t all;
    uint32_t has_left; /* the cells with another to their left */
    size_t done;       /* placements that have a cost, out of the total */
    size_t total;

    struct group *group;
    /* By index: the cells that the blank has reached, and once it has a cost, those of the tiles.
     */
    uint16_t *reached;
    /* A bit an index. */
    uint64_t *level; /* those to expand at this cost */
    uint64_t *next;  /* and at one more */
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

/* Slides each tile into each cell beside it that the blank can get to. */
static void expand(struct builder *builder, uint32_t index, uint8_t cost) {
    const struct group *group = builder->group;
    uint32_t cells = (uint32_t)builder->puzzle->cells;
    uint32_t width = (uint32_t)builder->puzzle->width;
    uint32_t weight_at[SET_BITS] = {0};
    uint32_t tiles = 0;
    uint32_t digits = index;
    for (int i = 0; i < group->count; i++) {
        /* Dividing by a constant is far quicker, and only the largest tables take any time. */
        uint32_t rest = cells == SET_BITS ? digits / SET_BITS : digits / cells;
        weight_at[digits - rest * cells] = group->weight[i];
        tiles |= 1U << (digits - rest * cells);
        digits = rest;
    }
    uint32_t known = builder->reached[index];
    if ((known & tiles) == 0) {
        group->cost[index] = cost;
        builder->done++;
    }
    uint64_t blank = spread_blank(builder, known & ~tiles, builder->all & ~tiles);
    builder->reached[index] = (uint16_t)(blank | tiles);

    /* The tiles that can go north, east, south and west, as four sets in one word. */
    const uint32_t steps[] = {-width, 1, width, -1U};
    uint64_t slides = (blank << width & tiles) |
                      ((blank & builder->has_left) >> 1 & tiles) << SET_BITS |
                      (blank >> width & tiles) << 2 * SET_BITS |
                      (blank << 1 & builder->has_left & tiles) << 3 * SET_BITS;
    for (; slides != 0; slides &= slides - 1) {
        uint32_t slide = (uint32_t)__builtin_ctzll(slides);
        uint32_t from = slide % SET_BITS;
        uint32_t moved = index + steps[slide / SET_BITS] * weight_at[from];
        uint64_t is_new = ~(uint32_t)builder->reached[moved] >> from & 1;
        builder->reached[moved] |= (uint16_t)(1U << from);
        builder->next[moved / WORD_BITS] |= is_new << moved % WORD_BITS;
    }
}

/* A level is swept in order of index, and not from a queue, which would jump all over memory. */
static enum astar_error sweep_levels(struct builder *builder, size_t words) {
    const struct astar_options *options = builder->options;
    bool has_grown = true;
    for (uint8_t cost = 0; has_grown; cost++) {
        has_grown = false;
        uint64_t *level = builder->level;
        for (uint32_t word = 0; word < words; word++) {
            for (; level[word] != 0; level[word] &= level[word] - 1) {
                expand(builder, word * WORD_BITS + (uint32_t)__builtin_ctzll(level[word]), cost);
                has_grown = true;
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
    size_t words = group->size / WORD_BITS + 1;
    uint64_t *levels = calloc(2 * words, sizeof *levels);
    builder->reached = calloc(group->size, sizeof *builder->reached);
    group->cost = calloc(group->size, sizeof *group->cost);
    enum astar_error error = ASTAR_ERROR_MEMORY;
    if (levels != NULL && builder->reached != NULL && group->cost != NULL) {
        builder->group = group;
        builder->level = levels;
        builder->next = levels + words;
        uint32_t goal = 0;
        for (int i = 0; i < group->count; i++) {
            goal += (uint32_t)group->home[i] * group->weight[i];
        }
        builder->reached[goal] = (uint16_t)(1U << blank);
        builder->level[goal / WORD_BITS] = UINT64_C(1) << goal % WORD_BITS;
        error = sweep_levels(builder, words);
    }
    free(builder->reached);
    free(levels);
    return error;
}

static enum astar_error build(struct patterns *patterns, const struct puzzle *puzzle, int blank,
                              const struct astar_options *options) {
    struct builder builder = {puzzle, options, .all = (1U << puzzle->cells) - 1};
    for (int cell = 0; cell < puzzle->cells; cell++) {
        builder.has_left |= cell % puzzle->width > 0 ? 1U << cell : 0;
    }
    split(patterns, puzzle, blank);
    share_halves(patterns, puzzle);
    for (int i = 0; i < PATTERN_GROUPS; i++) {
        size_t placements = 1;
        for (int tile = 0; tile < patterns->groups[i].count; tile++) {
            placements *= (size_t)(puzzle->cells - tile);
        }
        builder.total += patterns->groups[i].is_flipped ? 0 : placements;
    }
    enum astar_error error = ASTAR_OK;
    for (int i = 0; i < PATTERN_GROUPS && error == ASTAR_OK; i++) {
        struct group *group = &patterns->groups[i];
        if (group->is_flipped) {
            group->cost = group[-1].cost;
        } else {
            error = fill(&builder, group, blank);
        }
    }
    return error;
}

void astar_patterns_free(struct patterns *patterns) {
    for (int i = 0; patterns != NULL && i < PATTERN_GROUPS; i++) {
        free(patterns->groups[i].is_flipped ? NULL : patterns->groups[i].cost);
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

static uint64_t key_of(const struct patterns *patterns, const struct puzzle *puzzle, int home,
                       int cell) {
    for (int i = 0; i < PATTERN_GROUPS; i++) {
        const struct group *group = &patterns->groups[i];
        for (int tile = 0; tile < group->count; tile++) {
            if (group->home[tile] == home) {
                int digit = group->is_flipped ? flipped(puzzle, cell) : cell;
                return (uint64_t)digit * group->weight[tile] << i * INDEX_BITS;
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
            lookup->keys[cell][tile][0] = key_of(lookup->patterns, puzzle, home[tile], cell);
            lookup->keys[cell][tile][1] =
                key_of(lookup->patterns, puzzle, mirrored(puzzle, blank, home[tile]),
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
