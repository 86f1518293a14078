/* What the reader's own files share. read.c walks the lines, and the others read them. */
#ifndef EXERCISES_ANSWERS_READER_H
#define EXERCISES_ANSWERS_READER_H

#include "exercises/answers/tokens.h"

enum {
    MOST_COLUMNS = 24,
    SHORTEST_ROW = 3 /* of values, for it to be told from other numbers */
};

struct column_head {
    enum symbol symbol;     /* SYMBOL_WORD for notes, and for all that is not known */
    enum quantity quantity; /* its own, or that of each node of its set; else QUANTITY_COUNT */
    struct token name;      /* of a column that is one node's, whose symbol is SYMBOL_NODE */
    int left;               /* where it begins on the line */
};

struct answer_table {
    struct column_head headings[MOST_COLUMNS];
    size_t count; /* 0 outside a table */
    char separator;

    size_t rows;
    astar_cost count_before; /* the number of the last */
    bool is_by_node;         /* no column says that its rows are steps */
    bool may_be_by_node;     /* none but their numbers does */
    bool is_guess;
};

struct answer_reader {
    const struct lexicon *lexicon;
    struct statements *statements;
    size_t line;
    size_t part;
    bool is_guess;              /* as each statement made now will be */
    bool is_in_box;             /* likewise */
    bool has_miscalculation;    /* on this line */
    struct written_value bound; /* for the next node taken */
    struct answer_table table;
};

/* It lasts until the next is added. */
struct statement *reader_add(struct answer_reader *reader, enum statement_kind kind);
bool reader_has_no_goal(const struct answer_reader *reader);
struct mention reader_mention(const struct answer_reader *reader, const struct token *name);

/*
 * Adds the statements of simplified tokens, which end at a stop or at the end. Nodes with no label
 * are read as if they had `label`, unless that is SYMBOL_END. If the tokens do not fit the grammar,
 * it returns false, and the caller takes back what was added.
 */
bool grammar_read(struct answer_reader *reader, const struct token *tokens, enum symbol label);
/* The same for a sentence about h. */
bool grammar_read_replies(struct answer_reader *reader, const struct token *tokens);
/* Whether they name no node and no number, and take nothing back. They end in the same way. */
bool grammar_is_remark(const struct token *tokens);

/* False, with nothing added, unless the line gives one kind of value to many nodes. */
bool values_read(struct answer_reader *reader, const struct token *tokens);
/* Makes a statement of each aside among simplified tokens, and cuts it out of them. */
void asides_read(struct answer_reader *reader, struct tokens *tokens);

/* Begins a table, if the line is the head of one. */
bool table_read_head(struct answer_reader *reader, const char *line, bool is_among_work);
/* A head with a column a node looks like a list, so it counts only with its first row. */
bool table_read_wide(struct answer_reader *reader, const char *head, const char *row);
/* False if the line is no row of it; then too the caller takes back what was added. */
bool table_read_row(struct answer_reader *reader, const char *line);
/* What was typed into a sheet's box with this label. It always makes a statement. */
void table_read_box(struct answer_reader *reader, const char *text, enum symbol label);

#endif
