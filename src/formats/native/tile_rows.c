#include "formats/native/tile_rows.h"

#include "base/minmax.h"
#include "formats/tables/rows.h"
#include "text/number.h"

#include <string.h>

/* A board may be written as a list, a table or a drawing of boxes. */
static const char gaps[] = " \t,;|()[]\"'/";

/* The first word of a row's text, which ends at a slash. It is empty if there is none. */
static struct span first_word(const char *text) {
    while (*text != '\0' && *text != '/' && strchr(gaps, *text) != NULL) {
        text++;
    }
    return (struct span){text, strcspn(text, gaps)};
}

/* Tiles of one digit need nothing between them, so a row that is one word has a tile a byte. */
static bool is_packed(const char *row) {
    struct span word = first_word(row);
    return first_word(word.text + word.length).length == 0 &&
           strspn(word.text, "0123456789_xX-.*") >= word.length;
}

static struct span next_tile(const char **text, bool is_one_byte) {
    struct span word = first_word(*text);
    word.length = is_one_byte ? min_size(word.length, 1) : word.length;
    *text = word.text + word.length;
    return word;
}

void tile_rows_count(struct tile_tally *tally, const char *line) {
    do {
        bool is_one_byte = is_packed(line);
        for (struct span word; (word = next_tile(&line, is_one_byte)).length > 0;) {
            int tile = board_parse_tile(word);
            *(tile >= 0 ? &tally->tiles : &tally->strays) += 1;
            tally->blanks += tile == BLANK_TILE;
            tally->underscores += word.length == 1 && word.text[0] == '_';
            tally->dots += word.length == 1 && word.text[0] == '.';
            tally->highest = max_size(tally->highest, (size_t)(tile > 0 ? tile : 0));
            if (tile > 0 && tile < ASTAR_MAX_CELLS && tally->times[tile] < UINT8_MAX) {
                tally->times[tile]++;
            }
        }
    } while (*line++ == '/');
}

struct tile_tally tile_rows_tally(const char *line) {
    struct tile_tally tally = {0};
    tile_rows_count(&tally, line);
    return tally;
}

/* Elsewhere these are names and costs, so a tally counts them as strays. */
static const char *const other_blanks[] = {"-1", "b", "blank", "e", "empty", "?", "□", NULL};

static bool read_row(const char **text, struct tile_row *row, struct diagnostic *error) {
    bool is_one_byte = is_packed(*text);
    for (struct span word; (word = next_tile(text, is_one_byte)).length > 0;) {
        char shown[32];
        unicode_copy(shown, min_size(sizeof shown, word.length + 1), word.text);
        bool is_blank = cells_heading_rank(shown, other_blanks) < PARTIAL_HEADING;
        int tile = is_blank ? BLANK_TILE : board_parse_tile(word);
        if (tile < 0) {
            return FAIL(error, row->place, MSG_BOARD_NO_TILE, {"value", shown});
        }
        if (row->count == ASTAR_MAX_CELLS) {
            return FAIL(error, row->place, MSG_BOARD_SIZE, NO_FILLS);
        }
        row->tiles[row->count++] = (uint8_t)tile;
    }
    return true;
}

static int width_of(int tiles) {
    for (int side = 3; side <= ASTAR_MAX_PUZZLE_SIDE; side++) {
        if (tiles == side * side) {
            return side;
        }
    }
    return tiles;
}

bool tile_rows_add(struct tile_rows *rows, const char *line, struct place place,
                   struct diagnostic *error) {
    do {
        struct tile_row all = {.place = place};
        if (!read_row(&line, &all, error)) {
            return false;
        }
        for (int at = 0, width = width_of(all.count); at < all.count; at += width) {
            if (rows->count == MOST_TILE_ROWS) {
                return FAIL(error, place, MSG_BOARD_SIZE, NO_FILLS);
            }
            struct tile_row *row = &rows->items[rows->count++];
            *row = (struct tile_row){.count = width, .place = place};
            memcpy(row->tiles, all.tiles + at, (size_t)width);
        }
    } while (*line++ == '/');
    return true;
}

bool tile_rows_board(const struct tile_rows *rows, int first, int end, struct board *board,
                     struct diagnostic *error) {
    const struct tile_row *top = &rows->items[first];
    *board = (struct board){.width = top->count};
    if (end - first > 2 && top[1].count == top[2].count) {
        board->width = top[1].count; /* so that the odd row is blamed, even if it is the first */
    }
    struct place places[ASTAR_MAX_PUZZLE_SIDE];
    for (const struct tile_row *row = top; row < rows->items + end; row++) {
        if (row->count != board->width) {
            return FAIL(error, row->place, MSG_GRID_RAGGED,
                        {"count", number_count((uint64_t)row->count).text},
                        {"usual", number_count((uint64_t)board->width).text});
        }
        if (end - first < 2 || row->count < 2 || row->count > ASTAR_MAX_PUZZLE_SIDE ||
            board->height == ASTAR_MAX_PUZZLE_SIDE) {
            return FAIL(error, row->place, MSG_BOARD_SIZE, NO_FILLS);
        }
        memcpy(board->tiles + board_cells(board), row->tiles, (size_t)row->count);
        places[board->height++] = row->place;
    }
    return board_check(board, places, error);
}

bool tile_rows_are_board(const struct tile_rows *rows, int first, int end) {
    struct board board;
    struct diagnostic unused;
    return first < end && tile_rows_board(rows, first, end, &board, &unused);
}

void tile_rows_stack_halves(struct tile_rows *rows) {
    int height = rows->count;
    if (height > ASTAR_MAX_PUZZLE_SIDE) {
        return;
    }
    struct tile_rows stacked = {.count = 2 * height};
    for (int i = 0; i < height; i++) {
        const struct tile_row *row = &rows->items[i];
        struct tile_row *left = &stacked.items[i];
        struct tile_row *right = &stacked.items[height + i];
        *left = *right = *row;
        left->count = row->count / 2;
        right->count = row->count - left->count;
        memcpy(right->tiles, row->tiles + left->count, (size_t)right->count);
    }
    if (!tile_rows_are_board(rows, 0, height) &&
        (tile_rows_are_board(&stacked, 0, height) ||
         tile_rows_are_board(&stacked, height, 2 * height))) {
        *rows = stacked;
    }
}

void tile_rows_set_start(struct reading *reading, const struct board *board) {
    struct problem *problem = reading->problem;
    library_checked(astar_puzzle_new(board->width, board->height, &problem->map));
    problem->setup.start = board_node(problem->map, board);
}

bool tile_rows_set_goal(struct reading *reading, const struct board *board, struct place place) {
    const astar_map *map = reading->problem->map;
    if (board->width != astar_puzzle_width(map) || board->height != astar_puzzle_height(map)) {
        return FAIL(reading->error, place, MSG_BOARD_GOAL_SIZE,
                    {"rows", number_count((uint64_t)astar_puzzle_height(map)).text},
                    {"columns", number_count((uint64_t)astar_puzzle_width(map)).text});
    }
    settings_add(&reading->settings, OPTION_GOAL, board_name(map, board_node(map, board)).text,
                 place);
    return true;
}
