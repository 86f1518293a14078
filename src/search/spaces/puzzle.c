/* A puzzle's boards, their moves, and which of them can reach each other. */
#include "search/spaces/puzzle.h"

#include <stdlib.h>
#include <string.h>

enum {
    SLIDES = 4
};

enum astar_error astar_puzzle_new(int width, int height, astar_map **map) {
    *map = NULL;
    if (width < 2 || height < 2) {
        return ASTAR_ERROR_ARGUMENT;
    }
    if (width > ASTAR_MAX_PUZZLE_SIDE || height > ASTAR_MAX_PUZZLE_SIDE) {
        return ASTAR_ERROR_LIMIT;
    }
    int cells = width * height;
    struct astar_domain boards = {.state_size = (size_t)(cells + 7) / 8 * 8, .most_moves = SLIDES};
    astar_map *made = astar_map_on_demand(ASTAR_PUZZLE, &boards);
    struct patterns **patterns = calloc((size_t)cells, sizeof(struct patterns *));
    if (made == NULL || patterns == NULL) {
        astar_map_free(made);
        free((void *)patterns);
        return ASTAR_ERROR_MEMORY;
    }
    made->puzzle = (struct puzzle){width, height, cells, patterns};
    *map = made;
    return ASTAR_OK;
}

int astar_puzzle_width(const astar_map *map) {
    return map->puzzle.width;
}

int astar_puzzle_height(const astar_map *map) {
    return map->puzzle.height;
}

enum astar_error astar_puzzle_add_board(const astar_map *map, const uint8_t *tiles,
                                        astar_node *node) {
    uint8_t board[LARGEST_BOARD] = {0};
    uint32_t seen = 0;
    for (int cell = 0; cell < map->puzzle.cells; cell++) {
        board[cell] = tiles[cell];
        seen |= tiles[cell] < map->puzzle.cells ? 1U << tiles[cell] : 0;
    }
    if (map->kind != ASTAR_PUZZLE || seen != (1U << map->puzzle.cells) - 1) {
        *node = ASTAR_NO_NODE;
        return ASTAR_ERROR_ARGUMENT;
    }
    return astar_map_add_state(map, board, node);
}

const uint8_t *astar_puzzle_tiles(const astar_map *map, astar_node node) {
    return state_at(map->states, node);
}

static int blank_of(const struct puzzle *puzzle, const uint8_t *board) {
    return (int)((const uint8_t *)memchr(board, BLANK, (size_t)puzzle->cells) - board);
}

/*
 * A move swaps two cells, so it changes the count of pairs that are out of order from even to odd,
 * or back. It also moves the blank one cell, which does the same to its row plus its column. So no
 * move changes whether the sum of the two is odd. Boards that agree on it can always reach each
 * other (Johnson and Story, 1879).
 */
static int parity_of(const struct puzzle *puzzle, const uint8_t *board) {
    int blank = blank_of(puzzle, board);
    int sum = blank / puzzle->width + blank % puzzle->width;
    for (int cell = 0; cell < puzzle->cells; cell++) {
        for (int later = cell + 1; later < puzzle->cells; later++) {
            sum += board[cell] > board[later];
        }
    }
    return sum % 2;
}

bool astar_puzzle_can_reach(const astar_map *map, astar_node from, astar_node to) {
    return parity_of(&map->puzzle, astar_puzzle_tiles(map, from)) ==
           parity_of(&map->puzzle, astar_puzzle_tiles(map, to));
}

/* ---- Names ---- */

/* As text, 10 comes between 1 and 2, and the blank's _ comes after every digit. */
static int place_as_text(uint8_t tile) {
    if (tile == BLANK) {
        return INT16_MAX;
    }
    return tile < 10 ? tile * 11 : tile / 10 * 11 + tile % 10 + 1;
}

int64_t astar_board_rank(const struct puzzle *puzzle, const uint8_t *board) {
    int64_t rank = 0;
    for (int cell = 0; cell < (puzzle->cells > 20 ? 14 : puzzle->cells); cell++) {
        int earlier = 0;
        for (int later = cell + 1; later < puzzle->cells; later++) {
            earlier += place_as_text(board[later]) < place_as_text(board[cell]);
        }
        rank = rank * (puzzle->cells - cell) + earlier;
    }
    return rank;
}

/* ---- Moves ---- */

/* The cell that lies this way from another, or -1. */
static int cell_beside(const struct puzzle *puzzle, int cell, enum astar_direction direction) {
    int x = cell % puzzle->width + (direction == ASTAR_E) - (direction == ASTAR_W);
    int y = cell / puzzle->width + (direction == ASTAR_S) - (direction == ASTAR_N);
    bool is_inside = x >= 0 && x < puzzle->width && y >= 0 && y < puzzle->height;
    return is_inside && direction <= ASTAR_W ? y * puzzle->width + x : -1;
}

static size_t slide_to(const struct moves *moves, const uint8_t *board, int blank,
                       const struct slides *slides) {
    size_t size = moves->states->size;
    for (size_t i = 0; i < slides->count; i++) {
        uint8_t *next = memcpy(moves->successors.states + i * size, board, size);
        next[blank] = board[slides->to[i]];
        next[slides->to[i]] = BLANK;
    }
    return slides->count;
}

static size_t slide(const struct moves *moves, const uint8_t *board) {
    int blank = blank_of(&moves->map->puzzle, board);
    return slide_to(moves, board, blank, &moves->slides[blank]);
}

/*
 * The first cell that a move changes decides its name's place. Going east or south puts a tile in
 * the blank's cell, so those two go by their tiles. West and then north put a _ ever earlier.
 */
static size_t slide_by_name(const struct moves *moves, const uint8_t *board) {
    int blank = blank_of(&moves->map->puzzle, board);
    struct slides slides = moves->slides[blank];
    uint8_t first = slides.to[0];
    if (slides.to[1] > blank && place_as_text(board[slides.to[1]]) < place_as_text(board[first])) {
        slides.to[0] = slides.to[1];
        slides.to[1] = first;
    }
    return slide_to(moves, board, blank, &slides);
}

bool astar_puzzle_moves(struct moves *moves, const struct astar_options *options) {
    static const enum astar_direction by_name[ASTAR_DIRECTION_COUNT] = {
        ASTAR_E, ASTAR_S, ASTAR_W, ASTAR_N, ASTAR_NE, ASTAR_SE, ASTAR_SW, ASTAR_NW};
    const enum astar_direction *order = options->neighbors_by_name ? by_name : options->neighbors;
    if (!astar_domain_moves(moves, options)) {
        return false;
    }
    moves->make_successors = options->neighbors_by_name ? slide_by_name : slide;
    for (int blank = 0; blank < moves->map->puzzle.cells; blank++) {
        struct slides *slides = &moves->slides[blank];
        for (int i = 0; i < ASTAR_DIRECTION_COUNT; i++) {
            int to = cell_beside(&moves->map->puzzle, blank, order[i]);
            if (to >= 0) {
                slides->to[slides->count++] = (uint8_t)to;
            }
        }
    }
    return true;
}
