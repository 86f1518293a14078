/* A printable page as data: parts of plain text, tables and figures, from top to bottom. */
#ifndef EXERCISES_WORKSHEETS_DOCUMENT_H
#define EXERCISES_WORKSHEETS_DOCUMENT_H

#include "figures/shapes.h"

enum part_kind {
    PART_TITLE,
    PART_HEADING,
    PART_PARAGRAPH,
    PART_LINES,  /* texts that belong together, a line each; the first is the lead */
    PART_BLANKS, /* labels in a row, each with a rule to write on, and a column */
    PART_TABLE,  /* cells from left to right; the first row is the head */
    PART_PAIRS,  /* a table of two rows, which is cut where it is wider than the page */
    PART_CHOICE, /* a question, and then the answers to pick from */
    PART_ROOM,   /* to draw in */
    PART_FIGURE
};

enum content {
    CONTENT_NUMBER,
    CONTENT_WORD,
    CONTENT_LIST
};

struct column {
    int percent; /* of the page's width */
    enum content content;
};

struct part {
    enum part_kind kind;
    struct texts texts;
    struct {
        ARRAY_OF(struct column);
    } columns;
    bool is_for_writing; /* a table whose rows are tall enough for handwriting */
    bool is_of_map;      /* one of the parts that a browser keeps in view; they stand together */
    char *saved; /* of a page that is filled in: the line that stands for this part in the answer */
    struct figure figure;
};

/* The first part is the title. */
struct document {
    enum language language;
    char *answer_file; /* its name, if the page can be filled in and saved */
    char *identity;    /* of such a page: no other sheet has it */
    ARRAY_OF(struct part);
};

/* The part stays valid until the next is added. */
struct part *document_add(struct document *document, enum part_kind kind);
struct part *document_add_text(struct document *document, enum part_kind kind, const char *text);
void part_add(struct part *part, const char *text);
void part_add_column(struct part *table, struct column column, const char *head);
void document_free(struct document *document);

/* What goes around the first text of a part, around each of the others, and at its end. */
struct text_markup {
    const char *before_first;
    const char *after_first;
    const char *before_other;
    const char *after_other;
    const char *end;
};

/* Appends a part that is no table or figure. */
void part_write(const struct part *part, struct text_markup markup,
                void (*escape)(struct buffer *out, const char *text), struct buffer *out);

/* Each appends a whole file that needs no other. */
void document_write_html(const struct document *document, struct buffer *out);
void document_write_latex(const struct document *document, struct buffer *out);

#endif
