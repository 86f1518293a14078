/* Text to statements. Each line that names a node or a number is understood whole, or not at all.
 */
#ifndef EXERCISES_ANSWERS_READ_H
#define EXERCISES_ANSWERS_READ_H

#include "exercises/answers/lexicon.h"
#include "exercises/answers/statement.h"
#include "formats/detect/source.h"

enum {
    /* One stray file must not hold up the marking of a class. */
    ANSWER_LIMIT_MIB = 2
};

bool answer_fits_limit(const struct source *source, struct diagnostic *error);
/* Any text can be read. What it says of h is a remark, unless `asks_about_h`. Free the result. */
struct statements answer_read(const struct lexicon *lexicon, const struct source *source,
                              bool asks_about_h);

#endif
