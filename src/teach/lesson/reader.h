/* What the parts of the lesson reader share. */
#ifndef TEACH_LESSON_READER_H
#define TEACH_LESSON_READER_H

#include "teach/lesson.h"

#include <cmark.h>

enum stage_key {
    STAGE_KEY_MAP,
    STAGE_KEY_RUN,
    STAGE_KEY_VIEW,
    STAGE_KEY_STEP,
    STAGE_KEY_VALUES,
    STAGE_KEY_OFFENDERS,
    STAGE_KEY_PSEUDOCODE,
    STAGE_KEY_HIDE,
    STAGE_KEY_MARK,
    STAGE_KEY_SHOW,
    STAGE_KEY_COUNT
};

struct lesson_reader {
    struct lesson *lesson;
    struct diagnostic *error;
    size_t lines_before;         /* 0, unless the source is a part of a longer file */
    int level;                   /* of the last heading */
    struct page page;            /* being read; its heading is NULL before the first */
    bool given[STAGE_KEY_COUNT]; /* by this page */
    struct stage inherited;
    struct claim scope; /* only the run and the step in force in a block of claims */
};

struct place reader_place(const struct lesson_reader *reader, cmark_node *node);
/* A copy that lasts as long as the lesson. */
char *reader_keep(struct lesson_reader *reader, const char *text);

/* The next line of a block that is neither blank nor a comment, or NULL. */
char *block_next_line(struct lines *lines);
/* Cuts each line at its first colon outside quotes, and gives the two parts to `take`. */
bool block_read_pairs(struct lesson_reader *reader, struct lines *lines,
                      bool (*take)(struct lesson_reader *reader, char *key, char *value,
                                   struct place place));
/* Takes the quotes off a text that is wholly in them, in place. */
char *block_unquote(char *text);
/* Cuts "f of Arad" or "f Arad" after its first word, and returns "Arad". */
char *block_cut_subject(char *text);
/* Adds the nodes of a list such as "A -> B" or "1,2; 3,4". */
bool block_parse_nodes(const astar_map *map, const char *text, struct place place,
                       struct nodes *nodes, struct diagnostic *error);
bool block_parse_step(const char *text, struct place place, size_t *step, struct diagnostic *error);
/* Lines are joined with a space, except between Chinese characters. */
bool block_needs_space(const char *before, size_t length, const char *after);

bool stage_read(struct lesson_reader *reader, struct lines *lines);
bool stage_read_map(struct lesson_reader *reader, struct lines *lines);
/* Fills in what the page left unsaid, and passes the result on to the next page. */
void stage_inherit(struct lesson_reader *reader);
void stage_free(struct stage *stage);

bool page_question_read(struct lesson_reader *reader, struct lines *lines);

bool claims_read(struct lesson_reader *reader, struct lines *lines);

/* Adds a paragraph, a table, a block of code or one of HTML to the page. */
void prose_read(struct lesson_reader *reader, cmark_node *node);
/* A heading's words, with no styles. */
char *prose_read_heading(struct lesson_reader *reader, cmark_node *node);
void prose_free(struct prose *prose);

/* One slip a line is enough, and only so many in all. */
bool slips_have_room(const struct notes *slips, size_t line);
/* Notes a stray asterisk or a failed heading in an inline node. */
void slips_check_inline(struct notes *slips, cmark_node *node, struct place place);

#endif
