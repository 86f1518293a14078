/*
 * A* for `astar test`. The reading and the printing are done: write search().
 *
 *     cc -o search search.c
 *     astar test -- ./search
 *     astar test --kind grid --moves 8 -- ./search
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_NODES = 256,
    MAX_NAME = 64
};

/* Nodes are numbered from 0 to count - 1. A grid becomes a graph of "row,column" names. */
struct problem {
    int count;
    int start;
    int goal;
    char name[MAX_NODES][MAX_NAME];
    double h[MAX_NODES];
    double cost[MAX_NODES][MAX_NODES]; /* from one node to another; 0 where there is no edge */
};

struct path {
    int length; /* in nodes, with both ends; 0 if there is no path */
    int nodes[MAX_NODES];
};

/*
 * Returns the cheapest path. To have your order checked too, print a line for each node that you
 * take from the open set: printf("take: %s\n", problem->name[node]). Other lines are passed over.
 *
 * To test a function that you have already, declare it above, call it from here, and copy its
 * result into the path. For one in homework.c, which must then have no main() of its own:
 *
 *     struct path path;
 *     path.length = a_star(problem->count, problem->cost, problem->h, problem->start,
 *                          problem->goal, path.nodes);
 *     return path;
 *
 * Then compile the two together:
 *
 *     cc -o search search.c homework.c
 */
static struct path search(const struct problem *problem) {
    /* Write your search here. */
    fprintf(stderr, "search() is not written, so %s was not found\n", problem->name[problem->goal]);
    exit(EXIT_FAILURE);
}

/* ---- Nothing below needs to change ---- */

static void require(bool is_fine) {
    if (!is_fine) {
        fputs("the input is not a problem from astar test\n", stderr);
        exit(EXIT_FAILURE);
    }
}

static void read_word(char word[MAX_NAME]) {
    require(scanf("%63s", word) == 1);
}

static int read_number(void) {
    int number = 0;
    require(scanf("%d", &number) == 1 && number >= 0);
    return number;
}

static int node_named(const struct problem *problem, const char *name) {
    int node = 0;
    while (node < problem->count && strcmp(problem->name[node], name) != 0) {
        node++;
    }
    require(node < problem->count);
    return node;
}

static void read_graph(struct problem *problem) {
    char from[MAX_NAME];
    char to[MAX_NAME];
    problem->count = read_number();
    require(problem->count <= MAX_NODES);
    int edges = read_number();
    read_word(from);
    read_word(to);
    for (int node = 0; node < problem->count; node++) {
        read_word(problem->name[node]);
        problem->h[node] = read_number();
    }
    problem->start = node_named(problem, from);
    problem->goal = node_named(problem, to);
    for (int i = 0; i < edges; i++) {
        read_word(from);
        read_word(to);
        problem->cost[node_named(problem, from)][node_named(problem, to)] = read_number();
    }
}

/* What the way from one cell to another costs if there are no walls. */
static double distance(int from, int to, int columns, int moves) {
    const double root_of_2 = 1.4142135623730951;
    int down = abs(from / columns - to / columns);
    int across = abs(from % columns - to % columns);
    int diagonals = moves == 4 ? 0 : (down < across ? down : across);
    return down + across - 2 * diagonals + diagonals * root_of_2;
}

static void read_grid(struct problem *problem) {
    int rows = read_number();
    int columns = read_number();
    int moves = read_number();
    require(columns > 0 && rows <= MAX_NODES / columns);
    problem->count = rows * columns;
    problem->start = read_number() * columns;
    problem->start += read_number();
    problem->goal = read_number() * columns;
    problem->goal += read_number();
    bool is_free[MAX_NODES] = {false};
    for (int cell = 0; cell < problem->count; cell++) {
        is_free[cell] = read_number() == 0;
        snprintf(problem->name[cell], MAX_NAME, "%d,%d", cell / columns, cell % columns);
        problem->h[cell] = distance(cell, problem->goal, columns, moves);
    }
    for (int from = 0; from < problem->count; from++) {
        for (int to = 0; to < problem->count; to++) {
            /* A diagonal move also needs the two cells beside it to be free. */
            int shift = to % columns - from % columns;
            double cost = distance(from, to, columns, moves);
            if (cost < 2 && is_free[from] && is_free[to] && is_free[from + shift] &&
                is_free[to - shift]) {
                problem->cost[from][to] = cost;
            }
        }
    }
}

int main(void) {
    static struct problem problem;
    char kind[MAX_NAME];
    read_word(kind);
    if (strcmp(kind, "graph") == 0) {
        read_graph(&problem);
    } else {
        read_grid(&problem);
    }
    struct path path = search(&problem);
    printf("path:");
    for (int i = 0; i < path.length; i++) {
        printf(" %s", problem.name[path.nodes[i]]);
    }
    puts(path.length > 0 ? "" : " none");
    return 0;
}
