/* A printable page as data: blocks of plain text, tables and figures, from top to bottom. */
#ifndef EXERCISES_WORKSHEETS_DOCUMENT_H
#define EXERCISES_WORKSHEETS_DOCUMENT_H

#include "figures/shapes.h"
#include "text/message.h"

enum block_kind {
    BLOCK_TITLE,
    BLOCK_HEADING,
    BLOCK_PARAGRAPH,
    BLOCK_LINES,  /* texts that belong together, a line each; the first is the lead */
    BLOCK_BLANKS, /* labels in a row, each with a rule to write on */
    BLOCK_TABLE,  /* cells from left to right; the first row is the head */
    BLOCK_FIGURE
};

struct column {
    int percent; /* of the page's width */
    bool is_centered;
};

struct block {
    enum block_kind kind;
    struct {
        ARRAY_OF(char *);
    } texts;
    struct {
        ARRAY_OF(struct column);
    } columns;
    bool is_for_writing; /* a table whose rows are tall enough for handwriting */
    struct figure figure;
};

/* The first block is the title. */
struct document {
    enum language language;
    ARRAY_OF(struct block);
};

/* The block stays valid until the next is added. */
struct block *document_add(struct document *document, enum block_kind kind);
void document_add_text(struct document *document, enum block_kind kind, const char *text);
void block_add(struct block *block, const char *text);
void document_free(struct document *document);

/* Each appends a whole file that needs no other. */
void document_write_html(const struct document *document, struct buffer *out);
void document_write_latex(const struct document *document, struct buffer *out);

#endif
