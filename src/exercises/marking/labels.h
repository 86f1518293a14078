/* What students write around and between their steps. */
#ifndef EXERCISES_MARKING_LABELS_H
#define EXERCISES_MARKING_LABELS_H

#include "exercises/marking/roster.h"

/*
 * Where one node of a written list ends and the next begins. A name may itself hold spaces, commas
 * or arrows, so a line is not split first: the longest name that ends at a separator is taken.
 */

/* Each of these is the size of what begins at `text`, or 0. A sign is a colon or an equals sign. */
size_t breaks_separator_size(const char *text);
size_t breaks_sign_size(const char *text);
size_t breaks_name_length(const struct roster *roster, const char *text);

/* Whether a separator, or the end of the line, is here. */
bool breaks_at(const char *text);

enum label_kind {
    LABEL_NONE,
    LABEL_STEPS, /* "Order:" or "Step 3:", which steps follow */
    LABEL_RESULT /* "Path:" or "Total cost", which no steps follow */
};

struct label {
    enum label_kind kind;
    size_t length; /* with its colon or equals sign; 0 if it has none */
};

/* The label that `text` begins with. A node's name is never one. */
struct label label_at(const struct roster *roster, const char *text);
/* Whether a line above the steps is a title, such as "Name: Ann Lee" or "My answer". */
bool label_is_title(const struct roster *roster, const char *line);
/* Whether the word, in lower case, is one of those that the message lists. */
bool label_is_among(const char *word, enum message words);
/* Whether the text opens or closes a block of Markdown code. */
bool label_is_fence(const struct roster *roster, const char *text);

#endif
