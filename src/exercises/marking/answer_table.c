/* An answer written as a table, with a `node` column and any of `g`, `h`, `f`, `open` and `closed`.
 */
#include "base/memory.h"
#include "base/minmax.h"
#include "exercises/marking/answer_forms.h"
#include "formats/tables/splitter.h"
#include "maps/node_name.h"

#include <ctype.h>
#include <string.h>

/* ---- The row of an answer's table that names its columns ---- */

#define NO_COLUMN SIZE_MAX

enum {
    COLUMN_NODE = QUANTITY_COUNT,
    COLUMN_OPEN,
    COLUMN_CLOSED,
    COLUMN_TAKEN, /* holds the nodes if no column is headed as plainly as `node` */
    COLUMN_KINDS
};

struct head {
    size_t columns[COLUMN_KINDS];
    size_t width;
    bool ends_with_ours; /* so a longer row cannot be put down to notes in its last column */
    const char *repeated;
};

enum {
    ROWS_BEFORE_HEAD = 20 /* a title, a name and a date may stand there */
};

static const char *const head_column_names[COLUMN_KINDS] = {"g",     "h",     "f",
                                                            "depth", "bound", "node"};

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

/* "g = 0" and "pop (0" are pieces of a log. */
static bool has_number(const char *cell) {
    const char *sign = cell + strcspn(cell, "=0123456789");
    return isdigit((unsigned char)sign[strspn(sign, "= ")]);
}

static size_t kind_of_heading(const char *cell) {
    static const char *const endings[] = {"", "cost", "score", "value", "值"};
    if (has_number(cell)) {
        return COLUMN_KINDS;
    }
    char *heading = plain_form(cell);
    tighten(heading);
    size_t kind = word_is_among(heading, MSG_ANSWER_NODE_HEADINGS) ? COLUMN_NODE : COLUMN_KINDS;
    kind = word_is_among(heading, MSG_ANSWER_TAKEN_HEADINGS) ? COLUMN_TAKEN : kind;
    kind = word_is_among(heading, MSG_VALUE_DEPTH) ? QUANTITY_DEPTH : kind;
    kind = word_is_among(heading, MSG_ANSWER_ROUND_WORDS) ? QUANTITY_BOUND : kind;
    size_t letters = (unsigned char)*cell < 0x80 ? strcspn(cell, " _-(,") : strlen(cell);
    unsigned meanings = kind == COLUMN_KINDS ? word_meanings((struct span){cell, letters}) : 0;
    /* "Open size" is a count, and "priority queue" a set. */
    if (strstr(heading, "size") == NULL && strstr(heading, "count") == NULL) {
        meanings |= strstr(heading, "queue") != NULL ? MEANS_OPEN : 0;
        kind = (meanings & MEANS_OPEN) != 0
                   ? COLUMN_OPEN
                   : ((meanings & MEANS_CLOSED) != 0 ? COLUMN_CLOSED : kind);
    }
    for (size_t quantity = 0; quantity <= QUANTITY_F; quantity++) {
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
        /* Of two open columns, as before a step and after it, the first is marked. */
        if (kind < COLUMN_OPEN || (kind < COLUMN_KINDS && head.columns[kind] == NO_COLUMN)) {
            head.repeated =
                head.columns[kind] != NO_COLUMN ? head_column_names[kind] : head.repeated;
            head.columns[kind] = column;
            head.ends_with_ours = column + 1 == head.width && kind < COLUMN_OPEN;
        }
    }
    if (head.columns[COLUMN_NODE] == NO_COLUMN && table->width > 1) {
        head.columns[COLUMN_NODE] = head.columns[COLUMN_TAKEN];
    }
    return head;
}

/* Split by spaces, "Node order: S A G" and "Current node S" have the headings of a table, but are
 * none. */
static bool has_label(const struct splitter *table, const struct names *names) {
    for (size_t column = 0; column < table->count; column++) {
        const char *cell = splitter_cell(table, column);
        if (table->separator != ' '
                ? has_number(cell) && strchr(cell, '=') != NULL
                : strpbrk(cell, ":=[") != NULL ||
                      (kind_of_heading(cell) == COLUMN_KINDS &&
                       (names_knows_name(names, cell) || strpbrk(cell, "0123456789") != NULL))) {
            return true;
        }
    }
    return false;
}

/*
 * Nodes can be named "node" or "g" too, so some heading must be no node's name. A sentence may have
 * the word "node" in it, but few others that head a column.
 */
static bool is_head(const struct splitter *table, const struct names *names,
                    const struct head *head) {
    bool has_other = false;
    size_t known = 0;
    for (size_t kind = 0; kind < COLUMN_KINDS; kind++) {
        if (head->columns[kind] != NO_COLUMN) {
            has_other |= !names_knows_name(names, splitter_cell(table, head->columns[kind]));
            known++;
        }
    }
    bool is_sentence = table->separator == ' ' && table->count > 4 * known;
    return has_other && !is_sentence && head->columns[COLUMN_NODE] != NO_COLUMN &&
           !has_label(table, names);
}

/* Such as "city, g, h, f", perhaps with a column of step numbers. */
static bool is_head_without_node(const struct splitter *table, const struct names *names,
                                 const struct head *head) {
    return head->columns[QUANTITY_G] != NO_COLUMN && head->columns[QUANTITY_H] != NO_COLUMN &&
           head->columns[QUANTITY_F] != NO_COLUMN &&
           !names_knows_name(names, splitter_cell(table, 0)) && !has_label(table, names) &&
           table->count <= COLUMN_NODE + 1;
}

/* "Nodes" or "Node order", under which the nodes may share a line. */
static bool is_title_of_list(const struct splitter *table, const struct head *head, bool is_first) {
    for (size_t kind = 0; kind < COLUMN_TAKEN; kind++) {
        if (kind != COLUMN_NODE && head->columns[kind] != NO_COLUMN) {
            return false;
        }
    }
    const char *second = splitter_cell(table, 1);
    bool is_phrase =
        table->separator == ' ' &&
        (head->columns[COLUMN_TAKEN] != NO_COLUMN ||
         (word_meanings((struct span){second, strlen(second)}) & ~(unsigned)MEANS_ASIDE) != 0);
    return head->columns[COLUMN_NODE] != NO_COLUMN &&
           (is_phrase || (is_first && table->width == 1));
}

/* Moves the table to its head. Succeeds, with `is_table` false, if it has none. */
static bool head_find(struct splitter *table, const struct names *names, struct head *head,
                      bool *is_table, struct diagnostic *error) {
    for (int row = 0; row <= ROWS_BEFORE_HEAD && splitter_next(table); row++) {
        *head = head_of_row(table);
        if (is_title_of_list(table, head, row == 0)) {
            return true;
        }
        *is_table = is_head(table, names, head);
        if (!*is_table && is_head_without_node(table, names, head)) {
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

/* The 393 of "140 + 253 = 393" or of "393 = 140 + 253". */
static const char *without_working(char *cell) {
    char *sign = strrchr(cell, '=');
    if (sign == NULL) {
        return cell;
    }
    const char *last = unicode_trim(sign + 1);
    *strchr(cell, '=') = '\0';
    return written_value_parse(last, &(struct written_value){0}) ? last : unicode_trim(cell);
}

static bool read_value(const struct splitter *table, size_t column, enum quantity quantity,
                       struct written_value *written, struct diagnostic *error) {
    const char *cell = splitter_cell(table, column);
    char *plain = plain_form(cell);
    bool is_blank = *plain == '\0' || strcmp(plain, "-") == 0;
    bool is_read = is_blank || written_value_parse(without_working(plain), written);
    free(plain);
    return is_read || FAIL(error, table->place, MSG_ANSWER_NOT_A_NUMBER, {"value", cell},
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
static size_t read_name(const struct splitter *table, const struct names *names,
                        const struct head *head, struct buffer *name) {
    size_t first = head->columns[COLUMN_NODE];
    size_t surplus = table->width > head->width ? table->width - head->width : 0;
    size_t extra = min_size(surplus, MOST_CELLS_IN_A_NAME);
    if (extra == 0 && (table->separator == ' ' || map_kind(names->map)->names_are_pairs)) {
        join_cells(table, first, 0, name);
        extra = names_knows_name(names, buffer_text(name)) ? 0 : 1;
    }
    for (; extra > 0; extra--) {
        join_cells(table, first, extra, name);
        if (names_knows_name(names, buffer_text(name))) {
            return extra;
        }
    }
    join_cells(table, first, 0, name);
    if (!names_knows_name(names, buffer_text(name)) && name->count > 0) {
        join_cells(table, first, surplus, name);
        return surplus;
    }
    return 0;
}

static bool add_step(const struct names *names, const char *name, struct place place,
                     struct answer *answer, struct diagnostic *error) {
    /* In CSV, an apostrophe keeps a name such as -1 from being read as a formula. */
    name += name[0] == '\'' && !names_knows_name(names, name) && names_knows_name(names, name + 1);
    struct mention step;
    bool is_clear = names_mention(names, (struct span){name, strlen(name)}, place, &step, error);
    ARRAY_PUSH(&answer->steps, step);
    return is_clear;
}

/* Words that are no nodes, such as "empty", add nothing. In "(16, A)" the number goes with A. */
static bool read_set(const struct names *names, const char *cell, struct place place,
                     struct mentions *set, struct diagnostic *error) {
    struct words words = {0};
    struct mention next = {0};
    bool is_read = true;
    bool is_early = true;
    words_cut(names, cell, &words);
    set->is_given = cell[0] != '\0';
    for (size_t i = 0; is_read && i < words.count; i++) {
        const struct word *word = &words.items[i];
        bool has_node_inside = word->kind == WORD_NUMBER && word->opens_bracket &&
                               !word->closes_bracket && i + 1 < words.count &&
                               word[1].kind == WORD_NODE;
        is_early = is_early || has_node_inside;
        if (word->kind == WORD_NUMBER) {
            mention_add_number(is_early ? &next : &set->items[set->count - 1], word);
        } else if (word->kind == WORD_NODE &&
                   !(set->count > 0 && (word[-1].meanings & MEANS_ASIDE) != 0)) {
            struct mention found;
            is_read = names_mention(names, word->text, place, &found, error);
            next.node = found.node;
            next.unknown_name = found.unknown_name;
            ARRAY_PUSH(set, next);
            next = (struct mention){0};
            is_early = false;
        }
    }
    ARRAY_FREE(&words);
    return is_read;
}

/* Unquoted commas spread a set over cells. That can be mended only in the last column. */
static bool read_sets(const struct splitter *table, const struct names *names,
                      const struct head *head, size_t extra, struct mention *step,
                      struct diagnostic *error) {
    size_t surplus = table->count > head->width + extra ? table->count - head->width - extra : 0;
    bool has_both =
        head->columns[COLUMN_OPEN] != NO_COLUMN && head->columns[COLUMN_CLOSED] != NO_COLUMN;
    struct buffer cell = {0};
    bool is_read = true;
    step->sets = memory_new(SET_COUNT, sizeof *step->sets);
    for (size_t set = 0; is_read && set < SET_COUNT; set++) {
        size_t column = head->columns[COLUMN_OPEN + set];
        if (column != NO_COLUMN && (surplus == 0 || (column + 1 == head->width && !has_both))) {
            join_cells(table, column + (column > head->columns[COLUMN_NODE] ? extra : 0), surplus,
                       &cell);
            is_read = read_set(names, buffer_text(&cell), table->place, &step->sets[set], error);
        }
    }
    ARRAY_FREE(&cell);
    return is_read;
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

static bool read_row(const struct splitter *table, const struct names *names,
                     const struct head *head, struct answer *answer, struct diagnostic *error) {
    struct buffer name = {0};
    struct written_value values[QUANTITY_COUNT] = {{0}};
    size_t extra = read_name(table, names, head, &name);
    bool has_name =
        name.count > 0 && (strcmp(name.items, "-") != 0 || names_knows_name(names, "-"));
    bool is_read = read_values(table, head, extra, values, error);
    if (is_read && has_name) {
        is_read = add_step(names, name.items, table->place, answer, error);
        struct mention *step = &answer->steps.items[answer->steps.count - 1];
        memcpy(step->values, values, sizeof values);
        is_read = is_read && read_sets(table, names, head, extra, step, error);
    } else if (is_read && (values[QUANTITY_G].is_given || values[QUANTITY_H].is_given ||
                           values[QUANTITY_F].is_given)) {
        is_read = FAIL(error, table->place, MSG_ANSWER_NO_NODE, NO_FILLS);
    }
    ARRAY_FREE(&name);
    return is_read;
}

/* A rule, a fence of Markdown, or a line with a label, such as the path or the cost. */
static bool is_aside(const struct splitter *table, const struct names *names) {
    const char *cell =
        splitter_cell(table, splitter_cell(table, 0)[0] == '\0' && table->separator == '|');
    struct words words = {0};
    words_cut(names, cell, &words);
    bool is_result = false;
    for (size_t i = 0; i < words.count && words.items[i].kind == WORD_OTHER; i++) {
        is_result |= (words.items[i].meanings & (MEANS_PATH | MEANS_COST | MEANS_NO)) != 0 ||
                     (words.items[i].has_sign && (words.items[i].meanings & MEANS_COUNTER) == 0);
    }
    ARRAY_FREE(&words);
    return !names_knows_name(names, cell) &&
           (is_result || strncmp(cell, "```", 3) == 0 ||
            (strlen(cell) > 1 && cell[strspn(cell, "-:=+ ")] == '\0'));
}

static void add_rest(struct buffer *rest, const struct splitter *table) {
    for (size_t i = 0; i < table->count; i++) {
        buffer_format(rest, "%s%c", splitter_cell(table, i),
                      i + 1 == table->count ? '\n' : table->separator);
    }
}

/* All but the one that numbers the steps. */
static void note_other_columns(const struct splitter *table, const struct head *head,
                               struct answer *answer) {
    struct sentence names = {""};
    for (size_t column = 0; column < table->count; column++) {
        const char *cell = splitter_cell(table, column);
        bool is_known = *cell == '\0' || *cell == '#' || *cell == '(' ||
                        (word_meanings((struct span){cell, strcspn(cell, " ")}) &
                         (MEANS_COUNTER | MEANS_NO)) != 0;
        for (size_t kind = 0; kind < COLUMN_KINDS; kind++) {
            is_known |= head->columns[kind] == column;
        }
        if (!is_known) {
            sentence_add(&names, answer->columns_passed_over++ > 0 ? ", \"" : "\"");
            sentence_add(&names, cell);
            sentence_add(&names, "\"");
        }
    }
    unicode_copy(answer->column_names, sizeof answer->column_names, names.text);
}

static bool read_table(struct splitter table, const struct names *names, struct answer *answer,
                       struct buffer *rest, struct diagnostic *error) {
    struct head head = {0};
    bool is_table = false;
    bool is_read = head_find(&table, names, &head, &is_table, error);
    if (is_read && is_table) {
        buffer_add(rest, "\n");
        note_other_columns(&table, &head, answer);
    }
    while (is_read && is_table && splitter_next(&table)) {
        if (is_aside(&table, names)) {
            add_rest(rest, &table);
        } else {
            is_read = read_row(&table, names, &head, answer, error);
        }
    }
    struct diagnostic unused;
    bool is_whole = splitter_close(&table, is_read && is_table ? error : &unused);
    return is_read && (is_whole || !is_table);
}

/* The lines around a table may mislead the choice of its separator, so each is tried. */
bool answer_read_table(const struct source *source, const struct names *names,
                       struct answer *answer, struct buffer *rest, struct diagnostic *error) {
    struct splitter table = splitter_open(source, SPLIT_EVERYTHING);
    const char separators[] = {
        '|', (char)(table.separator != ' ' ? table.separator : '\t'), '\t', ',', ';', ' '};
    for (size_t i = 0; i < COUNT_OF(separators) && rest->count == 0; i++) {
        table.separator = separators[i];
        if ((i == 1 || strchr(source->text, separators[i]) != NULL) &&
            !read_table(table, names, answer, rest, error)) {
            return false;
        }
    }
    return true;
}
