#include "maps/board.h"

#include "maps/problem.h"
#include "text/choice.h"
#include "text/number.h"
#include "text/unicode.h"

#include <ctype.h>
#include <string.h>

const char *const usual_goal_names[] = {"blank-last", "blank-first", "spiral", NULL};

int board_cells(const struct board *board) {
    return board->width * board->height;
}

struct board board_of(const astar_map *map, astar_node node) {
    struct board board = {astar_puzzle_width(map), astar_puzzle_height(map), {0}};
    memcpy(board.tiles, astar_puzzle_tiles(map, node), (size_t)board_cells(&board));
    return board;
}

astar_node board_node(const astar_map *map, const struct board *board) {
    astar_node node = ASTAR_NO_NODE;
    library_checked(astar_puzzle_add_board(map, board->tiles, &node));
    return node;
}

int board_find(const struct board *board, int tile) {
    int cell = 0;
    while (cell < board_cells(board) - 1 && board->tiles[cell] != tile) {
        cell++;
    }
    return cell;
}

int board_distance(const struct board *board, int from, int to) {
    return abs(from % board->width - to % board->width) +
           abs(from / board->width - to / board->width);
}

/* -1 past the edge. */
static int cell_beside(const struct board *board, int cell, enum astar_direction direction) {
    int x = cell % board->width + (direction == ASTAR_E) - (direction == ASTAR_W);
    int y = cell / board->width + (direction == ASTAR_S) - (direction == ASTAR_N);
    return x >= 0 && x < board->width && y >= 0 && y < board->height ? y * board->width + x : -1;
}

bool board_slide(struct board *board, enum astar_direction direction) {
    int blank = board_find(board, BLANK_TILE);
    int to = cell_beside(board, blank, direction);
    if (to >= 0) {
        board->tiles[blank] = board->tiles[to];
        board->tiles[to] = BLANK_TILE;
    }
    return to >= 0;
}

enum astar_direction board_move_between(const struct board *from, const struct board *to) {
    enum astar_direction direction = ASTAR_N;
    while (direction < ASTAR_W && cell_beside(from, board_find(from, BLANK_TILE), direction) !=
                                      board_find(to, BLANK_TILE)) {
        direction++;
    }
    return direction;
}

struct board board_usual_goal(int width, int height, enum usual_goal goal) {
    struct board board = {width, height, {0}};
    enum astar_direction heading = ASTAR_E;
    for (int tile = 1, cell = goal == GOAL_BLANK_FIRST; tile < width * height; tile++) {
        board.tiles[cell] = (uint8_t)tile;
        int ahead = cell_beside(&board, cell, heading);
        if (ahead < 0 || board.tiles[ahead] != BLANK_TILE) {
            heading = heading == ASTAR_W ? ASTAR_N : heading + 1;
        }
        cell = goal == GOAL_SPIRAL ? cell_beside(&board, cell, heading) : cell + 1;
    }
    return board;
}

/* ---- Names ---- */

static void add_row(struct node_name *name, const struct board *board, int row, int digits,
                    const char *gap) {
    char *end = name->text + strlen(name->text);
    for (int x = 0; x < board->width; x++) {
        int tile = board->tiles[row * board->width + x];
        struct number text =
            tile == BLANK_TILE ? (struct number){"_"} : number_count((uint64_t)tile);
        end = stpcpy(end, x > 0 ? gap : "");
        end = stpcpy(end, (int)strlen(text.text) < digits ? " " : "");
        end = stpcpy(end, text.text);
    }
}

struct node_name board_name(const astar_map *map, astar_node node) {
    struct board board = board_of(map, node);
    struct node_name name = {""};
    for (int row = 0; row < board.height; row++) {
        add_row(&name, &board, row, 1, board_cells(&board) > MOST_ONE_DIGIT_CELLS ? " " : "");
        name.text[strlen(name.text)] = row + 1 < board.height ? '/' : '\0';
    }
    return name;
}

struct node_name board_row(const struct board *board, int row, const char *gap) {
    struct node_name name = {""};
    bool has_two_digits = board_cells(board) > MOST_ONE_DIGIT_CELLS;
    add_row(&name, board, row, has_two_digits ? 2 : 1, has_two_digits && *gap == '\0' ? " " : gap);
    return name;
}

struct sentence board_goals_in_reach(const astar_map *map, astar_node from) {
    struct sentence list = {""};
    for (enum usual_goal goal = 0; goal < USUAL_GOAL_COUNT; goal++) {
        struct board board =
            board_usual_goal(astar_puzzle_width(map), astar_puzzle_height(map), goal);
        astar_node node = board_node(map, &board);
        if (astar_puzzle_can_reach(map, from, node)) {
            sentence_add(&list, list.text[0] != '\0' ? ", " : "");
            sentence_add(&list, usual_goal_names[goal]);
            sentence_add(&list, " (");
            sentence_add(&list, board_name(map, node).text);
            sentence_add(&list, ")");
        }
    }
    return list;
}

/* ---- Reading ---- */

int board_parse_tile(struct span word) {
    if (word.length == 1 && strchr("_xX-.*", word.text[0]) != NULL) {
        return BLANK_TILE;
    }
    /* A table of floats writes 4 as 4.0. */
    word.length -= word.length > 2 && memcmp(word.text + word.length - 2, ".0", 2) == 0 ? 2 : 0;
    int tile = 0;
    for (size_t i = 0; i < word.length; i++) {
        if (!isdigit((unsigned char)word.text[i]) || i == 2) {
            return -1;
        }
        tile = 10 * tile + word.text[i] - '0';
    }
    return word.length > 0 ? tile : -1;
}

bool board_check(const struct board *board, const struct place *row_places,
                 struct diagnostic *error) {
    int cells = board_cells(board);
    int missing = 0;
    while (missing < cells && board->tiles[board_find(board, missing)] == missing) {
        missing++;
    }
    for (int cell = 0; cell < cells; cell++) {
        int tile = board->tiles[cell];
        if (tile >= cells || board_find(board, tile) != cell) {
            return FAIL(
                error, row_places[cell / board->width],
                tile >= cells ? MSG_BOARD_TILE_TOO_HIGH : MSG_BOARD_TILE_TWICE,
                {"tile", tile == BLANK_TILE ? "_" : number_count((uint64_t)tile).text},
                {"missing", missing == BLANK_TILE ? "_" : number_count((uint64_t)missing).text},
                {"last", number_count((uint64_t)cells - 1).text});
        }
    }
    return true;
}

/* Where every tile has one digit, they need nothing between them. Slashes must end rows. */
static bool read_tiles(const char *text, struct board *board) {
    static const char between[] = " \t,;()[]/";
    int count = 0;
    while (*text != '\0') {
        size_t length = strcspn(text, between);
        length = length > 1 && board_cells(board) <= MOST_ONE_DIGIT_CELLS ? 1 : length;
        int tile = board_parse_tile((struct span){text, length});
        if (length > 0 ? tile < 0 || count == board_cells(board)
                       : *text == '/' && count % board->width != 0) {
            return false;
        }
        if (length > 0) {
            board->tiles[count++] = (uint8_t)tile;
        }
        text += length > 0 ? length : 1;
    }
    return count == board_cells(board);
}

bool board_parse(const astar_map *map, const char *text, struct place place, astar_node *node,
                 struct diagnostic *error) {
    struct board board = {astar_puzzle_width(map), astar_puzzle_height(map), {0}};
    enum usual_goal goal = (enum usual_goal)choice_find(usual_goal_names, text);
    if (goal < USUAL_GOAL_COUNT) {
        board = board_usual_goal(board.width, board.height, goal);
    } else if (!read_tiles(text, &board)) {
        board = board_usual_goal(board.width, board.height, GOAL_BLANK_LAST);
        return FAIL(error, place, MSG_BOARD_MALFORMED, {"name", text},
                    {"example", board_name(map, board_node(map, &board)).text});
    }
    const struct place row_places[ASTAR_MAX_PUZZLE_SIDE] = {place, place, place, place, place};
    if (!board_check(&board, row_places, error)) {
        return false;
    }
    *node = board_node(map, &board);
    return true;
}
