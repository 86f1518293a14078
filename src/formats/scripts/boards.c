/* A sliding puzzle in a program or in JSON: its start and goal as lists or text. */
#include "formats/native/tile_rows.h"
#include "formats/scripts/parts.h"

#include <string.h>

enum {
    MOST_VALUES = 1 + ASTAR_MAX_PUZZLE_SIDE + ASTAR_MAX_CELLS,
    FEWEST_TILES = 6 /* fewer are more often cells or directions */
};

/* Adds a list of tiles, or a text, as a file's line. None and an empty text are the blank. */
static bool add_line(struct literals *document, const struct literal *value,
                     struct tile_rows *rows) {
    struct diagnostic unused;
    struct buffer line = {0};
    buffer_add(&line, value->kind == LITERAL_LIST ? "" : literal_text(document, value));
    LITERAL_EACH(tile, value) {
        const char *text = literal_text(document, tile);
        bool is_blank = tile->kind == LITERAL_NONE || text[strspn(text, " ")] == '\0';
        buffer_format(&line, "%s ", is_blank ? "_" : (literal_is_name(tile) ? text : "?"));
    }
    bool is_added = tile_rows_add(rows, line.items, literal_place(document, value), &unused);
    ARRAY_FREE(&line);
    return is_added;
}

/* The rows of a value that is made of enough tiles, whether or not each is there once. */
static bool find_rows(struct script *script, const struct variable *variable,
                      struct tile_rows *rows) {
    const struct literal *value = script_value(script, variable);
    rows->count = 0;
    bool is_fit = value->size <= MOST_VALUES &&
                  (value->kind == LITERAL_LIST || value->kind == LITERAL_STRING);
    bool has_rows = is_fit && value->size > 1 && literal_count(value) <= ASTAR_MAX_PUZZLE_SIDE;
    for (const struct literal *row = value + has_rows; is_fit && row < value + value->size;
         row += row->size) {
        is_fit = add_line(&script->document, row, rows);
    }
    return is_fit && rows->count > 1 && rows->count * rows->items[0].count >= FEWEST_TILES;
}

static bool is_board(struct script *script, const struct variable *variable) {
    struct tile_rows rows;
    return find_rows(script, variable, &rows) && tile_rows_are_board(&rows, 0, rows.count);
}

/* The entries of a file that is one dictionary count as its variables. */
static bool open_script(const struct source *source, struct script *script,
                        struct diagnostic *error) {
    bool is_read = script_read(source, script, error);
    if (is_read && script->count == 2 && script->items[1].name[0] == '\0' &&
        script_value(script, &script->items[1])->kind == LITERAL_DICT) {
        script_add_entries(script, false);
    }
    return is_read;
}

/* A name such as goal_board is the goal here, though beside a maze it would be a map. */
static enum purpose purpose_of(const struct variable *variable) {
    if (variable->purpose == PURPOSE_GOAL ||
        script_name_has(variable, " goal target final solved ")) {
        return PURPOSE_GOAL;
    }
    return script_name_has(variable, " start initial ") ? PURPOSE_START : variable->purpose;
}

/* A board gives way to another map, unless it is named as the start or the goal. */
enum text_fit boards_fit(const struct reading *reading) {
    /* A file of nothing but tuples and strings does not pass for a script elsewhere. */
    if (!script_recognizes(reading->source) && strchr(reading->source->text, '=') == NULL) {
        return FITS_NOT;
    }
    struct script script;
    struct diagnostic unused;
    bool is_read = open_script(reading->source, &script, &unused);
    bool has_board = false;
    bool is_meant = false;
    bool is_other_listed = false;
    bool has_rival = reading->options->wall != NULL;
    for (size_t i = 0; is_read && i < script.count; i++) {
        const struct variable *variable = &script.items[i];
        enum purpose purpose = purpose_of(variable);
        bool is_end = purpose == PURPOSE_START || purpose == PURPOSE_GOAL;
        bool is_listed = script_is_listed(variable, reading->options->variable);
        struct tile_rows rows;
        /* A start in the shape of a square is meant as a board, and its faults are a board's. */
        if (is_board(&script, variable) ||
            (purpose == PURPOSE_START && variable->purpose != PURPOSE_MAP &&
             find_rows(&script, variable, &rows) && rows.count == rows.items[0].count)) {
            has_board = true;
            is_meant |= is_end || (is_listed && reading->options->wall == NULL);
        } else if (!is_end && (purpose == PURPOSE_MAP || purpose == PURPOSE_NONE)) {
            enum shape shape = shape_of(&script, variable);
            is_other_listed |= is_listed && shape >= SHAPE_ROWS;
            has_rival |= shape >= (purpose == PURPOSE_MAP ? SHAPE_ROWS : SHAPE_DRAWING);
        }
    }
    script_free(&script);
    return !has_board ? FITS_NOT
                      : (!is_other_listed && (is_meant || !has_rival) ? FITS_WHOLE : FITS_ALSO);
}

/* How surely a variable is the start, or else the goal: 0 for not at all. */
static int claim_of(struct reading *reading, struct script *script, const struct variable *variable,
                    enum purpose wanted) {
    struct tile_rows rows;
    if (!find_rows(script, variable, &rows) ||
        (purpose_of(variable) == PURPOSE_GOAL) != (wanted == PURPOSE_GOAL)) {
        return 0;
    }
    return script_is_listed(variable, reading->options->variable) ? 3
           : purpose_of(variable) == wanted                       ? 2
                                                                  : is_board(script, variable);
}

static int claim_of_start(struct reading *reading, struct script *script,
                          const struct variable *variable) {
    return claim_of(reading, script, variable, PURPOSE_START);
}

static int claim_of_goal(struct reading *reading, struct script *script,
                         const struct variable *variable) {
    return reading_is_overridden(reading, OPTION_GOAL)
               ? 0
               : claim_of(reading, script, variable, PURPOSE_GOAL);
}

static bool read_board(struct reading *reading, struct script *script,
                       const struct variable *variable, struct board *board) {
    struct tile_rows rows;
    find_rows(script, variable, &rows);
    return parts_check(reading, script, variable, false) &&
           tile_rows_board(&rows, 0, rows.count, board, reading->error);
}

/* With no goal by name, another board of the start's size that is not the usual goal may be it. */
static bool check_no_goal(struct reading *reading, struct script *script,
                          const struct board *start) {
    const astar_map *map = reading->problem->map;
    struct board usual = board_usual_goal(start->width, start->height, GOAL_BLANK_LAST);
    SCRIPT_EACH(at, script) {
        struct tile_rows rows;
        struct board other;
        struct diagnostic unused;
        bool is_like_start = purpose_of(at) != PURPOSE_START && find_rows(script, at, &rows) &&
                             tile_rows_board(&rows, 0, rows.count, &other, &unused) &&
                             other.width == start->width && other.height == start->height;
        size_t cells = (size_t)board_cells(start);
        if (is_like_start && memcmp(other.tiles, start->tiles, cells) != 0 &&
            memcmp(other.tiles, usual.tiles, cells) != 0) {
            return FAIL(reading->error, script_place(script, at->line), MSG_PUZZLE_MAYBE_GOAL,
                        {"board", board_name(map, board_node(map, &other)).text});
        }
    }
    return true;
}

static bool read_ends(struct reading *reading, struct script *script) {
    const struct variable *start = NULL;
    const struct variable *goal = NULL;
    struct board board;
    if (!parts_choose(reading, script, claim_of_start, MSG_SCRIPT_TWO_MAPS, &start) ||
        !parts_choose(reading, script, claim_of_goal, MSG_SCRIPT_TWO_MAPS, &goal)) {
        return false;
    }
    if (start == NULL) {
        return FAIL(reading->error, reading_place(reading), MSG_PUZZLE_NO_START, NO_FILLS);
    }
    if (!read_board(reading, script, start, &board)) {
        return false;
    }
    tile_rows_set_start(reading, &board);
    if (goal == NULL) {
        return reading_is_overridden(reading, OPTION_GOAL) ||
               check_no_goal(reading, script, &board);
    }
    return read_board(reading, script, goal, &board) &&
           tile_rows_set_goal(reading, &board, (struct place){reading->source->name, goal->line});
}

bool boards_read_script(struct reading *reading) {
    struct script script;
    bool is_read =
        open_script(reading->source, &script, reading->error) && read_ends(reading, &script);
    script_free(&script);
    return is_read;
}
