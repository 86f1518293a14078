/*
 * The one parser of literals: those of Python, JSON and the languages like C. Nothing is ever run.
 *
 * Values lie in one array in the order they are written, each followed by everything inside it. A
 * dictionary's items are key, value, key, value. Text stays in the source until it is asked for.
 */
#ifndef FORMATS_SCRIPTS_LITERAL_H
#define FORMATS_SCRIPTS_LITERAL_H

#include "formats/detect/source.h"
#include "search/astar.h"

#include <stdint.h>

enum {
    LITERAL_MAX_DEPTH = 64,
    LITERAL_MAX_VALUES = 16000000 /* more than the largest map has, and 256 MB of memory */
};

#define NO_VALUE SIZE_MAX /* in place of a value's index */

enum literal_kind {
    LITERAL_NONE,
    LITERAL_BOOLEAN,
    LITERAL_NUMBER,
    LITERAL_INFINITY,
    LITERAL_STRING,
    LITERAL_LIST, /* a tuple or a set too */
    LITERAL_DICT
};

struct literal {
    uint32_t offset; /* in the source */
    uint32_t line;
    uint32_t size; /* this value and all those inside it */
    uint8_t kind;
    bool is_keyword; /* a string written bare, as in dict(Arad=1) */
};

struct literals {
    const struct source *source;
    ARRAY_OF(struct literal);
    struct buffer scratch;
};

struct parser {
    struct literals *document;
    const char *at;
    size_t line;
    size_t depth;
    enum message fault; /* why the last value could not be read; `at` and `line` say where */
    bool is_like_c;     /* it has that family's comments, and keys need no quotes */
};

/* Appends the value at `at` to the document, and moves past it. */
bool literal_parse(struct parser *parser);
/* Appends a value of one kind that starts at `at`. False if the document is full. */
bool literal_push(struct parser *parser, enum literal_kind kind);
/* Passes over spaces and comments, and inside brackets over line ends too. */
void literal_skip_space(struct parser *parser);
/* Words the parser's fault. Returns false, like FAIL. */
bool literal_failed(const struct parser *parser, struct diagnostic *error);
void literals_free(struct literals *document);

/* Both are NULL past the end. */
const struct literal *literal_first(const struct literal *parent);
const struct literal *literal_next(const struct literal *parent, const struct literal *child);
#define LITERAL_EACH(item, list)                                             \
    for (const struct literal *(item) = literal_first(list); (item) != NULL; \
         (item) = literal_next(list, item))
#define LITERAL_EACH_KEY(key, dict)                                                               \
    for (const struct literal *(key) = (dict)->kind == LITERAL_DICT ? literal_first(dict) : NULL; \
         (key) != NULL; (key) = literal_next(dict, (key) + (key)->size))
size_t literal_count(const struct literal *parent);
bool literal_is_same(struct literals *document, const struct literal *a, const struct literal *b);
/* Appends a copy of the value at `index`. */
void literal_copy(struct literals *document, size_t index);
/* A string or a number. */
bool literal_is_name(const struct literal *value);
/* A number or infinity. */
bool literal_is_amount(const struct literal *value);
/* A list of exactly two numbers. */
bool literal_is_point(const struct literal *value);
bool literal_is_true(const struct literals *document, const struct literal *value);
struct place literal_place(const struct literals *document, const struct literal *value);
/* What a string stands for, a number's digits, or how a value begins. Lasts until the next. */
const char *literal_text(struct literals *document, const struct literal *value);
/* The number, if it is a whole one below `count`; or else `count`. */
size_t literal_index(struct literals *document, const struct literal *value, size_t count);
bool literal_parse_point(struct literals *document, const struct literal *x,
                         const struct literal *y, struct astar_point *point,
                         struct diagnostic *error);

/* The names that people give a dictionary's member, the likelier first. */
#define FIELDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define FIELDS_FROM FIELDS("source", "from")
#define FIELDS_TO FIELDS("target", "to")

/* The value under the first of `names` that is a key, in any case. NULL if it is no dictionary. */
const struct literal *fields_find(struct literals *document, const struct literal *dict,
                                  const char *const *names);
/* The edges in a record of one node, as in {'h': 3, 'edges': {...}}, or NULL. */
const struct literal *fields_neighbors(struct literals *document, const struct literal *record);
/* Fails if the dictionary, or one inside it, has a key twice. */
bool fields_check_keys(struct literals *document, const struct literal *value,
                       struct diagnostic *error);

#endif
