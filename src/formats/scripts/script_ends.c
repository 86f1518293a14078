/* A script's start and goal. */
#include "formats/scripts/parts.h"

#include "formats/build.h"
#include "formats/scripts/token.h"
#include "text/number.h"

#include <string.h>

enum {
    MOST_VOTERS = 32 /* subscripts that are asked which way round a cell is written */
};

/* A node, a list of goals, or a cell, which may be two numbers that stand apart. */
struct end {
    const struct literal *value;
    const struct literal *column;
    size_t line;
};

static struct end end_of(const struct literal *value, bool has_names) {
    if (has_names || !literal_is_point(value)) {
        return (struct end){value, NULL, value->line};
    }
    return (struct end){value + 1, value + 2, value->line};
}

bool script_ends_are_cells(const struct script *script) {
    SCRIPT_EACH(at, script) {
        bool is_plural = script_name_has(at, " goals targets nodes ");
        if ((at->purpose == PURPOSE_START || at->purpose == PURPOSE_GOAL) && !is_plural &&
            literal_is_point(script_value(script, at))) {
            return true;
        }
    }
    const struct event *call = &script->events.items[script->ends_call];
    size_t halves = 0;
    SCRIPT_EACH_ARGUMENT(argument, script, call) {
        const struct literal *value = script_literal(script, argument->value);
        halves += literal_is_point(value) ? 2 : value->kind == LITERAL_NUMBER;
    }
    return halves >= 4;
}

/* Without `is_named`, it must be on the map. A name that is not then gets its error. */
static bool is_end(struct reading *reading, struct literals *document, const struct literal *value,
                   bool is_named) {
    if (value->kind == LITERAL_LIST && value->size > 1 &&
        (reading->has_names || !literal_is_point(value))) {
        return is_end(reading, document, value + 1, is_named);
    }
    if (!reading->has_names) {
        return literal_is_point(value);
    }
    const char *text = literal_text(document, value);
    return literal_is_name(value) &&
           (build_find(reading, text) != ASTAR_NO_NODE ||
            (is_named && value->kind == LITERAL_STRING && strchr(" \n", *text) == NULL));
}

static bool add_end(struct reading *reading, struct literals *document, struct end end,
                    enum option which) {
    struct place place = {reading->source->name, end.line};
    bool is_read = reading->settings.count <= ASTAR_MAX_GOALS + OPTION_COUNT ||
                   build_past_limit(reading, MSG_LIMIT_GOALS, ASTAR_MAX_GOALS, place);
    if (is_read && end.column != NULL) {
        struct number row;
        bool is_xy = reading->has_xy_ends;
        unicode_copy(row.text, sizeof row.text,
                     literal_text(document, is_xy ? end.column : end.value));
        return build_end_cell(reading, which, row.text,
                              literal_text(document, is_xy ? end.value : end.column), place);
    }
    if (end.value->kind != LITERAL_LIST) {
        settings_add(&reading->settings, which, literal_text(document, end.value), place);
    }
    LITERAL_EACH(item, end.value) {
        is_read = is_read && add_end(reading, document, end_of(item, reading->has_names), which);
    }
    return is_read;
}

/* Arguments go by their names, and else by their order. A number after both is a depth. */
static void find_in_call(struct reading *reading, struct script *script, const struct event *call,
                         struct end ends[2]) {
    struct literals *document = &script->document;
    const astar_map *map = reading->problem->map;
    size_t first = (size_t)(reading->has_xy_ends ? astar_grid_width(map) : astar_grid_height(map));
    size_t second = (size_t)(reading->has_xy_ends ? astar_grid_height(map) : astar_grid_width(map));
    struct end unnamed[2] = {{0}};
    size_t count = 0;
    bool is_named[2] = {false, false};
    SCRIPT_EACH_ARGUMENT(argument, script, call) {
        const struct variable *variable = &script->items[argument->value.variable];
        enum purpose purpose = script_purpose(argument->name);
        purpose = purpose != PURPOSE_NONE ? purpose : variable->purpose;
        bool has_role = purpose == PURPOSE_START || purpose == PURPOSE_GOAL;
        struct end end = end_of(script_literal(script, argument->value), reading->has_names);
        if (!reading->has_names && end.column == NULL &&
            argument + 1 < &script->arguments.items[call->first + call->count] &&
            literal_index(document, end.value, first) < first &&
            literal_index(document, script_literal(script, argument[1].value), second) < second) {
            end.column = script_literal(script, (++argument)->value);
        } else if (variable == script->map || (purpose != PURPOSE_NONE && !has_role) ||
                   !is_end(reading, document, script_literal(script, argument->value), has_role)) {
            end.value = NULL;
        }
        script->items[argument->value.variable].is_used |=
            end.value != NULL && (has_role || count < 2);
        if (has_role && (end.value != NULL || !is_named[purpose == PURPOSE_GOAL])) {
            ends[purpose == PURPOSE_GOAL] = end;
            is_named[purpose == PURPOSE_GOAL] = true;
        } else if (end.value != NULL && !argument->is_keyword && count < 2 &&
                   (count > 0 || is_named[0] || end.value->kind != LITERAL_LIST)) {
            unnamed[count++] = end;
        }
    }
    /* Beside a named end, a node's number could as well be a count. */
    bool is_doubtful = count > 0 && reading->has_names &&
                       unnamed[0].value->kind == LITERAL_NUMBER && (is_named[0] || is_named[1]);
    for (size_t i = 0, next = 0; i < 2 && !is_doubtful; i++) {
        ends[i] = is_named[i] ? ends[i] : unnamed[next++];
    }
}

/* The first variable of that name. One that the program changes or computes gets a note. */
static struct end find_named(struct reading *reading, struct script *script, enum purpose purpose,
                             size_t *unclear) {
    const struct variable *first = NULL;
    SCRIPT_EACH(at, script) {
        if (at->purpose != purpose || at->definition != NULL || at->is_foreign) {
            continue;
        }
        if (at->change != 0 ||
            !is_end(reading, &script->document, script_value(script, at), true)) {
            *unclear = *unclear != 0 ? *unclear : (at->change != 0 ? at->change : at->line);
        } else if (first == NULL) {
            first = at;
        } else {
            NOTE(&reading->problem->notes, script_place(script, at->line), MSG_SCRIPT_SECOND_END,
                 {"name", at->name}, {"line", number_count(first->line).text},
                 {"flag", purpose == PURPOSE_START ? "start" : "goal"});
            break;
        }
    }
    return first != NULL ? end_of(script_value(script, first), reading->has_names)
                         : (struct end){0};
}

/* How much speaks for `a` coming before `b` in a cell: 2 if a cell is unpacked so, 1 if written so.
 */
static int weigh_order(const struct outline *outline, const struct piece *a,
                       const struct piece *b) {
    if (a->kind == PIECE_LITERAL && b->kind == PIECE_LITERAL) { /* as in cell[0] and cell[1] */
        return token_is(a[-1].text, "[") && token_is_same(a[-2].text, b[-2].text) &&
                       *a->text.text == '0' && *b->text.text == '1'
                   ? 2
                   : 0;
    }
    int weight = token_is(a->text, "first") && token_is(b->text, "second");
    const struct piece *end = outline->items + outline->count;
    for (const struct piece *at = outline->items; a->kind == PIECE_WORD && at + 2 < end; at++) {
        if (token_is_same(at->text, a->text) && token_is(at[1].text, ",") &&
            token_is_same(at[2].text, b->text)) {
            weight = weight == 2 || code_starts((struct code){at + 3, end}, " = in of ") ? 2 : 1;
        }
    }
    return weight;
}

/* Whether the map's subscripts take a cell's second number first, as `x, y = cell` and maze[y][x]
 * do. */
static bool has_xy_cells(const struct script *script) {
    const struct event *search = search_of(script);
    size_t end = search != script->events.items ? search->end : script->events.count;
    int votes = 0;
    size_t voters = 0;
    for (const struct event *at = search; at < script->events.items + end && voters < MOST_VOTERS;
         at++) {
        const struct variable *used = &script->items[at->variable];
        struct code row = at->subscripts[0];
        struct code column = at->subscripts[1];
        while (row.at < row.end && column.at < column.end && row.at->kind != PIECE_LITERAL &&
               token_is_same(row.at->text, column.at->text)) {
            row.at++;
            column.at++;
        }
        if (row.at < row.end && column.at < column.end &&
            (used == script->map || &script->items[used->origin] == script->map)) {
            votes += weigh_order(&script->outline, column.at, row.at) -
                     weigh_order(&script->outline, row.at, column.at);
            voters++;
        }
    }
    return votes > 0;
}

/* The search's own arguments come first, then variables, and then another call's arguments. */
bool script_ends_read(struct reading *reading, struct script *script) {
    struct end given[2] = {{0}};
    struct end other[2] = {{0}};
    reading->has_xy_ends = !reading->has_names && has_xy_cells(script);
    find_in_call(reading, script, search_of(script), given);
    find_in_call(reading, script, &script->events.items[script->ends_call], other);
    for (size_t i = 0; i < 2; i++) {
        enum option which = i == 0 ? OPTION_START : OPTION_GOAL;
        if (reading_is_overridden(reading, which)) {
            continue;
        }
        size_t unclear = 0;
        struct end end =
            given[i].value != NULL
                ? given[i]
                : find_named(reading, script, i == 0 ? PURPOSE_START : PURPOSE_GOAL, &unclear);
        end = end.value == NULL && other[!i].value != NULL ? other[i] : end;
        if (end.value != NULL && !add_end(reading, &script->document, end, which)) {
            return false;
        }
        if (unclear != 0 && settings_find(&reading->settings, which) == NULL) {
            NOTE(&reading->problem->notes, script_place(script, unclear),
                 i == 0 ? MSG_SCRIPT_UNCLEAR_START : MSG_SCRIPT_UNCLEAR_GOAL, NO_FILLS);
        }
    }
    return true;
}
