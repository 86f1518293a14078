/* A word that must be one of a list, such as a flag's value. Each list ends with NULL. */
#ifndef TEXT_CHOICE_H
#define TEXT_CHOICE_H

#include "text/diagnostic.h"

/* The place of `word` among `choices` in any letter case, or that of their NULL. */
size_t choice_find(const char *const *choices, const char *word);
/* The choice that `word` may be a slip for, or NULL. */
const char *choice_nearest(const char *const *choices, const char *word);
/* Finds `word` among `choices` in any letter case, or fails with the list of them. */
bool choice_parse(const char *const *choices, const char *what, const char *word,
                  struct place place, size_t *index, struct diagnostic *error);
/* The same for words that are split by commas. Sets the place of each in `chosen`. */
bool choice_parse_list(const char *const *choices, const char *what, const char *list,
                       struct place place, bool *chosen, struct diagnostic *error);
struct sentence choice_list(const char *const *choices, const char *separator);

#endif
