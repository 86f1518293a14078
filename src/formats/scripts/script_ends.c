#include "formats/scripts/parts.h"

#include "formats/build.h"
#include "maps/node_name.h"
#include "text/number.h"

#include <string.h>

bool script_ends_are_cells(const struct script *script) {
    for (size_t i = 0; i < script->count; i++) {
        const struct variable *variable = &script->items[i];
        bool is_plural = variable->name[0] != '\0' && strchr(variable->name, '\0')[-1] == 's' &&
                         strstr(variable->name, "pos") == NULL;
        if ((variable->purpose == PURPOSE_START || variable->purpose == PURPOSE_GOAL) &&
            !is_plural && literal_is_point(script_value(script, variable))) {
            return true;
        }
    }
    for (size_t i = 0; i < script->calls.count; i++) {
        const struct literal *arguments = &script->document.items[script->calls.items[i].arguments];
        size_t points = 0;
        for (const struct literal *at = literal_first(arguments); at != NULL;
             at = literal_next(arguments, at)) {
            points += literal_is_point(at);
        }
        if (script->calls.items[i].kind == CALL_SEARCH && points == 2) {
            return true;
        }
    }
    return false;
}

/* A number that names no node is something else, as in `start = 0` before a loop. */
static bool names_one(struct reading *reading, struct literals *document,
                      const struct literal *value) {
    if (!reading->has_names) {
        return literal_is_point(value);
    }
    if (value->kind == LITERAL_NUMBER) {
        const char *example = astar_graph_name(reading->problem->map, 0);
        return strspn(example, "0123456789") == strlen(example) ||
               build_find(reading, literal_text(document, value)) != ASTAR_NO_NODE;
    }
    return value->kind == LITERAL_STRING && strspn(literal_text(document, value), " \n") == 0 &&
           *literal_text(document, value) != '\0';
}

static bool add_cell(struct reading *reading, struct literals *document, const struct literal *pair,
                     enum option which) {
    struct number row;
    unicode_copy(row.text, sizeof row.text, literal_text(document, pair + 1));
    return build_end_cell(reading, which, row.text, literal_text(document, pair + 2),
                          literal_place(document, pair));
}

static bool add_one(struct reading *reading, struct literals *document, const struct literal *value,
                    enum option which) {
    struct place place = literal_place(document, value);
    if (reading->settings.count > ASTAR_MAX_GOALS + OPTION_COUNT) {
        return FAIL(reading->error, place, MSG_LIMIT_GOALS,
                    {"limit", number_count(ASTAR_MAX_GOALS).text});
    }
    if (!reading->has_names && literal_is_point(value)) {
        return add_cell(reading, document, value, which);
    }
    settings_add(&reading->settings, which, literal_text(document, value), place);
    return true;
}

static bool names_several(struct reading *reading, struct literals *document,
                          const struct literal *value, enum option which) {
    return value->kind == LITERAL_LIST && value->size > 1 &&
           (which == OPTION_GOAL || literal_count(value) == 1) &&
           names_one(reading, document, value + 1);
}

static bool add_all(struct reading *reading, struct literals *document, const struct literal *value,
                    enum option which) {
    if (names_one(reading, document, value)) {
        return add_one(reading, document, value, which);
    }
    bool is_read = true;
    for (const struct literal *item = literal_first(value); is_read && item != NULL;
         item = literal_next(value, item)) {
        is_read = add_one(reading, document, item, which);
    }
    return is_read;
}

static bool take_purpose(struct reading *reading, struct script *script, enum purpose purpose,
                         enum option which) {
    if (reading_is_overridden(reading, which)) {
        return true;
    }
    struct literals *document = &script->document;
    const struct variable *first = NULL;
    for (const struct variable *at = script->items; at < script->items + script->count; at++) {
        const struct literal *value = script_value(script, at);
        if (at->purpose != purpose || (!names_one(reading, document, value) &&
                                       !names_several(reading, document, value, which))) {
            continue;
        }
        if (first != NULL) {
            NOTE(&reading->problem->notes, literal_place(document, value), MSG_SCRIPT_SECOND_END,
                 {"name", at->name}, {"line", number_count(first->line).text},
                 {"flag", option_info(which)->name});
            break;
        }
        first = at;
    }
    return first == NULL || add_all(reading, document, script_value(script, first), which);
}

/* The arguments of a call that name nodes or cells. */
struct call_ends {
    const struct literal *ends[2];
    size_t count;
    bool has_text; /* among them; any number might be a node by chance */
};

static bool is_place(struct reading *reading, struct literals *document,
                     const struct literal *value) {
    return reading->has_names
               ? literal_is_name(value) &&
                     build_find(reading, literal_text(document, value)) != ASTAR_NO_NODE
               : literal_is_point(value);
}

static struct call_ends find_call_ends(struct reading *reading, struct literals *document,
                                       const struct call *call) {
    struct call_ends found = {.count = 0};
    const struct literal *arguments = &document->items[call->arguments];
    const struct literal *keywords = arguments + arguments->size;
    for (const struct literal *at = literal_first(arguments); at != NULL;
         at = literal_next(arguments, at)) {
        if (is_place(reading, document, at)) {
            found.ends[found.count++ > 0] = at;
            found.has_text |= at->kind != LITERAL_NUMBER;
        }
    }
    for (const struct literal *key = literal_first(keywords); key != NULL;
         key = literal_next(keywords, key + 1)) {
        const char *name = literal_text(document, key);
        enum purpose purpose = script_purpose((struct span){name, strlen(name)});
        if ((purpose == PURPOSE_START || purpose == PURPOSE_GOAL) &&
            is_place(reading, document, key + 1)) {
            found.ends[purpose == PURPOSE_GOAL] = key + 1;
            found.count++;
        }
    }
    return found;
}

/* Whether the value is what the reading has for its start or its goal. */
static bool is_in_force(struct reading *reading, struct literals *document,
                        const struct literal *value, enum option which) {
    const struct setting *setting = settings_find(&reading->settings, which);
    if (setting == NULL) {
        return true;
    }
    struct buffer name = {0};
    buffer_add(&name, literal_text(document, reading->has_names ? value : value + 2));
    if (!reading->has_names) {
        buffer_format(&name, ",%s", literal_text(document, value + 1));
    }
    bool is_same = strcmp(name.items, setting->value) == 0;
    ARRAY_FREE(&name);
    return is_same;
}

static bool has_end(const struct reading *reading, enum option which) {
    return reading_is_overridden(reading, which) ||
           settings_find(&reading->settings, which) != NULL;
}

/* A call of a search that names just two places gives the ends that no variable gave. */
static bool take_calls(struct reading *reading, struct script *script) {
    struct literals *document = &script->document;
    const struct call *unclear = NULL;
    const struct call *other = NULL;
    for (size_t i = 0; i < script->calls.count; i++) {
        const struct call *call = &script->calls.items[i];
        if (call->kind < CALL_SEARCH) {
            continue;
        }
        struct call_ends found = find_call_ends(reading, document, call);
        if (call->kind != CALL_SEARCH || found.count != 2 || found.ends[0] == NULL ||
            found.ends[1] == NULL) {
            bool is_likely =
                call->kind == CALL_SEARCH ? found.count > 0 : found.count == 2 && found.has_text;
            unclear = unclear == NULL && is_likely ? call : unclear;
            continue;
        }
        for (enum option which = OPTION_START; which <= OPTION_GOAL; which++) {
            const struct literal *end = found.ends[which == OPTION_GOAL];
            if (!has_end(reading, which) && !add_one(reading, document, end, which)) {
                return false;
            }
            other = other == NULL && !is_in_force(reading, document, end, which) ? call : other;
        }
    }
    const struct call *told =
        has_end(reading, OPTION_START) && has_end(reading, OPTION_GOAL) ? other : unclear;
    if (told != NULL) {
        NOTE(&reading->problem->notes, ((struct place){reading->source->name, told->line}),
             told == other ? MSG_SCRIPT_OTHER_CALL : MSG_SCRIPT_UNCLEAR_CALL, NO_FILLS);
    }
    return true;
}

/* The line that gives the end in a form that is not read, such as {x: 1, y: 2} or Node(1, 2). */
static void note_unread_end(struct reading *reading, const struct script *script,
                            enum purpose purpose, enum option which) {
    size_t line = 0;
    for (size_t i = 0; line == 0 && i < script->count; i++) {
        const struct literal *value = script_value(script, &script->items[i]);
        bool is_filled = value->size > 1 || literal_is_name(value);
        line = script->items[i].purpose == purpose && is_filled ? script->items[i].line : 0;
    }
    for (size_t i = 0; line == 0 && i < script->calls.count; i++) {
        const struct call *call = &script->calls.items[i];
        line = script_purpose(call->target) == purpose ? call->line : 0;
    }
    if (line > 0 && !has_end(reading, which)) {
        NOTE(&reading->problem->notes, ((struct place){reading->source->name, line}),
             which == OPTION_START ? MSG_SCRIPT_UNCLEAR_START : MSG_SCRIPT_UNCLEAR_GOAL, NO_FILLS);
    }
}

bool script_ends_read(struct reading *reading, struct script *script) {
    if (astar_map_node_count(reading->problem->map) == 0) {
        return true;
    }
    bool is_read = take_purpose(reading, script, PURPOSE_START, OPTION_START) &&
                   take_purpose(reading, script, PURPOSE_GOAL, OPTION_GOAL) &&
                   take_calls(reading, script);
    note_unread_end(reading, script, PURPOSE_START, OPTION_START);
    note_unread_end(reading, script, PURPOSE_GOAL, OPTION_GOAL);
    return is_read;
}
