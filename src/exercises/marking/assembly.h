/* An answer as it is being put together, by kinds.c and then by answer.c. */
#ifndef EXERCISES_MARKING_ASSEMBLY_H
#define EXERCISES_MARKING_ASSEMBLY_H

#include "base/minmax.h"
#include "exercises/marking/answer.h"
#include "maps/problem.h"

struct assembly {
    struct answer_request request;
    struct astar_options options; /* in force */
    astar_node start;
    struct statements all; /* copies, of this part alone */
    struct answer *answer;
};

/* Loops with `at` over the statements. */
#define EACH_STATEMENT(assembly)                       \
    for (struct statement *at = (assembly)->all.items; \
         at != NULL && at < (assembly)->all.items + (assembly)->all.count; at++)

static inline bool begins_with(const struct mentions *nodes, astar_node node) {
    return nodes->count > 0 && nodes->items->node == node;
}

static inline bool ends_at_goal(const struct assembly *assembly, const struct mentions *nodes) {
    return nodes->count > 0 &&
           setup_is_goal(assembly->request.setup, nodes->items[nodes->count - 1].node);
}

static inline void note_guess(struct answer *answer, enum aspect aspect, size_t line) {
    answer->guesses[aspect] = answer->guesses[aspect] > 0 ? answer->guesses[aspect] : line;
}

static inline void note_rivals(struct answer *answer, size_t first, size_t second) {
    if (answer->rivals[0] == 0) {
        answer->rivals[0] = min_size(first, second);
        answer->rivals[1] = max_size(first, second);
    }
}

static inline size_t count_kind(const struct assembly *assembly, enum statement_kind kind) {
    size_t count = 0;
    EACH_STATEMENT(assembly) {
        count += at->kind == kind && at->nodes.is_given;
    }
    return count;
}

static inline bool deepens(const struct assembly *assembly) {
    return astar_deepens(assembly->options.algorithm);
}

static inline bool is_summary(const struct assembly *assembly, const struct statement *statement) {
    return statement->kind == STATES_TAKEN && statement->nodes.count > 1 &&
           begins_with(&statement->nodes, assembly->start) && !deepens(assembly);
}

/* Leaves no statement a mere list, and takes out the final distances. */
void assembly_settle(struct assembly *assembly);

#endif
