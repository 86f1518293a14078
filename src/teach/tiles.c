#include "teach/tiles.h"

#include "text/number.h"

static int moves_from_home(const struct board *board, const struct board *goal, int tile) {
    return board_distance(board, board_find(board, tile), board_find(goal, tile));
}

struct slide slide_between(const astar_map *map, astar_node from, astar_node to, astar_node goal) {
    struct board before = board_of(map, from);
    struct board after = board_of(map, to);
    struct board home = board_of(map, goal);
    int tile = before.tiles[board_find(&after, BLANK_TILE)];
    int was = moves_from_home(&before, &home, tile);
    int is = moves_from_home(&after, &home, tile);
    enum message closer = is == 0 ? MSG_TILE_ARRIVES : MSG_TILE_CLOSER;
    enum message further = was == 0 ? MSG_TILE_LEAVES : MSG_TILE_FURTHER;
    return (struct slide){board_move_between(&before, &after), tile, is < was ? closer : further};
}

const char *slide_word(enum language language, enum astar_direction way) {
    static const enum message words[] = {[ASTAR_N] = MSG_SLIDE_UP,
                                         [ASTAR_E] = MSG_SLIDE_RIGHT,
                                         [ASTAR_S] = MSG_SLIDE_DOWN,
                                         [ASTAR_W] = MSG_SLIDE_LEFT};
    return message_text(language, words[way]);
}

size_t offers_of_step(struct snapshot now, struct run_event offers[MOST_SLIDES]) {
    size_t count = 0;
    size_t step = snapshot_step(now);
    for (moment at = step > 0 ? run_end_of_step(now.run, step - 1) + 1 : 1;
         at <= now.at && count < MOST_SLIDES; at++) {
        offers[count] = run_event_at(now.run, at);
        count += offers[count].kind == ASTAR_NEIGHBOR;
    }
    return count;
}

bool tiles_can_be_counted(enum astar_heuristic heuristic) {
    return heuristic == ASTAR_H_MISPLACED || heuristic == ASTAR_H_MANHATTAN ||
           heuristic == ASTAR_H_CONFLICTS;
}

int tile_share_of_h(const struct board *board, const struct board *goal, int cell,
                    enum astar_heuristic heuristic) {
    int moves =
        board->tiles[cell] == BLANK_TILE ? 0 : moves_from_home(board, goal, board->tiles[cell]);
    return heuristic == ASTAR_H_MISPLACED ? moves > 0 : moves;
}

struct sentence explain_tiles(enum language language, const struct run *run, astar_node node) {
    const struct setup *setup = run_setup(run);
    if (!astar_uses_h(setup->options.algorithm)) {
        return (struct sentence){""};
    }
    struct board board = board_of(run_map(run), node);
    struct board goal = board_of(run_map(run), setup->goals[0]);
    struct sentence tiles = {""};
    struct sentence shares = {""};
    uint64_t sum = 0;
    uint64_t count = 0;
    for (int tile = 1; tile < board_cells(&board); tile++) {
        uint64_t share = (uint64_t)tile_share_of_h(&board, &goal, board_find(&board, tile),
                                                   setup->options.heuristic);
        if (share > 0) {
            sentence_add(&tiles, count > 0 ? ", " : "");
            sentence_add(&tiles, number_count((uint64_t)tile).text);
            sentence_add(&shares, count++ > 0 ? "+" : "");
            sentence_add(&shares, number_count(share).text);
            sum += share;
        }
    }
    uint64_t h = (uint64_t)(astar_space_h(run_space(run), node) / ASTAR_UNIT);
    const enum message messages[] = {
        [ASTAR_H_MISPLACED] = MSG_TILES_MISPLACED,
        [ASTAR_H_MANHATTAN] = count > 1 ? MSG_TILES_MANHATTAN : MSG_TILES_ONE_AWAY,
        [ASTAR_H_CONFLICTS] = h > sum ? MSG_TILES_CONFLICTS : MSG_TILES_NO_CONFLICTS,
        [ASTAR_H_PATTERNS] = MSG_TILES_PATTERNS,
        [ASTAR_H_PERFECT] = astar_puzzle_can_reach(run_map(run), node, setup->goals[0])
                                ? MSG_TILES_PERFECT
                                : MSG_TILES_NO_TRUE_COST,
    };
    return SAY(
        language,
        count > 0 && setup->options.heuristic < COUNT_OF(messages)
            ? messages[setup->options.heuristic]
            : MSG_NONE,
        {"h", number_count(h).text}, {"tiles", tiles.text}, {"shares", shares.text},
        {"sum", number_count(sum).text},
        {"count",
         number_count(setup->options.heuristic == ASTAR_H_CONFLICTS ? (h - sum) / 2 : count).text});
}
