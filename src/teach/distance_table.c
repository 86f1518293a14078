#include "teach/distance_table.h"

#include "base/minmax.h"
#include "text/number.h"
#include "text/unicode.h"

enum {
    PAGE_WIDTH = 100
};

bool distances_can_be_told(const astar_map *map, const struct setup *setup,
                           struct diagnostic *error) {
    struct astar_options in_force = astar_options_in_force(map, setup->options);
    if (astar_is_tree_search(&in_force) || astar_is_speedup(in_force.algorithm)) {
        return FAIL(error, NOWHERE, MSG_DISTANCES_NEED_SETS, NO_FILLS);
    }
    return library_checked(astar_map_list(map)) == ASTAR_OK ||
           FAIL(error, NOWHERE, MSG_TOO_MANY_BOARDS_TO_LIST,
                {"limit", number_count(ASTAR_MAX_LISTED_CELLS).text});
}

bool distance_table_open(struct distance_table *table, const astar_map *map,
                         const struct setup *setup, struct diagnostic *error) {
    *table = (struct distance_table){map, .decimals = DECIMALS_SHOWN};
    if (!distances_can_be_told(map, setup, error)) {
        return false;
    }
    for (astar_node node = 0; node < astar_map_node_count(map); node++) {
        if (astar_map_is_passable(map, node)) {
            ARRAY_PUSH(&table->columns, node);
        }
    }
    return table->columns.count <= MOST_DISTANCE_COLUMNS ||
           FAIL(error, NOWHERE, MSG_DISTANCES_TOO_WIDE,
                {"count", number_count(table->columns.count).text},
                {"limit", number_count(MOST_DISTANCE_COLUMNS).text});
}

void distance_table_add(struct distance_table *table, astar_search *search) {
    struct distance_row row = {astar_get_counters(search).steps, ASTAR_NO_NODE,
                               labels_of(table->map, search)};
    if (row.step > 0) {
        row.taken = astar_inspect_entry(search, astar_last_taken(search)).values.node;
    }
    ARRAY_PUSH(table, row);
    /* With the row above, so that a distance that has fallen looks it. */
    const struct labels *above = &table->items[table->count - 1 - (table->count > 1)].labels;
    astar_cost values[2 * MOST_DISTANCE_COLUMNS];
    for (size_t i = 0; i < table->columns.count; i++) {
        values[2 * i] = row.labels.items[table->columns.items[i]].g;
        values[2 * i + 1] = above->items[table->columns.items[i]].g;
    }
    table->decimals = max_int(table->decimals, number_decimals(values, 2 * table->columns.count));
}

void distance_table_free(struct distance_table *table) {
    for (size_t i = 0; i < table->count; i++) {
        ARRAY_FREE(&table->items[i].labels);
    }
    ARRAY_FREE(table);
    ARRAY_FREE(&table->columns);
}

struct sentence distance_cell(const struct distance_table *table, struct label label) {
    struct sentence cell = {""};
    sentence_add(&cell, number_cost(label.g, table->decimals).text);
    if (label.parent != ASTAR_NO_NODE) {
        sentence_add(&cell, " (");
        sentence_add(&cell, node_name(table->map, label.parent).text);
        sentence_add(&cell, ")");
    }
    return cell;
}

/* Row 0 is the head. The first two columns are the step and the node that it took. */
static struct sentence text_at(const struct distance_table *table, size_t row, size_t column,
                               enum table_style style, enum language language) {
    struct sentence text = {""};
    astar_node node = column >= 2 ? table->columns.items[column - 2] : ASTAR_NO_NODE;
    if (row == 0 && column < 2) {
        return SAY(language, column == 0 ? MSG_COLUMN_STEP : MSG_COLUMN_NODE, NO_FILLS);
    }
    if (row > 0 && column >= 2) {
        struct label label = table->items[row - 1].labels.items[node];
        text = distance_cell(table, label);
        sentence_add(&text, label.is_final && style != TABLE_CSV ? "*" : "");
    } else if (column == 0) {
        sentence_add(&text, number_count(table->items[row - 1].step).text);
    } else {
        node = column == 1 ? table->items[row - 1].taken : node;
        sentence_add(&text, node != ASTAR_NO_NODE ? node_name(table->map, node).text : "");
    }
    return text;
}

static int column_width(const struct distance_table *table, size_t column, enum language language) {
    int width = 0;
    for (size_t row = 0; row <= table->count; row++) {
        width =
            max_int(width, unicode_width(text_at(table, row, column, TABLE_TEXT, language).text));
    }
    return width + 2;
}

/* Where the block of columns that begins at `first` must end, to fit a page. */
static size_t end_of_block(const struct distance_table *table, size_t first,
                           enum language language) {
    int width = column_width(table, 0, language) + column_width(table, 1, language);
    size_t end = first;
    for (; end < table->columns.count + 2; end++) {
        width += column_width(table, end, language);
        if (width > PAGE_WIDTH && end > first) {
            break;
        }
    }
    return end;
}

void distance_table_write(const struct distance_table *table, enum table_style style,
                          enum language language, struct buffer *out) {
    struct distance_table shown = *table;
    shown.decimals = style == TABLE_CSV ? DECIMALS_EXACT : table->decimals;
    size_t columns = table->columns.count + 2;
    for (size_t first = 2, end = 0; first < columns; first = end) {
        end = style == TABLE_TEXT || style == TABLE_LATEX ? end_of_block(table, first, language)
                                                          : columns;
        struct table block = {.style = style};
        for (size_t row = 0; row <= table->count; row++) {
            for (size_t column = 0; column < end; column = column == 1 ? first : column + 1) {
                struct sentence text = text_at(&shown, row, column, style, language);
                buffer_add(table_cell(&block, column == 0 ? 'r' : 'l', text.text), text.text);
            }
            (row == 0 ? table_end_head : table_end_row)(&block);
        }
        buffer_add(out, first > 2 ? "\n" : "");
        table_finish(&block, out);
    }
}

struct distance_words distance_words(const struct astar_options *in_force) {
    const struct astar_rules *rules = astar_rules_of(in_force->algorithm);
    if (rules->f == ASTAR_F_G && (in_force->update || in_force->repeats != ASTAR_MERGE)) {
        return (struct distance_words){true, MSG_ROUTES_CHEAPEST, MSG_DONE_CHEAPEST};
    }
    if (rules->f == ASTAR_F_DEPTH && rules->order == ASTAR_LOWEST_F) {
        return (struct distance_words){false, MSG_ROUTES_FEWEST_MOVES, MSG_DONE_FEWEST_MOVES};
    }
    return (struct distance_words){false, MSG_ROUTES_ANY, MSG_DONE_ANY};
}
