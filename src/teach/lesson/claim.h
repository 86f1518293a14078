/* What a lesson can claim. Each kind measures one fact; the lesson's value must match it. */
#ifndef TEACH_LESSON_CLAIM_H
#define TEACH_LESSON_CLAIM_H

#include "teach/lesson.h"

enum fact_type {
    FACT_COST,
    FACT_COUNT,
    FACT_WORD,
    FACT_SEQUENCE, /* of nodes */
    FACT_SET       /* of nodes, in any order */
};

/* What a claim is about. The run is recorded to its end. */
struct witness {
    const struct setup *setup; /* as written, so with its heuristic whatever the algorithm */
    struct snapshot now;
    struct snapshot end;
    struct nodes subject;
};

/* The member for the kind's type is set. A cost of ASTAR_INFINITY and no nodes read "none". */
struct fact {
    astar_cost cost;
    bool is_estimate; /* then ASTAR_INFINITY is a dead end's value, and reads "inf" */
    uint64_t count;
    const char *word;
    struct nodes nodes;
    bool has_failed;
    struct diagnostic *error;
};

struct claim_kind {
    const char *name;
    enum fact_type type;
    size_t subjects;          /* how many nodes the key names */
    const char *const *words; /* the values of a FACT_WORD */
    void (*measure)(const struct witness *witness, struct fact *fact);
};

#define MOST_CLAIM_KINDS 40
/* Ends with a NULL name. */
extern const struct claim_kind claim_kinds[MOST_CLAIM_KINDS];

/* Fails, at the claim's line, with the truth or with why the claim cannot be read. */
bool claim_verify(const struct claim *claim, struct place place, const struct setup *setup,
                  struct snapshot now, struct diagnostic *error);

#endif
