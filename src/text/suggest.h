/* Finds the name that a mistyped word was meant to be. */
#ifndef TEXT_SUGGEST_H
#define TEXT_SUGGEST_H

#include <stddef.h>

/* Start with `{.typed = word}`, offer every candidate, then read `best`. */
struct suggestion {
    const char *typed;
    const char *best; /* NULL while nothing is near enough */
    size_t distance;
};

/* The candidate must outlive the suggestion. */
void suggestion_consider(struct suggestion *suggestion, const char *candidate);

#endif
