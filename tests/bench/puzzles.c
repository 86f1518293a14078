/* Sliding puzzles, in CPU time from a cold start of the real program. */
#include "base/clock.h"
#include "base/random.h"
#include "bench.h"
#include "child.h"
#include "formats/benchmarks.h"
#include "maps/board.h"
#include "plain_idastar.h"

#include <stdio.h>

enum {
    RANDOM_BOARDS = 15,
    TRIES = 5,
    FAR_8_PUZZLE = 28, /* moves */
    KORF_BOARDS = 100,
    KORF_MOVES = 5305,
    SAMPLE_STRIDE = 10
};

/* What IDA* with Manhattan distance generates on all of Korf's 100, from his paper of 1985. */
static const double korf_nodes = 36.0e9;

static struct usage run(const char *const *arguments) {
    struct child child = child_start(arguments, (struct size){80, 24});
    return child_finish(&child, "");
}

static uint64_t expansions(astar_search *search, astar_node start, astar_node goal) {
    astar_reset(search, start, &goal, 1);
    astar_run(search);
    return astar_get_counters(search).expanded;
}

/* Of the boards that are far from the goal, the one on which A* expands most. */
static struct node_name slowest_8_puzzle(void) {
    astar_map *map = NULL;
    astar_space *truth = NULL;
    astar_search *search = NULL;
    struct astar_options options = astar_default_options();
    struct board board = board_usual_goal(3, 3, GOAL_BLANK_LAST);
    library_checked(astar_puzzle_new(3, 3, &map));
    astar_node goal = board_node(map, &board);
    library_checked(astar_map_list(map));
    library_checked(astar_search_new(map, &options, &search));
    options.heuristic = ASTAR_H_PERFECT;
    library_checked(astar_space_new(map, &options, &truth));
    library_checked(astar_space_aim(truth, goal, &goal, 1));
    astar_node slowest = goal;
    uint64_t most = 0;
    for (astar_node node = 0; node < astar_map_node_count(map); node++) {
        bool is_far = astar_space_h(truth, node) >= FAR_8_PUZZLE * ASTAR_UNIT;
        uint64_t expanded = is_far ? expansions(search, node, goal) : 0;
        slowest = expanded > most ? node : slowest;
        most = expanded > most ? expanded : most;
    }
    struct node_name name = board_name(map, slowest);
    astar_space_free(truth);
    astar_search_free(search);
    astar_map_free(map);
    return name;
}

static void measure_8_puzzle(struct bench *bench) {
    struct node_name start = slowest_8_puzzle();
    double times[TRIES];
    for (size_t i = 0; i < TRIES; i++) {
        times[i] = run((const char *[]){bench->program, "solve", "eight", "--start", start.text,
                                        "--goal", "blank-last", NULL})
                       .cpu_seconds;
    }
    printf("%-52s %8.3f\n", start.text, median(times, TRIES));
    report_figure(bench, (struct target){"The slowest 8-puzzle with A*", 50, "ms"},
                  1000 * median(times, TRIES));
}

/* Any of those that can reach the goal, as Korf's boards were chosen. */
static astar_node random_board(const astar_map *map, struct random *random) {
    struct board board = board_usual_goal(4, 4, GOAL_BLANK_FIRST);
    astar_node goal = board_node(map, &board);
    do {
        for (int cell = board_cells(&board) - 1; cell > 0; cell--) {
            int other = random_between(random, 0, cell);
            uint8_t tile = board.tiles[cell];
            board.tiles[cell] = board.tiles[other];
            board.tiles[other] = tile;
        }
    } while (!astar_puzzle_can_reach(map, board_node(map, &board), goal));
    return board_node(map, &board);
}

static void measure_15_puzzle(struct bench *bench) {
    astar_map *map = NULL;
    library_checked(astar_puzzle_new(4, 4, &map));
    struct random random = {1};
    double times[RANDOM_BOARDS];
    for (size_t i = 0; i < RANDOM_BOARDS; i++) {
        struct node_name start = board_name(map, random_board(map, &random));
        times[i] = run((const char *[]){bench->program, "solve", "fifteen", "--start", start.text,
                                        "--goal", "blank-first", "--algorithm", "idastar",
                                        "--heuristic", "patterns", NULL})
                       .cpu_seconds;
        printf("%-52s %8.3f\n", start.text, times[i]);
    }
    astar_map_free(map);
    report_figure(bench, (struct target){"The median 15-puzzle, tables included", 3, "s"},
                  median(times, RANDOM_BOARDS));
}

/* The baseline solves a sample, which gives its rate. The published count of nodes does the rest.
 */
static double project_baseline(const struct puzzle_list *list) {
    astar_cost moves = 0;
    for (size_t i = 0; i < list->count; i++) {
        moves += list->items[i].optimal;
    }
    if (list->count != KORF_BOARDS || moves != KORF_MOVES * ASTAR_UNIT) {
        give_up("PUZZLES must be Korf's 100 boards, whose lengths add up to %d", KORF_MOVES);
    }
    uint64_t nodes = 0;
    double began = clock_cpu();
    for (size_t i = 0; i < list->count; i += SAMPLE_STRIDE) {
        const struct listed_puzzle *puzzle = &list->items[i];
        struct plain_result result =
            plain_idastar(astar_puzzle_tiles(list->problem.map, puzzle->start));
        if (result.moves * ASTAR_UNIT != puzzle->optimal) {
            give_up("the baseline takes %d moves for line %zu", result.moves, puzzle->line);
        }
        nodes += result.nodes;
    }
    double rate = (double)nodes / (clock_cpu() - began);
    printf("%-52s %8.1f\n", "The baseline's millions of nodes a second", rate / 1e6);
    printf("%-52s %8.1f\n", "Korf's 100 with the baseline, projected", korf_nodes / rate);
    return korf_nodes / rate;
}

static void measure_korf(struct bench *bench) {
    struct source source;
    struct puzzle_list list;
    struct diagnostic error;
    must_succeed(source_read(bench->puzzles, NULL, &source, &error), &error);
    must_succeed(puzzle_list_read(&source, NULL, &list, &error), &error);
    double baseline = project_baseline(&list);
    puzzle_list_free(&list);
    source_free(&source);
    /* It exits with 0 only if every length is the published one. */
    struct usage used = run((const char *[]){bench->program, "bench", bench->puzzles, "--algorithm",
                                             "idastar", "--heuristic", "patterns", NULL});
    printf("%-52s %8.1f\n", "Korf's 100 with idastar and patterns", used.cpu_seconds);
    report_figure(bench, (struct target){"Korf's 100 against the baseline's time", 10, "%"},
                  100 * used.cpu_seconds / baseline);
    report_figure(bench, (struct target){"Peak memory, Korf's 100", 512, "MB"},
                  used.peak_megabytes);
}

void measure_puzzles(struct bench *bench) {
    printf("\n%-52s %8s\n", "Puzzles", "seconds");
    if (bench->puzzles != NULL) {
        measure_korf(bench);
    }
    measure_15_puzzle(bench);
    measure_8_puzzle(bench);
}
