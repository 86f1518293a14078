/* An answer written as a table, with a `node` column and any of `g`, `h` and `f`. */
#include "exercises/answer_forms.h"

#include "base/minmax.h"
#include "formats/splitter.h"

#include <string.h>

#define NO_COLUMN SIZE_MAX

enum {
    COLUMN_NODE = QUANTITY_COUNT,
    COLUMN_KINDS,
    /* A title, a name and a date may stand above the head. */
    ROWS_BEFORE_HEAD = 20,
    MOST_CELLS_IN_A_NAME = 16
};

static const char *const column_names[COLUMN_KINDS] = {"g", "h", "f", "node"};

struct head {
    size_t columns[COLUMN_KINDS];
    size_t width;
    bool ends_with_ours; /* so a longer row cannot be put down to notes in its last column */
    const char *repeated;
};

/* Drops what a heading such as "f(n) = g(n) + h(n)" has besides its letters and signs. */
static void tighten(char *heading) {
    char *end = heading;
    for (const char *at = heading; *at != '\0'; at++) {
        if (strncmp(at, "(n)", strlen("(n)")) == 0) {
            at += strlen("(n)") - 1;
        } else if (*at != ' ' && *at != '_' && *at != '-') {
            *end++ = *at;
        }
    }
    *end = '\0';
}

static size_t kind_of_heading(const char *cell) {
    static const char *const endings[] = {"", "cost", "score", "value", "值"};
    char *heading = plain_form(cell);
    tighten(heading);
    size_t kind =
        strncmp(heading, "f=", 2) == 0 || strcmp(heading, "g+h") == 0 ? QUANTITY_F : COLUMN_KINDS;
    for (size_t quantity = 0; quantity < QUANTITY_COUNT; quantity++) {
        for (size_t i = 0; heading[0] == column_names[quantity][0] && i < COUNT_OF(endings); i++) {
            kind = strcmp(heading + 1, endings[i]) == 0 ? quantity : kind;
        }
    }
    for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
        if (strcmp(heading, message_text(language, MSG_ANSWER_NODE_COLUMN)) == 0) {
            kind = COLUMN_NODE;
        }
    }
    free(heading);
    return kind;
}

static bool knows(const struct roster *roster, const char *text) {
    return roster_knows(roster, (struct span){text, strlen(text)});
}

static struct head head_of_row(const struct splitter *table) {
    struct head head = {.width = table->width};
    for (size_t kind = 0; kind < COLUMN_KINDS; kind++) {
        head.columns[kind] = NO_COLUMN;
    }
    for (size_t column = 0; column < table->count; column++) {
        size_t kind = kind_of_heading(splitter_cell(table, column));
        if (kind < COLUMN_KINDS) {
            head.repeated = head.columns[kind] != NO_COLUMN ? column_names[kind] : head.repeated;
            head.columns[kind] = column;
            head.ends_with_ours = column + 1 == head.width;
        }
    }
    return head;
}

/* Nodes can be named "node" or "g" too, so some heading must be no node's name. */
static bool is_head(const struct splitter *table, const struct roster *roster,
                    const struct head *head) {
    bool has_other = false;
    for (size_t kind = 0; kind < COLUMN_KINDS; kind++) {
        has_other = has_other || (head->columns[kind] != NO_COLUMN &&
                                  !knows(roster, splitter_cell(table, head->columns[kind])));
    }
    return has_other && head->columns[COLUMN_NODE] != NO_COLUMN;
}

/* Such as "city, g, h, f", perhaps with a column of step numbers. */
static bool is_head_without_node(const struct splitter *table, const struct roster *roster,
                                 const struct head *head) {
    return head->columns[QUANTITY_G] != NO_COLUMN && head->columns[QUANTITY_H] != NO_COLUMN &&
           head->columns[QUANTITY_F] != NO_COLUMN && !knows(roster, splitter_cell(table, 0)) &&
           table->count <= COLUMN_KINDS + 1;
}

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

static bool read_value(const struct splitter *table, size_t column, enum quantity quantity,
                       struct written_value *written, struct diagnostic *error) {
    const char *cell = splitter_cell(table, column);
    char *plain = plain_form(cell);
    /* Working may be shown, as in "140 + 253 = 393". */
    const char *text = strrchr(plain, '=') != NULL ? unicode_trim(strrchr(plain, '=') + 1) : plain;
    bool is_blank = *plain == '\0' || strcmp(plain, "-") == 0;
    struct cell_number number = splitter_number(text, ';');
    if (!is_blank) {
        *written =
            (struct written_value){true, decimals_written(text), number.value, number.is_doubtful};
    }
    free(plain);
    return is_blank || number.fault == NUMBER_OK ||
           FAIL(error, table->place, MSG_ANSWER_NOT_A_NUMBER, {"value", cell},
                {"name", column_names[quantity]});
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
    if (extra == 0 && (table->separator == ' ' || astar_map_is_grid(roster->map))) {
        join_cells(table, first, 0, name);
        extra = knows(roster, buffer_text(name)) ? 0 : 1;
    }
    for (; extra > 0; extra--) {
        join_cells(table, first, extra, name);
        if (knows(roster, buffer_text(name))) {
            return extra;
        }
    }
    join_cells(table, first, 0, name);
    if (!knows(roster, buffer_text(name)) && name->count > 0) {
        join_cells(table, first, surplus, name);
        return surplus;
    }
    return 0;
}

static bool add_step(const struct roster *roster, const char *name, struct place place,
                     struct answer *answer, struct diagnostic *error) {
    /* In CSV, an apostrophe keeps a name such as -1 from being read as a formula. */
    name += name[0] == '\'' && !knows(roster, name) && knows(roster, name + 1);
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

static bool find_head(struct splitter *table, const struct roster *roster, struct head *head,
                      bool *is_table, struct diagnostic *error) {
    for (int row = 0; row <= ROWS_BEFORE_HEAD && splitter_next(table); row++) {
        *head = head_of_row(table);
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

bool answer_read_table(const struct source *source, const struct roster *roster, bool *is_table,
                       struct answer *answer, struct diagnostic *error) {
    struct splitter table = splitter_open(source, SPLIT_EVERYTHING);
    struct head head = {0};
    *is_table = false;
    bool is_read = find_head(&table, roster, &head, is_table, error);
    while (is_read && *is_table && splitter_next(&table)) {
        is_read = answer_is_aside(roster, answer, splitter_cell(&table, 0)) ||
                  read_row(&table, roster, &head, answer, error);
    }
    struct diagnostic unused;
    bool is_whole = splitter_close(&table, is_read && *is_table ? error : &unused);
    return is_read && (is_whole || !*is_table);
}
