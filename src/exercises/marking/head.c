#include "exercises/marking/head.h"

#include "exercises/marking/labels.h"

#include <string.h>

enum {
    ROWS_BEFORE_HEAD = 20 /* a title, a name and a date may stand there */
};

const char *const head_column_names[COLUMN_KINDS] = {"g", "h", "f", "node"};

/* Keeps the "f" of "f(n) = g(n) + h(n)", and the "g" of "g (cost so far)". */
static void tighten(char *heading) {
    char *end = heading;
    bool is_in_brackets = false;
    for (const char *at = heading; *at != '\0' && (*at != '=' || is_in_brackets); at++) {
        is_in_brackets = is_in_brackets || *at == '(';
        if (!is_in_brackets && strchr(" _-", *at) == NULL) {
            *end++ = *at;
        }
        is_in_brackets = is_in_brackets && *at != ')';
    }
    *end = '\0';
}

static size_t kind_of_heading(const char *cell) {
    static const char *const endings[] = {"", "cost", "score", "value", "值"};
    char *heading = plain_form(cell);
    tighten(heading);
    size_t kind = label_is_among(heading, MSG_ANSWER_NODE_HEADINGS) ? COLUMN_NODE : COLUMN_KINDS;
    for (size_t quantity = 0; quantity < QUANTITY_COUNT; quantity++) {
        for (size_t i = 0; heading[0] == head_column_names[quantity][0] && i < COUNT_OF(endings);
             i++) {
            kind = strcmp(heading + 1, endings[i]) == 0 ? quantity : kind;
        }
    }
    kind = strcmp(heading, "g+h") == 0 ? QUANTITY_F : kind;
    kind = strcmp(heading, "heuristic") == 0 ? QUANTITY_H : kind;
    free(heading);
    return kind;
}

static struct head head_of_row(const struct splitter *table) {
    struct head head = {.width = table->width};
    for (size_t kind = 0; kind < COLUMN_KINDS; kind++) {
        head.columns[kind] = NO_COLUMN;
    }
    for (size_t column = 0; column < table->count; column++) {
        size_t kind = kind_of_heading(splitter_cell(table, column));
        if (kind < COLUMN_KINDS) {
            head.repeated =
                head.columns[kind] != NO_COLUMN ? head_column_names[kind] : head.repeated;
            head.columns[kind] = column;
            head.ends_with_ours = column + 1 == head.width;
        }
    }
    return head;
}

/* Split by spaces, "Node order: S A G" has the headings of a table, but is a list. */
static bool has_label(const struct splitter *table) {
    for (size_t column = 0; table->separator == ' ' && column < table->count; column++) {
        if (strchr(splitter_cell(table, column), ':') != NULL) {
            return true;
        }
    }
    return false;
}

/* Nodes can be named "node" or "g" too, so some heading must be no node's name. */
static bool is_head(const struct splitter *table, const struct roster *roster,
                    const struct head *head) {
    bool has_other = false;
    for (size_t kind = 0; kind < COLUMN_KINDS; kind++) {
        has_other =
            has_other || (head->columns[kind] != NO_COLUMN &&
                          !roster_knows_name(roster, splitter_cell(table, head->columns[kind])));
    }
    return has_other && head->columns[COLUMN_NODE] != NO_COLUMN && !has_label(table);
}

/* Such as "city, g, h, f", perhaps with a column of step numbers. */
static bool is_head_without_node(const struct splitter *table, const struct roster *roster,
                                 const struct head *head) {
    return head->columns[QUANTITY_G] != NO_COLUMN && head->columns[QUANTITY_H] != NO_COLUMN &&
           head->columns[QUANTITY_F] != NO_COLUMN &&
           !roster_knows_name(roster, splitter_cell(table, 0)) && !has_label(table) &&
           table->count <= COLUMN_KINDS + 1;
}

/* "Nodes" or "Node order", under which the nodes may share a line. */
static bool is_title_of_list(const struct splitter *table, const struct head *head, bool is_first) {
    for (enum quantity quantity = 0; quantity < QUANTITY_COUNT; quantity++) {
        if (head->columns[quantity] != NO_COLUMN) {
            return false;
        }
    }
    char *second = plain_form(splitter_cell(table, 1));
    bool is_phrase = table->separator == ' ' && label_is_among(second, MSG_ANSWER_STEP_WORDS);
    free(second);
    return head->columns[COLUMN_NODE] == 0 && (is_phrase || (is_first && table->width == 1));
}

bool head_find(struct splitter *table, const struct roster *roster, struct head *head,
               bool *is_table, struct diagnostic *error) {
    for (int row = 0; row <= ROWS_BEFORE_HEAD && splitter_next(table); row++) {
        *head = head_of_row(table);
        if (is_title_of_list(table, head, row == 0)) {
            return true;
        }
        *is_table = is_head(table, roster, head);
        if (!*is_table && is_head_without_node(table, roster, head)) {
            return FAIL(error, table->place, MSG_ANSWER_NO_NODE_COLUMN, NO_FILLS);
        }
        if (*is_table) {
            return head->repeated == NULL ||
                   FAIL(error, table->place, MSG_ANSWER_COLUMN_TWICE, {"name", head->repeated});
        }
    }
    return true;
}
