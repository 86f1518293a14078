#include "text/suggest.h"

#include "base/minmax.h"
#include "text/unicode.h"

#include <string.h>
#include <unicase.h>

/* Longer words are compared by their beginnings. */
enum {
    LONGEST = 48
};

struct word {
    uint32_t letters[LONGEST];
    size_t length;
};

static struct word lowercase(const char *text) {
    struct word word = {.length = 0};
    while (*text != '\0' && word.length < LONGEST) {
        struct character character = unicode_next(text);
        word.letters[word.length++] = uc_tolower(character.code);
        text += character.size;
    }
    return word;
}

/* Insertions, deletions, replacements and swaps of neighbors. Gives up past `limit`. */
static size_t edit_distance(const struct word *a, const struct word *b, size_t limit) {
    size_t rows[3][LONGEST + 1] = {{0}};
    for (size_t j = 0; j <= b->length; j++) {
        rows[0][j] = j;
    }
    for (size_t i = 1; i <= a->length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i - 1) % 3];
        size_t least = i;
        row[0] = i;
        for (size_t j = 1; j <= b->length; j++) {
            row[j] = above[j - 1] + (a->letters[i - 1] != b->letters[j - 1]);
            row[j] = min_size(row[j], min_size(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && a->letters[i - 1] == b->letters[j - 2] &&
                a->letters[i - 2] == b->letters[j - 1]) {
                row[j] = min_size(row[j], rows[(i - 2) % 3][j - 2] + 1);
            }
            least = min_size(least, row[j]);
        }
        if (least > limit) {
            return least;
        }
    }
    return rows[a->length % 3][b->length];
}

void suggestion_consider(struct suggestion *suggestion, const char *candidate) {
    struct word typed = lowercase(suggestion->typed);
    struct word other = lowercase(candidate);
    size_t limit = typed.length < 2 ? 0 : max_size(1, (typed.length + 1) / 3);
    size_t distance = edit_distance(&typed, &other, limit);
    bool is_beginning = typed.length >= 3 && other.length > typed.length &&
                        memcmp(typed.letters, other.letters, typed.length * sizeof(uint32_t)) == 0;
    if (is_beginning) {
        distance = min_size(distance, limit);
    }
    if (distance <= limit && (suggestion->best == NULL || distance < suggestion->distance)) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}
