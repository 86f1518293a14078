/* The files that --h-table and --positions name: tables, or Python or JSON dictionaries. */
#include "formats/build.h"
#include "formats/scripts/parts.h"
#include "formats/tables/columns.h"
#include "formats/tables/node_table.h"
#include "formats/tables/rows.h"
#include "maps/node_name.h"

#include <string.h>

static const char *const name_words[] = {"name", "node", "city", "id", "state", "節點", NULL};
static const char *const h_words[] = {"h", "heuristic", "estimate", "sld", "估計值", NULL};

struct node_file {
    struct node_table table;
    struct splitter rows;
    size_t numbers;     /* in a row: one for h, two for a position */
    size_t named[2];    /* their columns, if a header names them */
    size_t name_column; /* likewise */
    bool has_header;
    size_t entries;
    struct titles titles;
    struct buffer name;
    struct splitter top; /* the header, or the row of goals that heads a column of h each */
    size_t first_goal;   /* its column in that row, counting from 1; or 0 */
    struct columns unused;
};

static bool is_node(const struct node_file *file, size_t column) {
    return build_find(file->table.reading, splitter_cell(&file->rows, column)) != ASTAR_NO_NODE;
}

static void keep_top(struct node_file *file) {
    splitter_begin_row(&file->top, file->rows.place.line);
    for (size_t i = 0; i < file->rows.count; i++) {
        splitter_add_cell(&file->top, splitter_cell(&file->rows, i),
                          strlen(splitter_cell(&file->rows, i)));
    }
}

static bool parse_h(struct node_file *file, const char *cell, astar_cost *h) {
    *h = ASTAR_INFINITY;
    return cells_is_infinity(cell) || cells_cost(file->table.reading, &file->rows, cell, h);
}

static bool take_goals_header(struct node_file *file) {
    const struct splitter *rows = &file->rows;
    size_t first = !is_node(file, 0);
    /* Numbers are goals only beside a corner that could be no node's name. */
    bool has_corner = first == 1 && (!cells_is_number(splitter_cell(rows, 0)) || rows->count > 3);
    bool is_header =
        file->numbers == 1 && rows->count >= first + 2 && (has_corner || !cells_has_number(rows));
    for (size_t i = first; is_header && i < rows->count; i++) {
        is_header = is_node(file, i);
    }
    if (is_header) {
        keep_top(file);
        file->first_goal = first + 1;
    }
    return is_header;
}

/* A node, a goal and an h. Under a header, a second column is a goal only if it is headed so. */
static bool is_pair_row(const struct node_file *file) {
    static const char *const goals[] = {"goal", "to",   "target", "destination",
                                        "目標", "終點", NULL};
    const struct splitter *rows = &file->rows;
    if (file->numbers != 1 || rows->count != 3) {
        return false;
    }
    if (file->has_header) {
        return cells_find_heading(&file->top, goals) < 2 && file->named[0] == 2;
    }
    return file->table.by_goal.count > 0 || (is_node(file, 0) && is_node(file, 1));
}

static bool take_h_by_goal(struct node_file *file) {
    const struct splitter *rows = &file->rows;
    bool is_pair = file->first_goal == 0;
    file->entries++;
    for (size_t i = is_pair ? 2 : 1; i < rows->count; i++) {
        const char *goal =
            is_pair ? splitter_cell(rows, 1) : splitter_cell(&file->top, file->first_goal + i - 2);
        const char *cell = splitter_cell(rows, i);
        astar_cost h = 0;
        if (*cell == '\0' || strcmp(cell, "-") == 0) {
            continue;
        }
        if (!parse_h(file, cell, &h)) {
            return false;
        }
        node_table_add_for_goal(&file->table, splitter_cell(rows, 0), goal, h, rows->place);
    }
    return true;
}

static void survey_unused(struct node_file *file) {
    for (size_t i = 0; file->has_header && i < file->rows.count; i++) {
        if (i != file->name_column && i != file->named[0] && i != file->named[1] &&
            cells_is_number(splitter_cell(&file->rows, i))) {
            columns_add(&file->unused, splitter_cell(&file->top, i), false);
        }
    }
}

static bool take_header(struct node_file *file) {
    static const char *const x[] = {"x", NULL};
    static const char *const y[] = {"y", NULL};
    size_t first = cells_find_heading(&file->rows, file->numbers == 1 ? h_words : x);
    size_t last = file->numbers == 1 ? first : cells_find_heading(&file->rows, y);
    size_t name = cells_find_heading(&file->rows, name_words);
    if (first == NO_COLUMN || last == NO_COLUMN || (first == 0 && name == NO_COLUMN) ||
        cells_has_number(&file->rows)) {
        return false;
    }
    /* Split by spaces, a name's words would shift the columns, so there they count from the end. */
    file->has_header =
        file->rows.separator != ' ' || file->rows.count > file->numbers + 1 || first == 0;
    keep_top(file);
    file->named[0] = first;
    file->named[1] = last;
    file->name_column = name != NO_COLUMN ? name : cells_next_filled(&file->rows, 0);
    return true;
}

/* With no header, a row is a name and then its numbers. False if it has too few cells or too many.
 */
static bool split_row(struct node_file *file, const char **numbers) {
    const struct splitter *rows = &file->rows;
    buffer_truncate(&file->name, 0);
    if (file->has_header) {
        buffer_add(&file->name, splitter_cell(rows, file->name_column));
        numbers[0] = splitter_cell(rows, file->named[0]);
        numbers[1] = splitter_cell(rows, file->named[1]);
        return file->name.count > 0;
    }
    size_t filled = cells_count_filled(rows);
    if (filled <= file->numbers || (filled > file->numbers + 1 && rows->separator != ' ')) {
        return false;
    }
    size_t column = cells_next_filled(rows, 0);
    for (size_t i = 0; i < filled; i++, column = cells_next_filled(rows, column + 1)) {
        if (i + file->numbers >= filled) {
            numbers[i + file->numbers - filled] = splitter_cell(rows, column);
        } else {
            buffer_add(&file->name, i > 0 ? " " : "");
            buffer_add(&file->name, splitter_cell(rows, column));
        }
    }
    return true;
}

static bool take_row(struct node_file *file) {
    struct reading *reading = file->table.reading;
    const struct splitter *rows = &file->rows;
    bool is_h = file->numbers == 1;
    if (file->entries == 0 && (take_goals_header(file) || take_header(file))) {
        return true;
    }
    if (file->first_goal > 0 || is_pair_row(file)) {
        return take_h_by_goal(file);
    }
    survey_unused(file);
    const char *numbers[2] = {"", ""};
    bool is_whole = split_row(file, numbers);
    /* A node's row is no title, even if its number is spoiled. */
    bool is_entry = is_whole ? cells_starts_number(numbers[0]) ||
                                   build_find(reading, buffer_text(&file->name)) != ASTAR_NO_NODE
                             : rows->count > 2 && cells_has_number(rows);
    if (file->entries == 0 && !is_entry) {
        titles_add(&file->titles, rows);
        return true;
    }
    if (!is_whole) {
        return FAIL(reading->error, rows->place, is_h ? MSG_NODES_H_ROW : MSG_NODES_POSITION_ROW,
                    NO_FILLS);
    }
    file->entries++;
    struct astar_point value = {0, 0};
    bool has_value = is_h ? parse_h(file, numbers[0], &value.x)
                          : cells_number(reading, rows, numbers[0], &value.x) &&
                                cells_number(reading, rows, numbers[1], &value.y);
    return has_value && node_table_add(&file->table, buffer_text(&file->name), value, rows->place);
}

/* `Arad: 366` and `Arad = 366` are typed as often as `Arad 366`. */
static void blank_out_signs(char *text) {
    for (char *sign = strpbrk(text, ":="); sign != NULL; sign = strpbrk(sign + 1, ":=")) {
        const char *next = sign + 1 + strspn(sign + 1, " ");
        if (next > sign + 1 &&
            (cells_starts_number(next) || strncmp(next, "inf", 3) == 0 ||
             strncmp(next, "∞", strlen("∞")) == 0) &&
            sign > text && sign[-1] != '\n') {
            *sign = ' ';
        }
    }
}

static bool read_rows(struct reading *reading, struct source *source, enum node_column column) {
    struct place place = {source->name, 0};
    struct node_file file = {.table = node_table_open(reading, column, place),
                             .rows = splitter_open(source, SPLIT_WITH_COMMENTS),
                             .numbers = column == NODE_H ? 1 : 2};
    reading->has_doubted_number = false;
    file.rows.nodes = reading->problem->map;
    if (file.rows.separator == ' ') {
        blank_out_signs(source->text);
    }
    bool is_read = true;
    while (is_read && splitter_next(&file.rows)) {
        is_read = take_row(&file);
    }
    is_read = splitter_close(&file.rows, reading->error) && is_read;
    titles_note(&file.titles, reading);
    const struct load_options *options = reading->options;
    if (options->h_table == NULL || options->positions == NULL ||
        strcmp(options->h_table, options->positions) != 0) {
        columns_note_unused(reading, &file.unused, place);
    }
    is_read = splitter_close(&file.top, reading->error) && is_read;
    is_read = node_table_close(&file.table, is_read);
    ARRAY_FREE(&file.name);
    return is_read && (file.entries > 0 ||
                       FAIL(reading->error, file.titles.count > 0 ? file.titles.place : place,
                            column == NODE_H ? MSG_NODES_H_ROW : MSG_NODES_POSITION_ROW, NO_FILLS));
}

bool node_files_heads_h(const struct splitter *row) {
    return row->count == 2 && cells_find_heading(row, h_words) == 1 &&
           strlen(splitter_cell(row, 0)) > 1;
}

bool node_files_take_h(struct reading *reading, struct source *part) {
    struct splitter rows = splitter_open(part, SPLIT_WITH_COMMENTS);
    bool is_h = splitter_next(&rows) && node_files_heads_h(&rows);
    (void)splitter_close(&rows, reading->error);
    return !is_h || !reading->has_names || reading->has_h_table ||
           reading->options->h_table != NULL || read_rows(reading, part, NODE_H);
}

static bool read_file(struct reading *reading, const char *path, enum node_column column) {
    if (path == NULL) {
        return true;
    }
    struct source source;
    bool is_read = source_read(path, reading->options->encoding, &source, reading->error) &&
                   (script_recognizes(&source) ? node_values_read_file(reading, &source, column)
                                               : read_rows(reading, &source, column));
    source_free(&source);
    return is_read;
}

bool node_files_read(struct reading *reading) {
    return read_file(reading, reading->options->h_table, NODE_H) &&
           read_file(reading, reading->options->positions, NODE_POSITION);
}
