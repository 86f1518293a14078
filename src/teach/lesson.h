/*
 * A lesson: one Markdown file, as pages. A page has text, a stage that says what the screen shows,
 * at most one question, and claims that back the text. lessons/README.md describes the file.
 */
#ifndef TEACH_LESSON_H
#define TEACH_LESSON_H

#include "formats/builtin.h"
#include "formats/detect/source.h"
#include "maps/problem.h"
#include "runs/lineup.h"
#include "teach/question.h"

#define LESSON_LAST_STEP SIZE_MAX

enum {
    LESSON_MAX_PAGES = 1000,
    LESSON_MAX_COLUMNS = 12, /* of a table */
    LESSON_LIMIT_MIB = 2     /* parsed Markdown can take hundreds of times the room of its text */
};

/* ---- Text ---- */

enum text_style {
    TEXT_PLAIN,
    TEXT_STRONG,
    TEXT_EMPHASIS,
    TEXT_CODE
};

/* A newline in it is a forced break. It is the author's text: not yet made safe for a terminal. */
struct text_run {
    enum text_style style;
    char *text;
    int column; /* in a row of a table, from 0 */
};

enum block_kind {
    BLOCK_PARAGRAPH,
    BLOCK_ITEM,
    BLOCK_QUOTE,
    BLOCK_CODE, /* one run, with a newline between its lines */
    BLOCK_TABLE_HEAD,
    BLOCK_TABLE_ROW /* of the nearest head before it */
};

struct text_block {
    enum block_kind kind;
    int depth;       /* how many lists it is in */
    char marker[16]; /* "-" or "3." if it begins a list item; else empty */
    /* Of a table's head: 'l', 'c' or 'r' for each column. */
    char alignments[LESSON_MAX_COLUMNS + 1];
    size_t line;
    struct {
        ARRAY_OF(struct text_run);
    } runs;
};

struct prose {
    ARRAY_OF(struct text_block);
};

/* ---- What a page shows ---- */

enum stage_view {
    STAGE_VIEW_STEP,
    STAGE_VIEW_COMPARE
};

/* The parts of the screen that a page can hide, as bits. */
enum screen_part {
    PART_OPEN_SET = 1 << 0,
    PART_CLOSED_SET = 1 << 1,
    PART_G = 1 << 2,
    PART_H = 1 << 3,
    PART_F = 1 << 4,
    PART_VERDICT = 1 << 5, /* of the audit */
    PART_OPTIONS = 1 << 6, /* the run's name and its options */
    PART_EXPLANATION = 1 << 7,
    PART_LEGEND = 1 << 8,
    PART_TABLES = PART_OPEN_SET | PART_CLOSED_SET,
    PART_VALUES = PART_G | PART_H | PART_F
};

/* Nodes that a page points out. */
struct stage_marks {
    const char *nodes; /* a list, as written; NULL for none */
    const char *label; /* what the legend calls them */
    size_t line;
};

enum stage_values {
    STAGE_VALUES_F,
    STAGE_VALUES_G,
    STAGE_VALUES_H,
    STAGE_VALUES_PARENTS,
    STAGE_VALUES_ORDER,
    STAGE_VALUES_CONTOURS
};

/* One of `name` and `text` is set. Pages on the same map have the same `line`. */
struct stage_map {
    const char *name; /* a file beside the lesson, or a built-in map */
    const char *text; /* an embedded map */
    size_t line;
};

/*
 * The page's own run, which questions and claims are about, is the first of `runs`. With no runs
 * it is the problem's setup, whose algorithm may be any of the default three or none of them.
 */
struct stage {
    struct stage_map map;
    struct settings options;
    struct lineup runs; /* empty for the defaults */
    enum stage_view view;
    size_t step; /* or LESSON_LAST_STEP */
    enum stage_values values;
    bool marks_offenders;
    bool shows_pseudocode;
    bool shows_tree;
    bool shows_heap;
    bool is_text_alone; /* the next page does not inherit this */
    unsigned hidden;    /* screen_part bits */
    struct stage_marks marks;
    size_t step_line; /* 0 unless this page set the step */
};

/* A question as written. lesson_question turns it into one that can be asked. */
struct page_question {
    enum question_kind kind; /* QUESTION_NONE if the page has none */
    size_t line;
    char *node;
    char *prompt;
    bool is_whole_search; /* QUESTION_NEXT, at every step to the end */
    struct {
        ARRAY_OF(struct choice);
    } choices;
};

struct claim {
    const struct claim_kind *kind;
    size_t line;
    char *key;     /* as written: "f of Pitesti" */
    char *subject; /* what follows the key's first word and "of"; may be empty */
    char *value;
    const char *run; /* as for --run; NULL for the page's own */
    size_t run_line;
    bool has_step; /* else the page's step applies */
    size_t step;
};

struct page {
    char *heading;
    size_t line;
    struct prose text;
    struct prose afterword; /* shown only once the question has been answered */
    struct page_question question;
    struct stage stage;
    struct {
        ARRAY_OF(struct claim);
    } claims;
};

struct lesson {
    char *source; /* the file, or the built-in lesson's full name */
    bool is_builtin;
    char *title;
    const char *part; /* of the course that it is in; NULL if it does not say */
    struct {
        ARRAY_OF(struct page); /* at least one */
    } pages;
    struct notes slips; /* what Markdown will not show as the author meant */
    struct texts kept;  /* every string of its own and of its pages, but those of their prose */
};

/* A file, or a built-in lesson as "04-romania", "romania" or "4". On failure it is zeroed.
 * `encoding` may be NULL. */
bool lesson_load(const char *name, const char *encoding, enum language language,
                 struct lesson *lesson, struct diagnostic *error);
bool lesson_load_builtin(const struct builtin *file, struct lesson *lesson,
                         struct diagnostic *error);
/* Opens no file: maps are only named until a page's problem is loaded. */
bool lesson_read(const struct source *source, struct lesson *lesson, struct diagnostic *error);
void lesson_free(struct lesson *lesson);

/* The built-in lessons by number: the first when `after` is NULL, then each next one, then NULL. */
const struct builtin *lesson_builtin_next(enum language language, const struct builtin *after);
/* By any of the three forms of its name, or NULL. */
const struct builtin *lesson_builtin_find(enum language language, const char *name);
/* Whether a file is meant as a lesson and not as a map, by its name or by its contents. */
bool lesson_recognize(const struct source *source);

/* The page's map with its options. A flag overrides a lesson, which overrides a map. */
bool lesson_load_problem(const struct lesson *lesson, const struct page *page,
                         const struct settings *flag_overrides, struct problem *problem,
                         struct diagnostic *error);
/* The page's question about `now`, its own run at its step. Fails if there is no answer there. */
bool lesson_question(const struct lesson *lesson, const struct page *page, struct snapshot now,
                     struct question *question, struct diagnostic *error);
/* Adds the nodes that the page marks. */
bool lesson_marked_nodes(const struct lesson *lesson, const struct page *page, const astar_map *map,
                         struct nodes *nodes, struct diagnostic *error);

#endif
