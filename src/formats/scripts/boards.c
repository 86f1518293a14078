#include "formats/scripts/boards.h"

#include "formats/native/tile_rows.h"
#include "formats/scripts/parts.h"
#include "formats/scripts/shape.h"

#include <string.h>

enum {
    MOST_VALUES = 1 + ASTAR_MAX_PUZZLE_SIDE + ASTAR_MAX_CELLS,
    FEWEST_TILES = 6 /* fewer are more often cells or directions */
};

/* Adds a list of tiles, or a text, as a file's line. None and an empty text are the blank. */
static bool add_line(struct literals *document, const struct literal *value, struct tile_rows *rows,
                     struct diagnostic *error) {
    struct buffer line = {0};
    buffer_add(&line, value->kind == LITERAL_LIST ? "" : literal_text(document, value));
    for (const struct literal *tile = literal_first(value); tile != NULL;
         tile = literal_next(value, tile)) {
        const char *text = literal_text(document, tile);
        bool is_blank = tile->kind == LITERAL_NONE || text[strspn(text, " ")] == '\0';
        buffer_format(&line, "%s ", is_blank ? "_" : (literal_is_name(tile) ? text : "?"));
    }
    bool is_added = tile_rows_add(rows, buffer_text(&line), literal_place(document, value), error);
    ARRAY_FREE(&line);
    return is_added;
}

/* The rows of a value that is made of enough tiles, whether or not each is there once. */
static bool find_rows(struct script *script, const struct variable *variable,
                      struct tile_rows *rows) {
    struct literals *document = &script->document;
    const struct literal *value = script_value(script, variable);
    struct diagnostic unused;
    rows->count = 0;
    bool is_fit = !variable->is_built && value->size <= MOST_VALUES &&
                  (value->kind == LITERAL_LIST || value->kind == LITERAL_STRING);
    if (is_fit && value->size > 1 && literal_count(value) <= ASTAR_MAX_PUZZLE_SIDE) {
        for (const struct literal *row = literal_first(value); is_fit && row != NULL;
             row = literal_next(value, row)) {
            is_fit = add_line(document, row, rows, &unused);
        }
    } else if (is_fit) {
        is_fit = add_line(document, value, rows, &unused);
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
    if (!is_read || script->count != 1 || script->items[0].name[0] != '\0' ||
        script->document.items[0].kind != LITERAL_DICT) {
        return is_read;
    }
    const struct literal *whole = script->document.items;
    for (const struct literal *key = literal_first(whole); is_read && key != NULL;
         key = literal_next(whole, key + key->size)) {
        const char *name = literal_text(&script->document, key);
        is_read = script_add(script, (struct span){name, strlen(name)},
                             (size_t)(key - whole) + key->size, key->line, error);
    }
    return is_read;
}

/* A name such as goal_board is the goal here, though beside a maze it would be a map. */
static enum purpose purpose_of(const struct variable *variable) {
    struct span name = {variable->name, strlen(variable->name)};
    if (variable->purpose == PURPOSE_GOAL || script_has_word(name, " goal target final solved ")) {
        return PURPOSE_GOAL;
    }
    return script_has_word(name, " start initial ") ? PURPOSE_START : variable->purpose;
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
        if (is_board(&script, variable)) {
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
    if (script_is_listed(variable, reading->options->variable)) {
        reading->used.variable = true;
        return 3;
    }
    return purpose_of(variable) == wanted ? 2 : is_board(script, variable);
}

/* Leaves `chosen` NULL if there is no such variable, and refuses to choose between equals. */
static bool choose(struct reading *reading, struct script *script, enum purpose wanted,
                   const struct variable **chosen) {
    const struct variable *rival = NULL;
    int best = 0;
    *chosen = NULL;
    for (size_t i = 0; i < script->count; i++) {
        int claim = claim_of(reading, script, &script->items[i], wanted);
        if (claim > best) {
            *chosen = &script->items[i];
            rival = NULL;
            best = claim;
        } else if (claim > 0 && claim == best && rival == NULL) {
            rival = &script->items[i];
        }
    }
    return rival == NULL ||
           script_ambiguous(script, *chosen, rival, MSG_SCRIPT_TWO_MAPS, reading->error);
}

static bool read_board(struct reading *reading, struct script *script,
                       const struct variable *variable, struct board *board) {
    struct tile_rows rows;
    find_rows(script, variable, &rows);
    return tile_rows_board(&rows, 0, rows.count, board, reading->error);
}

static bool read_ends(struct reading *reading, struct script *script) {
    const struct variable *start = NULL;
    const struct variable *goal = NULL;
    struct board board;
    if (!choose(reading, script, PURPOSE_START, &start) ||
        (!reading_is_overridden(reading, OPTION_GOAL) &&
         !choose(reading, script, PURPOSE_GOAL, &goal))) {
        return false;
    }
    if (start == NULL) {
        return FAIL(reading->error, reading_place(reading), MSG_PUZZLE_NO_START, NO_FILLS);
    }
    if (!read_board(reading, script, start, &board)) {
        return false;
    }
    tile_rows_set_start(reading, &board);
    script_note_changes(reading, script, start);
    return goal == NULL ||
           (read_board(reading, script, goal, &board) &&
            tile_rows_set_goal(reading, &board, (struct place){reading->source->name, goal->line}));
}

bool boards_read_script(struct reading *reading) {
    struct script script;
    bool is_read =
        open_script(reading->source, &script, reading->error) && read_ends(reading, &script);
    script_free(&script);
    return is_read;
}
