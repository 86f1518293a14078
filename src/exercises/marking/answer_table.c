/* An answer written as a table, with a `node` column and any of `g`, `h` and `f`. */
#include "base/minmax.h"
#include "exercises/marking/answer_forms.h"
#include "exercises/marking/labels.h"
#include "formats/splitter.h"
#include "maps/node_name.h"

#include <string.h>

/* ---- The row of an answer's table that names its columns ---- */

#define NO_COLUMN SIZE_MAX

enum {
    COLUMN_NODE = QUANTITY_COUNT,
    COLUMN_KINDS
};

extern const char *const head_column_names[COLUMN_KINDS];

struct head {
    size_t columns[COLUMN_KINDS];
    size_t width;
    bool ends_with_ours; /* so a longer row cannot be put down to notes in its last column */
    const char *repeated;
};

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

/* Moves the table to its head. Succeeds, with `is_table` false, if it has none. */
static bool head_find(struct splitter *table, const struct roster *roster, struct head *head,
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

enum {
    MOST_CELLS_IN_A_NAME = 16
};

static int decimals_written(const char *text) {
    const char *mark = NULL;
    for (const char *at = text; *at != '\0'; at++) {
        mark = *at == '.' || *at == ',' ? at : mark;
    }
    /* A mark that comes twice sets off thousands. */
    bool has_fraction = mark != NULL && strchr(text, *mark) == mark;
    int decimals = has_fraction ? (int)min_size(strspn(mark + 1, "0123456789"), 99) : 0;
    const char *exponent = strpbrk(text, "eE");
    long shift = exponent != NULL ? strtol(exponent + 1, NULL, 10) : 0;
    if (shift < -DECIMALS_EXACT || shift > decimals) {
        return shift < 0 ? DECIMALS_EXACT : 0;
    }
    return min_int(decimals - (int)shift, DECIMALS_EXACT);
}

/* The 393 of "140 + 253 = 393" or of "393 = 140 + 253". */
static const char *without_working(char *cell) {
    char *sign = strrchr(cell, '=');
    if (sign == NULL) {
        return cell;
    }
    const char *last = unicode_trim(sign + 1);
    *strchr(cell, '=') = '\0';
    return splitter_number(last, ';').fault == NUMBER_OK ? last : unicode_trim(cell);
}

static bool read_value(const struct splitter *table, size_t column, enum quantity quantity,
                       struct written_value *written, struct diagnostic *error) {
    const char *cell = splitter_cell(table, column);
    char *plain = plain_form(cell);
    bool is_blank = *plain == '\0' || strcmp(plain, "-") == 0;
    const char *text = without_working(plain);
    struct cell_number number = splitter_number(text, ';');
    if (number_is_infinity(text)) {
        number = (struct cell_number){.fault = NUMBER_OK, .value = ASTAR_INFINITY};
    }
    if (!is_blank) {
        *written =
            (struct written_value){true, decimals_written(text), number.value, number.is_doubtful};
    }
    free(plain);
    return is_blank || number.fault == NUMBER_OK ||
           FAIL(error, table->place, MSG_ANSWER_NOT_A_NUMBER, {"value", cell},
                {"name", head_column_names[quantity]});
}

static void join_cells(const struct splitter *table, size_t first, size_t extra,
                       struct buffer *name) {
    buffer_truncate(name, 0);
    buffer_add(name, splitter_cell(table, first));
    for (size_t i = 1; i <= extra; i++) {
        buffer_add_char(name, table->separator);
        buffer_add(name, splitter_cell(table, first + i));
    }
}

/* A name typed without quotes, such as (3,4), spreads over cells. Returns how many more than 1. */
static size_t read_name(const struct splitter *table, const struct roster *roster,
                        const struct head *head, struct buffer *name) {
    size_t first = head->columns[COLUMN_NODE];
    size_t surplus = table->width > head->width ? table->width - head->width : 0;
    size_t extra = min_size(surplus, MOST_CELLS_IN_A_NAME);
    if (extra == 0 && (table->separator == ' ' || map_kind(roster->map)->names_are_pairs)) {
        join_cells(table, first, 0, name);
        extra = roster_knows_name(roster, buffer_text(name)) ? 0 : 1;
    }
    for (; extra > 0; extra--) {
        join_cells(table, first, extra, name);
        if (roster_knows_name(roster, buffer_text(name))) {
            return extra;
        }
    }
    join_cells(table, first, 0, name);
    if (!roster_knows_name(roster, buffer_text(name)) && name->count > 0) {
        join_cells(table, first, surplus, name);
        return surplus;
    }
    return 0;
}

static bool add_step(const struct roster *roster, const char *name, struct place place,
                     struct answer *answer, struct diagnostic *error) {
    /* In CSV, an apostrophe keeps a name such as -1 from being read as a formula. */
    name +=
        name[0] == '\'' && !roster_knows_name(roster, name) && roster_knows_name(roster, name + 1);
    return roster_add_step(roster, (struct span){name, strlen(name)}, place, answer, error);
}

static bool read_values(const struct splitter *table, const struct head *head, size_t extra,
                        struct written_value *values, struct diagnostic *error) {
    for (enum quantity quantity = 0; quantity < QUANTITY_COUNT; quantity++) {
        size_t column = head->columns[quantity];
        if (column != NO_COLUMN &&
            !read_value(table, column + (column > head->columns[COLUMN_NODE] ? extra : 0), quantity,
                        &values[quantity], error)) {
            return false;
        }
    }
    return !head->ends_with_ours || table->count <= head->width + extra ||
           FAIL(error, table->place, MSG_ANSWER_ROW_TOO_LONG, NO_FILLS);
}

static bool read_row(const struct splitter *table, const struct roster *roster,
                     const struct head *head, struct answer *answer, struct diagnostic *error) {
    struct buffer name = {0};
    struct written_value values[QUANTITY_COUNT] = {{0}};
    bool is_read = read_values(table, head, read_name(table, roster, head, &name), values, error);
    if (is_read && name.count > 0) {
        is_read = add_step(roster, name.items, table->place, answer, error);
        memcpy(answer->items[answer->count - 1].values, values, sizeof values);
    } else if (is_read && (values[QUANTITY_G].is_given || values[QUANTITY_H].is_given ||
                           values[QUANTITY_F].is_given)) {
        is_read = FAIL(error, table->place, MSG_ANSWER_NO_NODE, NO_FILLS);
    }
    ARRAY_FREE(&name);
    return is_read;
}

static bool is_aside(const struct roster *roster, const struct answer *answer, const char *cell) {
    return label_is_fence(roster, cell) ||
           (answer->count > 0 && label_at(roster, cell).kind == LABEL_RESULT);
}

static bool read_table(struct splitter table, const struct roster *roster, bool *is_table,
                       struct answer *answer, struct diagnostic *error) {
    struct head head = {0};
    bool is_read = head_find(&table, roster, &head, is_table, error);
    while (is_read && *is_table && splitter_next(&table)) {
        is_read = is_aside(roster, answer, splitter_cell(&table, 0)) ||
                  read_row(&table, roster, &head, answer, error);
    }
    struct diagnostic unused;
    bool is_whole = splitter_close(&table, is_read && *is_table ? error : &unused);
    return is_read && (is_whole || !*is_table);
}

bool answer_read_table(const struct source *source, const struct roster *roster, bool *is_table,
                       struct answer *answer, struct diagnostic *error) {
    struct splitter table = splitter_open(source, SPLIT_EVERYTHING);
    *is_table = false;
    if (!read_table(table, roster, is_table, answer, error)) {
        return false;
    }
    /* The commas of cells such as (0, 1) can pass for the separator of a table split by spaces. */
    if (!*is_table && table.separator == ',' && map_kind(roster->map)->names_are_pairs) {
        table.separator = ' ';
        return read_table(table, roster, is_table, answer, error);
    }
    return true;
}
