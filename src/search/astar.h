/*
 * libastar: A* and its family, as one state machine that can pause after every event. It has no
 * global state and does no I/O. The first section is all that a first program needs.
 */
#ifndef ASTAR_H
#define ASTAR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- First steps: make a map and a search, give it a query, then step it and read it ---- */

typedef struct astar_map astar_map;
typedef struct astar_search astar_search;
typedef uint32_t astar_node; /* from 0, in the order named or made; a cell is y * width + x */
typedef int64_t astar_cost;  /* in whole millionths: sums of floats would break ties at random */
#define ASTAR_UNIT INT64_C(1000000)

enum astar_error {
    ASTAR_OK,
    ASTAR_ERROR_MEMORY,
    ASTAR_ERROR_ARGUMENT,  /* no such node, a wall, a negative cost, the wrong kind of map */
    ASTAR_ERROR_LIMIT,     /* past one of the ASTAR_MAX limits */
    ASTAR_ERROR_HEURISTIC, /* this map cannot give that heuristic */
    ASTAR_ERROR_OVERFLOW,  /* a precomputed distance does not fit astar_cost */
    ASTAR_ERROR_CANCELED,  /* keep_going returned false */
    ASTAR_ERROR_FORMULA    /* the formula for h has a fault */
};

/* A node's neighbors come in the order in which their edges were added. */
struct astar_edge {
    astar_node from;
    astar_node to;
    astar_cost cost;
    bool both_ways;
};

struct astar_options; /* start from astar_default_options(), which is under "Options" */

enum astar_error astar_graph_new(astar_map **map);
/* Finds the node with this name, adding it if there is none. */
enum astar_error astar_graph_add_node(astar_map *map, const char *name, astar_node *node);
enum astar_error astar_graph_add_edge(astar_map *map, struct astar_edge edge);
enum astar_error astar_graph_set_h(astar_map *map, astar_node node, astar_cost h);
enum astar_error astar_search_new(const astar_map *map, const struct astar_options *options,
                                  astar_search **search);
/* With no goals, it goes on to every node that it can reach: see astar_needs_goal. */
enum astar_error astar_reset(astar_search *search, astar_node start, const astar_node *goals,
                             size_t goal_count);

enum astar_status {
    ASTAR_RUNNING,
    ASTAR_FOUND,
    ASTAR_NO_PATH,
    ASTAR_STEP_LIMIT,
    ASTAR_OVERFLOW,     /* a g or an f does not fit astar_cost */
    ASTAR_CUTOFF,       /* no path was found, but one may lie beyond an entry that was cut off */
    ASTAR_MEMORY_LIMIT, /* another step could pass ASTAR_MAX_MEMORY, or the machine's memory */
    ASTAR_DONE          /* the query has no goals, and every node that can be reached is closed */
};

enum astar_state {
    ASTAR_UNSEEN,
    ASTAR_OPEN,
    ASTAR_TAKEN, /* out of the open set and not closed; tree search closes nothing */
    ASTAR_CLOSED
};

/* An unseen node has an h, no parent, and ASTAR_INFINITY for g and f. */
struct astar_info {
    enum astar_state state;
    astar_cost g;
    astar_cost h;
    astar_cost f;
    astar_node parent;
};

enum astar_status astar_step(astar_search *search); /* one step, or the rest of one */
enum astar_status astar_run(astar_search *search);  /* to the end */
struct astar_info astar_inspect(const astar_search *search, astar_node node);
/* These write up to `capacity` nodes, and return how many: next to be taken first; oldest first. */
size_t astar_open_set(astar_search *search, astar_node *nodes, size_t capacity);
size_t astar_closed_set(const astar_search *search, astar_node *nodes, size_t capacity);
/* Returns the length of the path from the start to the goal, and writes it if it fits. */
size_t astar_path(const astar_search *search, astar_node *nodes, size_t capacity);
astar_cost astar_path_cost(const astar_search *search);
void astar_search_free(astar_search *search);
void astar_map_free(astar_map *map);

/* ---- Limits, and what holds everywhere ---- */

/*
 * A map must outlive its searches, and must not change while they are in use. Functions that return
 * no error expect nodes of the map they get. A map whose states are made on demand grows as it is
 * used, so keep it to one thread.
 */
#define ASTAR_VERSION "1.2.0"
#define ASTAR_INFINITY INT64_MAX
#define ASTAR_NO_NODE UINT32_MAX

#define ASTAR_MAX_SIDE 2048
#define ASTAR_MAX_NODES 1000000
#define ASTAR_MAX_EDGES 2000000
#define ASTAR_MAX_GOALS 1000
#define ASTAR_MAX_NAME 256
#define ASTAR_MAX_STATE_SIZE 4096
#define ASTAR_MAX_MOVES 4096 /* out of one state that is made on demand */
#define ASTAR_MAX_PUZZLE_SIDE 5
#define ASTAR_MAX_CELLS 25
#define ASTAR_MAX_PATTERN_CELLS 16
#define ASTAR_MAX_LISTED_CELLS 9
#define ASTAR_MAX_FORMULA 200 /* in bytes */
#define ASTAR_MAX_NESTING 20  /* of its parentheses, signs and powers */
#define ASTAR_MAX_COST (INT64_C(10000000000) * ASTAR_UNIT)
#define ASTAR_MAX_WEIGHT (1000 * ASTAR_UNIT)

/* ---- Maps ---- */

enum astar_kind {
    ASTAR_GRID,
    ASTAR_GRAPH,
    ASTAR_PUZZLE,
    ASTAR_DOMAIN /* a caller's own */
};

enum astar_kind astar_map_kind(const astar_map *map);
bool astar_map_is_grid(const astar_map *map);
/* If its states are made on demand, this is how many have a number so far. */
size_t astar_map_node_count(const astar_map *map);
/* True for a node of the map that is not a wall. */
bool astar_map_is_passable(const astar_map *map, astar_node node);

/* Terrain 1 to 9 multiplies the cost of entering. Water costs 1 and connects only to water. */
enum {
    ASTAR_WALL = 0,
    ASTAR_FLOOR = 1,
    ASTAR_MAX_TERRAIN = 9,
    ASTAR_WATER = 10
};

/* Makes a grid that is all floor. */
enum astar_error astar_grid_new(int width, int height, astar_map **map);
enum astar_error astar_grid_set(astar_map *map, astar_node cell, int terrain);
int astar_grid_width(const astar_map *map);
int astar_grid_height(const astar_map *map);
/* Every cell's terrain, indexed by node. */
const uint8_t *astar_grid_terrain(const astar_map *map);

/* In millionths, like costs. y grows downward. */
struct astar_point {
    astar_cost x;
    astar_cost y;
};

enum astar_error astar_graph_set_cost(astar_map *map, size_t edge, astar_cost cost);
enum astar_error astar_graph_set_position(astar_map *map, astar_node node, struct astar_point at);
/* ASTAR_NO_NODE if no node has this name. */
astar_node astar_graph_find(const astar_map *map, const char *name);
const char *astar_graph_name(const astar_map *map, astar_node node);
size_t astar_graph_edge_count(const astar_map *map);
struct astar_edge astar_graph_edge(const astar_map *map, size_t edge);
bool astar_graph_has_h(const astar_map *map, astar_node node);
/* 0 for a node that was given none. ASTAR_INFINITY marks a dead end, which a search that goes by h
 * takes last. */
astar_cost astar_graph_h(const astar_map *map, astar_node node);
/* False for a node that was given none. `at` may be NULL. */
bool astar_graph_position(const astar_map *map, astar_node node, struct astar_point *at);

/* ---- Maps whose states are made on demand ---- */

/*
 * Such a map is never written down. A state gets a node's number when you add it, or when you ask
 * a space or a search about it, and keeps that number. A search that is only run numbers nothing.
 * The numbered states may fill a quarter of ASTAR_MAX_MEMORY. Past that, a new node reads as
 * ASTAR_NO_NODE, a list of new neighbors or a new path is empty, and astar_next_event ends a
 * search.
 */
bool astar_map_is_on_demand(const astar_map *map);
/* Finds the node with this state, adding it if there is none. */
enum astar_error astar_map_add_state(const astar_map *map, const void *state, astar_node *node);
/* It lasts until the map numbers another state. */
const void *astar_map_state(const astar_map *map, astar_node node);
/*
 * Numbers all that can be reached from the states that have numbers, so that a loop over the nodes
 * misses nothing. ASTAR_ERROR_LIMIT past ASTAR_MAX_NODES, or ASTAR_MAX_LISTED_CELLS for a puzzle.
 */
enum astar_error astar_map_list(const astar_map *map);

/* A space of your own. States are equal if their bytes are, so leave no padding unset. */
struct astar_domain {
    size_t state_size;
    size_t most_moves; /* out of any one state */
    /* Fills the arrays `next` and `costs`, and returns how many moves there are. No cost may be
     * negative. */
    size_t (*successors)(void *context, const void *state, void *next, astar_cost *costs);
    /* If set, a query needs no goals. Any that it has count as well. */
    bool (*is_goal)(void *context, const void *state);
    /* If set, this is ASTAR_H_TABLE, the default. ASTAR_INFINITY marks a dead end. */
    astar_cost (*estimate)(void *context, const void *state);
    void *context;
    /* The same as `successors`, for the moves into a state. Only ASTAR_BIDIRECTIONAL needs it. */
    size_t (*predecessors)(void *context, const void *state, void *next, astar_cost *costs);
};

/* Its states have no names, so an option that sorts by name leaves them in the order made. */
enum astar_error astar_domain_new(const struct astar_domain *domain, astar_map **map);

/* A sliding puzzle, with 2 or more cells a side. A move slides the blank, and costs 1. A query has
 * one goal. */
enum astar_error astar_puzzle_new(int width, int height, astar_map **map);
int astar_puzzle_width(const astar_map *map);
int astar_puzzle_height(const astar_map *map);
/* A board is the tile in each cell, row by row: 0 for the blank, and each number from 1 up once. */
enum astar_error astar_puzzle_add_board(const astar_map *map, const uint8_t *tiles,
                                        astar_node *node);
/* They last until the map numbers another board. */
const uint8_t *astar_puzzle_tiles(const astar_map *map, astar_node node);
/* The parity test. A search for a goal that fails it ends at step 0, with ASTAR_NO_PATH. */
bool astar_puzzle_can_reach(const astar_map *map, astar_node from, astar_node to);

/* ---- Options ---- */

enum astar_algorithm {
    ASTAR_ASTAR,         /* f = g + weight * h */
    ASTAR_DIJKSTRA,      /* f = g */
    ASTAR_GREEDY,        /* f = h */
    ASTAR_BFS,           /* f = moves from the start */
    ASTAR_DFS,           /* depth-first: the deepest entry first */
    ASTAR_HILL_CLIMBING, /* the deepest, then the lowest h */
    ASTAR_IDS,           /* iterative deepening: depth-first, under a bound on depth that grows */
    ASTAR_IDASTAR,       /* IDA*: the same, under a bound on g + weight * h */
    ASTAR_BEAM,          /* level by level, keeping only the entries with the lowest h */
    ASTAR_BIDIRECTIONAL, /* MM: one A* from the start, and one back from the goals */
    ASTAR_JPS            /* jump point search: A* whose neighbors are the next jump points */
};

/* What an algorithm's f is. */
enum astar_formula {
    ASTAR_F_SUM, /* g + weight * h */
    ASTAR_F_G,
    ASTAR_F_H,
    ASTAR_F_DEPTH,  /* moves from the start */
    ASTAR_F_HALFWAY /* max(g + h, 2g), which holds each of two sides to half the path */
};

/* Which open entry is taken first. */
enum astar_order {
    ASTAR_LOWEST_F,
    ASTAR_DEEPEST,
    ASTAR_DEEPEST_THEN_F,
    ASTAR_SHALLOWEST_THEN_F
};

/* What a search does when it reaches a node again. The last three are tree search. */
enum astar_repeats {
    ASTAR_REPEATS_DEFAULT, /* the algorithm's own */
    ASTAR_MERGE,           /* keep one entry a node */
    ASTAR_SKIP_CLOSED,     /* add another entry, unless the node is closed */
    ASTAR_SKIP_PATH,       /* unless it is on the taken entry's path */
    ASTAR_SKIP_PARENT,     /* unless it is where the taken entry came from */
    ASTAR_ALLOW            /* always */
};

/* What makes a search drop an entry that it has taken. */
enum astar_cutoff {
    ASTAR_NO_CUTOFF,
    ASTAR_DEPTH_LIMIT, /* the option, if it is set */
    ASTAR_DEPTH_BOUND, /* these two grow from one iteration to the next */
    ASTAR_F_BOUND,
    ASTAR_BEAM_WIDTH
};

/* How a search takes one step. Each kind has a file of its own in the library's source. */
enum astar_step_kind {
    ASTAR_STEP_BEST_FIRST, /* it keeps one entry a node, in an open and a closed set */
    ASTAR_STEP_TREE,       /* a node may have many entries: any `repeats` but ASTAR_MERGE */
    ASTAR_STEP_TWO_SIDED,
    ASTAR_STEP_JUMPING,
    ASTAR_STEP_KIND_COUNT
};

/* An algorithm's row in the table. Later releases may add fields. */
struct astar_rules {
    enum astar_formula f;
    enum astar_order order;
    enum astar_repeats repeats; /* its default */
    enum astar_cutoff cutoff;
    bool breaks_ties;          /* by the option; if not, the entry added first goes first */
    bool updates;              /* when merging, a cheaper route may replace an open entry */
    bool reopens;              /* and a closed one */
    bool has_two_sides;        /* it also searches backward, from the goals */
    bool jumps;                /* it offers jump points in place of neighbors */
    enum astar_step_kind step; /* under its own `repeats` */
};

const struct astar_rules *astar_rules_of(enum astar_algorithm algorithm);
enum astar_formula astar_formula_of(enum astar_algorithm algorithm);
bool astar_uses_h(enum astar_algorithm algorithm);
/* Whether it is A* made faster, by two sides or by jumps. That is sound only for A* as it should
 * be, so repeats, weight, reopen, update, goal_test, mistake and a course do not act on it. */
bool astar_is_speedup(enum astar_algorithm algorithm);

enum astar_heuristic {
    ASTAR_H_DEFAULT, /* table on a graph; octile on a grid with 8 moves; else manhattan */
    ASTAR_H_MANHATTAN,
    ASTAR_H_OCTILE,
    ASTAR_H_EUCLIDEAN,
    ASTAR_H_CHEBYSHEV,
    ASTAR_H_TABLE,
    ASTAR_H_ZERO,
    ASTAR_H_PERFECT, /* on a puzzle, up to ASTAR_MAX_LISTED_CELLS */
    ASTAR_H_LANDMARKS,
    /* These are for puzzles. */
    ASTAR_H_MISPLACED,
    ASTAR_H_CONFLICTS,
    ASTAR_H_PATTERNS, /* up to ASTAR_MAX_PATTERN_CELLS; the map keeps the tables */
    ASTAR_H_FORMULA   /* the options' `formula` */
};

/* By value, as people and formulas write them. ASTAR_H_FORMULA has NULL, which ends the list. */
extern const char *const astar_heuristic_names[];

/* Decides among equal f. What is still tied goes to the node that was added first. */
enum astar_ties {
    ASTAR_TIES_LOW_H,
    ASTAR_TIES_HIGH_H,
    ASTAR_TIES_FIFO,
    ASTAR_TIES_LIFO,
    ASTAR_TIES_NAME
};

enum astar_goal_test {
    ASTAR_TEST_ON_EXPAND,
    ASTAR_TEST_ON_GENERATE
};

/* The value is how many walls a diagonal move may pass. */
enum astar_corners {
    ASTAR_CUT_NEVER,
    ASTAR_CUT_ONE,
    ASTAR_CUT_ALWAYS
};

enum astar_direction {
    ASTAR_N,
    ASTAR_E,
    ASTAR_S,
    ASTAR_W,
    ASTAR_NE,
    ASTAR_SE,
    ASTAR_SW,
    ASTAR_NW,
    ASTAR_DIRECTION_COUNT
};

/* Classic mistakes in writing A*, which it can be made to show. They act only when merging. */
enum astar_mistake {
    ASTAR_NO_MISTAKE,
    ASTAR_LAST_EDGE_G, /* g is the last move's cost alone */
    ASTAR_G_FROM_F,    /* g is the parent's f plus the move's cost */
    ASTAR_OLD_PRIORITY /* a cheaper route changes an open entry's g and parent, but not its f */
};

enum astar_course {
    ASTAR_NO_COURSE,
    ASTAR_CS188, /* Berkeley */
    ASTAR_CS50,  /* Harvard */
    ASTAR_MIT,   /* 6.034 */
    ASTAR_AIMA3, /* Russell and Norvig's third edition */
    ASTAR_AIMA4  /* and their fourth */
};

#define ASTAR_NO_DEPTH_LIMIT UINT32_MAX
/* The most memory that a search takes for its entries, unless the map bounds their number. */
#define ASTAR_MAX_MEMORY (UINT64_C(1) << 30)

/* Always start from astar_default_options(): later releases may add fields. */
struct astar_options { /* NOLINT(*.Padding): the order of released fields is fixed */
    enum astar_algorithm algorithm;
    enum astar_heuristic heuristic;
    astar_cost weight;
    enum astar_ties ties;
    bool reopen;
    bool update;
    enum astar_goal_test goal_test;
    int moves; /* 4 or 8 */
    enum astar_direction neighbors[ASTAR_DIRECTION_COUNT];
    enum astar_corners cut_corners;
    astar_cost straight_cost;
    astar_cost diagonal_cost;
    uint64_t max_steps;
    /* If set, called now and then while distances or tables are worked out. False cancels that. */
    bool (*keep_going)(void *context, size_t done, size_t total);
    void *context;
    enum astar_repeats repeats;
    uint32_t depth_limit; /* in moves; it acts on ASTAR_DFS alone */
    uint32_t beam_width;
    bool neighbors_by_name; /* in place of `neighbors`, or of the order of a graph's edges */
    enum astar_mistake mistake;
    bool greedy_reopens;                 /* so that `reopen` acts on greedy search too */
    char formula[ASTAR_MAX_FORMULA + 1]; /* for ASTAR_H_FORMULA */
};

struct astar_options astar_default_options(void);
/* The defaults, with the repeats, ties, reopening, goal test and order of neighbors of a course. */
struct astar_options astar_course_options(enum astar_course course, enum astar_algorithm algorithm);
/* The options as they act: the default heuristic named, and what the algorithm fixes filled in. */
struct astar_options astar_options_in_force(const astar_map *map, struct astar_options options);
/* Whether it searches again and again under a growing bound. */
bool astar_deepens(enum astar_algorithm algorithm);
/* These five take options in force. A depth-first tree search frees what it backs out of. */
enum astar_step_kind astar_step_kind_of(const struct astar_options *options);
bool astar_frees_entries(const struct astar_options *options);
bool astar_is_tree_search(const struct astar_options *options);
bool astar_cuts_off(const struct astar_options *options);
/* All do but Dijkstra, BFS and DFS with a closed set. A query with no goals is ASTAR_ERROR_ARGUMENT
 * for the rest, and ASTAR_ERROR_LIMIT on a puzzle of more than ASTAR_MAX_LISTED_CELLS. */
bool astar_needs_goal(const struct astar_options *options);
/* Whether this map can give that heuristic. On a graph, euclidean needs every node's position. */
bool astar_heuristic_suits(const astar_map *map, enum astar_heuristic kind);

/* What keeps an algorithm from a problem. Making its space then fails with ASTAR_ERROR_ARGUMENT. */
enum astar_obstacle {
    ASTAR_NO_OBSTACLE,
    ASTAR_NEEDS_WAY_BACK, /* a domain with no `predecessors`, or with `is_goal` */
    ASTAR_NEEDS_GRID,
    ASTAR_NEEDS_NO_TERRAIN,
    ASTAR_NEEDS_DIAGONALS,
    ASTAR_NEEDS_WHOLE_CORNERS,
    ASTAR_NEEDS_FAIR_DIAGONAL /* one that costs more than one straight move, and less than two */
};

enum astar_obstacle astar_obstacle_to(const astar_map *map, const struct astar_options *options);

/* ---- Spaces: what can be asked about a problem without searching it ---- */

typedef struct astar_space astar_space;

struct astar_move {
    astar_node to;
    astar_cost cost;
};

/* `moves` may point into `room`, so do not copy this. More made moves than that last one call. */
struct astar_neighbors {
    const struct astar_move *moves;
    size_t count;
    struct astar_move room[ASTAR_DIRECTION_COUNT];
};

enum astar_error astar_space_new(const astar_map *map, const struct astar_options *options,
                                 astar_space **space);
void astar_space_free(astar_space *space);
/* Sets the query. ASTAR_H_PERFECT is computed here each time, and landmarks the first time. */
enum astar_error astar_space_aim(astar_space *space, astar_node start, const astar_node *goals,
                                 size_t goal_count);
/* The moves out of a node, in the order that a search offers them. */
void astar_space_neighbors(const astar_space *space, astar_node node,
                           struct astar_neighbors *neighbors);
/* A node's h, before any weight. */
astar_cost astar_space_h(const astar_space *space, astar_node node);
bool astar_space_is_goal(const astar_space *space, astar_node node);
/* Whether it is known with no search that no goal can be reached, as by a puzzle's parity. */
bool astar_space_is_hopeless(const astar_space *space);

#define ASTAR_LANDMARK_COUNT 4
/* The nodes that ASTAR_H_LANDMARKS measures from. NULL unless the space has that h, and a query. */
const astar_node *astar_space_landmarks(const astar_space *space);

/* Only a search with two sides has a backward one. */
enum astar_side {
    ASTAR_FORWARD,
    ASTAR_BACKWARD
};

/* The space as one side sees it. Backward, moves are followed against their direction, and h is to
 * the start: it is 0 if the heuristic is ASTAR_H_TABLE. It belongs to `space`. */
const astar_space *astar_space_side(const astar_space *space, enum astar_side side);

/* Why a scan of jump point search stopped. All but the first give a jump point. */
enum astar_scan_end {
    ASTAR_SCAN_BLOCKED, /* by a wall, or by the edge of the grid */
    ASTAR_SCAN_GOAL,
    ASTAR_SCAN_FORCED, /* a wall beside it has just ended, so a cheapest path may turn here */
    ASTAR_SCAN_BRANCH  /* it is diagonal, and a straight scan from here finds a jump point */
};

struct astar_scan {
    enum astar_direction direction;
    enum astar_scan_end end;
    astar_node last; /* the cell that it stopped on */
    uint32_t moves;  /* to get there, which are 1 or more */
    uint32_t cells;  /* those, and all that a diagonal's straight scans passed */
    /* Unless it was blocked: the goal or forced jump point that it found, and that one's wall. */
    astar_node found;
    astar_node wall; /* ASTAR_NO_NODE for a goal */
};

/*
 * The scans that jump point search makes on expanding a cell, in order. `parent` is where it came
 * from, or ASTAR_NO_NODE. Returns how many: up to ASTAR_DIRECTION_COUNT, and 0 for other searches.
 * If `scanned` is not NULL, scanned[cell] is set to 1 for each cell that they pass.
 */
size_t astar_space_scans(const astar_space *space, astar_node cell, astar_node parent,
                         struct astar_scan *scans, uint8_t *scanned);
/* What a search offers on expanding a node: its neighbors, or the jump points that its scans find.
 */
void astar_space_offers(const astar_space *space, astar_node node, astar_node parent,
                        struct astar_neighbors *offers);
/* The cell that is one move from `from`, on the line to `to`. */
astar_node astar_grid_toward(const astar_map *map, astar_node from, astar_node to);

/* ---- A formula for h ---- */

/*
 * It has numbers, + - * / ^, parentheses, abs, min, max and sqrt; x and y, the goal's gx and gy,
 * and the start's sx and sy; dx and dy, which are never negative; and the names of heuristics.
 * Every operation rounds down to a millionth. With several goals, h is the least over them.
 */
enum astar_fault_kind {
    ASTAR_NO_FAULT,
    /* In its text. */
    ASTAR_FAULT_SYNTAX, /* this token cannot come here; its length is 0 if the text ends too soon */
    ASTAR_FAULT_UNKNOWN_NAME,
    ASTAR_FAULT_UNFIT_NAME, /* the map cannot give that heuristic */
    ASTAR_FAULT_NO_COORDINATES,
    ASTAR_FAULT_ARGUMENTS, /* abs and sqrt take one, and min and max two or more */
    ASTAR_FAULT_TOO_LONG,
    ASTAR_FAULT_TOO_DEEP,
    /* At a node, though a number in the text can be too large by itself. */
    ASTAR_FAULT_TOO_LARGE,
    ASTAR_FAULT_NEGATIVE,
    ASTAR_FAULT_DIVISION, /* by zero */
    ASTAR_FAULT_ROOT      /* of a negative number */
};

struct astar_fault {
    enum astar_fault_kind kind;
    size_t at; /* the bytes of the text that are to blame */
    size_t length;
    astar_node node; /* or ASTAR_NO_NODE */
};

/* The first fault in the text. No space can be made with one. */
struct astar_fault astar_check_formula(const astar_map *map, const char *text);
/*
 * The first fault at a node since the query was set. On a grid or a graph, setting the query tries
 * every node, and fails with ASTAR_ERROR_FORMULA. On a puzzle it tries the start and the goal; at
 * any other board a fault makes h ASTAR_INFINITY, which ends a search with ASTAR_OVERFLOW.
 */
struct astar_fault astar_space_fault(const astar_space *space);

/* A name in the text, with its value, which for a coordinate may be negative. */
struct astar_term {
    size_t at;
    size_t length;
    astar_cost value;
};

/* Writes a node's terms in the order of the text, up to ASTAR_MAX_FORMULA, and returns how many.
 * They are those for the goal that gives its h. Without a formula there are none, and no goal. */
size_t astar_space_terms(const astar_space *space, astar_node node, struct astar_term *terms,
                         astar_node *goal);

/* ---- Searching ---- */

enum astar_event_kind {
    ASTAR_SELECT,    /* an entry left the open set */
    ASTAR_GOAL_TEST, /* it got its result: see astar_last_result */
    ASTAR_NEIGHBOR,  /* one of its neighbors got an offer */
    ASTAR_DEEPEN     /* the bound grew, and the start is open again */
};

/* What came of the entry that a step took. */
enum astar_result {
    ASTAR_RESULT_EXPANDED,
    ASTAR_RESULT_GOAL,
    ASTAR_RESULT_STALE, /* another entry has closed its node */
    ASTAR_RESULT_CUTOFF
};

enum astar_outcome {
    ASTAR_ADDED,    /* first seen, or a repeat that is allowed */
    ASTAR_KEPT,     /* the offer is no cheaper */
    ASTAR_UPDATED,  /* cheaper, and still open */
    ASTAR_REOPENED, /* cheaper, and moved from closed back to open */
    ASTAR_IGNORED,  /* cheaper, but the rules in force turn it down */
    ASTAR_SKIPPED   /* a repeat that the search does not add; never when merging */
};

/* Whether an offer with this outcome put an entry in the open set. */
static inline bool astar_opens(enum astar_outcome outcome) {
    return outcome == ASTAR_ADDED || outcome == ASTAR_UPDATED || outcome == ASTAR_REOPENED;
}

struct astar_event {
    enum astar_event_kind kind;
    astar_node node;            /* the node taken, or the neighbor */
    enum astar_outcome outcome; /* of a neighbor event */
    astar_cost offer;           /* of a neighbor event */
    bool ends_step;
};

/* An entry is a path to a node. When merging on a grid or a graph, it has that node's number,
 * unless the algorithm is a speedup. A depth-first tree search frees an entry when it backs out of
 * it, and uses the number again. */
typedef uint32_t astar_entry;
#define ASTAR_NO_ENTRY UINT32_MAX

/* As astar_search_new, in a space of the caller's, which must outlive it. It starts on the space's
 * query. Merging on a grid or a graph never allocates as it advances, though astar_reset may, since
 * it aims the space. */
enum astar_error astar_search_in(astar_space *space, astar_search **search);
/* Goes to step 0, with the start alone in the open set. It visits only what the search reached. */
void astar_restart(astar_search *search);
/* Between steps: has the next step take this open entry, whatever its f. */
enum astar_error astar_choose(astar_search *search, astar_entry entry);

/*
 * The same for a move that no rule allows, to follow someone's own work: the next step takes this
 * node with this g. It is the chosen entry's node if there is one, and else need not be open.
 */
enum astar_error astar_impose(astar_search *search, astar_node node, astar_cost g);
/* Whether an open entry would be stale or cut off, if the next step took it. */
bool astar_would_drop(const astar_search *search, astar_entry entry);
/* Advances one event. False if the search has ended and there was none. */
bool astar_next_event(astar_search *search, struct astar_event *event);

/* ---- Reading a paused search ---- */

/* An entry's numbers. Its depth is the count of its moves, or of its jumps. */
struct astar_values {
    astar_node node;
    uint32_t depth;
    astar_cost g;
    astar_cost h;
    astar_cost f;
    enum astar_side side;
};

struct astar_entry_info {
    struct astar_values values;
    enum astar_state state;
    astar_entry parent;
};

struct astar_counters {
    uint64_t steps;
    uint64_t expanded;
    uint64_t reopened;
    size_t open;
    size_t closed;
    size_t largest_open;
};

enum astar_status astar_get_status(const astar_search *search);
struct astar_counters astar_get_counters(const astar_search *search);
/* The entry that astar_inspect reads, or ASTAR_NO_ENTRY. If a node can have several entries, both
 * scan the open set for its first, so prefer entries. If two sides know the node, it is that of the
 * side that last took a step, and the forward one once a path is found. */
astar_entry astar_entry_for(const astar_search *search, astar_node node);
struct astar_entry_info astar_inspect_entry(const astar_search *search, astar_entry entry);
/* Of the last step: the entry that it took, its result, and the last entry that it added. */
astar_entry astar_last_taken(const astar_search *search);
enum astar_result astar_last_result(const astar_search *search);
astar_entry astar_last_added(const astar_search *search);
/* The bound on f of the iteration under way, or ASTAR_INFINITY; and how many have begun, or 0. */
astar_cost astar_bound(const astar_search *search);
uint64_t astar_iterations(const astar_search *search);
/* The most entries that it has held at once. */
size_t astar_most_entries(const astar_search *search);
/* How many cells the scans of jump point search have passed. A cell counts each time. */
uint64_t astar_scanned(const astar_search *search);

/* The cheapest path so far through a node that both sides know. */
struct astar_meeting {
    astar_node node; /* ASTAR_NO_NODE until the sides have met */
    astar_cost cost; /* and then ASTAR_INFINITY no longer */
};

struct astar_meeting astar_best_meeting(const astar_search *search);
/* The goal once found, else the node last taken, else ASTAR_NO_NODE. astar_path leads here, with
 * every cell of a jump, and astar_path_cost is its g. Until a path is found, that of a backward
 * step starts at a goal. */
astar_node astar_current(const astar_search *search);
/* As astar_open_set and astar_closed_set, with entries. No more are sorted than are asked for. */
size_t astar_open_entries(astar_search *search, astar_entry *entries, size_t capacity);
size_t astar_closed_entries(const astar_search *search, astar_entry *entries, size_t capacity);

/* ---- The rules, for programs that record or check a search ---- */

/*
 * The open set is taken in order of f, then tie, then arrival: lowest first in each. In a search
 * that goes by depth or has two sides, the first two only sort, and are no numbers to show.
 */
struct astar_priority {
    astar_cost f;
    int64_t tie;
    uint64_t arrival;
};

/* The h and f that follow from a g and a depth. */
struct astar_values astar_values_of(const astar_space *space, astar_node node, astar_cost g,
                                    uint32_t depth);
/* Where an entry with these values stands, as the arrival-th to enter the open set. */
struct astar_priority astar_rank(const astar_space *space, const struct astar_values *entry,
                                 uint64_t arrival);
/* A search's own space. */
const astar_space *astar_get_space(const astar_search *search);
/* A number that sorts nodes as their names do, in a space whose options sort by name. */
int64_t astar_name_rank(const astar_space *space, astar_node node);
bool astar_precedes(const struct astar_priority *a, const struct astar_priority *b);
/* Writes each node's cheapest cost to any goal, or ASTAR_INFINITY, into costs[node]. A puzzle may
 * have up to ASTAR_MAX_LISTED_CELLS, and a domain's moves cannot be followed back. */
enum astar_error astar_true_costs(const astar_map *map, const struct astar_options *options,
                                  const astar_node *goals, size_t goal_count, astar_cost *costs);

#ifdef __cplusplus
}
#endif

#endif
