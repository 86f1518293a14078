/*
 * The courses aima3 and aima4, against searches that follow the pseudocode in the third and fourth
 * editions of Russell and Norvig's "Artificial Intelligence: A Modern Approach".
 */
#include "../support/sample.h"
#include "../support/unit.h"

#include "runs/solution.h"

enum {
    ROOM = 4000,
    LIMIT = 3
};

struct node {
    astar_node state;
    int depth;
    astar_cost cost;
    const struct node *parent;
};

struct book {
    const astar_space *space;
    enum astar_algorithm algorithm;
    struct node nodes[ROOM];
    size_t node_count;
    const struct node *frontier[ROOM]; /* oldest first */
    size_t count;
    const struct node *reached[SAMPLE_NODES];
    struct nodes expanded;
    size_t reopened;
};

static const struct node *child_of(struct book *book, const struct node *parent,
                                   struct astar_move move) {
    assert_true(book->node_count < ROOM);
    book->nodes[book->node_count] =
        (struct node){move.to, parent->depth + 1, parent->cost + move.cost, parent};
    return &book->nodes[book->node_count++];
}

static const struct node *pop(struct book *book, size_t index) {
    const struct node *node = book->frontier[index];
    for (book->count--; index < book->count; index++) {
        book->frontier[index] = book->frontier[index + 1];
    }
    return node;
}

static size_t place_of(const struct book *book, astar_node state) {
    size_t index = 0;
    while (index < book->count && book->frontier[index]->state != state) {
        index++;
    }
    return index;
}

static astar_cost f_of(const struct book *book, const struct node *node) {
    astar_cost h = astar_space_h(book->space, node->state);
    return book->algorithm == ASTAR_GREEDY ? h : node->cost + h;
}

/* The book leaves ties open. Here the oldest wins, except that a replaced path goes last. */
static size_t lowest(const struct book *book) {
    size_t best = book->count;
    for (size_t i = 0; i < book->count; i++) {
        const struct node *node = book->frontier[i];
        if (book->reached[node->state] == node &&
            (best == book->count || f_of(book, node) < f_of(book, book->frontier[best]))) {
            best = i;
        }
    }
    return best;
}

static void expand(struct book *book, const struct node *node, struct astar_neighbors *moves) {
    ARRAY_PUSH(&book->expanded, node->state);
    astar_space_neighbors(book->space, node->state, moves);
}

static bool is_goal(const struct book *book, const struct node *node) {
    return astar_space_is_goal(book->space, node->state);
}

/* The third edition replaces a path in the frontier. The fourth adds any path that is cheaper. */
static const struct node *best_first(struct book *book, bool is_fourth) {
    while (lowest(book) < book->count) {
        const struct node *node = pop(book, lowest(book));
        if (is_goal(book, node)) {
            return node;
        }
        struct astar_neighbors moves;
        expand(book, node, &moves);
        for (size_t i = 0; i < moves.count; i++) {
            const struct node *child = child_of(book, node, moves.moves[i]);
            const struct node *known = book->reached[child->state];
            bool is_waiting = place_of(book, child->state) < book->count;
            if (known != NULL && (child->cost >= known->cost || !(is_waiting || is_fourth))) {
                continue;
            }
            if (is_waiting && !is_fourth) {
                pop(book, place_of(book, child->state));
            }
            book->reopened += known != NULL && !is_waiting;
            book->reached[child->state] = book->frontier[book->count++] = child;
        }
    }
    return NULL;
}

/* Breadth-first search in both editions, and the third's graph search with a stack. */
static const struct node *graph_search(struct book *book, bool is_queue) {
    while (book->count > 0) {
        const struct node *node = pop(book, is_queue ? 0 : book->count - 1);
        if (is_goal(book, node)) {
            return node;
        }
        struct astar_neighbors moves;
        expand(book, node, &moves);
        for (size_t i = 0; i < moves.count; i++) {
            const struct node *child = child_of(book, node, moves.moves[i]);
            if (book->reached[child->state] == NULL && is_queue && is_goal(book, child)) {
                return child;
            }
            if (book->reached[child->state] == NULL) {
                book->reached[child->state] = book->frontier[book->count++] = child;
            }
        }
    }
    return NULL;
}

/* The third edition's depth-limited search. */
static const struct node *recurse(struct book *book, const struct node *node, int limit) {
    if (is_goal(book, node) || limit == 0) {
        return is_goal(book, node) ? node : NULL;
    }
    struct astar_neighbors moves;
    expand(book, node, &moves);
    const struct node *found = NULL;
    for (size_t i = 0; found == NULL && i < moves.count; i++) {
        found = recurse(book, child_of(book, node, moves.moves[i]), limit - 1);
    }
    return found;
}

static bool is_cycle(const struct node *node) {
    const struct node *earlier = node->parent;
    while (earlier != NULL && earlier->state != node->state) {
        earlier = earlier->parent;
    }
    return earlier != NULL;
}

/* The fourth's, which looks one move further than its limit. */
static const struct node *with_a_stack(struct book *book, int limit) {
    while (book->count > 0) {
        const struct node *node = pop(book, book->count - 1);
        if (is_goal(book, node)) {
            return node;
        }
        struct astar_neighbors moves = {.count = 0};
        if (node->depth <= limit && !is_cycle(node)) {
            expand(book, node, &moves);
        }
        for (size_t i = 0; i < moves.count; i++) {
            book->frontier[book->count++] = child_of(book, node, moves.moves[i]);
        }
    }
    return NULL;
}

static const struct node *by_the_book(struct book *book, bool is_fourth, bool is_limited) {
    if (is_limited) {
        return is_fourth ? with_a_stack(book, LIMIT - 1) : recurse(book, book->nodes, LIMIT);
    }
    if (book->algorithm == ASTAR_BFS || book->algorithm == ASTAR_DFS) {
        return graph_search(book, book->algorithm == ASTAR_BFS);
    }
    return best_first(book, is_fourth);
}

static void set(struct problem *problem, enum option option, const char *value) {
    struct diagnostic error;
    assert_true(option_set(&problem->setup, problem->map, option, value, NOWHERE, &error));
}

/* Returns how many nodes the book reopened. */
static size_t compare(bool is_fourth, const char *algorithm, bool is_limited) {
    static struct book book;
    struct random random = {7};
    size_t reopened = 0;
    for (int trial = 0; trial < 400; trial++) {
        struct problem problem = sample_problem(&random);
        set(&problem, OPTION_COURSE, is_fourth ? "aima4" : "aima3");
        set(&problem, OPTION_ALGORITHM, algorithm);
        set(&problem, OPTION_DEPTH_LIMIT, is_limited ? "3" : "none");
        struct diagnostic error;
        struct solution ours;
        assert_true(solution_find(problem.map, &problem.setup, &ours, &error));

        astar_search *search = setup_start_search(&problem.setup, problem.map, &error);
        book = (struct book){.space = astar_get_space(search),
                             .algorithm = problem.setup.options.algorithm,
                             .nodes = {{.state = problem.setup.start}},
                             .node_count = 1,
                             .count = 1};
        book.reached[problem.setup.start] = book.frontier[0] = book.nodes;
        const struct node *found = by_the_book(&book, is_fourth, is_limited);
        assert_int_equal(ours.cost, found != NULL ? found->cost : ASTAR_INFINITY);
        assert_int_equal(ours.order.count, book.expanded.count);
        for (size_t i = 0; i < book.expanded.count; i++) {
            assert_int_equal(ours.order.items[i], book.expanded.items[i]);
        }
        reopened += book.reopened;
        ARRAY_FREE(&book.expanded);
        astar_search_free(search);
        solution_free(&ours);
        problem_free(&problem);
    }
    return reopened;
}

TEST(the_third_edition_never_reopens) {
    static const char *const algorithms[] = {"astar", "ucs", "greedy", "bfs", "dfs"};
    for (size_t i = 0; i < COUNT_OF(algorithms); i++) {
        compare(false, algorithms[i], false);
    }
    compare(false, "dfs", true);
}

TEST(the_fourth_edition_reopens_in_greedy_search_too) {
    assert_true(compare(true, "astar", false) > 0);
    assert_true(compare(true, "greedy", false) > 0);
    compare(true, "ucs", false);
    compare(true, "bfs", false);
    compare(true, "dfs", true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_third_edition_never_reopens),
        cmocka_unit_test(the_fourth_edition_reopens_in_greedy_search_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
