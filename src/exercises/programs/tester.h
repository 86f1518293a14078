/* Tests a program: gives it each problem, finds what is wrong, and shrinks a map that shows it. */
#ifndef EXERCISES_PROGRAMS_TESTER_H
#define EXERCISES_PROGRAMS_TESTER_H

#include "exercises/programs/diagnosis.h"
#include "exercises/programs/hookup.h"

struct tester {
    char *const *command;  /* ends with NULL */
    struct hookup *hookup; /* if set, this is run, and gives up its example */
    double timeout;        /* in seconds, for each problem */
    struct assignment assignment;
    /* If set, this hears before each run what it is for. */
    void (*tell)(void *context, enum message message, size_t number, size_t total);
    void *context;
};

struct test_result {
    size_t planned; /* problems. A timeout ends the test, so there may be fewer trials */
    struct trials trials;
    size_t failed;
    struct diagnoses diagnoses;
    struct trials shrunk;         /* each is one cut simpler than the last, and still fails */
    const struct trial *smallest; /* that shows the first diagnosis; NULL for a right program */
    struct trial example;         /* a Python file's own; it has no map if it is among the trials */
    const struct trial *own;      /* that, wherever it is; NULL for a command */
};

/* Fails if the program cannot be started, or no verdict is sure. Free the result either way. */
bool tester_run(const struct tester *tester, struct test_result *result, struct diagnostic *error);
void test_result_free(struct test_result *result);

#endif
